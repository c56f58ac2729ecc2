#include <utility>

#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

constexpr int arrival_ticks = 150;
constexpr int overheating_ticks = 15 * ticks_per_second;
constexpr int ticks_between_blasts = 9;

const BossPhase& phase_of(const BossFight& fight) {
  return fight.boss->phases[static_cast<std::size_t>(fight.phase)];
}

Enemy* boss_body(State& state) {
  const auto found = std::ranges::find(state.enemies, Role::boss, &Enemy::role);
  return found == state.enemies.end() ? nullptr : &*found;
}

void dress_for_phase(const Tick& tick, const BossFight& fight, Enemy& body) {
  body.look = phase_of(fight).look;
  body.health = body.full_health = scaled_health(tick, phase_of(fight).health);
}

void bring_down(const Tick& tick, BossFight& fight) {
  fight.clock_ticks = -1;
  for (Enemy& enemy : tick.state.enemies) {
    if (enemy.role != Role::boss && !enemy.gone) wreck_enemy(tick, enemy);
  }
  count_up(tick.state.counts.bosses);
  begin_phase(tick, Phase::boss_dying);
}

}  // namespace

void summon_boss(const Tick& tick, const Boss& boss) {
  State& state = tick.state;
  // Only a flood of edited rules leaves no room; the boss matters more.
  if (state.enemies.size() + boss.parts.size() >= decltype(state.enemies)::limit) {
    state.enemies.clear();
  }
  BossFight& fight = state.fight.emplace(BossFight{.boss = &boss, .clock_ticks = -arrival_ticks});
  for (const BossPhase& phase : boss.phases) fight.health += scaled_health(tick, phase.health);
  fight.full_health = fight.health;

  constexpr int entry_y = -120;
  const Vec start{tick.rules.field.x / 2, entry_y};
  Enemy body = new_enemy(tick, boss.body, {.origin = start});
  body.role = Role::boss;
  dress_for_phase(tick, fight, body);
  state.enemies.add(body);
  for (const BossPart& mount : boss.parts) {
    Enemy part = new_enemy(tick, *mount.kind,
                           {.origin = start + mount.offset, .mirrored = mount.offset.x < 0});
    part.role = Role::part;
    part.mount = &mount;
    state.enemies.add(part);
  }
}

void move_boss(const Tick& tick, Enemy& body) {
  if (!tick.state.fight) return;
  if (tick.state.progress.phase == Phase::boss_dying) {
    body.move_to(body.position + Vec{0, Fixed::ratio(1, 3)});
    return;
  }
  BossFight& fight = *tick.state.fight;
  const BossPhase& phase = phase_of(fight);
  if (fight.clock_ticks >= 0) fight.sway_degrees += Fixed::ratio(360, phase.sway_ticks);
  const Vec place{tick.rules.field.x / 2 + phase.sway.x * direction(fight.sway_degrees).y,
                  fight.boss->station_y + phase.sway.y * direction(fight.sway_degrees * 2).y};
  // Trailing its place smooths the arrival and every change of figure.
  body.move_to(body.position +
               capped((place - body.position) / 24, tick.rules.fair_play.speed_limit / 2));
}

void damage_boss(const Tick& tick, Enemy& body, int damage) {
  if (!tick.state.fight) return;
  BossFight& fight = *tick.state.fight;
  fight.health -= std::min(damage, body.health);
  body.health -= std::min(damage, body.health);
  if (body.health > 0) return;

  clear_fire(tick);
  if (std::cmp_equal(fight.phase + 1, fight.boss->phases.size())) {
    bring_down(tick, fight);
    return;
  }
  ++fight.phase;
  fight.clock_ticks = -1 - tick.rules.pacing.boss_rest_ticks;
  dress_for_phase(tick, fight, body);
  tick.emit({.kind = Event::Kind::boss_phase_ended,
             .position = body.position,
             .size = body.size.x,
             .points = award(tick, body.kind->points / 4)});
}

void run_boss_fight(const Tick& tick) {
  Enemy* body = boss_body(tick.state);
  if (body == nullptr || !tick.state.fight) return;
  // A phase that drags on burns itself out, so nobody is stuck in it or can farm it for points.
  if (++tick.state.fight->clock_ticks > tick.rules.pacing.boss_patience_ticks) {
    damage_boss(tick, *body, body->full_health / overheating_ticks + 1);
  }
}

void run_boss_death(const Tick& tick) {
  Enemy* body = boss_body(tick.state);
  if (body == nullptr) return;
  const int elapsed = tick.state.progress.phase_ticks;
  if (elapsed >= tick.rules.pacing.boss_dying_ticks) {
    body->gone = true;
    tick.state.fight.reset();
    tick.emit({.kind = Event::Kind::boss_destroyed,
               .position = body->position,
               .size = body->size.x,
               .points = award(tick, body->kind->points)});
  } else if (elapsed % ticks_between_blasts == 1) {
    const Aabb box = body->box();
    const Fixed x = tick.state.combat_rng.between(box.x, box.right());
    const Fixed y = tick.state.combat_rng.between(box.y, box.bottom());
    tick.emit({.kind = Event::Kind::boss_blast, .position = {x, y}, .size = box.h / 2});
  }
}

}  // namespace sky::shooter
