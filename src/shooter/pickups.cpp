#include <bit>
#include <utility>

#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

constexpr int pickup_side = 26;

// The whole bag is dealt before anything comes again, so no seed is starved of anything.
Loot deal_from_bag(const std::vector<Loot>& bag, State& state) {
  if (std::cmp_equal(std::popcount(state.supplies_dealt), bag.size())) state.supplies_dealt = 0;
  std::size_t index = state.supply_rng.next() % bag.size();
  while ((state.supplies_dealt >> index & 1U) != 0) index = (index + 1) % bag.size();
  state.supplies_dealt |= 1U << index;
  return bag[index];
}

void send_supply(const Tick& tick) {
  const Fixed width = tick.rules.field.x;
  const Loot loot = deal_from_bag(tick.rules.supply.bag, tick.state);
  const Fixed x = tick.state.supply_rng.between(width / 6, width * 5 / 6);
  drop_pickup(tick, loot, {x, -pickup_side / 2});
  schedule_supply(tick);
}

bool raise_to_at_most(int& amount, int most) {
  return std::exchange(amount, std::max(amount, std::min(amount + 1, most))) < most;
}

bool take_weapon(const Tick& tick, Plane& plane, const WeaponKind* weapon) {
  const bool switched = std::exchange(plane.weapon, weapon) != weapon;
  const bool raised = raise_to_at_most(plane.level, static_cast<int>(weapon->levels.size()));
  int& best = tick.state.counts.best_weapon_level;
  best = std::max(best, plane.level);
  return switched || raised;
}

// A fallen partner needs it more.
bool take_life(const Tick& tick, Plane& plane) {
  for (Plane& partner : tick.state.planes) {
    if (partner.alive()) continue;
    bring_back(tick, partner);
    return true;
  }
  return raise_to_at_most(plane.lives, plane.kind->most_lives);
}

// False if the plane has no room for it.
bool take(const Tick& tick, Plane& plane, Loot loot) {
  switch (loot.kind) {
    case Loot::Kind::shield:
      plane.shield_ticks = tick.rules.supply.shield_ticks;
      return true;
    case Loot::Kind::life:
      return take_life(tick, plane);
    case Loot::Kind::bomb:
      return raise_to_at_most(plane.bombs, tick.rules.bombs.most);
    default:
      return take_weapon(tick, plane, loot.weapon);
  }
}

void offer(const Tick& tick, Pickup& pickup, Plane& plane) {
  const Fixed reach = tick.rules.supply.reach;
  if (!plane.alive() || length_squared(pickup.position - plane.position) > reach * reach) return;
  pickup.gone = true;
  const bool used = take(tick, plane, pickup.loot);
  tick.emit({.kind = Event::Kind::collected,
             .position = pickup.position,
             .points = used ? 0 : award(tick, tick.rules.scoring.spare_pickup_points),
             .player = plane.player,
             .loot = pickup.loot});
}

}  // namespace

void drop_pickup(const Tick& tick, Loot loot, Vec position) {
  if (tick.rules.supply.bag.empty()) return;
  // By the first kind, whichever is flown, so that a seed is one course for every plane.
  const Fixed x = inside_field(tick.rules, tick.rules.planes.front(), position).x;
  Pickup pickup{tick.new_body({x, position.y}, {pickup_side, pickup_side})};
  pickup.loot = loot;
  tick.state.pickups.add(pickup);
}

void schedule_supply(const Tick& tick) {
  const SupplyRules& supply = tick.rules.supply;
  tick.state.ticks_to_supply =
      tick.state.supply_rng.between(supply.soonest_ticks, supply.latest_ticks);
}

void run_pickups(const Tick& tick) {
  if (tick.rules.supply.bag.empty()) return;
  for (Pickup& pickup : tick.state.pickups) {
    const Fixed sway = direction(3 * ++pickup.age_ticks).x / 2;
    pickup.move_to(pickup.position + Vec{sway, tick.rules.supply.fall_speed});
    pickup.gone = pickup.box().y >= tick.rules.field.y;
    for (Plane& plane : tick.state.planes) {
      if (!pickup.gone) offer(tick, pickup, plane);
    }
  }
  if (--tick.state.ticks_to_supply == 0) send_supply(tick);
}

}  // namespace sky::shooter
