#include "sky/core/frame_clock.hpp"

#include <algorithm>
#include <cstdlib>

#include "sky/core/tick_input.hpp"

namespace sky {
namespace {

constexpr std::int64_t whole_tick = nanoseconds_per_second;
// A sixtieth of a second is no whole number of nanoseconds; the rounding must not cost a tick.
constexpr std::int64_t rounding_slack = whole_tick / 10'000;

}  // namespace

int FrameClock::advance(Nanoseconds elapsed, int speed_percent) {
  lead_ -= elapsed * ticks_per_second * speed_percent / 100;
  int ticks = 0;
  for (; lead_ < -rounding_slack; lead_ += whole_tick) ++ticks;
  if (std::abs(lead_) <= rounding_slack) lead_ = 0;
  return ticks;
}

float FrameClock::blend() const {
  return 1 - static_cast<float>(lead_) / static_cast<float>(whole_tick);
}

FramePacer::FramePacer(int frames_per_second, Nanoseconds now)
    : period_(nanoseconds_per_second / frames_per_second), start_(now) {}

FramePacer::Frame FramePacer::next(Nanoseconds now) {
  const Nanoseconds start = std::max(start_ + period_, now);
  const Nanoseconds measured = start - start_;
  start_ = start;
  if (measured > longest_frame) return {.start = start, .elapsed = period_, .stalled = true};

  // Whole periods, so that a late frame leaves frames and ticks in step.
  owed_ += measured;
  const Nanoseconds whole = std::max(period_, (owed_ + period_ / 4) / period_ * period_);
  // Vsync a little slower than our period is paid back evenly rather than by a jump.
  const Nanoseconds late = measured - period_;
  const Nanoseconds drift = late > 0 && late < period_ / 4 ? (owed_ - whole) / 8 : 0;
  owed_ -= whole + drift;
  return {.start = start, .elapsed = whole + drift};
}

}  // namespace sky
