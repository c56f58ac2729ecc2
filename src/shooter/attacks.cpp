#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

// When enemies may fire. The fair-play rules are kept here, whatever the data asks for.
namespace sky::shooter {
namespace {

Vec muzzle_offset(const Enemy& enemy, const Attack& attack) {
  return {enemy.route.mirrored ? -attack.muzzle.x : attack.muzzle.x, attack.muzzle.y};
}

bool in_sight(const Tick& tick, Vec point) {
  constexpr int margin = 8;
  return point.x >= margin && point.x <= tick.rules.field.x - margin && point.y >= margin &&
         point.y <= tick.rules.field.y - margin;
}

Fixed distance_to_planes(const State& state, Vec point) {
  Fixed nearest = 10'000;
  for (const Plane& plane : state.planes) {
    if (plane.alive()) nearest = std::min(nearest, length(plane.position - point));
  }
  return nearest;
}

bool may_fire_from(const Tick& tick, Vec muzzle) {
  const FairPlay& fair = tick.rules.fair_play;
  return in_sight(tick, muzzle) && muzzle.y <= fair.lowest_muzzle &&
         distance_to_planes(tick.state, muzzle) >= fair.fire_clearance;
}

// Bullets fired near a plane go slower, so that they still take the notice time to reach it.
Fixed fair_speed(const Tick& tick, Vec muzzle) {
  constexpr int touching_distance = 16;
  const FairPlay& fair = tick.rules.fair_play;
  if (fair.notice_ticks == 0) return fair.speed_limit;
  const Fixed way = distance_to_planes(tick.state, muzzle) - touching_distance;
  return std::clamp(way / fair.notice_ticks, Fixed::ratio(1, 2), fair.speed_limit);
}

void release(const Tick& tick, const Enemy& enemy, const Attack& attack, Vec target, int burst,
             int number) {
  const Vec muzzle = enemy.position + muzzle_offset(enemy, attack);
  // Launched enemies are harmless at first, so they need no room.
  if (!(attack.launches != nullptr ? in_sight : may_fire_from)(tick, muzzle)) return;
  const bool flipped = attack.alternates && burst % 2 == 1;
  fire_volley(tick, {.attack = attack,
                     .muzzle = muzzle,
                     .target = target,
                     .mirrored = enemy.route.mirrored != flipped,
                     .burst = burst,
                     .number = number,
                     .top_speed = fair_speed(tick, muzzle)});
}

void place_beam(const Tick& tick, Beam& beam, Vec muzzle) {
  beam.size.y = std::max(tick.rules.field.y - muzzle.y, Fixed(0));
  beam.move_to({muzzle.x, muzzle.y + beam.size.y / 2});
}

void announce_beam(const Tick& tick, const Enemy& enemy, const Attack& attack) {
  const Vec offset = muzzle_offset(enemy, attack);
  const Vec muzzle = enemy.position + offset;
  if (!in_sight(tick, muzzle) || tick.state.beams.full()) return;
  Beam beam{tick.new_body(muzzle, {attack.width, 0})};
  beam.owner = enemy.id;
  beam.muzzle = offset;
  beam.warning_ticks = std::max(attack.warning_ticks, tick.rules.fair_play.notice_ticks);
  beam.burn_ticks = attack.beam_ticks;
  place_beam(tick, beam, muzzle);
  beam.previous = beam.position;
  tick.state.beams.add(beam);
  tick.emit({.kind = Event::Kind::warned, .position = muzzle});
}

// A shielded enemy keeps its rhythm, since it fires in step with its shield.
int period_ticks(const Tick& tick, const Enemy& enemy, const Attack& attack) {
  const Fixed rate =
      enemy.kind->shield_look != nullptr ? 1 : tick.state.progress.pressure.fire_rate;
  const int burst = attack.warning_ticks > 0 ? attack.warning_ticks + attack.beam_ticks
                                             : attack.volleys * attack.volley_ticks;
  return std::max(burst, (attack.period_ticks / rate).round());
}

void run_attack(const Tick& tick, Enemy& enemy, const Attack& attack, int clock_ticks) {
  const int since = clock_ticks - attack.delay_ticks;
  if (since < 0 || attack.trigger == Trigger::death) return;
  const int period = period_ticks(tick, enemy, attack);
  const int burst = since / period;
  const int moment = since % period;
  if (attack.warning_ticks > 0) {
    if (moment != 0) return;
    if (attack.shape == Shape::beam) {
      announce_beam(tick, enemy, attack);
    } else {
      give_warning(tick, enemy, attack.warning_ticks, &attack);
    }
  } else if (moment % attack.volley_ticks == 0 && moment / attack.volley_ticks < attack.volleys) {
    const Plane& plane = targeted_plane(tick.state, enemy.id + static_cast<Id>(burst));
    release(tick, enemy, attack, plane.position, burst, moment / attack.volley_ticks);
    if (attack.trigger == Trigger::fuse && !enemy.gone) wreck_enemy(tick, enemy);
  }
}

void run_phase_attacks(const Tick& tick, Enemy& enemy, const BossFight& fight) {
  const EnemyKind* part = enemy.role == Role::part ? enemy.kind : nullptr;
  for (const Attack& attack : fight.boss->phases[static_cast<std::size_t>(fight.phase)].attacks) {
    if (attack.by == part) run_attack(tick, enemy, attack, fight.clock_ticks);
  }
}

void carry_out(const Tick& tick, const Warning& warning, Enemy& enemy) {
  if (warning.attack == nullptr) {
    enemy.route = {.origin = enemy.position,
                   .heading = unit(warning.target - enemy.position),
                   .speed = std::min(enemy.kind->dive_speed, tick.rules.fair_play.speed_limit)};
    return;
  }
  // The volleys leave together, so that all of them fly down the line that was shown.
  for (int number = 0; number < warning.attack->volleys && !tick.state.bullets.full(); ++number) {
    release(tick, enemy, *warning.attack, warning.target, 0, number);
  }
}

}  // namespace

void fire_attacks(const Tick& tick) {
  // By index, since an attack may launch more enemies.
  const std::size_t count = tick.state.enemies.size();
  for (std::size_t index = 0; index < count; ++index) {
    Enemy& enemy = tick.state.enemies[index];
    if (enemy.gone) continue;
    for (const Attack& attack : enemy.kind->attacks) {
      run_attack(tick, enemy, attack, enemy.seen_ticks - 1);
    }
    const std::optional<BossFight>& fight = tick.state.fight;
    if (enemy.role != Role::minion && fight) run_phase_attacks(tick, enemy, *fight);
  }
}

void fire_death_attacks(const Tick& tick, const Enemy& enemy) {
  for (const Attack& attack : enemy.kind->attacks) {
    if (attack.trigger != Trigger::death) continue;
    release(tick, enemy, attack, targeted_plane(tick.state, enemy.id).position, 0, 0);
  }
}

bool give_warning(const Tick& tick, const Enemy& enemy, int ticks, const Attack* attack) {
  if (!in_sight(tick, enemy.position) || tick.state.warnings.full()) return false;
  tick.state.warnings.add({.owner = enemy.id,
                           .from = enemy.position,
                           .target = targeted_plane(tick.state, enemy.id).position,
                           .ticks_left = ticks,
                           .ticks = ticks,
                           .attack = attack});
  tick.emit({.kind = Event::Kind::warned, .position = enemy.position});
  return true;
}

void run_warnings(const Tick& tick) {
  for (Warning& warning : tick.state.warnings) {
    Enemy* owner = find_enemy(tick.state, warning.owner);
    if (owner == nullptr) {
      warning.ticks_left = 0;
      continue;
    }
    warning.from = owner->position;
    if (warning.attack != nullptr) warning.from += muzzle_offset(*owner, *warning.attack);
    owner->facing = warning.target - warning.from;
    if (--warning.ticks_left == 0) carry_out(tick, warning, *owner);
  }
  std::erase_if(tick.state.warnings, [](const Warning& it) { return it.ticks_left == 0; });
}

void run_beams(const Tick& tick) {
  for (Beam& beam : tick.state.beams) {
    const Enemy* owner = find_enemy(tick.state, beam.owner);
    beam.gone = beam.gone || owner == nullptr;
    if (beam.gone) continue;
    const Vec muzzle = owner->position + beam.muzzle;
    place_beam(tick, beam, muzzle);
    if (beam.warning_ticks == 0) {
      beam.gone = --beam.burn_ticks == 0 || !in_sight(tick, muzzle);
    } else if (--beam.warning_ticks == 0) {
      beam.gone = !may_fire_from(tick, muzzle);
      if (!beam.gone) tick.emit({.kind = Event::Kind::beam_lit, .position = muzzle});
    }
  }
}

}  // namespace sky::shooter
