#pragma once

#include <array>
#include <cstdint>
#include <optional>

#include "sky/core/tick_input.hpp"
#include "sky/flappy/rules.hpp"

namespace sky::flappy {

enum class Phase : std::uint8_t { flying, result, countdown, over };

// The rounds of a run. Playing alone is a match of one round that nobody wins.
struct Match {
  Phase phase = Phase::flying;
  int round = 1;
  int ticks_left = 0;  // of the result or the countdown
  std::array<int, max_players> wins{};
  std::optional<std::size_t> round_winner;  // of the latest round; nobody after a draw

  void end_round(const PartyRules& rules, std::optional<std::size_t> last_flying);
  // Spends a tick between rounds.
  void wait(const PartyRules& rules);
  // The one player with the most wins.
  [[nodiscard]] std::optional<std::size_t> leader() const;
};

}  // namespace sky::flappy
