#pragma once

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

}  // namespace sky
