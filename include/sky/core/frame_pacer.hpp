#pragma once

#include <algorithm>

#include "sky/core/vsync.hpp"

namespace sky {

// For a display whose rate is reported as that, or as 0 if it is unknown. 59.94 Hz is reported as
// 59, and a limiter slower than vsync would fight it.
constexpr int frames_per_second_for(int reported_hz) {
  return reported_hz < 24 ? 60 : reported_hz + reported_hz % 2;
}

// Decides when frames start. It limits the rate itself, since vsync may do nothing, and gives way
// when vsync is the slower of the two.
class FramePacer {
 public:
  static constexpr Nanoseconds longest_frame = nanoseconds_per_second / 4;

  struct Frame {
    Nanoseconds start = 0;    // sleep until then
    Nanoseconds elapsed = 0;  // since the frame before, with scheduling jitter smoothed out
    bool stalled = false;     // the lost time is left out of `elapsed`
  };

  // `claims_vsync` is what the renderer says, which need not be so.
  FramePacer(int frames_per_second, Nanoseconds now, bool claims_vsync = false);
  Frame next(Nanoseconds now);
  void presented(Nanoseconds began, Nanoseconds returned);
  // Forgets time spent resting or loading, without ever raising the rate.
  void skip_to(Nanoseconds now) { due_ = std::max(due_, now - period_); }

 private:
  Nanoseconds period_;
  Nanoseconds due_;       // when the last frame started, or would have had it not raced
  Nanoseconds owed_ = 0;  // real time that smoothing has not handed out yet
  std::optional<Vsync> vsync_;
  Vsync::Plan plan_;
};

}  // namespace sky
