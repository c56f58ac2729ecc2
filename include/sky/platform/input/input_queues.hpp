#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <vector>

#include "sky/platform/input/scene_input.hpp"

namespace sky {

// Shows every press of a player's buttons to a tick: however short it was, and however soon after
// the one before. Buttons are the bits of PlayerInput::buttons.
class ButtonLatch {
 public:
  void press(unsigned buttons);
  // What the next tick sees, given what is `held` now.
  std::uint8_t take(unsigned held);
  [[nodiscard]] bool settled(unsigned held) const;

 private:
  std::array<std::uint8_t, 7> waiting_presses_{};
  unsigned shown_ = 0;
};

// Gives menus one press a tick, so that quick presses keep their order, and repeats the direction
// that is held.
class CommandQueue {
 public:
  static constexpr int repeat_delay_ticks = 22;
  static constexpr int repeat_interval_ticks = 6;

  CommandQueue();

  void press(const Control& control, unsigned commands);
  void release(const Control& control);
  unsigned take();
  void clear();
  [[nodiscard]] bool quiet() const { return waiting_.empty() && !repeat_; }

 private:
  struct Repeat {
    Control control;
    unsigned commands = 0;
    int ticks_left = 0;
  };

  std::vector<unsigned> waiting_;
  std::optional<Repeat> repeat_;
};

}  // namespace sky
