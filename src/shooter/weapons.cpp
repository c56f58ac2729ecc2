#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

constexpr int homing_ticks = 100;  // then a missile flies straight, and so leaves the field

void home_in(const Tick& tick, Shot& shot, Fixed degrees) {
  std::optional<Vec> nearest;
  for (const Enemy& enemy : tick.state.enemies) {
    if (!can_be_shot(tick.rules, enemy) || enemy.shield_up) continue;
    const Vec way = enemy.position - shot.position;
    if (!nearest || length_squared(way) < length_squared(*nearest)) nearest = way;
  }
  if (nearest) shot.velocity = turned_towards(shot.velocity, *nearest, degrees);
}

void land_shot(const Tick& tick, Shot& shot, Enemy& enemy) {
  const int targets = shot.weapon->targets;
  const Vec nose{shot.position.x, std::max(shot.box().y, enemy.box().y)};
  if (enemy.shield_up && targets == 1 && shot.velocity.y < 0) {
    shot.gone = true;
    tick.emit({.kind = Event::Kind::shot_blocked, .position = nose, .weapon = shot.weapon});
    return;
  }
  shot.struck[static_cast<std::size_t>(shot.hits)] = enemy.id;
  // A boss stops even a piercing shot, which would otherwise count twice on its way through a part.
  shot.gone = ++shot.hits == targets || enemy.role != Role::minion;
  damage_enemy(tick, enemy, shot.damage);
  if (enemy.gone) return;
  tick.emit({.kind = Event::Kind::enemy_hit,
             .position = nose,
             .player = shot.player,
             .weapon = shot.weapon});
}

}  // namespace

void fire_weapon(const Tick& tick, Plane& plane) {
  const WeaponKind& weapon = *plane.weapon;
  const WeaponLevel& level =
      weapon.levels[std::min(static_cast<std::size_t>(plane.level), weapon.levels.size()) - 1];
  plane.cooldown_ticks = level.cooldown_ticks;
  for (const Barrel& barrel : level.barrels) {
    Shot shot{tick.new_body(plane.position + barrel.offset, weapon.shot_size)};
    shot.weapon = plane.weapon;
    shot.player = plane.player;
    shot.velocity = barrel.heading * weapon.speed;
    shot.damage = level.damage;
    tick.state.shots.add(shot);
  }
  tick.emit({.kind = Event::Kind::fired,
             .position = plane.position - Vec{0, plane.kind->size.y / 2},
             .player = plane.player,
             .weapon = plane.weapon});
}

void move_shots(const Tick& tick) {
  const Aabb field = tick.field();
  for (Shot& shot : tick.state.shots) {
    const Fixed homing = shot.weapon->homing_degrees;
    if (++shot.age_ticks < homing_ticks && homing > 0) home_in(tick, shot, homing);
    shot.move_to(shot.position + shot.velocity);
    shot.gone = !overlap(shot.box(), field);
  }
}

// Newest first, in both lists.
void hit_enemies(const Tick& tick) {
  auto& shots = tick.state.shots;
  for (std::size_t index = tick.state.enemies.size(); index-- > 0;) {
    Enemy& enemy = tick.state.enemies[index];
    if (!can_be_shot(tick.rules, enemy)) continue;
    const Aabb box = enemy.box();
    for (auto shot = shots.rbegin(); shot != shots.rend() && !enemy.gone; ++shot) {
      if (shot->gone || !overlap(shot->box(), box)) continue;
      if (!std::ranges::contains(shot->struck, enemy.id)) land_shot(tick, *shot, enemy);
    }
  }
}

void drop_bomb(const Tick& tick, Plane& plane) {
  if (plane.bombs == 0) return;
  --plane.bombs;
  count_up(tick.state.counts.bombs_used);
  plane.safety_ticks = std::max(plane.safety_ticks, tick.rules.bombs.safety_ticks);
  tick.emit({.kind = Event::Kind::bombed, .position = plane.position, .player = plane.player});
  if (plane.doom_ticks > 0) {
    plane.doom_ticks = 0;
    count_up(tick.state.counts.last_moment_bombs);
    tick.emit({.kind = Event::Kind::rescued, .position = plane.position, .player = plane.player});
  }
  for (std::size_t index = tick.state.enemies.size(); index-- > 0;) {
    Enemy& enemy = tick.state.enemies[index];
    if (!enemy.gone && enemy.seen_ticks > 0) damage_enemy(tick, enemy, tick.rules.bombs.damage);
  }
  clear_fire(tick);  // last, to take what the dying fired too
}

}  // namespace sky::shooter
