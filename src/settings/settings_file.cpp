#include "sky/settings/settings_file.hpp"

#include <algorithm>
#include <sstream>

#include "sky/core/text.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/files/toml_file.hpp"
#include "sky/files/toml_library.hpp"

namespace sky {
namespace {

constexpr std::size_t most_settings_entries = 200;
constexpr std::size_t longest_setting_bytes = 256;
constexpr int farthest_window_px = 100'000;

template <class Value>
struct PlainSetting {
  std::string_view key;
  Value Settings::* value;
};

constexpr std::array<PlainSetting<bool>, 9> switch_settings{{
    {"mute", &Settings::mute},
    {"fullscreen", &Settings::fullscreen},
    {"maximised", &Settings::maximised},
    {"show_frame_rate", &Settings::show_frame_rate},
    {"autofire", &Settings::autofire},
    {"rumble", &Settings::rumble},
    {"high_contrast", &Settings::high_contrast},
    {"shake", &Settings::shake},
    {"flashes", &Settings::flashes},
}};

constexpr std::array<PlainSetting<std::string>, 2> text_settings{{
    {"player_name", &Settings::player_name},
    {"bird", &Settings::bird},
}};

std::string short_text(const TomlValue& value) {
  std::string text = value.text();
  if (text.size() > longest_setting_bytes) {
    value.fail("is longer than " + std::to_string(longest_setting_bytes) + " bytes");
  }
  return text;
}

WindowPlace window_place_in(const TomlValue& table) {
  return {table["x"].integer(-farthest_window_px, farthest_window_px),
          table["y"].integer(-farthest_window_px, farthest_window_px),
          table["width"].integer(1, farthest_window_px),
          table["height"].integer(1, farthest_window_px)};
}

class SettingsReader {
 public:
  SettingsReader(const SettingsVocabulary& vocabulary, LoadedSettings& into)
      : vocabulary_(vocabulary), settings_(into.settings), problems_(into.problems) {}

  void read(const TomlValue& root) { read_each(root, &SettingsReader::read_setting); }

 private:
  using ReadEntry = void (SettingsReader::*)(const std::string& key, const TomlValue& value);

  // An entry that fails is reported, and costs the player none of the others.
  void read_each(const TomlValue& table, ReadEntry read_entry) {
    for (const auto& [key, value] : table.entries(most_settings_entries)) {
      try {
        (this->*read_entry)(in_lower_case(key), value);
      } catch (const FileError& error) {
        problems_.push_back({SettingsProblem::Kind::bad_value, error});
      }
    }
  }

  void read_setting(const std::string& key, const TomlValue& value) {
    const auto named = [&key](const auto& table) {
      const auto found = std::ranges::find(table, key, [](const auto& row) { return row.key; });
      return found == table.end() ? nullptr : &*found;
    };
    if (const auto* percent = named(percent_settings)) {
      settings_.*percent->value = value.integer(percent->low, percent->high);
    } else if (const auto* flag = named(switch_settings)) {
      settings_.*flag->value = value.boolean();
    } else if (const auto* text = named(text_settings)) {
      settings_.*text->value = short_text(value);
    } else if (key == "language") {
      settings_.language = vocabulary_.languages[value.choice(vocabulary_.languages)];
    } else if (key == "window") {
      settings_.window = window_place_in(value);
    } else if (key == "bindings") {
      read_each(value, &SettingsReader::read_binding);
    } else if (key == "last_played") {
      read_each(value, &SettingsReader::read_game_choice);
    } else {
      value.fail(cause::not_a_setting);
    }
  }

  void read_binding(const std::string& action, const TomlValue& value) {
    std::vector<std::string> controls;
    if (value.is_list()) {
      for (const TomlValue& item : value.items(1, 2)) controls.push_back(short_text(item));
    } else {
      controls.push_back(short_text(value));
    }
    const std::string fault = vocabulary_.binding_fault(action, controls);
    if (!fault.empty()) value.fail(fault);
    settings_.bindings[action] = std::move(controls);
  }

  void read_game_choice(const std::string& game, const TomlValue& value) {
    GameChoice choice{in_lower_case(short_text(value["mode"])),
                      in_lower_case(short_text(value["difficulty"]))};
    settings_.last_played[game] = std::move(choice);
  }

  const SettingsVocabulary& vocabulary_;
  Settings& settings_;
  std::vector<SettingsProblem>& problems_;
};

// Moves the file out of the way of the next save, and never onto one that was set aside earlier.
SettingsProblem set_settings_aside(const std::string& path, const FileError& fault) {
  std::error_code error;
  const std::string kept_as = unused_name(path + ".broken");
  std::filesystem::rename(to_path(path), to_path(kept_as), error);
  if (error) return {SettingsProblem::Kind::unreadable, fault};
  std::vector<Cause> causes = fault.causes();
  causes.emplace_back(cause::kept_as(to_utf8(to_path(kept_as).filename()))).joined_by = "; ";
  return {SettingsProblem::Kind::set_aside, Error(causes), kept_as};
}

// Leaves out the lines that are not TOML, so that one slip does not cost every setting.
void read_sound_lines(std::string text, const auto& read) {
  constexpr int most_bad_lines = 10;
  for (int dropped = 0; dropped <= most_bad_lines; ++dropped) {
    try {
      return read(text);
    } catch (const FileError& error) {
      if (error.line() == 0) return;
      std::size_t start = 0;
      for (std::size_t line = 1; line < error.line(); ++line) start = text.find('\n', start) + 1;
      text.erase(start, text.find('\n', start) - start);
    }
  }
}

toml::table table_of_settings(const Settings& settings) {
  toml::table root{{"language", settings.language}};
  for (const auto& row : percent_settings) root.insert(row.key, settings.*row.value);
  for (const auto& row : switch_settings) root.insert(row.key, settings.*row.value);
  for (const auto& row : text_settings) root.insert(row.key, settings.*row.value);
  if (const auto& place = settings.window) {
    root.insert(
        "window",
        toml::table{
            {"x", place->x}, {"y", place->y}, {"width", place->width}, {"height", place->height}});
  }

  toml::table bindings;
  for (const auto& [action, controls] : settings.bindings) {
    toml::array names;
    names.insert(names.end(), controls.begin(), controls.end());
    bindings.insert(action, std::move(names));
  }
  root.insert("bindings", std::move(bindings));

  toml::table games;
  for (const auto& [game, choice] : settings.last_played) {
    games.insert(game, toml::table{{"mode", choice.mode}, {"difficulty", choice.difficulty}});
  }
  root.insert("last_played", std::move(games));
  return root;
}

void save_table(std::string_view path, toml::table root) {
  root.prune();
  std::ostringstream text;
  text << toml::toml_formatter(root, toml::format_flags::allow_unicode_strings) << '\n';
  replace_file(path, text.str());
}

// Those in `one` that `other` lacks, or has with another value.
void add_keys_that_differ(const toml::table& one, const toml::table& other, SettingKeys& keys) {
  const auto differ = [](const toml::table& a, const toml::table& b, std::string_view key) {
    return !b.contains(key) || toml::array(*a.get(key)) != toml::array(*b.get(key));
  };
  for (const auto& [key, value] : one) {
    if (key != "bindings" && key != "last_played") {
      if (differ(one, other, key)) keys.emplace(key, "");
      continue;
    }
    for (const auto& [inner, ignored] : *value.as_table()) {
      if (differ(*value.as_table(), *other[key].as_table(), inner)) keys.emplace(key, inner);
    }
  }
}

void copy_key(const toml::table& from, std::string_view key, toml::table& into) {
  into.erase(key);
  if (const toml::node* value = from.get(key)) into.insert(key, *value);
}

}  // namespace

LoadedSettings load_settings(std::string_view path, const SettingsVocabulary& vocabulary) {
  LoadedSettings loaded;
  loaded.settings.language = vocabulary.default_language;
  std::error_code ignored;
  if (!std::filesystem::exists(to_path(path), ignored)) return loaded;
  const auto read = [&](std::string_view text) {
    SettingsReader(vocabulary, loaded).read(TomlFile(std::string(path), text).root());
  };
  std::string text;
  try {
    text = read_file(path, TomlFile::max_bytes);
    read(text);
  } catch (const FileError& error) {
    loaded.problems.push_back(set_settings_aside(std::string(path), error));
    read_sound_lines(std::move(text), read);
  }
  return loaded;
}

void save_settings(std::string_view path, const Settings& settings) {
  save_table(path, table_of_settings(settings));
}

SettingKeys keys_that_differ(const Settings& before, const Settings& after) {
  SettingKeys keys;
  add_keys_that_differ(table_of_settings(before), table_of_settings(after), keys);
  add_keys_that_differ(table_of_settings(after), table_of_settings(before), keys);
  return keys;
}

void update_settings(std::string_view path, const Settings& settings, const SettingKeys& keys,
                     const SettingsVocabulary& vocabulary) {
  const LoadedSettings stored = load_settings(path, vocabulary);
  for (const SettingsProblem& problem : stored.problems) {
    if (problem.kind == SettingsProblem::Kind::unreadable) throw FileError(path, cause::unreadable);
  }
  toml::table merged = table_of_settings(stored.settings);
  const toml::table own = table_of_settings(settings);
  for (const auto& [key, inner] : keys) {
    if (inner.empty()) {
      copy_key(own, key, merged);
    } else {
      copy_key(*own[key].as_table(), inner, *merged[key].as_table());
    }
  }
  save_table(path, std::move(merged));
}

}  // namespace sky
