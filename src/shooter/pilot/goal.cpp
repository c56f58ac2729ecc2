#include "sky/shooter/pilot/forecast.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

bool partner_is_nearer(const World& seen, const Plane& plane, Fixed x) {
  return std::ranges::any_of(seen.planes(), [&](const Plane& other) {
    return other.alive() && other.player != plane.player &&
           abs(other.position.x - x) + other.player < abs(plane.position.x - x) + plane.player;
  });
}

// It meets a pickup in the lower half of the field, where there is time to dodge.
std::optional<Vec> pickup_goal(const World& seen, const Plane& plane) {
  const Fixed height = seen.rules().field.y;
  const Pickup* lowest = nullptr;
  for (const Pickup& pickup : seen.pickups()) {
    if (pickup.position.y < height / 2 || partner_is_nearer(seen, plane, pickup.position.x)) {
      continue;
    }
    if (lowest == nullptr || pickup.position.y > lowest->position.y) lowest = &pickup;
  }
  if (lowest == nullptr) return std::nullopt;
  return Vec{lowest->position.x, std::max(lowest->position.y + 10, height * 2 / 3)};
}

// Where the enemy will be when a shot fired now reaches it.
Fixed lead_x(const Plane& plane, const Enemy& enemy, int lag_ticks) {
  const Fixed closing = std::max(plane.weapon->speed + enemy.travel().y, Fixed(1));
  const Fixed ticks = (plane.position.y - enemy.position.y) / closing + lag_ticks;
  return enemy.position.x + enemy.travel().x * ticks;
}

// In pixels of flight that it is worth.
int appeal_of(const Enemy& enemy) {
  if (enemy.cargo) return 250;
  if (enemy.role == Role::part) return 120;
  if (enemy.shield_up) return -60;
  return enemy.kind->attacks.empty() ? 0 : 40;
}

}  // namespace

Vec choose_goal(const World& seen, const Plane& plane, int lag_ticks, Id& prey) {
  if (const std::optional<Vec> pickup = pickup_goal(seen, plane)) return *pickup;

  constexpr int loyalty = 60;
  constexpr int too_close = 110;
  const Vec field = seen.rules().field;
  const auto planes = static_cast<int>(seen.planes().size());
  Vec goal{field.x * (plane.player + 1) / (planes + 1), field.y * 17 / 20};
  Fixed least_effort = field.x;
  Id chosen = 0;
  for (const Enemy& enemy : seen.enemies()) {
    if (enemy.seen_ticks == 0 || enemy.position.y > plane.position.y - too_close) continue;
    const Fixed x = lead_x(plane, enemy, lag_ticks);
    if (x < 0 || x > field.x) continue;
    const Fixed effort = abs(x - plane.position.x) + abs(enemy.travel().x) * 20 - appeal_of(enemy) -
                         (enemy.id == prey ? loyalty : 0) +
                         (partner_is_nearer(seen, plane, x) ? 100 : 0);
    if (effort >= least_effort) continue;
    least_effort = effort;
    chosen = enemy.id;
    // Partners fly side by side under a wide enemy.
    goal.x = x + enemy.size.x * (2 * plane.player + 1 - planes) / 4;
  }
  prey = chosen;
  return goal;
}

}  // namespace sky::shooter
