#pragma once

#include <string>
#include <vector>

#include "sky/app/launch.hpp"
#include "sky/scenes/services.hpp"
#include "sky/settings/settings_file.hpp"

namespace sky {

// Loads the settings, lays this launch's options over them, and saves what the player changes.
class SettingsKeeper {
 public:
  explicit SettingsKeeper(const Launch& launch);

  [[nodiscard]] Settings& settings() { return live_; }
  [[nodiscard]] const std::vector<SettingsProblem>& problems() const { return problems_; }

  // Once a tick. True if the settings have changed since the last call.
  bool take_change();
  // Saving waits for a slider to come to rest, and for the save before.
  [[nodiscard]] bool settling() const { return ticks_since_change_.has_value(); }
  [[nodiscard]] bool due() const;
  // In the background, if anything is unsaved. What fails is tried again with the next save.
  void save(Services& services);

 private:
  std::string path_;
  SettingsVocabulary vocabulary_;
  std::vector<SettingsProblem> problems_;
  Settings to_save_;  // without the launch's options
  Settings seen_;
  Settings live_;
  SettingKeys unsaved_;
  std::optional<int> ticks_since_change_;
  bool saving_ = false;
};

}  // namespace sky
