#pragma once

#include <cstddef>
#include <optional>

#include "sky/flappy/solver/route_map.hpp"
#include "sky/flappy/world.hpp"

namespace sky::flappy {

// Flies every bird near the centres of the gaps, tapping no faster than a person can.
class Pilot {
 public:
  TickInput fly(const World& world);

 private:
  void chart(const World& world);
  [[nodiscard]] std::optional<int> next_flap(const World& world, std::size_t player) const;
  [[nodiscard]] bool has_routes(const World& world) const;

  RouteMap map_;
  int charted_round_ = 0;
};

// Whether flapping on the next tick would leave this bird no way on, when waiting leaves it one.
[[nodiscard]] bool must_not_flap(const World& world, std::size_t player);

}  // namespace sky::flappy
