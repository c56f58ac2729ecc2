#include "sky/platform/input/pads.hpp"

#include <SDL.h>

#include <algorithm>
#include <cmath>

namespace sky {
namespace {

// Few sticks reach the rim.
constexpr float stick_full_lean = 0.92F;
// An axis that serves as a button lets go later than it takes hold, so a tremor is one press.
constexpr float axis_press = 0.6F;
constexpr float axis_release = 0.4F;

std::optional<SDL_JoystickID> pad_behind(const SDL_Event& event) {
  switch (event.type) {
    case SDL_CONTROLLERBUTTONDOWN:
    case SDL_CONTROLLERBUTTONUP:
      return event.cbutton.which;
    case SDL_CONTROLLERAXISMOTION:
      return event.caxis.which;
    case SDL_JOYBUTTONDOWN:
    case SDL_JOYBUTTONUP:
      return event.jbutton.which;
    case SDL_JOYAXISMOTION:
      return event.jaxis.which;
    case SDL_JOYHATMOTION:
      return event.jhat.which;
    case SDL_JOYDEVICEREMOVED:
      return event.jdevice.which;
    default:
      return std::nullopt;
  }
}

float axis_travel(Sint16 value) { return static_cast<float>(value) / SDL_JOYSTICK_AXIS_MAX; }

}  // namespace

void Pads::Pad::handle_mapped(const SDL_Event& event) {
  if (event.type == SDL_CONTROLLERAXISMOTION) {
    move_axis(event.caxis.axis, axis_travel(event.caxis.value));
  } else if (event.type == SDL_CONTROLLERBUTTONDOWN || event.type == SDL_CONTROLLERBUTTONUP) {
    const int button = event.cbutton.button;
    if (button < pad_left_trigger) set(button, event.type == SDL_CONTROLLERBUTTONDOWN);
  }
}

void Pads::Pad::handle_plain(const SDL_Event& event) {
  if (event.type == SDL_JOYAXISMOTION && plain_axes.steers(joystick.get(), event.jaxis.axis)) {
    move_axis(event.jaxis.axis, axis_travel(event.jaxis.value));
  } else if (event.type == SDL_JOYHATMOTION && event.jhat.hat == 0) {
    set(SDL_CONTROLLER_BUTTON_DPAD_UP, (event.jhat.value & SDL_HAT_UP) != 0);
    set(SDL_CONTROLLER_BUTTON_DPAD_DOWN, (event.jhat.value & SDL_HAT_DOWN) != 0);
    set(SDL_CONTROLLER_BUTTON_DPAD_LEFT, (event.jhat.value & SDL_HAT_LEFT) != 0);
    set(SDL_CONTROLLER_BUTTON_DPAD_RIGHT, (event.jhat.value & SDL_HAT_RIGHT) != 0);
  } else if (event.type == SDL_JOYBUTTONDOWN || event.type == SDL_JOYBUTTONUP) {
    const std::optional<int> button = plain_button(joystick.get(), event.jbutton.button);
    if (button) set(*button, event.type == SDL_JOYBUTTONDOWN);
  }
}

void Pads::Pad::set(int button, bool down) {
  const std::uint32_t bit = 1U << static_cast<unsigned>(button);
  held = down ? held | bit : held & ~bit;
}

void Pads::Pad::move_axis(int axis, float value) {
  const auto push = [this](int button, float amount, bool may_begin = true) {
    const bool was_down = (held >> static_cast<unsigned>(button) & 1U) != 0;
    set(button, was_down ? amount > axis_release : may_begin && amount > axis_press);
  };
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERLEFT) push(pad_left_trigger, value);
  if (axis == SDL_CONTROLLER_AXIS_TRIGGERRIGHT) push(pad_right_trigger, value);
  if (axis == SDL_CONTROLLER_AXIS_LEFTX) lean.x = value;
  if (axis == SDL_CONTROLLER_AXIS_LEFTY) lean.y = value;
  // One direction at a time: a sloppy push down must not also move a slider.
  const auto centred = [this] { return held >> static_cast<unsigned>(pad_stick_left) == 0; };
  push(pad_stick_up, -lean.y, centred());
  push(pad_stick_down, lean.y, centred());
  push(pad_stick_left, -lean.x, centred());
  push(pad_stick_right, lean.x, centred());
}

Pads::~Pads() {
  pads_ = {};
  if (started_) SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
}

void Pads::start() {
  if (started_ || SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) != 0) return;
  started_ = true;
  for (int index = 0; index < SDL_NumJoysticks(); ++index) open(index);
}

void Pads::open(int device_index) {
  if (!started_) return;
  const SDL_JoystickID id = SDL_JoystickGetDeviceInstanceID(device_index);
  const auto free = std::ranges::find_if(pads_, [](const Pad& pad) { return !pad.joystick; });
  if (free == pads_.end() || find(id) != nullptr) return;
  Pad pad;
  pad.id = id;
  pad.joystick.reset(SDL_JoystickOpen(device_index));
  if (!pad.joystick) return;
  pad.plain_axes.note_rest(pad.joystick.get());
  if (SDL_IsGameController(device_index) == SDL_TRUE) {
    pad.controller.reset(SDL_GameControllerOpen(device_index));
  }
  if (pad.controller || is_plain_pad(pad.joystick.get())) *free = std::move(pad);
}

Pads::Pad* Pads::find(SDL_JoystickID id) {
  const auto found =
      std::ranges::find_if(pads_, [id](const Pad& pad) { return pad.joystick && pad.id == id; });
  return found == pads_.end() ? nullptr : &*found;
}

Pads::Change Pads::handle(const SDL_Event& event) {
  if (event.type == SDL_JOYDEVICEADDED) open(event.jdevice.which);
  const std::optional<SDL_JoystickID> id = pad_behind(event);
  Pad* pad = id ? find(*id) : nullptr;
  if (pad == nullptr) return {};

  const auto number = static_cast<std::size_t>(pad - pads_.data());
  if (event.type == SDL_JOYDEVICEREMOVED) {
    *pad = {};
    return {.pad = number, .unplugged = true};
  }
  const std::uint32_t before = pad->held;
  if (pad->controller) {
    pad->handle_mapped(event);
  } else {
    pad->handle_plain(event);
  }
  return {.pad = number, .pressed = pad->held & ~before, .released = before & ~pad->held};
}

void Pads::release_all() {
  for (Pad& pad : pads_) {
    pad.held = 0;
    pad.lean = {};
  }
}

void Pads::rumble(std::size_t pad, float strength, int ms) {
  if (!pads_[pad].joystick) return;
  const auto level = static_cast<Uint16>(std::clamp(strength, 0.0F, 1.0F) * 0xffff);
  SDL_JoystickRumble(pads_[pad].joystick.get(), level, level, static_cast<Uint32>(std::max(ms, 1)));
}

bool Pads::any() const { return pad_of(1).has_value(); }

std::optional<std::size_t> Pads::pad_of(std::size_t player) const {
  std::optional<std::size_t> first;
  for (std::size_t pad = 0; pad < pads_.size(); ++pad) {
    if (!pads_[pad].joystick) continue;
    if (first) return player == 0 ? *first : pad;
    first = pad;
  }
  return player == 0 ? std::nullopt : first;
}

bool Pads::holds(std::size_t pad, int button) const {
  return (pads_[pad].held >> static_cast<unsigned>(button) & 1U) != 0;
}

SDL_Point Pads::stick(std::size_t pad) const {
  const SDL_FPoint lean = pads_[pad].lean;
  const float reach = std::hypot(lean.x, lean.y);
  if (reach <= stick_dead_zone) return {};
  const float part = (reach - stick_dead_zone) / (stick_full_lean - stick_dead_zone);
  const float scale = std::min(part, 1.0F) * PlayerInput::full_stick / reach;
  return {static_cast<int>(std::lround(lean.x * scale)),
          static_cast<int>(std::lround(lean.y * scale))};
}

PadStyle Pads::style(std::size_t pad) const {
  if (!pads_[pad].controller) return PadStyle::xbox;
  switch (SDL_GameControllerGetType(pads_[pad].controller.get())) {
    case SDL_CONTROLLER_TYPE_PS3:
    case SDL_CONTROLLER_TYPE_PS4:
    case SDL_CONTROLLER_TYPE_PS5:
      return PadStyle::playstation;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
      return PadStyle::nintendo;
    default:
      return PadStyle::xbox;
  }
}

std::optional<int> Pads::printed_number(std::size_t pad, int button) const {
  if (!pads_[pad].joystick || pads_[pad].controller) return std::nullopt;
  const std::optional<int> number = plain_number(pads_[pad].joystick.get(), button);
  return number ? std::optional(*number + 1) : std::nullopt;
}

}  // namespace sky
