#include "sky/flappy/match.hpp"

#include <algorithm>

namespace sky::flappy {

void Match::end_round(const PartyRules& rules, std::optional<std::size_t> last_flying) {
  round_winner = last_flying;
  if (last_flying) ++wins[*last_flying];
  const bool decided = std::ranges::max(wins) >= rules.wins || round >= rules.most_rounds;
  phase = decided ? Phase::over : Phase::result;
  ticks_left = decided ? 0 : rules.result_ticks;
}

void Match::wait(const PartyRules& rules) {
  if (--ticks_left > 0) return;
  if (phase == Phase::result) {
    phase = Phase::countdown;
    ticks_left = rules.countdown_ticks;
    ++round;
  } else {
    phase = Phase::flying;
  }
}

std::optional<std::size_t> Match::leader() const {
  const auto* const most = std::ranges::max_element(wins);
  if (std::ranges::count(wins, *most) > 1) return std::nullopt;
  return static_cast<std::size_t>(most - wins.begin());
}

}  // namespace sky::flappy
