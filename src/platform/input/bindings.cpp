#include "sky/platform/input/bindings.hpp"

#include <SDL_gamecontroller.h>
#include <SDL_keyboard.h>

#include "sky/core/text.hpp"
#include "sky/platform/input/control_names.hpp"
#include "sky/platform/input/pads.hpp"
#include "sky/settings/settings.hpp"

namespace sky {
namespace {

unsigned fixed_key_commands(int scancode) {
  switch (scancode) {
    case SDL_SCANCODE_UP:
      return bit_of(Command::up);
    case SDL_SCANCODE_DOWN:
      return bit_of(Command::down);
    case SDL_SCANCODE_LEFT:
      return bit_of(Command::left);
    case SDL_SCANCODE_RIGHT:
      return bit_of(Command::right);
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
      return bit_of(Command::confirm);
    case SDL_SCANCODE_ESCAPE:
      return bit_of(Command::back) | bit_of(Command::pause);
    case SDL_SCANCODE_BACKSPACE:
    case SDL_SCANCODE_DELETE:
      return bit_of(Command::erase);
    default:
      return 0;
  }
}

unsigned fixed_pad_commands(int button) {
  switch (button) {
    case SDL_CONTROLLER_BUTTON_DPAD_UP:
    case pad_stick_up:
      return bit_of(Command::up);
    case SDL_CONTROLLER_BUTTON_DPAD_DOWN:
    case pad_stick_down:
      return bit_of(Command::down);
    case SDL_CONTROLLER_BUTTON_DPAD_LEFT:
    case pad_stick_left:
      return bit_of(Command::left);
    case SDL_CONTROLLER_BUTTON_DPAD_RIGHT:
    case pad_stick_right:
      return bit_of(Command::right);
    case SDL_CONTROLLER_BUTTON_A:
      return bit_of(Command::confirm);
    case SDL_CONTROLLER_BUTTON_B:
      return bit_of(Command::back);
    case SDL_CONTROLLER_BUTTON_X:
      return bit_of(Command::erase);
    case SDL_CONTROLLER_BUTTON_START:
      return bit_of(Command::pause);
    default:
      return 0;
  }
}

bool may_bind(Action action, const Control& control) {
  if (stored_name(control).empty()) return false;
  if (control.device == Device::keyboard && control.code == SDL_SCANCODE_F11) return false;
  // A control that always pauses can do nothing else, and one that works menus must not close them.
  const unsigned fixed = fixed_commands(control);
  return fixed == 0 || ((fixed & bit_of(Command::pause)) != 0) == (action == Action::pause);
}

std::string stored_action(std::size_t player, std::size_t action) {
  return "player" + std::to_string(player + 1) + "_" + std::string(action_names[action]);
}

std::optional<BindingSlot> slot_named(std::string_view name) {
  for (std::size_t player = 0; player < bound_players; ++player) {
    for (std::size_t action = 0; action < action_names.size(); ++action) {
      if (same_word(name, stored_action(player, action))) {
        return BindingSlot{player, static_cast<Action>(action)};
      }
    }
  }
  return std::nullopt;
}

}  // namespace

unsigned fixed_commands(const Control& control) {
  if (control.device == Device::keyboard) return fixed_key_commands(control.code);
  return control.device == Device::pad ? fixed_pad_commands(control.code) : 0;
}

Bindings::Bindings() {
  // No Shift: it summons Sticky Keys and toggles input methods.
  constexpr std::array<std::array<int, action_names.size()>, bound_players> keys{{
      {SDL_SCANCODE_A, SDL_SCANCODE_D, SDL_SCANCODE_W, SDL_SCANCODE_S, SDL_SCANCODE_SPACE,
       SDL_SCANCODE_E, SDL_SCANCODE_Q, SDL_SCANCODE_P},
      {SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT, SDL_SCANCODE_UP, SDL_SCANCODE_DOWN,
       SDL_SCANCODE_SLASH, SDL_SCANCODE_PERIOD, SDL_SCANCODE_COMMA, SDL_SCANCODE_ESCAPE},
  }};
  constexpr std::array<int, action_names.size()> buttons{SDL_CONTROLLER_BUTTON_DPAD_LEFT,
                                                         SDL_CONTROLLER_BUTTON_DPAD_RIGHT,
                                                         SDL_CONTROLLER_BUTTON_DPAD_UP,
                                                         SDL_CONTROLLER_BUTTON_DPAD_DOWN,
                                                         SDL_CONTROLLER_BUTTON_A,
                                                         SDL_CONTROLLER_BUTTON_X,
                                                         SDL_CONTROLLER_BUTTON_RIGHTSHOULDER,
                                                         SDL_CONTROLLER_BUTTON_START};
  for (std::size_t player = 0; player < bound_players; ++player) {
    for (std::size_t action = 0; action < action_names.size(); ++action) {
      pairs_[player][action] = {keys[player][action], buttons[action]};
    }
  }
}

Bindings::Bindings(const Settings& settings) : Bindings() {
  for (const auto& [action, controls] : settings.bindings) bind_named(action, controls);
}

int Bindings::code(const BindingSlot& slot) const {
  const Pair& pair = pairs_[slot.player][static_cast<std::size_t>(slot.action)];
  return slot.device == Device::pad ? pair.button : pair.key;
}

unsigned Bindings::actions_of(std::size_t player, const Control& control) const {
  unsigned actions = 0;
  for (unsigned action = 0; action < action_names.size(); ++action) {
    if (code({player, static_cast<Action>(action), control.device}) == control.code) {
      actions |= 1U << action;
    }
  }
  return actions;
}

std::optional<BindingSlot> Bindings::conflict(const BindingSlot& slot) const {
  for (std::size_t player = 0; player < bound_players; ++player) {
    // Players share the keyboard, but each has a pad of their own.
    if (slot.device == Device::pad && player != slot.player) continue;
    for (std::size_t action = 0; action < action_names.size(); ++action) {
      const BindingSlot other{player, static_cast<Action>(action), slot.device};
      const bool both_pause = slot.action == Action::pause && other.action == Action::pause;
      if (other != slot && !both_pause && code(other) == code(slot)) return other;
    }
  }
  return std::nullopt;
}

bool Bindings::bind(const BindingSlot& slot, int code) {
  if (!may_bind(slot.action, {slot.device, code})) return false;
  Pair& pair = pairs_[slot.player][static_cast<std::size_t>(slot.action)];
  (slot.device == Device::pad ? pair.button : pair.key) = code;
  return true;
}

void Bindings::store(Settings& settings) const {
  const Bindings defaults;
  settings.bindings.clear();
  for (std::size_t player = 0; player < bound_players; ++player) {
    for (std::size_t action = 0; action < action_names.size(); ++action) {
      const Pair& pair = pairs_[player][action];
      if (pair == defaults.pairs_[player][action]) continue;
      settings.bindings[stored_action(player, action)] = {stored_name({Device::keyboard, pair.key}),
                                                          stored_name({Device::pad, pair.button})};
    }
  }
}

std::string Bindings::fault_in(std::string_view action, std::span<const std::string> controls) {
  return Bindings().bind_named(action, controls);
}

std::string Bindings::bind_named(std::string_view action, std::span<const std::string> controls) {
  std::optional<BindingSlot> slot = slot_named(action);
  if (!slot) return "is not an action such as player1_fire";
  std::optional<Device> bound_device;
  for (const std::string& name : controls) {
    const std::optional<Control> control = control_named(name);
    if (!control) return "'" + name + "' is not a key or pad button";
    if (bound_device == control->device) return "takes one key and one pad button";
    bound_device = slot->device = control->device;
    if (!bind(*slot, control->code)) return "'" + name + "' is needed for something else";
  }
  return {};
}

}  // namespace sky
