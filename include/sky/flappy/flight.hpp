#pragma once

#include <algorithm>

#include "sky/core/geometry.hpp"
#include "sky/flappy/rules.hpp"

namespace sky::flappy {

// Where a bird's hitbox has its top, and how fast it is falling.
struct Flight {
  Fixed y;
  Fixed velocity;
  friend constexpr bool operator==(Flight, Flight) = default;
};

// One tick in open air: flap, add gravity, move.
[[nodiscard]] inline Flight in_open_air(const Rules& rules, Flight flight, bool flap) {
  const Fixed velocity =
      std::min((flap ? rules.flap : flight.velocity) + rules.gravity, rules.fall_limit);
  return {flight.y + velocity, velocity};
}

[[nodiscard]] inline Flight after_tick(const Rules& rules, Flight flight, bool flap) {
  const Flight next = in_open_air(rules, flight, flap);
  return rules.ceiling == Ceiling::stops && next.y < 0 ? Flight{} : next;
}

[[nodiscard]] inline Aabb hitbox(const Rules& rules, Flight flight) {
  return {rules.bird_x, flight.y, rules.bird_size, rules.bird_size};
}

}  // namespace sky::flappy
