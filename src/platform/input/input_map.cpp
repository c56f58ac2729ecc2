#include "sky/platform/input/input_map.hpp"

#include <algorithm>

#include "sky/platform/input/control_names.hpp"
#include "sky/settings/settings.hpp"

namespace sky {
namespace {

constexpr std::size_t most_presses_a_tick = 32;
constexpr int pad_put_down_ticks = 10 * ticks_per_second;
constexpr unsigned pause_action = 1U << static_cast<unsigned>(Action::pause);

// What a key that is bound to each action also does in menus.
constexpr std::array<unsigned, action_names.size()> commands_of_actions{bit_of(Command::left),
                                                                        bit_of(Command::right),
                                                                        bit_of(Command::up),
                                                                        bit_of(Command::down),
                                                                        bit_of(Command::confirm),
                                                                        0,
                                                                        0,
                                                                        bit_of(Command::pause)};

bool toggles_fullscreen(const SDL_Keysym& key) {
  const bool enter = key.scancode == SDL_SCANCODE_RETURN || key.scancode == SDL_SCANCODE_KP_ENTER;
  return key.scancode == SDL_SCANCODE_F11 || (enter && (key.mod & KMOD_ALT) != 0);
}

void add_stick(PlayerInput& input, SDL_Point stick) {
  if (stick.x == 0 && stick.y == 0) return;
  input.stick_x = static_cast<std::int8_t>(stick.x);
  input.stick_y = static_cast<std::int8_t>(stick.y);
}

PlayerInput latched(ButtonLatch& latch, PlayerInput held) {
  held.buttons = latch.take(held.buttons);
  return held;
}

}  // namespace

InputMap::InputMap() {
  presses_.reserve(most_presses_a_tick);
  taken_presses_.reserve(most_presses_a_tick);
  text_.tell_system();
}

void InputMap::apply(const Settings& settings) {
  bindings_ = Bindings(settings);
  may_rumble_ = settings.rumble;
}

void InputMap::set_window_size(SDL_Point window_units, SDL_Point drawable_pixels) {
  pointers_.set_window_size(window_units, drawable_pixels);
}

void InputMap::set_text_entry(std::optional<SDL_Rect> field) {
  if (field && !TextEntry::takes_pixels()) field = pointers_.to_window_units(*field);
  text_.set_field(field);
}

void InputMap::handle(const SDL_Event& event) {
  if (pointers_.is_echo(event)) return;
  pointers_.handle(event);
  text_.handle(event);
  handle_pads(event);
  switch (event.type) {
    case SDL_KEYDOWN:
    case SDL_KEYUP:
      handle_key(event.key);
      break;
    case SDL_MOUSEBUTTONDOWN:
      press({Device::mouse, event.button.button});
      break;
    case SDL_MOUSEWHEEL:
      last_device_ = Device::mouse;
      break;
    case SDL_FINGERDOWN:
      last_device_ = Device::touch;
      mouse_in_use_ = false;
      if (!pointers_.mouse_pressed()) std::erase(presses_, Control{Device::mouse, SDL_BUTTON_LEFT});
      break;
    case SDL_WINDOWEVENT:
      if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST ||
          event.window.event == SDL_WINDOWEVENT_MINIMIZED) {
        interrupt();
      }
      break;
    default:
      break;
  }
}

void InputMap::handle_key(const SDL_KeyboardEvent& key) {
  const Control control{Device::keyboard, key.keysym.scancode};
  const auto index = static_cast<std::size_t>(control.code);
  if (control.code == SDL_SCANCODE_UNKNOWN || index >= keys_down_.size()) return;
  if (key.type == SDL_KEYUP) {
    keys_down_.reset(index);
    commands_.release(control);
    return;
  }
  const bool erasing = text_.active() && control.code == SDL_SCANCODE_BACKSPACE;
  if (text_.composing() || (key.repeat != 0 && !erasing)) return;
  if (toggles_fullscreen(key.keysym)) {
    fullscreen_toggled_ = !fullscreen_toggled_;
    return;
  }
  keys_down_.set(index);
  press(control);
}

void InputMap::handle_pads(const SDL_Event& event) {
  const Pads::Change change = pads_.handle(event);
  if (change.unplugged) {
    pad_in_use_ticks_[change.pad] = 0;
    if (last_device_ == Device::pad && !has_pad()) last_device_ = Device::keyboard;
    interrupt();
  }
  if ((change.pressed | change.released) == 0) return;
  last_pad_ = change.pad;
  pad_in_use_ticks_[change.pad] = pad_put_down_ticks;
  for (unsigned button = 0; button < pad_button_count; ++button) {
    const Control control{Device::pad, static_cast<int>(button), static_cast<int>(change.pad)};
    if ((change.released >> button & 1U) != 0) commands_.release(control);
    if ((change.pressed >> button & 1U) != 0) press(control);
  }
}

void InputMap::press(const Control& control) {
  last_device_ = control.device;
  mouse_in_use_ = control.device == Device::mouse;
  const bool is_stick = control.device == Device::pad && control.code >= pad_stick_left;
  if (!is_stick && presses_.size() < most_presses_a_tick) presses_.push_back(control);
  if (control.device == Device::mouse) return;

  commands_.press(control, commands_of(control));
  solo_.press(solo_actions_of(control));
  for (std::size_t player = 0; player < bound_players; ++player) {
    if (control.device == Device::keyboard ||
        pads_.pad_of(player) == static_cast<std::size_t>(control.pad)) {
      coop_[player].press(bindings_.actions_of(player, control));
    }
  }
}

void InputMap::interrupt() {
  interrupted_ = true;
  keys_down_.reset();
  pads_.release_all();
  pointers_.forget_all();
  commands_.clear();
  presses_.clear();
  solo_ = {};
  coop_ = {};
}

unsigned InputMap::commands_of(const Control& control) const {
  const unsigned fixed = fixed_commands(control);
  if (fixed != 0 || text_.active()) return fixed;
  unsigned actions = solo_actions_of(control);
  if (control.device == Device::pad) {
    if (pads_.pad_of(1) == static_cast<std::size_t>(control.pad)) {
      actions |= bindings_.actions_of(1, control);
    }
    actions &= pause_action;
  }
  unsigned commands = 0;
  for (unsigned action = 0; action < commands_of_actions.size(); ++action) {
    if ((actions >> action & 1U) != 0) commands |= commands_of_actions[action];
  }
  return commands;
}

bool InputMap::fires(const Control& control) const {
  return (solo_actions_of(control) >> static_cast<unsigned>(Action::fire) & 1U) != 0;
}

// Someone playing alone may use both sets of keys, and any pad with the first player's buttons.
unsigned InputMap::solo_actions_of(const Control& control) const {
  const unsigned first = bindings_.actions_of(0, control);
  return control.device == Device::pad ? first : first | bindings_.actions_of(1, control);
}

unsigned InputMap::held_keys(std::size_t player) const {
  unsigned held = 0;
  for (unsigned action = 0; 1U << action < pause_action; ++action) {
    const int key = bindings_.code({player, static_cast<Action>(action), Device::keyboard});
    if (keys_down_[static_cast<std::size_t>(key)]) held |= 1U << action;
  }
  return held;
}

unsigned InputMap::held_buttons(std::size_t player, std::size_t pad) const {
  unsigned held = 0;
  for (unsigned action = 0; 1U << action < pause_action; ++action) {
    const int button = bindings_.code({player, static_cast<Action>(action), Device::pad});
    if (pads_.holds(pad, button)) held |= 1U << action;
  }
  return held;
}

PlayerInput InputMap::held_solo() const {
  PlayerInput input;
  unsigned held = held_keys(0) | held_keys(1);
  for (std::size_t pad = 0; pad < max_players; ++pad) {
    held |= held_buttons(0, pad);
    add_stick(input, pads_.stick(pad));
  }
  input.buttons = static_cast<std::uint8_t>(held);
  return input;
}

PlayerInput InputMap::held_coop(std::size_t player) const {
  PlayerInput input;
  unsigned held = held_keys(player);
  if (const std::optional<std::size_t> pad = pads_.pad_of(player)) {
    held |= held_buttons(player, *pad);
    add_stick(input, pads_.stick(*pad));
  }
  input.buttons = static_cast<std::uint8_t>(held);
  return input;
}

SceneInput InputMap::take() {
  SceneInput input;
  input.commands = commands_.take();
  input.solo = latched(solo_, held_solo());
  for (std::size_t player = 0; player < bound_players; ++player) {
    input.coop[player] = latched(coop_[player], held_coop(player));
  }
  taken_presses_.swap(presses_);
  presses_.clear();
  input.presses = taken_presses_;
  pointers_.take(input);
  if (input.hover || std::ranges::contains(input.pointers, Device::mouse, &Pointer::device)) {
    mouse_in_use_ = true;
  }
  text_.take(input);
  for (int& ticks : pad_in_use_ticks_) ticks = std::max(ticks - 1, 0);
  return input;
}

void InputMap::update_cursor(bool playing) const {
  SDL_ShowCursor(playing && !mouse_in_use_ ? SDL_DISABLE : SDL_ENABLE);
}

bool InputMap::quiet() const {
  return commands_.quiet() && presses_.empty() && pointers_.quiet() && text_.quiet() &&
         solo_.settled(held_solo().buttons) && coop_[0].settled(held_coop(0).buttons) &&
         coop_[1].settled(held_coop(1).buttons) && !interrupted_ && !fullscreen_toggled_;
}

void InputMap::rumble(float strength, int ms) {
  if (!may_rumble_) return;
  for (std::size_t pad = 0; pad < max_players; ++pad) {
    const bool used_last = last_device_ == Device::pad && pad == last_pad_;
    if (used_last || pad_in_use_ticks_[pad] > 0) pads_.rumble(pad, strength, ms);
  }
}

std::string InputMap::label(std::size_t player, Action action) const {
  const Device device = last_device_ == Device::pad ? Device::pad : Device::keyboard;
  return label({device, bindings_.code({player, action, device}), static_cast<int>(last_pad_)});
}

std::string InputMap::coop_label(std::size_t player, Action action) const {
  const std::optional<std::size_t> pad = pads_.pad_of(player);
  const Device device = pad ? Device::pad : Device::keyboard;
  return label(
      {device, bindings_.code({player, action, device}), static_cast<int>(pad.value_or(0))});
}

std::string InputMap::label(Command command) const {
  const bool pad = last_device_ == Device::pad;
  Control control{pad ? Device::pad : Device::keyboard, 0, static_cast<int>(last_pad_)};
  while ((fixed_commands(control) & bit_of(command)) == 0) ++control.code;
  return label(control);
}

std::string InputMap::label(const Control& control) const {
  if (control.device == Device::keyboard) {
    const auto place = static_cast<SDL_Scancode>(control.code);
    return key_label(place, SDL_GetKeyFromScancode(place));
  }
  if (control.device != Device::pad) return "M" + std::to_string(control.code);
  const auto pad = static_cast<std::size_t>(control.pad);
  if (const std::optional<int> number = pads_.printed_number(pad, control.code)) {
    return "B" + std::to_string(*number);
  }
  return std::string(button_label(control.code, pads_.style(pad)));
}

}  // namespace sky
