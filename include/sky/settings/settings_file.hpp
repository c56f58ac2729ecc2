#pragma once

#include <array>
#include <cstdint>
#include <set>
#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sky/files/error.hpp"
#include "sky/settings/settings.hpp"

namespace sky {

// A setting that is a percentage. The file and the settings screen share these limits.
struct PercentSetting {
  std::string_view key;
  int Settings::* value;
  int low;
  int high;
};

inline constexpr std::array<PercentSetting, 5> percent_settings{{
    {"music_percent", &Settings::music_percent, 0, 100},
    {"effects_percent", &Settings::effects_percent, 0, 100},
    {"text_percent", &Settings::text_percent, 100, 130},
    {"drag_percent", &Settings::drag_percent, 50, 200},
    {"speed_percent", &Settings::speed_percent, 50, 100},
}};

struct SettingsProblem {
  enum class Kind : std::uint8_t {
    bad_value,   // that one setting has its default; also a key that means nothing
    set_aside,   // the file was not TOML; it is now `kept_as`, and its sound lines were read
    unreadable,  // the same, but it could not be moved either
  };
  Kind kind = Kind::bad_value;
  Error error;
  std::string kept_as;
};

// What the file may name that only the layers above know.
struct SettingsVocabulary {
  std::span<const std::string_view> languages;
  std::string_view default_language;
  // Why these controls cannot be bound to this action; empty if they can.
  std::string (*binding_fault)(std::string_view action, std::span<const std::string> controls);
};

struct LoadedSettings {
  Settings settings;  // its language is always one of the vocabulary's
  std::vector<SettingsProblem> problems;
};

// Never throws FileError. A missing file is no problem.
[[nodiscard]] LoadedSettings load_settings(std::string_view path,
                                           const SettingsVocabulary& vocabulary);
// Throws FileError. A crash leaves either the old file or the new.
void save_settings(std::string_view path, const Settings& settings);

// Each is a key of the file and, for one binding or one game's choice, the key within that.
using SettingKeys = std::set<std::pair<std::string, std::string>>;
[[nodiscard]] SettingKeys keys_that_differ(const Settings& before, const Settings& after);
// Saves those of `settings`, and leaves the rest as the file has them now, since another copy of
// the game may have changed them. Throws FileError.
void update_settings(std::string_view path, const Settings& settings, const SettingKeys& keys,
                     const SettingsVocabulary& vocabulary);

}  // namespace sky
