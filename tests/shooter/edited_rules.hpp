#pragma once

#include "sky/files/files.hpp"
#include "support/source_rules.hpp"

namespace sky::shooter {

// The shipped rules, with the stress stage as the campaign.
inline RulesData stress_rules() {
  RulesData rules = sky::testing::source_rules();
  rules.files["shooter-campaign.toml"] =
      read_file("tests/bench/shooter_stress.toml", TomlFile::max_bytes);
  return rules;
}

// With these, even a poor flier sees every stage.
inline RulesData rules_with_lives_to_spare() {
  RulesData rules = sky::testing::source_rules();
  std::string& plane = rules.files.at("shooter/plane.toml");
  const std::string key = "\nlives = ";
  plane.insert(plane.find(key) + key.size(), "99 # ");
  return rules;
}

}  // namespace sky::shooter
