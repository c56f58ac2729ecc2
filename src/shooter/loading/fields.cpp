#include "sky/shooter/loading/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sky/core/text.hpp"
#include "sky/core/tick_input.hpp"

namespace sky::shooter {
namespace {

constexpr int longest_name = 48;

}  // namespace

std::vector<TomlValue> Fields::by_difficulty(std::string_view key) const {
  const TomlValue value = table_[key];
  constexpr std::size_t count = difficulty_names.size();
  return value.is_list() ? value.items(count, count) : std::vector<TomlValue>(count, value);
}

std::vector<Fields> Fields::list(std::string_view key, std::size_t fewest, std::size_t most) const {
  std::vector<Fields> tables;
  if (fewest == 0 && !has(key)) return tables;
  for (const TomlValue& item : table_[key].items(fewest, most)) tables.push_back(nested(item));
  return tables;
}

// All three values are checked, so that a mistake shows on whichever difficulty is tried first.
int Fields::integer(std::string_view key, int low, int high, std::optional<int> usual) const {
  if (usual && !has(key)) return *usual;
  std::vector<int> values;
  for (const TomlValue& value : by_difficulty(key)) values.push_back(value.integer(low, high));
  return values[static_cast<std::size_t>(difficulty_)];
}

Fixed Fields::number(std::string_view key, Fixed low, Fixed high,
                     std::optional<Fixed> usual) const {
  if (usual && !has(key)) return *usual;
  std::vector<Fixed> values;
  for (const TomlValue& value : by_difficulty(key)) values.push_back(value.number(low, high));
  return values[static_cast<std::size_t>(difficulty_)];
}

Fixed Fields::rate(std::string_view key, Fixed low, Fixed high, std::optional<Fixed> usual) const {
  return usual && !has(key) ? *usual : number(key, low, high) / ticks_per_second;
}

int Fields::ticks(std::string_view key, int fewest, std::optional<int> usual) const {
  if (usual && !has(key)) return *usual;
  const Fixed seconds = number(key, Fixed::ratio(fewest, ticks_per_second), longest_seconds);
  return (seconds * ticks_per_second).round();
}

Vec Fields::pair(std::string_view key, Fixed low, Fixed high, std::optional<Vec> usual) const {
  return usual && !has(key) ? *usual : read_pair(table_[key], low, high);
}

bool Fields::flag(std::string_view key) const { return has(key) && table_[key].boolean(); }

std::string Fields::asset_name(const TomlValue& value, std::string_view path) const {
  std::string name = in_lower_case(value.text());
  if (name.empty() || name.size() > longest_name ||
      name.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_/") != std::string::npos) {
    value.fail("a name is 1 to 48 English letters, digits, '-', '_' or '/'");
  }
  const std::string file = fmt::format(fmt::runtime(path), name);
  if (data_->has_asset != nullptr && !data_->has_asset(file)) {
    value.fail("the game has no assets/" + file);
  }
  return name;
}

std::string Fields::sprite(const TomlValue& value) const {
  return "shooter/" + asset_name(value, "sprites/shooter/{}.svg");
}

Title Fields::title(std::string_view lang_table, const std::string& name) const {
  if (!has("title")) {
    return {.key = fmt::format("{}.{}", lang_table, in_lower_case(name)), .text = name};
  }
  const TomlValue written = table_["title"];
  if (!written.is_table()) return {.text = short_line(written.text(), written)};
  Title title;
  for (const auto& [language, value] : written.entries(max_definitions)) {
    title.by_language[in_lower_case(language)] = short_line(value.text(), value);
    if (title.text.empty()) title.text = value.text();
  }
  if (title.text.empty()) written.fail("needs at least one language");
  return title;
}

bool Fields::applies() const { return choice<Difficulty>("from", difficulty_names) <= difficulty_; }

Vec read_pair(const TomlValue& value, Fixed low, Fixed high) {
  const std::vector<TomlValue> both = value.items(2, 2);
  return {both[0].number(low, high), both[1].number(low, high)};
}

std::vector<TomlValue> one_or_more(const TomlValue& value, std::size_t most) {
  return value.is_list() ? value.items(1, most) : std::vector{value};
}

std::string short_line(std::string text, const TomlValue& place) {
  const auto characters = std::ssize(text) - std::ranges::count_if(text, continues_a_character);
  if (text.empty() || characters > longest_name || one_line(text) != text) {
    place.fail(fmt::format("must be 1 to {} characters on one line", longest_name));
  }
  return text;
}

}  // namespace sky::shooter
