#include "sky/app/settings_keeper.hpp"

#include "sky/core/file_error.hpp"
#include "sky/platform/bindings.hpp"
#include "sky/ui/strings.hpp"

namespace sky {

SettingsKeeper::SettingsKeeper(const Launch& launch)
    : path_(launch.data_dir.empty() ? "" : launch.data_dir + "/settings.toml") {
  LoadedSettings loaded =
      load_settings(path_, {languages(), system_language(), Bindings::fault_in});
  problems_ = std::move(loaded.problems);
  stored_ = std::move(loaded.settings);
  live_ = stored_;
  if (!launch.language.empty()) live_.language = launch.language;
  if (launch.fullscreen || launch.window) live_.fullscreen = launch.fullscreen;
  seen_ = live_;
  // What was read from a file that has been set aside needs a new one.
  if (std::ranges::count(problems_, SettingsProblem::Kind::set_aside, &SettingsProblem::kind) > 0) {
    ticks_since_change_ = 0;
  }
}

bool SettingsKeeper::take_change() {
  if (live_ == seen_) {
    if (ticks_since_change_) ++*ticks_since_change_;
    return false;
  }
  // What the launch set is stored only once the player has changed it.
  Settings next = live_;
  if (live_.language == seen_.language) next.language = stored_.language;
  if (live_.fullscreen == seen_.fullscreen) next.fullscreen = stored_.fullscreen;
  stored_ = std::move(next);
  seen_ = live_;
  ticks_since_change_ = 0;
  return true;
}

bool SettingsKeeper::due() const {
  constexpr int settling_ticks = 12;
  return ticks_since_change_ >= settling_ticks;
}

void SettingsKeeper::save() {
  ticks_since_change_.reset();
  last_save_failed_ = true;
  if (path_.empty()) throw FileError("settings.toml", "the system has no folder for saved data");
  save_settings(path_, stored_);
  last_save_failed_ = false;
}

}  // namespace sky
