#include "sky/flappy/pilot.hpp"

#include <algorithm>
#include <array>

namespace sky::flappy {
namespace {

// What a bird does now has no bearing on pipes further off than this.
constexpr int least_foresight_ticks = 270;
constexpr std::array<int, 3> preferred_clearances{12, 4, 0};

}  // namespace

TickInput Pilot::fly(const World& world) {
  TickInput input{};
  if (world.match().phase != Phase::flying) return input;
  const int next_tick = world.tick() + 1;
  const bool charted = charted_round_ == world.match().round && map_.ticks().holds(next_tick) &&
                       map_.ticks().holds(next_tick + least_foresight_ticks);
  if (!charted) chart(world);
  for (std::size_t player = 0; player < world.birds().size(); ++player) {
    if (!world.birds()[player].alive) continue;
    // It starts as a player in a window does.
    input[player].set(Button::fire, next_tick == 1 || next_flap(world, player) == next_tick);
  }
  return input;
}

void Pilot::chart(const World& world) {
  charted_round_ = world.match().round;
  for (const int clearance : preferred_clearances) {
    map_.chart(world.course(), {world.tick() + 1, world.tick() + Course::sight_ticks}, clearance);
    if (has_routes(world)) return;
  }
}

std::optional<int> Pilot::next_flap(const World& world, std::size_t player) const {
  const Bird& bird = world.birds()[player];
  if (world.tick() == 0) {
    const Flight launched = after_tick(world.rules(), bird.flight, true);
    return map_.next_flap(world.rules(), launched, 1, 1 + flap_interval_ticks);
  }
  const int released = world.tick() + (world.holding(player) ? 2 : 1);
  const int earliest = std::max(bird.last_flap_tick + flap_interval_ticks, released);
  return map_.next_flap(world.rules(), bird.flight, world.tick(), earliest);
}

bool Pilot::has_routes(const World& world) const {
  for (std::size_t player = 0; player < world.birds().size(); ++player) {
    if (world.birds()[player].alive && !next_flap(world, player)) return false;
  }
  return true;
}

bool must_not_flap(const World& world, std::size_t player) {
  const int next = world.tick() + 1;
  RouteMap map;
  map.chart(world.course(), {next, world.tick() + least_foresight_ticks}, 0);
  const auto has_route = [&](bool flaps) {
    const Flight flight = after_tick(world.rules(), world.birds()[player].flight, flaps);
    return world.course().opening_at(next, 0).holds(halves(flight.y)) &&
           map.next_flap(world.rules(), flight, next, next + (flaps ? flap_interval_ticks : 1));
  };
  return !has_route(true) && has_route(false);
}

}  // namespace sky::flappy
