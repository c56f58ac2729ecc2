#include "sky/flappy/solver/route_map.hpp"

#include <cstdlib>
#include <limits>

namespace sky::flappy {

void RouteMap::chart(const Course& course, Range ticks, int clearance) {
  const Rules& rules = course.rules();
  const Arc arc(rules);
  ticks_ = ticks;
  arc_rise_ = arc.rise();
  moments_.assign(static_cast<std::size_t>(ticks.high - ticks.low) + 1, {});
  for (int tick = ticks.low; tick <= ticks.high; ++tick) {
    const Pipe& pipe = course.next_pipe(tick);
    const int centred = halves(pipe.gap_centre(pipe.middle_tick)) - rules.bird_size;
    at(tick).opening = opening(rules, pipe, tick, clearance);
    at(tick).ideal_flap_height = centred + arc.rise() / 2;
  }
  for (int tick = ticks.high; tick >= ticks.low; --tick) {
    at(tick).safe_bump = rules.ceiling == Ceiling::stops && at(tick).opening.holds(0) &&
                         next_flap(rules, {}, tick, tick + flap_interval_ticks);
    find_safe_flaps(arc, tick);
  }
}

std::optional<int> RouteMap::next_flap(const Rules& rules, Flight flight, int tick,
                                       int earliest) const {
  std::optional<int> best;
  int best_error = std::numeric_limits<int>::max();
  for (int next = tick + 1; next <= ticks_.high; ++next) {
    const Moment& moment = at(next);
    const int height = halves(flight.y);
    // Flapping on the way up, when already high enough, would be needless.
    const bool needless = flight.velocity < 0 && height < moment.ideal_flap_height + arc_rise_ / 2;
    const int error = std::abs(height - moment.ideal_flap_height) + (needless ? arc_rise_ : 0);
    if (next >= earliest && error < best_error && moment.safe_flaps.holds(height)) {
      best = next;
      best_error = error;
    }
    flight = after_tick(rules, flight, false);
    if (!moment.opening.holds(halves(flight.y))) return best;
  }
  return ticks_.high + 1;
}

RouteMap::Moment& RouteMap::at(int tick) {
  return moments_[static_cast<std::size_t>(tick - ticks_.low)];
}

const RouteMap::Moment& RouteMap::at(int tick) const {
  return moments_[static_cast<std::size_t>(tick - ticks_.low)];
}

// A flap is safe if its arc hits nothing until the end, or until a safe flap or bump.
void RouteMap::find_safe_flaps(const Arc& arc, int tick) {
  Heights& safe = at(tick).safe_flaps;
  Range unharmed = tick > ticks_.low ? at(tick - 1).opening : Heights::everywhere;
  for (int age = 1; age <= Arc::longest_ticks && !unharmed.empty(); ++age) {
    const Moment& moment = at(tick + age - 1);
    if (moment.safe_bump) safe.add(unharmed.within(arc.bumping(age)));
    unharmed = unharmed.within(moment.opening.shifted(-arc.drop(age)));
    if (tick + age > ticks_.high) {
      safe.add(unharmed);
      return;
    }
    if (age >= flap_interval_ticks) safe.add(at(tick + age).safe_flaps, -arc.drop(age), unharmed);
  }
}

}  // namespace sky::flappy
