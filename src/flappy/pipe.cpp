#include "sky/flappy/pipe.hpp"

#include "sky/flappy/solver/heights.hpp"

namespace sky::flappy {

Fixed Pipe::gap_top(int tick) const {
  if (!moves()) return top;
  const int in_cycle = (tick + sway_phase_ticks) % sway_ticks;
  return top + direction(Fixed::ratio(std::int64_t{360} * in_cycle, sway_ticks)).y * sway;
}

bool Pipe::hits(const Rules& rules, int tick, const Aabb& box) const {
  // Both halves reach well outside the field, so nothing slips over or under them.
  constexpr int length = 2 * tallest_field;
  const Fixed left = x(rules, tick);
  return overlap(box, {left, gap_top(tick) - length, rules.pipe_width, length}) ||
         overlap(box, {left, gap_bottom(tick), rules.pipe_width, length});
}

Range opening(const Rules& rules, const Pipe& pipe, int tick, int clearance) {
  const auto between = [&](Fixed top, Fixed bottom) {
    return Range{-halves(-top - clearance), halves(bottom - clearance - rules.bird_size)};
  };
  const Range field = between(rules.ceiling == Ceiling::kills ? 0 : -clearance, rules.height);
  if (tick < pipe.arrive_tick || tick >= pipe.clear_tick) return field;
  const Fixed top = pipe.gap_top(tick);
  return field.within(between(top, top + pipe.gap));
}

}  // namespace sky::flappy
