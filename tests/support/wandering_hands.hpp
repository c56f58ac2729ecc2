#pragma once

#include "sky/core/rng.hpp"
#include "sky/run/run.hpp"

namespace sky::testing {

// Seeded input that uses every button, stick and pointer of every player.
class WanderingHands {
 public:
  WanderingHands(std::uint32_t seed, int players) : rng_(seed, 99), players_(players) {}

  TickInput next() {
    for (std::size_t player = 0; player < static_cast<std::size_t>(players_); ++player) {
      if (rng_.chance(20)) change(input_[player]);
    }
    return input_;
  }
  void play(Run& run, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) run.step(next());
  }

 private:
  void change(PlayerInput& input) {
    constexpr int full = PlayerInput::full_stick;
    input.buttons = static_cast<std::uint8_t>(rng_.next());
    input.stick_x = static_cast<std::int8_t>(rng_.between(-full, full));
    input.stick_y = static_cast<std::int8_t>(rng_.between(-full, full));
    const bool pointing = input.holds(Button::pointer);
    input.pointer_x = static_cast<std::int16_t>(pointing ? rng_.between(-50, 470) : 0);
    input.pointer_y = static_cast<std::int16_t>(pointing ? rng_.between(-50, 650) : 0);
  }

  Rng rng_;
  int players_;
  TickInput input_{};
};

}  // namespace sky::testing
