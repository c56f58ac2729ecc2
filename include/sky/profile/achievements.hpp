#pragma once

#include <cstdint>
#include <span>
#include <string_view>

#include "sky/profile/records.hpp"

namespace sky {

// Its words are the translations "achievements.ID.name" and "achievements.ID.hint".
struct Achievement {
  std::string_view id;
  std::string_view scope;  // a game, a mode, or empty for all
  std::string_view stat;
  std::int64_t Total::*measure;  // over all runs, or in one
  int goal;
  std::string_view icon;  // below ui/icon/
};

[[nodiscard]] std::span<const Achievement> all_achievements();

}  // namespace sky
