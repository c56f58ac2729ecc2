#include "sky/core/frame_pacer.hpp"

#include <utility>

namespace sky {

FramePacer::FramePacer(int frames_per_second, Nanoseconds now, bool claims_vsync)
    : period_(nanoseconds_per_second / frames_per_second), due_(now) {
  if (!claims_vsync) return;
  vsync_.emplace(period_);
  plan_.due = now + 3 * period_;  // its queue is measured from empty
}

void FramePacer::presented(Nanoseconds began, Nanoseconds returned) {
  if (!vsync_) return;
  plan_ = vsync_->presented(due_, began, returned);
  period_ = vsync_->period();
}

FramePacer::Frame FramePacer::next(Nanoseconds now) {
  // A frame that was not presented, as in a minimised window, is followed by the limiter alone.
  const Vsync::Plan plan = std::exchange(plan_, {});
  const Nanoseconds due = std::max(plan.due.value_or(due_ + period_), now);
  const Nanoseconds measured = due - std::exchange(due_, due);
  const Nanoseconds start = plan.race ? now : due;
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
