#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "sky/flappy/world.hpp"

namespace sky::flappy {

// The last seconds of a flight, tick by tick.
struct Path {
  int first_tick = 0;
  std::vector<World::Moment> moments;

  [[nodiscard]] int last_tick() const { return first_tick + static_cast<int>(moments.size()) - 1; }
  [[nodiscard]] const World::Moment& at(int tick) const {
    return moments[static_cast<std::size_t>(tick - first_tick)];
  }
};

// What would have saved a crashed bird.
struct Advice {
  enum class Kind : std::uint8_t {
    flap_earlier,
    flap_later,
    one_flap_more,
    one_flap_fewer,
    // No change to a single flap is enough.
    fly_higher,
    fly_lower,
  };

  Kind kind = Kind::one_flap_more;
  int ticks = 0;         // how far the flap moves; for other kinds, how long before the crash
  int parting_tick = 0;  // the first on which the two paths differ
  Path flown;
  Path better;  // it ends with the fatal pipe, or the next one, wholly behind the bird
};

// Nothing unless a lone bird has crashed and could have been saved within the trail.
[[nodiscard]] std::optional<Advice> advise(const World& world);

}  // namespace sky::flappy
