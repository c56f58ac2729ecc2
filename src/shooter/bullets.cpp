#include "sky/shooter/steering.hpp"
#include "sky/shooter/systems.hpp"

namespace sky::shooter {

void advance_bullet(Bullet& bullet, Fixed speed_limit) {
  ++bullet.age_ticks;
  if (bullet.bend_ticks == 0) {
    bullet.move_to(bullet.position + bullet.velocity);
    return;
  }
  --bullet.bend_ticks;
  bullet.velocity = capped(twisted(bullet.velocity, bullet.twist), speed_limit);
  bullet.move_to(bullet.position + capped(bullet.velocity + bullet.drift, speed_limit));
}

void move_bullets(const Tick& tick) {
  constexpr int margin = 12;
  constexpr int lifetime_ticks = 30 * ticks_per_second;  // for one that has been braked to a stop
  const Vec corner = tick.rules.field + Vec{margin, margin};
  for (Bullet& bullet : tick.state.bullets) {
    advance_bullet(bullet, tick.rules.fair_play.speed_limit);
    const Vec at = bullet.position;
    bullet.gone = bullet.gone || bullet.age_ticks > lifetime_ticks || at.x < -margin ||
                  at.y < -margin || at.x > corner.x || at.y > corner.y;
  }
}

void clear_fire(const Tick& tick) {
  constexpr std::size_t most_events = 100;
  State& state = tick.state;
  const std::size_t stride = state.bullets.size() / most_events + 1;
  for (std::size_t index = 0; index < state.bullets.size(); ++index) {
    Bullet& bullet = state.bullets[index];
    if (!bullet.gone && index % stride == 0) {
      tick.emit({.kind = Event::Kind::bullet_cleared, .position = bullet.position});
    }
    bullet.gone = true;
  }
  for (Beam& beam : state.beams) beam.gone = true;
  std::erase_if(state.warnings, [](const Warning& warning) { return warning.attack != nullptr; });
}

}  // namespace sky::shooter
