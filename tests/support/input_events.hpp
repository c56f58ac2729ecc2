#pragma once

#include <SDL.h>

#include <string_view>

// The events that SDL sends for keys, the mouse, fingers and the window, and a pad to plug in.
namespace sky::testing {

inline SDL_Event key_event(SDL_Scancode key, bool down, Uint16 modifiers = KMOD_NONE) {
  SDL_Event event{};
  event.key.type = down ? SDL_KEYDOWN : SDL_KEYUP;
  event.key.state = down ? SDL_PRESSED : SDL_RELEASED;
  event.key.keysym = {.scancode = key, .sym = SDL_GetKeyFromScancode(key), .mod = modifiers};
  return event;
}

// In window units.
inline SDL_Event mouse_button_event(SDL_Point at, bool down, Uint8 button = SDL_BUTTON_LEFT) {
  SDL_Event event{};
  event.button.type = down ? SDL_MOUSEBUTTONDOWN : SDL_MOUSEBUTTONUP;
  event.button.button = button;
  event.button.x = at.x;
  event.button.y = at.y;
  return event;
}

inline SDL_Event mouse_motion_event(SDL_Point to, SDL_Point by = {1, 0}) {
  SDL_Event event{};
  event.motion.type = SDL_MOUSEMOTION;
  event.motion.x = to.x;
  event.motion.y = to.y;
  event.motion.xrel = by.x;
  event.motion.yrel = by.y;
  return event;
}

inline SDL_Event wheel_event(int notches) {
  SDL_Event event{};
  event.wheel.type = SDL_MOUSEWHEEL;
  event.wheel.y = notches;
  return event;
}

// `at` runs from 0 to 1 across the window.
inline SDL_Event finger_event(SDL_EventType type, SDL_FingerID finger, SDL_FPoint at) {
  SDL_Event event{};
  event.tfinger.type = type;
  event.tfinger.touchId = 7;
  event.tfinger.fingerId = finger;
  event.tfinger.x = at.x;
  event.tfinger.y = at.y;
  return event;
}

inline SDL_Event window_event(SDL_WindowEventID what) {
  SDL_Event event{};
  event.window.type = SDL_WINDOWEVENT;
  event.window.event = static_cast<Uint8>(what);
  return event;
}

inline SDL_Event typed_event(std::string_view text) {
  SDL_Event event{};
  event.text.type = SDL_TEXTINPUT;
  text.copy(event.text.text, sizeof event.text.text - 1);
  return event;
}

inline SDL_Event composing_event(std::string_view text) {
  SDL_Event event{};
  event.edit.type = SDL_TEXTEDITING;
  text.copy(event.edit.text, sizeof event.edit.text - 1);
  return event;
}

// Plugged in while it lives. SDL notices each change when events are next pumped, so pump between
// a press and its release.
class VirtualPad {
 public:
  // SDL has a mapping only for the type of a game controller.
  struct Model {
    SDL_JoystickType type = SDL_JOYSTICK_TYPE_UNKNOWN;
    Uint16 axes = 2;
    Uint16 buttons = 12;
    Uint16 hats = 1;
  };

  VirtualPad()
      : VirtualPad({SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX,
                    SDL_CONTROLLER_BUTTON_MAX, 0}) {}
  explicit VirtualPad(const Model& model) {
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER);
    SDL_VirtualJoystickDesc description{};
    description.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION;
    description.type = static_cast<Uint16>(model.type);
    description.naxes = model.axes;
    description.nbuttons = model.buttons;
    description.nhats = model.hats;
    description.userdata = this;
    description.Rumble = [](void* self, Uint16 low, Uint16 /*high*/) {
      static_cast<VirtualPad*>(self)->rumble_level_ = low;
      return 0;
    };
    joystick_ = SDL_JoystickOpen(SDL_JoystickAttachVirtualEx(&description));
  }
  VirtualPad(const VirtualPad&) = delete;
  VirtualPad& operator=(const VirtualPad&) = delete;
  ~VirtualPad() {
    for (int index = 0; index < SDL_NumJoysticks(); ++index) {
      if (SDL_JoystickGetDeviceInstanceID(index) == id()) SDL_JoystickDetachVirtual(index);
    }
    SDL_JoystickClose(joystick_);
    SDL_QuitSubSystem(SDL_INIT_GAMECONTROLLER);
  }

  void set(int button, bool down) {
    SDL_JoystickSetVirtualButton(joystick_, button, down ? SDL_PRESSED : SDL_RELEASED);
  }
  void push_hat(Uint8 directions) { SDL_JoystickSetVirtualHat(joystick_, 0, directions); }
  // From -1 to 1; a trigger rests at -1.
  void lean(int axis, float amount) {
    SDL_JoystickSetVirtualAxis(joystick_, axis,
                               static_cast<Sint16>(amount * SDL_JOYSTICK_AXIS_MAX));
  }
  [[nodiscard]] SDL_JoystickID id() const { return SDL_JoystickInstanceID(joystick_); }
  [[nodiscard]] int rumble_level() const { return rumble_level_; }

 private:
  SDL_Joystick* joystick_ = nullptr;
  int rumble_level_ = 0;
};

}  // namespace sky::testing
