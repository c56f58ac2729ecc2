#include "sky/shooter/rules.hpp"

#include "sky/shooter/loading/fields.hpp"

namespace sky::shooter {
namespace {

constexpr std::size_t max_includes = 32;

void read_rules_file(const TomlFile& file, const RulesData& data, Rules& rules,
                     Difficulty difficulty) {
  const Fields sections(file.root(), data, rules, difficulty);
  read_plane_sections(sections);
  read_player_sections(sections);
  read_enemy_sections(sections);
  read_stage_sections(sections);
  file.reject_unread_keys();
}

void complete_rules(const TomlValue& root, Rules& rules, const RunSetup& setup) {
  if (rules.field == Vec{}) root.fail("missing key 'field'");
  complete_planes(root, rules);
  if (rules.stages.empty()) root.fail("missing key 'stages'");
  if (setup.checkpoint < 0 || std::cmp_greater_equal(setup.checkpoint / 2, rules.stages.size())) {
    root.fail("has no stage " + std::to_string(setup.checkpoint / 2 + 1) + " to start at");
  }
}

}  // namespace

std::shared_ptr<const Rules> load_rules(const RulesData& data, const RunSetup& setup) {
  auto rules = std::make_shared<Rules>();
  const TomlFile mode = data.open(setup.mode + ".toml");
  // Only the mode's own file can include others, so includes never nest.
  if (const std::optional<TomlValue> includes = mode.root().find("include")) {
    for (const TomlValue& path : includes->items(0, max_includes)) {
      const std::string name = path.text();
      const auto is_it = [&name](const auto& file) { return same_word(file.first, name); };
      if (std::ranges::none_of(data.files, is_it)) path.fail("there is no file '" + name + "'");
      read_rules_file(data.open(name), data, *rules, setup.difficulty);
    }
  }
  read_rules_file(mode, data, *rules, setup.difficulty);
  complete_rules(mode.root(), *rules, setup);
  return rules;
}

}  // namespace sky::shooter
