#pragma once

#include "sky/core/geometry.hpp"
#include "sky/flappy/rules.hpp"

namespace sky::flappy {

// A pair of pipes. Where it is follows from the tick, so looking ahead or back needs no stepping.
struct Pipe {
  int number = 0;  // from 1 in each course
  Fixed position;  // of its left edge, along the course
  int top = 0;     // of the gap, at the middle of its sway
  int gap = 0;
  int sway = 0;
  int sway_ticks = 1;
  int sway_phase_ticks = 0;

  int enter_tick = 0;   // it comes into the field
  int arrive_tick = 0;  // it first overlaps the bird's column
  int middle_tick = 0;  // its centre reaches the bird's
  int clear_tick = 0;   // it is wholly behind the bird

  [[nodiscard]] bool moves() const { return sway != 0; }
  [[nodiscard]] Fixed x(const Rules& rules, int tick) const {
    return position - rules.distance(tick);
  }
  [[nodiscard]] Fixed gap_top(int tick) const;
  [[nodiscard]] Fixed gap_bottom(int tick) const { return gap_top(tick) + gap; }
  [[nodiscard]] Fixed gap_centre(int tick) const { return gap_top(tick) + Fixed::ratio(gap, 2); }
  [[nodiscard]] bool hits(const Rules& rules, int tick, const Aabb& box) const;
  friend bool operator==(const Pipe&, const Pipe&) = default;
};

// The heights, in half pixels, at which a bird ends `tick` at least `clearance` from `pipe`,
// the floor, and a ceiling that kills.
[[nodiscard]] Range opening(const Rules& rules, const Pipe& pipe, int tick, int clearance);

}  // namespace sky::flappy
