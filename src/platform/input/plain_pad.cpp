#include "sky/platform/input/plain_pad.hpp"

#include <algorithm>
#include <array>
#include <cstdlib>
#include <utility>

#include "sky/platform/input/pads.hpp"

namespace sky {
namespace {

// In the order of most DirectInput pads: four face buttons, four shoulders, Select and Start.
auto plain_layout(SDL_Joystick* joystick) {
  auto buttons =
      std::to_array<int>({SDL_CONTROLLER_BUTTON_A, SDL_CONTROLLER_BUTTON_B, SDL_CONTROLLER_BUTTON_X,
                          SDL_CONTROLLER_BUTTON_Y, SDL_CONTROLLER_BUTTON_LEFTSHOULDER,
                          SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, pad_left_trigger, pad_right_trigger,
                          SDL_CONTROLLER_BUTTON_BACK, SDL_CONTROLLER_BUTTON_START,
                          SDL_CONTROLLER_BUTTON_LEFTSTICK, SDL_CONTROLLER_BUTTON_RIGHTSTICK,
                          SDL_CONTROLLER_BUTTON_PADDLE1, SDL_CONTROLLER_BUTTON_PADDLE2,
                          SDL_CONTROLLER_BUTTON_PADDLE3, SDL_CONTROLLER_BUTTON_PADDLE4});
  // A small pad must be able to pause too, and by default Y does nothing.
  constexpr int y = 3;
  constexpr int start = 9;
  if (SDL_JoystickNumButtons(joystick) <= start) std::swap(buttons[y], buttons[start]);
  return buttons;
}

bool is_centred(int value) {
  return static_cast<float>(std::abs(value)) <= stick_dead_zone * SDL_JOYSTICK_AXIS_MAX;
}

}  // namespace

bool is_plain_pad(SDL_Joystick* joystick) {
  return SDL_JoystickNumButtons(joystick) > 0 &&
         SDL_JoystickGetType(joystick) != SDL_JOYSTICK_TYPE_THROTTLE;
}

void PlainAxes::note_rest(SDL_Joystick* joystick) {
  for (int index = 0; Axis& axis : axes_) axis.rest = SDL_JoystickGetAxis(joystick, index++);
}

bool PlainAxes::steers(SDL_Joystick* joystick, int axis) {
  if (axis >= std::ssize(axes_)) return false;
  auto& [rest, has_moved] = axes_[static_cast<std::size_t>(axis)];
  const int now = SDL_JoystickGetAxis(joystick, axis);
  if (!has_moved && now != rest) {
    has_moved = true;
    // Only a digital stick that was being held leaps from the rim to the centre.
    if (std::abs(rest) >= SDL_JOYSTICK_AXIS_MAX && is_centred(now)) rest = now;
  }
  // Some drivers report nothing until after the opening. SDL keeps their first report, but takes
  // it to be zero on any device with just two axes.
  Sint16 first_report = 0;
  SDL_JoystickGetAxisInitialState(joystick, axis, &first_report);
  return is_centred(rest) && is_centred(first_report);
}

std::optional<int> plain_button(SDL_Joystick* joystick, int number) {
  const auto buttons = plain_layout(joystick);
  if (number >= std::ssize(buttons)) return std::nullopt;
  return buttons[static_cast<std::size_t>(number)];
}

std::optional<int> plain_number(SDL_Joystick* joystick, int button) {
  const auto buttons = plain_layout(joystick);
  const auto found = std::ranges::find(buttons, button);
  if (found == buttons.end()) return std::nullopt;
  return static_cast<int>(found - buttons.begin());
}

}  // namespace sky
