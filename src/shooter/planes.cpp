#include <utility>

#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

Fixed axis(const PlayerInput& input, Button less, Button more, std::int8_t stick) {
  const int keys = (input.holds(more) ? 1 : 0) - (input.holds(less) ? 1 : 0);
  return keys != 0 ? Fixed(keys) : Fixed::ratio(stick, PlayerInput::full_stick);
}

void steer(const Rules& rules, Plane& plane, const PlayerInput& input) {
  const PlaneKind& kind = *plane.kind;
  plane.slow = kind.slow_speed > 0 && input.holds(Button::slow);
  Vec travel;
  if (input.holds(Button::pointer)) {
    // Aiming inside the field keeps a drag beyond its edge from slowing the slide along it.
    const Vec target = inside_field(rules, kind, {input.pointer_x, input.pointer_y});
    travel = capped(target - plane.position, plane.slow ? kind.slow_speed : kind.pointer_speed);
  } else {
    const Fixed speed = plane.slow ? kind.slow_speed : kind.speed;
    const Vec push{axis(input, Button::left, Button::right, input.stick_x),
                   axis(input, Button::up, Button::down, input.stick_y)};
    travel = capped(push * speed, speed);
  }
  plane.move_to(inside_field(rules, kind, plane.position + travel));
}

bool pulls_trigger(const PlayerInput& input) {
  return input.holds(Button::fire) || input.holds(Button::pointer);
}

void lose_life(const Tick& tick, Plane& plane) {
  --plane.lives;
  plane.level = std::max(plane.level - 1, 1);
  plane.bombs = std::max(plane.bombs, tick.rules.bombs.stock);
  plane.safety_ticks = plane.kind->safety_ticks;
  count_up(tick.state.progress.tally.lives_lost);
  tick.state.chain = {};
  clear_fire(tick);
  tick.emit({.kind = Event::Kind::life_lost,
             .position = plane.position,
             .size = plane.kind->size.y,
             .player = plane.player});
}

void strike(const Tick& tick, Plane& plane, Vec where) {
  if (plane.shield_ticks > 0) {
    tick.emit({.kind = Event::Kind::shield_hit, .position = where, .player = plane.player});
  } else if (plane.bombs > 0 && tick.rules.bombs.rescue_ticks > 0) {
    plane.doom_ticks = tick.rules.bombs.rescue_ticks;
    tick.emit({.kind = Event::Kind::plane_hit, .position = plane.position, .player = plane.player});
  } else {
    lose_life(tick, plane);
  }
}

bool exposed(const Plane& plane) { return plane.safety_ticks == 0 && plane.doom_ticks == 0; }

// A pointer can carry the plane further in a tick than a threat is wide.
bool touches(const Plane& plane, const Body& threat) {
  if (!plane.held.holds(Button::pointer)) return overlap(plane.box(), threat.box());
  return overlap_on_the_way(Aabb::around(plane.previous, plane.size), plane.travel(), threat.box());
}

bool can_ram(const Tick& tick, const Enemy& enemy) {
  const bool dying = enemy.role == Role::boss && tick.state.progress.phase != Phase::boss;
  return !enemy.gone && !dying && !enemy.kind->harmless &&
         enemy.seen_ticks > tick.rules.fair_play.notice_ticks;
}

void meet_enemies(const Tick& tick, Plane& plane) {
  for (std::size_t index = tick.state.enemies.size(); index-- > 0 && exposed(plane);) {
    Enemy& enemy = tick.state.enemies[index];
    if (!can_ram(tick, enemy) || !touches(plane, enemy)) continue;
    const bool breaks = enemy.role == Role::minion && !enemy.kind->survives_crash;
    const bool shielded = plane.shield_ticks > 0;
    if (breaks) (shielded ? destroy_enemy : wreck_enemy)(tick, enemy);
    if (breaks || !shielded) strike(tick, plane, enemy.position);
  }
}

void meet_bullets(const Tick& tick, Plane& plane) {
  const Fixed graze_reach = tick.rules.scoring.graze_reach;
  const Vec travel = plane.travel();
  const Fixed reach = graze_reach + abs(travel.x) + abs(travel.y) + plane.size.x + plane.size.y;
  for (Bullet& bullet : tick.state.bullets) {
    const Vec apart = bullet.position - plane.position;
    if (std::max(abs(apart.x), abs(apart.y)) > reach + bullet.size.x) continue;
    if (bullet.gone || bullet.age_ticks < tick.rules.fair_play.notice_ticks) continue;
    if (!exposed(plane)) return;
    const Fixed grazing = graze_reach + bullet.size.x / 2;
    const bool close = length_squared(apart) <= grazing * grazing;
    if (touches(plane, bullet) || (close && plane.shield_ticks > 0)) {
      bullet.gone = true;
      strike(tick, plane, bullet.position);
    } else if (close && !std::exchange(bullet.grazed, true)) {
      award_graze(tick, plane, bullet.position);
    }
  }
}

void meet_beams(const Tick& tick, Plane& plane) {
  for (const Beam& beam : tick.state.beams) {
    const bool lit = !beam.gone && beam.warning_ticks == 0;
    if (lit && exposed(plane) && plane.shield_ticks == 0 && touches(plane, beam)) {
      strike(tick, plane, plane.position);
    }
  }
}

}  // namespace

Vec inside_field(const Rules& rules, const PlaneKind& kind, Vec centre) {
  const Vec margin = kind.size / 2;
  return {std::clamp(centre.x, margin.x, rules.field.x - margin.x),
          std::clamp(centre.y, margin.y, rules.field.y - margin.y)};
}

void fly_planes(const Tick& tick, const TickInput& input) {
  for (Plane& plane : tick.state.planes) {
    const PlayerInput& now = input[static_cast<std::size_t>(plane.player)];
    const PlayerInput before = std::exchange(plane.held, now);
    if (!plane.alive()) continue;
    count_down(plane.safety_ticks);
    count_down(plane.shield_ticks);
    count_down(plane.cooldown_ticks);
    steer(tick.rules, plane, now);

    const bool eager = plane.kind->press_skips_cooldown && !pulls_trigger(before);
    if (pulls_trigger(now) && (eager || plane.cooldown_ticks == 0)) fire_weapon(tick, plane);
    if (now.holds(Button::bomb) && !before.holds(Button::bomb)) drop_bomb(tick, plane);
  }
}

void hit_planes(const Tick& tick) {
  for (Plane& plane : tick.state.planes) {
    if (plane.doom_ticks > 0 && --plane.doom_ticks == 0) lose_life(tick, plane);
    if (!plane.alive()) continue;
    meet_enemies(tick, plane);
    meet_bullets(tick, plane);
    meet_beams(tick, plane);
  }
}

void bring_back(const Tick& tick, Plane& plane) {
  plane.lives = 1;
  plane.safety_ticks = plane.kind->safety_ticks;
  plane.previous = plane.position = inside_field(tick.rules, *plane.kind, plane.kind->start);
  tick.emit(
      {.kind = Event::Kind::plane_returned, .position = plane.position, .player = plane.player});
}

const Plane& targeted_plane(const State& state, Id turn) {
  const std::size_t index = turn % state.planes.size();
  const Plane& chosen = state.planes[index];
  return chosen.alive() ? chosen : state.planes[(index + 1) % state.planes.size()];
}

}  // namespace sky::shooter
