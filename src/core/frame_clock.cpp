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

}  // namespace sky
