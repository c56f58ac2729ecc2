#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

constexpr int flash_ticks = 2;
// Under steady fire a big enemy would otherwise stay white, or strobe.
constexpr int ticks_between_flashes = 20;

void blow_up(const Tick& tick, Enemy& enemy, int points) {
  enemy.gone = true;
  const bool part = enemy.role == Role::part;
  tick.emit({.kind = part ? Event::Kind::part_destroyed : Event::Kind::enemy_destroyed,
             .position = enemy.position,
             .size = std::max(enemy.size.x, enemy.size.y),
             .points = points});
}

}  // namespace

int scaled_health(const Tick& tick, int health) {
  constexpr Fixed top_factor = 100;
  const Fixed co_op = tick.state.planes.size() > 1 ? tick.rules.co_op_health : 1;
  const Fixed factor = std::min(tick.state.progress.pressure.health * co_op, top_factor);
  return std::max((factor * health).round(), 1);
}

Enemy new_enemy(const Tick& tick, const EnemyKind& kind, const Route& route) {
  Enemy enemy{tick.new_body(place_on(route).position, kind.size)};
  enemy.kind = &kind;
  enemy.look = kind.looks[enemy.id % kind.looks.size()];
  enemy.health = enemy.full_health = scaled_health(tick, kind.health);
  enemy.route = route;
  enemy.route.speed = std::min(route.speed, tick.rules.fair_play.speed_limit);
  if (!kind.drops.empty()) enemy.cargo = kind.drops[tick.state.drop_rng.next() % kind.drops.size()];
  return enemy;
}

Enemy* find_enemy(State& state, Id id) {
  const auto found = std::ranges::find(state.enemies, id, &Enemy::id);
  return found == state.enemies.end() || found->gone ? nullptr : &*found;
}

bool can_be_shot(const Rules& rules, const Enemy& enemy) {
  return !enemy.gone && enemy.health > 0 && enemy.seen_ticks > rules.fair_play.grace_ticks;
}

void damage_enemy(const Tick& tick, Enemy& enemy, int damage) {
  const std::optional<BossFight>& fight = tick.state.fight;
  if (enemy.role != Role::minion && (!fight || fight->clock_ticks < 0)) return;
  if (enemy.age_ticks >= enemy.next_flash_age) {
    enemy.flash_ticks = flash_ticks;
    enemy.next_flash_age = enemy.age_ticks + ticks_between_flashes;
  }
  if (enemy.role == Role::boss) {
    damage_boss(tick, enemy, damage);
    return;
  }
  enemy.health -= damage;
  if (enemy.health <= 0) destroy_enemy(tick, enemy);
}

void destroy_enemy(const Tick& tick, Enemy& enemy) {
  blow_up(tick, enemy, award_kill(tick, enemy));
  if (enemy.cargo) drop_pickup(tick, *enemy.cargo, enemy.position);
  fire_death_attacks(tick, enemy);
}

void wreck_enemy(const Tick& tick, Enemy& enemy) { blow_up(tick, enemy, 0); }

}  // namespace sky::shooter
