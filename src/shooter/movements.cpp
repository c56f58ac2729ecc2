#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

constexpr int longest_wait_to_enter_ticks = 20 * ticks_per_second;
constexpr int longest_stay_ticks = 90 * ticks_per_second;

// Brakes into the stop and gathers speed out of it.
Fixed eased_speed(const Route& route) {
  if (route.stop_distance == 0) return route.speed;
  return std::min(route.speed, abs(route.stop_distance - route.distance) / 12 + Fixed::ratio(1, 2));
}

bool at_stop(const Route& route) {
  return route.stop_distance > 0 && route.distance >= route.stop_distance;
}

void hover(const EnemyKind& kind, Route& route) {
  if (at_stop(route) && route.waited_ticks <= kind.movement_ticks) {
    ++route.waited_ticks;
    return;
  }
  const bool backwards = kind.retreats && route.waited_ticks > 0;
  route.distance += backwards ? -eased_speed(route) : eased_speed(route);
}

// It waits at its stop until the warning runs out and gives it a new route.
void prepare_dive(const Tick& tick, Enemy& enemy) {
  Route& route = enemy.route;
  if (!at_stop(route)) {
    route.distance += eased_speed(route);
  } else if (route.waited_ticks++ == 0 &&
             !give_warning(tick, enemy, enemy.kind->movement_ticks, nullptr)) {
    route.stop_distance = 0;
  }
}

void chase(const Tick& tick, Enemy& enemy) {
  Route& route = enemy.route;
  if (enemy.seen_ticks > 0 && enemy.seen_ticks <= enemy.kind->movement_ticks) {
    const Vec way = targeted_plane(tick.state, enemy.id).position - enemy.position;
    route = {.origin = enemy.position,
             .heading = turned_towards(place_on(route).heading, way, enemy.kind->turn_degrees),
             .speed = route.speed};
  }
  route.distance += route.speed;
}

Vec weave_offset(const Enemy& enemy, Vec heading) {
  const EnemyKind& kind = *enemy.kind;
  const Fixed swing =
      direction(Fixed::ratio(std::int64_t{360} * enemy.age_ticks, kind.movement_ticks)).y;
  return Vec{heading.y, -heading.x} * kind.weave_width * (enemy.route.mirrored ? -swing : swing);
}

void move_minion(const Tick& tick, Enemy& enemy) {
  switch (enemy.kind->movement) {
    case Movement::follow:
    case Movement::weave:
      enemy.route.distance += enemy.route.speed;
      break;
    case Movement::hover:
      hover(*enemy.kind, enemy.route);
      break;
    case Movement::dive:
      prepare_dive(tick, enemy);
      break;
    case Movement::chase:
      chase(tick, enemy);
      break;
  }
  Path::Place place = place_on(enemy.route);
  if (enemy.kind->movement == Movement::weave) place.position += weave_offset(enemy, place.heading);
  const Vec travel = capped(place.position - enemy.position, tick.rules.fair_play.speed_limit);
  enemy.move_to(enemy.position + travel);
  if (travel != Vec{}) enemy.facing = travel;
}

// The boss is older than its parts, so it has already moved.
void move_part(const Tick& tick, Enemy& part) {
  const auto body = std::ranges::find(tick.state.enemies, Role::boss, &Enemy::role);
  if (body == tick.state.enemies.end()) return;
  const Vec turn = direction(part.mount->orbit_degrees * part.age_ticks);
  part.move_to(body->position + twisted(part.mount->offset, turn));
}

bool has_left(const Rules& rules, const Enemy& enemy) {
  const Aabb box = enemy.box();
  if (box.y >= rules.field.y + box.h) return true;
  if (enemy.seen_ticks == 0) return enemy.age_ticks > longest_wait_to_enter_ticks;
  return box.bottom() <= -box.h || box.right() <= -box.w || box.x >= rules.field.x + box.w ||
         enemy.age_ticks > longest_stay_ticks;
}

void grow_older(const Tick& tick, Enemy& enemy) {
  count_down(enemy.flash_ticks);
  if (enemy.seen_ticks > 0) {
    count_up(enemy.seen_ticks);
  } else if (overlap(enemy.box(), tick.field())) {
    enemy.seen_ticks = 1;
    if (enemy.role == Role::minion) count_up(tick.state.progress.tally.enemies);
  }
  const EnemyKind& kind = *enemy.kind;
  enemy.shield_up =
      kind.shield_look != nullptr &&
      enemy.seen_ticks % (kind.shield_up_ticks + kind.shield_down_ticks) < kind.shield_up_ticks;
  if (enemy.look->facing == Facing::plane) {
    enemy.facing = targeted_plane(tick.state, enemy.id).position - enemy.position;
  }
}

}  // namespace

Path::Place place_on(const Route& route) {
  if (route.path == nullptr) return {route.origin + route.heading * route.distance, route.heading};
  const Path::Place place = route.path->at(route.distance);
  const Fixed side = route.mirrored ? -1 : 1;
  return {route.origin + Vec{place.position.x * side, place.position.y},
          {place.heading.x * side, place.heading.y}};
}

void move_enemies(const Tick& tick) {
  for (Enemy& enemy : tick.state.enemies) {
    if (enemy.gone) continue;
    count_up(enemy.age_ticks);
    if (enemy.role == Role::boss) {
      move_boss(tick, enemy);
    } else if (enemy.role == Role::part) {
      move_part(tick, enemy);
    } else {
      move_minion(tick, enemy);
      enemy.gone = has_left(tick.rules, enemy);
    }
    grow_older(tick, enemy);
  }
}

}  // namespace sky::shooter
