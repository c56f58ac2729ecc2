#pragma once

#include "sky/run/rules_data.hpp"

namespace sky::testing {

// Tests and benchmarks run from the repository's root.
inline const RulesData& source_rules() {
  static const RulesData rules = RulesData::from_folder("assets/rules");
  return rules;
}

}  // namespace sky::testing
