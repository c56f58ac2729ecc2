#pragma once

#include <optional>
#include <vector>

#include "sky/core/frame_clock.hpp"

namespace sky {

// Keeps a display's queue of frames empty, since each frame in it is one more of input lag. All
// that can be seen of the queue is that presenting blocks when it is full, and a display's rate is
// reported only to the nearest hertz. So at first frames race ahead to fill it, and each one that
// blocks marks a refresh. From then on each frame starts just after the last is predicted to show.
class Vsync {
 public:
  // For the next frame.
  struct Plan {
    std::optional<Nanoseconds> due;  // if not a period after the last
    bool race = false;               // start it at once, however early
  };

  explicit Vsync(Nanoseconds reported_period) : period_(reported_period) {}

  // Of a frame that was `due` to start at that time.
  Plan presented(Nanoseconds due, Nanoseconds began_presenting, Nanoseconds returned);
  [[nodiscard]] Nanoseconds period() const { return period_; }

 private:
  enum class State : std::uint8_t { measuring, locked, absent };
  struct Refresh {
    std::int64_t number;
    Nanoseconds time;
  };

  Plan follow(Nanoseconds due, bool blocked, Nanoseconds returned);
  Plan after_showing(Nanoseconds due, Nanoseconds returned);
  void note_refresh(Nanoseconds due, Nanoseconds time);
  void try_to_lock();
  Plan drain(Nanoseconds refresh);

  State state_ = State::measuring;
  Nanoseconds period_;
  std::vector<Refresh> refreshes_;
  std::int64_t frames_raced_ = 0;
  std::int64_t queue_length_ = 0;
  int blocks_in_a_row_ = 0;
  Nanoseconds drained_at_ = 0;  // at a refresh
  Nanoseconds shown_at_ = 0;    // the last frame, by prediction
  Nanoseconds slow_at_ = 0;
  Nanoseconds hurry_until_ = 0;
  Nanoseconds patience_ = nanoseconds_per_second;
};

}  // namespace sky
