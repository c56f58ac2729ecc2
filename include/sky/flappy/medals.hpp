#pragma once

#include <algorithm>
#include <array>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <string_view>

namespace sky::flappy {

enum class Medal : std::uint8_t { none, bronze, silver, gold, platinum };
constexpr std::array<std::string_view, 5> medal_names{"none", "bronze", "silver", "gold",
                                                      "platinum"};
constexpr int pipes_per_medal = 10;

constexpr std::string_view name_of(Medal medal) {
  return medal_names[static_cast<std::size_t>(medal)];
}
constexpr int score_for(Medal medal) { return static_cast<int>(medal) * pipes_per_medal; }
constexpr Medal medal_for(int score) {
  return static_cast<Medal>(std::clamp(score, 0, score_for(Medal::platinum)) / pipes_per_medal);
}
constexpr std::optional<Medal> next_medal(int score) {
  if (medal_for(score) == Medal::platinum) return std::nullopt;
  return medal_for(score + pipes_per_medal);
}

// Birds differ in looks only. The first four are also the players of a party.
struct Plumage {
  std::string_view name;
  Medal unlocked_by = Medal::none;

  [[nodiscard]] constexpr bool unlocked(int best_score) const {
    return medal_for(best_score) >= unlocked_by;
  }
};
constexpr std::array<Plumage, 6> plumages{{{"sunny", Medal::none},
                                           {"sky", Medal::bronze},
                                           {"berry", Medal::silver},
                                           {"mint", Medal::gold},
                                           {"owl", Medal::platinum},
                                           {"phoenix", Medal::platinum}}};

}  // namespace sky::flappy
