#pragma once

#include <SDL_joystick.h>

#include <array>
#include <optional>

// The plain layout, for a joystick that SDL has no mapping for. Its buttons are numbered from 0
// here, and stand in for a game controller's.
namespace sky {

// Accelerometers, pedals and throttles are joysticks to SDL as well.
[[nodiscard]] bool is_plain_pad(SDL_Joystick* joystick);

// Tells whether each of the first two axes is a stick's, or a lever or pedal that rests off-centre.
class PlainAxes {
 public:
  void note_rest(SDL_Joystick* joystick);
  // Ask whenever the axis moves.
  bool steers(SDL_Joystick* joystick, int axis);

 private:
  struct Axis {
    int rest = 0;
    bool has_moved = false;
  };
  std::array<Axis, 2> axes_;
};

[[nodiscard]] std::optional<int> plain_button(SDL_Joystick* joystick, int number);
// The reverse. The cross and the stick have no number.
[[nodiscard]] std::optional<int> plain_number(SDL_Joystick* joystick, int button);

}  // namespace sky
