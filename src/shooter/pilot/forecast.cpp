#include "sky/shooter/pilot/forecast.hpp"

#include <cstdlib>

#include "sky/shooter/systems.hpp"

namespace sky::shooter {
namespace {

constexpr int quarters(Fixed pixels) { return static_cast<int>(pixels.raw() / (Fixed::one / 4)); }

constexpr int elbow_room = quarters(16);
constexpr int sampling_slack = quarters(2);  // for what passes between two moments

}  // namespace

Forecast::Forecast(const World& seen, const Plane& plane, int lag_ticks)
    : plane_(plane),
      plane_speed_(plane.kind->speed),
      lag_ticks_(lag_ticks),
      // It leaves itself time to get clear before its protection ends.
      safe_ticks_(std::max(plane.safety_ticks, plane.shield_ticks) - lag_ticks - 30) {
  for (const Beam& beam : seen.beams()) {
    add_moving(beam, beam.warning_ticks - 25, Fixed::ratio(1, 3));
  }
  for (const Enemy& enemy : seen.enemies()) {
    if (!enemy.kind->harmless) add_moving(enemy, 0, Fixed::ratio(1, 3));
  }
  for (const Warning& warning : seen.warnings()) {
    add_moving({.position = warning.target, .previous = warning.target, .size = {12, 12}},
               warning.ticks_left + 20, 0);
  }
  for (const Bullet& bullet : seen.bullets()) {
    add_bullet(bullet, seen.rules().fair_play.speed_limit);
  }
}

void Forecast::add(std::size_t moment, Vec position, Vec size) {
  Moment& then = ahead_[moment];
  if (moments[moment] < safe_ticks_ || then.count == then.hazards.size()) return;
  const Hazard hazard{quarters(position.x - plane_.position.x),
                      quarters(position.y - plane_.position.y),
                      quarters(size.x + plane_.size.x) / 2, quarters(size.y + plane_.size.y) / 2};
  const int reach = quarters(plane_speed_) * moments[moment] + elbow_room;
  if (std::abs(hazard.x) - hazard.half_width < reach &&
      std::abs(hazard.y) - hazard.half_height < reach) {
    then.hazards[then.count++] = hazard;
  }
}

void Forecast::add_bullet(Bullet bullet, Fixed speed_limit) {
  int flown = 0;
  for (std::size_t moment = 0; moment < moments.size(); ++moment) {
    const int tick = lag_ticks_ + moments[moment];
    for (; flown < tick && bullet.bend_ticks > 0; ++flown) advance_bullet(bullet, speed_limit);
    add(moment, bullet.position + bullet.velocity * (tick - flown), bullet.size);
  }
}

// It may not hold its course, so it counts as bigger the further ahead we look.
void Forecast::add_moving(const Body& body, int from_tick, Fixed doubt_per_tick) {
  for (std::size_t moment = 0; moment < moments.size(); ++moment) {
    const int tick = lag_ticks_ + moments[moment];
    const Fixed doubt = doubt_per_tick * tick;
    if (tick < from_tick) continue;
    add(moment, body.position + body.travel() * tick, body.size + Vec{doubt, doubt});
  }
}

int Forecast::danger(const Move& move, int enough) const {
  int total = 0;
  for (std::size_t moment = 0; moment < moments.size() && total < enough; ++moment) {
    const Vec place = move.velocity * std::min(moments[moment], move.ticks);
    const int x = quarters(place.x);
    const int y = quarters(place.y);
    int clearance = elbow_room;
    for (const Hazard& hazard : std::span(ahead_[moment].hazards).first(ahead_[moment].count)) {
      clearance = std::min(clearance, std::max(std::abs(hazard.x - x) - hazard.half_width,
                                               std::abs(hazard.y - y) - hazard.half_height));
    }
    const int urgency = moments.back() + 6 - moments[moment];
    const int squeeze = elbow_room - std::max(clearance, -elbow_room);
    total += squeeze * squeeze * urgency / 48;
    if (clearance < sampling_slack) total += fatal * urgency / 24;
  }
  return total;
}

}  // namespace sky::shooter
