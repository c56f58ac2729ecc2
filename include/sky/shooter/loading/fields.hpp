#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "sky/core/text.hpp"
#include "sky/files/toml_file.hpp"
#include "sky/run/rules_data.hpp"
#include "sky/shooter/rules.hpp"

namespace sky::shooter {

// A table of a rules file, read in the world's units. Any single number in it may be written as
// [easy, normal, hard]. A key is required unless its reader is given a `usual` value.
class Fields {
 public:
  static constexpr int longest_seconds = 600;
  static constexpr std::size_t max_definitions = 256;

  Fields(TomlValue table, const RulesData& data, Rules& rules, Difficulty difficulty)
      : table_(std::move(table)), data_(&data), rules_(&rules), difficulty_(difficulty) {}

  // What has been read so far. A name can only refer to that, so definitions never form a cycle.
  [[nodiscard]] Rules& rules() const { return *rules_; }
  [[nodiscard]] const TomlValue& table() const { return table_; }
  [[nodiscard]] bool has(std::string_view key) const { return table_.find(key).has_value(); }
  [[nodiscard]] Fields operator[](std::string_view key) const { return nested(table_[key]); }
  [[nodiscard]] Fields nested(TomlValue table) const {
    return {std::move(table), *data_, *rules_, difficulty_};
  }
  [[nodiscard]] std::vector<Fields> list(std::string_view key, std::size_t fewest,
                                         std::size_t most) const;

  [[nodiscard]] int integer(std::string_view key, int low, int high,
                            std::optional<int> usual = {}) const;
  [[nodiscard]] Fixed number(std::string_view key, Fixed low, Fixed high,
                             std::optional<Fixed> usual = {}) const;
  // Written per second, returned per tick.
  [[nodiscard]] Fixed rate(std::string_view key, Fixed low, Fixed high,
                           std::optional<Fixed> usual = {}) const;
  // Written in seconds.
  [[nodiscard]] int ticks(std::string_view key, int fewest, std::optional<int> usual = {}) const;
  [[nodiscard]] Vec pair(std::string_view key, Fixed low, Fixed high,
                         std::optional<Vec> usual = {}) const;
  [[nodiscard]] bool flag(std::string_view key) const;
  // The name in `value`, which fills the {} of a path below assets.
  [[nodiscard]] std::string asset_name(const TomlValue& value, std::string_view path) const;
  // A sprite below assets/sprites/shooter, by its full name.
  [[nodiscard]] std::string sprite(const TomlValue& value) const;
  // Its `title`, or else the translation of `name` in `lang_table`, or else `name` as it is.
  [[nodiscard]] Title title(std::string_view lang_table, const std::string& name) const;
  // The first of `names` if the key is left out.
  template <class Enum>
  [[nodiscard]] Enum choice(std::string_view key, std::span<const std::string_view> names) const {
    return static_cast<Enum>(has(key) ? table_[key].choice(names) : 0);
  }
  // False if the table's `from` names a harder difficulty.
  [[nodiscard]] bool applies() const;

 private:
  [[nodiscard]] std::vector<TomlValue> by_difficulty(std::string_view key) const;

  TomlValue table_;
  const RulesData* data_;
  Rules* rules_;
  Difficulty difficulty_;
};

[[nodiscard]] Vec read_pair(const TomlValue& value, Fixed low, Fixed high);
// The items of a list, or else the value alone.
[[nodiscard]] std::vector<TomlValue> one_or_more(const TomlValue& value, std::size_t most);
// Fails at `place` unless `text` is short enough for a name or title, and on one line.
[[nodiscard]] std::string short_line(std::string text, const TomlValue& place);

template <class Definitions>
auto* find_named(Definitions& all, std::string_view name) {
  const auto found =
      std::ranges::find_if(all, [name](const auto& one) { return same_word(one.name, name); });
  return found != all.end() ? &*found : nullptr;
}

template <class Definitions>
const Definitions::value_type* look_up(const Definitions& all, const TomlValue& name) {
  const auto* found = find_named(all, short_line(name.text(), name));
  if (found == nullptr) name.fail("'" + name.text() + "' is not defined before this point");
  return found;
}

enum class Repeats : std::uint8_t { fail, replace };

// Adds `read(table)` to `all` for each named table under `key`.
template <class Definitions, class Reader>
void define_each(const Fields& file, std::string_view key, Definitions& all, Reader read,
                 Repeats repeats = Repeats::fail) {
  if (!file.has(key)) return;
  for (const auto& [written, value] : file.table()[key].entries(Fields::max_definitions)) {
    std::string name = in_lower_case(short_line(written, value));
    auto* place = find_named(all, name);
    if (place != nullptr && repeats == Repeats::fail) value.fail("is already defined");
    if (place == nullptr && all.size() == Fields::max_definitions) {
      value.fail("is over the limit of " + std::to_string(all.size()) + " " + std::string(key));
    }
    auto definition = read(file.nested(value));
    definition.name = std::move(name);
    if (place != nullptr) {
      *place = std::move(definition);
    } else {
      all.push_back(std::move(definition));
    }
  }
}

// Each reads its sections of one file, in the order that names may refer to them.
void read_plane_sections(const Fields& file);
void read_player_sections(const Fields& file);
void read_enemy_sections(const Fields& file);
void read_stage_sections(const Fields& file);
// Once every file is read, fills in what they left unsaid about planes. Fails at `root`.
void complete_planes(const TomlValue& root, Rules& rules);
[[nodiscard]] std::vector<Loot> read_loot(const Fields& table, std::string_view key);

}  // namespace sky::shooter
