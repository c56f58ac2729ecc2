#pragma once

#include <functional>

#include "sky/app/arcade.hpp"
#include "sky/core/frame_pacer.hpp"

namespace sky {

// Real time, or a test's.
struct Timing {
  std::function<Nanoseconds()> now;
  std::function<void(Nanoseconds)> sleep_until;
  // False if none came in that many milliseconds.
  std::function<bool(int)> wait_for_event;
  std::function<int()> display_hz;  // instead of the window's
  std::function<void()> vsync;      // ends each present, as a stand-in for the display

  [[nodiscard]] static Timing real();
};

// The fixed-timestep loop.
class Loop {
 public:
  // Shows the first frame.
  Loop(Arcade& arcade, Timing timing);

  // Waits for the next frame, or while the arcade rests for an event; then ticks and draws.
  void run_frame();

 private:
  bool wait_while_resting();
  void present();
  [[nodiscard]] int display_hz() const;
  void restart_pacing(Nanoseconds from);
  void count_frame(Nanoseconds start);

  Arcade* arcade_;
  Timing timing_;
  FramePacer pacer_;
  int paced_hz_ = 0;
  FrameClock clock_;
  Nanoseconds counting_since_ = 0;
  int frames_counted_ = 0;
};

}  // namespace sky
