#pragma once

#include <array>
#include <span>

#include "sky/shooter/world.hpp"

namespace sky::shooter {

// Flies every plane with a player's inputs: a stick, fire and bomb. It picks a place to be, and
// takes the way there, or the nearest dodge, that a forecast of the threats shows to be safest.
class Pilot {
 public:
  TickInput fly(const World& world) { return fly_late(world, world.planes(), 0); }
  // For a pilot who knows where its `planes` are, but sees the rest as it was `lag_ticks` ago.
  TickInput fly_late(const World& seen, std::span<const Plane> planes, int lag_ticks);

 private:
  struct Intent {
    PlayerInput stick;
    Id prey = 0;
    bool cornered = false;
    int ticks_to_think = 0;
  };

  static void think(Intent& intent, const World& seen, const Plane& plane, int lag_ticks);

  std::array<Intent, 2> intents_;
};

}  // namespace sky::shooter
