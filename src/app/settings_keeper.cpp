#include "sky/app/settings_keeper.hpp"

#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/platform/input/bindings.hpp"
#include "sky/profile/storage/file_lock.hpp"
#include "sky/ui/strings.hpp"

namespace sky {

SettingsKeeper::SettingsKeeper(const Launch& launch)
    : path_(launch.data_dir.empty() ? "" : to_utf8(to_path(launch.data_dir) / "settings.toml")),
      vocabulary_{languages(), system_language(), Bindings::fault_in} {
  LoadedSettings loaded = load_settings(path_, vocabulary_);
  problems_ = std::move(loaded.problems);
  live_ = loaded.settings;
  if (!launch.language.empty()) live_.language = launch.language;
  if (launch.fullscreen || launch.window) live_.fullscreen = launch.fullscreen;
  seen_ = live_;
  to_save_ = std::move(loaded.settings);
  // What was read from a file that has been set aside needs a new one.
  if (std::ranges::contains(problems_, SettingsProblem::Kind::set_aside, &SettingsProblem::kind)) {
    unsaved_ = keys_that_differ({}, to_save_);
    ticks_since_change_ = 0;
  }
}

bool SettingsKeeper::take_change() {
  if (live_ == seen_) {
    if (ticks_since_change_) ++*ticks_since_change_;
    return false;
  }
  unsaved_.merge(keys_that_differ(seen_, live_));
  // What the launch set is stored only once the player has changed it.
  Settings next = live_;
  if (live_.language == seen_.language) next.language = to_save_.language;
  if (live_.fullscreen == seen_.fullscreen) next.fullscreen = to_save_.fullscreen;
  to_save_ = std::move(next);
  seen_ = live_;
  ticks_since_change_ = 0;
  return true;
}

bool SettingsKeeper::due() const {
  constexpr int settling_ticks = 12;
  return ticks_since_change_ >= settling_ticks && !saving_;
}

void SettingsKeeper::save(Services& services) {
  ticks_since_change_.reset();
  if (unsaved_.empty()) return;
  saving_ = true;
  const SettingKeys keys = std::exchange(unsaved_, {});
  auto update = [path = path_, settings = to_save_, keys, vocabulary = vocabulary_] {
    if (path.empty()) throw FileError("settings.toml", "the system has no folder for saved data");
    const FileLock turn(path + ".lock");
    update_settings(path, settings, keys, vocabulary);
  };
  services.tasks.start(std::move(update), [this, &services, keys](std::future<void>& saved) {
    saving_ = false;
    if (services.attempt("notice.cannot_save_settings", [&] { saved.get(); })) return;
    unsaved_.insert(keys.begin(), keys.end());
  });
}

}  // namespace sky
