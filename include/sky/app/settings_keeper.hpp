#pragma once

#include <string>
#include <vector>

#include "sky/app/launch.hpp"
#include "sky/profile/settings_file.hpp"

namespace sky {

// Loads the settings, lays this launch's options over them, and saves what the player changes.
class SettingsKeeper {
 public:
  explicit SettingsKeeper(const Launch& launch);

  [[nodiscard]] Settings& settings() { return live_; }
  [[nodiscard]] const std::vector<SettingsProblem>& problems() const { return problems_; }

  // Once a tick. True if the settings have changed since the last call.
  bool take_change();
  // Saving waits for a slider to come to rest.
  [[nodiscard]] bool unsaved() const { return ticks_since_change_.has_value(); }
  [[nodiscard]] bool due() const;
  [[nodiscard]] bool last_save_failed() const { return last_save_failed_; }
  // Throws FileError.
  void save();

 private:
  std::string path_;
  std::vector<SettingsProblem> problems_;
  Settings stored_;  // without the launch's options
  Settings seen_;
  Settings live_;
  std::optional<int> ticks_since_change_;
  bool last_save_failed_ = false;
};

}  // namespace sky
