#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

// The shapes of enemy fire.
namespace sky::shooter {
namespace {

constexpr int wall_spreading_ticks = 60;

// How far a burst has swung, from -1 to 1 and back.
Fixed swing_of(const Volley& volley) {
  return direction(Fixed::ratio(std::int64_t{360} * volley.number, volley.attack.volleys)).y;
}

Fixed sided(const Volley& volley, Fixed value) { return volley.mirrored ? -value : value; }

// What the volley's place in its burst adds to an angle, or to the position of a wall's gap.
Fixed sweep_of(const Volley& volley) {
  const Attack& attack = volley.attack;
  return sided(volley, attack.degrees + attack.turn_degrees * volley.number +
                           attack.swing_degrees * swing_of(volley));
}

int count_of(const Tick& tick, const Attack& attack) {
  if (attack.count == 1 || attack.launches != nullptr) return attack.count;
  const int count = (tick.state.progress.pressure.density * attack.count).round();
  // An aimed fan keeps its middle bullet, or its lack of one.
  const bool keeps_middle = attack.shape == Shape::fan && count % 2 != attack.count % 2;
  return std::clamp(keeps_middle ? count - 1 : count, 1, Attack::max_count);
}

Fixed degrees_off_centre(const Tick& tick, const Attack& attack, int index) {
  const int count = count_of(tick, attack);
  const Fixed half = attack.spread_degrees / 2;
  if (attack.shape == Shape::ring) return Fixed(360) * index / count;
  if (attack.shape == Shape::scatter) return tick.state.combat_rng.between(-half, half);
  return count == 1 ? 0 : attack.spread_degrees * index / (count - 1) - half;
}

Fixed speed_of(const Tick& tick, const Volley& volley, int index) {
  const Attack& attack = volley.attack;
  Fixed speed = (attack.speed + attack.speed_step * volley.number) *
                tick.state.progress.pressure.bullet_speed;
  speed = std::min(speed, volley.top_speed);
  // Both only slow bullets down, so a pattern keeps its shape under the top speed.
  if (attack.petals > 0) {
    const Fixed lobe = direction(Fixed(180) * attack.petals * index / count_of(tick, attack)).y;
    speed -= speed * attack.petal_depth * abs(lobe);
  } else if (attack.shape == Shape::scatter) {
    speed -= speed * tick.state.combat_rng.between(Fixed(0), Fixed::ratio(1, 3));
  }
  return std::max(speed, Fixed::ratio(1, 6));
}

void send(const Tick& tick, const Volley& volley, Vec heading, int index, Vec drift) {
  const Attack& attack = volley.attack;
  if (attack.launches != nullptr) {
    const Route route{.origin = volley.muzzle,
                      .heading = heading,
                      .speed = attack.launches->speed,
                      .stop_distance = attack.launches->stop_distance};
    tick.state.enemies.add(new_enemy(tick, *attack.launches, route));
    return;
  }
  Bullet bullet{tick.new_body(volley.muzzle, {attack.bullet->size, attack.bullet->size})};
  bullet.look = attack.bullet->look;
  bullet.velocity = heading * speed_of(tick, volley, index);
  bullet.bend_ticks = attack.shape == Shape::wall ? wall_spreading_ticks : attack.bend_ticks;
  bullet.drift = drift;
  bullet.twist = direction(sided(volley, attack.curve_degrees)) * (1 + attack.speed_gain);
  tick.state.bullets.add(bullet);
}

// The bullets spread from the muzzle into a row as wide as the field.
void fire_wall(const Tick& tick, const Volley& volley) {
  const Attack& attack = volley.attack;
  const Fixed width = tick.rules.field.x;
  Rng burst_rng(tick.state.seed, ~static_cast<std::uint32_t>(volley.burst));
  const Fixed middle = burst_rng.between(width / 4, width * 3 / 4);
  const Fixed gap = std::clamp(middle + sweep_of(volley), width / 8, width * 7 / 8);
  for (int index = 0; index < attack.count; ++index) {
    const Fixed x = width * (2 * index + 1) / (2 * attack.count);
    if (abs(x - gap) < attack.width / 2) continue;
    send(tick, volley, {0, 1}, index, {(x - volley.muzzle.x) / wall_spreading_ticks, 0});
  }
}

}  // namespace

void fire_volley(const Tick& tick, const Volley& volley) {
  const Attack& attack = volley.attack;
  if (attack.launches != nullptr ? tick.state.enemies.full() : tick.state.bullets.full()) return;
  tick.emit({.kind = Event::Kind::enemy_fired, .position = volley.muzzle});
  if (attack.shape == Shape::wall) {
    fire_wall(tick, volley);
    return;
  }
  const Fixed aim = attack.aimed ? degrees_of(volley.target - volley.muzzle) : straight_down;
  const Fixed centre = aim + sweep_of(volley);
  const int count = count_of(tick, attack);
  for (int index = 0; index < count; ++index) {
    const Vec heading = direction(centre + degrees_off_centre(tick, attack, index));
    send(tick, volley, heading, index, {});
  }
}

}  // namespace sky::shooter
