#include "sky/shooter/loading/fields.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sky/core/text.hpp"
#include "sky/core/tick_input.hpp"

namespace sky::shooter {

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
  std::string name = read_name(value);
  const std::string file = fmt::format(fmt::runtime(path), name);
  if (data_->has_asset != nullptr && !data_->has_asset(file)) {
    value.fail("the game has no assets/" + file);
  }
  return name;
}

bool Fields::applies() const { return choice<Difficulty>("from", difficulty_names) <= difficulty_; }

Vec read_pair(const TomlValue& value, Fixed low, Fixed high) {
  const std::vector<TomlValue> both = value.items(2, 2);
  return {both[0].number(low, high), both[1].number(low, high)};
}

std::string plain_name(std::string written, const TomlValue& place) {
  constexpr std::size_t longest = 48;
  written = in_lower_case(std::move(written));
  if (written.empty() || written.size() > longest ||
      written.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789-_/") != std::string::npos) {
    place.fail("a name is 1 to 48 English letters, digits, '-', '_' or '/'");
  }
  return written;
}

}  // namespace sky::shooter
