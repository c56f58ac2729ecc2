#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sky/run/rules_data.hpp"
#include "sky/run/run_setup.hpp"

namespace sky::flappy {

// The fastest tapping that a course may ask for.
constexpr int flap_interval_ticks = 10;
constexpr int tallest_field = 640;

// Both ends are included.
struct Range {
  int low = 0;
  int high = -1;

  [[nodiscard]] constexpr bool empty() const { return low > high; }
  [[nodiscard]] constexpr bool holds(int value) const { return low <= value && value <= high; }
  [[nodiscard]] constexpr Range shifted(int by) const { return {low + by, high + by}; }
  [[nodiscard]] constexpr Range within(Range other) const {
    return {low > other.low ? low : other.low, high < other.high ? high : other.high};
  }
};

enum class Ceiling : std::uint8_t { kills, stops };

// A stretch of pipes with a character of its own, such as a staircase or a tunnel.
struct Pattern {
  int from_pipe = 1;
  int weight = 1;
  Range pipes{1, 1};
  int step = tallest_field;  // the most that a gap's top may differ from the one before
  bool stairs = false;       // every step is a whole one, in the same direction
  int spacing_percent = 100;
  int widen = 0;
  int sway = 0;
  int sway_ticks = 120;
};

// A number that moves from `start` to `end` over the ramp.
struct Ramped {
  Fixed start;
  Fixed end;
};

struct PartyRules {
  int wins = 1;
  int most_rounds = 1;
  int result_ticks = 1;
  int countdown_ticks = 1;
};

// One mode at one difficulty. Lengths are field pixels and speeds are per tick.
struct Rules {
  int width = 0;
  int height = 0;
  Ceiling ceiling = Ceiling::kills;

  int bird_x = 0;
  int bird_y = 0;
  int bird_size = 0;
  int bird_drawn_size = 0;
  // These three are whole half pixels, so the solver can list every height the bird can be at.
  Fixed gravity;
  Fixed flap;
  Fixed fall_limit;

  int pipe_width = 0;
  Range gap_top;
  Range spacing_ticks;
  int clearance = 0;    // that a path must keep from everything for its course to be admitted
  int centre_band = 0;  // how far from a gap's centre a pass still counts towards a streak

  int ramp_from_tick = 0;
  int ramp_ticks = 1;
  Ramped scroll;
  Ramped gap;
  Ramped spacing_percent;

  std::vector<Pattern> patterns;  // the first is available from the first pipe
  std::optional<PartyRules> party;

  [[nodiscard]] Fixed at(const Ramped& value, int tick) const;
  // How far the course has scrolled after `tick`.
  [[nodiscard]] Fixed distance(int tick) const;
};

// Throws FileError.
[[nodiscard]] Rules load_rules(const RulesData& data, const RunSetup& setup);

}  // namespace sky::flappy
