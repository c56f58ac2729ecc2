#pragma once

#include "sky/shooter/world.hpp"

namespace sky::shooter {

// Flies every plane with a player's inputs.
class Pilot {
 public:
  TickInput fly(const World& world);
};

}  // namespace sky::shooter
