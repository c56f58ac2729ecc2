#pragma once

#include <algorithm>
#include <cstdint>

namespace sky {

using Nanoseconds = std::int64_t;
constexpr Nanoseconds nanoseconds_per_second = 1'000'000'000;

// Turns the time between frames into whole ticks. It runs ahead: the latest tick is at or after the
// moment being drawn, so a press shows in the very next frame.
class FrameClock {
 public:
  // How many ticks to run before drawing a frame `elapsed` after the one before.
  int advance(Nanoseconds elapsed, int speed_percent = 100);
  // Where that frame lies between the previous tick (0) and the latest (1).
  [[nodiscard]] float blend() const;

 private:
  std::int64_t lead_ = 0;  // in billionths of a tick
};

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

  FramePacer(int frames_per_second, Nanoseconds now);
  Frame next(Nanoseconds now);
  // Forgets time spent resting or loading, without ever raising the rate.
  void skip_to(Nanoseconds now) { start_ = std::max(start_, now - period_); }

 private:
  Nanoseconds period_;
  Nanoseconds start_;
  Nanoseconds owed_ = 0;  // real time that smoothing has not handed out yet
};

}  // namespace sky
