#include "sky/platform/input/control_names.hpp"

#include <SDL_keyboard.h>

#include <array>

#include "sky/core/text.hpp"

namespace sky {
namespace {

struct PadButtonNames {
  int button;
  std::string_view stored;
  std::array<std::string_view, 3> labels;  // by PadStyle
};

constexpr std::array<PadButtonNames, 20> pad_button_names{{
    {SDL_CONTROLLER_BUTTON_A, "pad:a", {"A", "Cross", "A"}},
    {SDL_CONTROLLER_BUTTON_B, "pad:b", {"B", "Circle", "B"}},
    {SDL_CONTROLLER_BUTTON_X, "pad:x", {"X", "Square", "X"}},
    {SDL_CONTROLLER_BUTTON_Y, "pad:y", {"Y", "Triangle", "Y"}},
    {SDL_CONTROLLER_BUTTON_BACK, "pad:back", {"Back", "Share", "-"}},
    {SDL_CONTROLLER_BUTTON_START, "pad:start", {"Start", "Options", "+"}},
    {SDL_CONTROLLER_BUTTON_LEFTSTICK, "pad:ls", {"LS", "L3", "LS"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSTICK, "pad:rs", {"RS", "R3", "RS"}},
    {SDL_CONTROLLER_BUTTON_LEFTSHOULDER, "pad:lb", {"LB", "L1", "L"}},
    {SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, "pad:rb", {"RB", "R1", "R"}},
    {pad_left_trigger, "pad:lt", {"LT", "L2", "ZL"}},
    {pad_right_trigger, "pad:rt", {"RT", "R2", "ZR"}},
    {SDL_CONTROLLER_BUTTON_DPAD_UP, "pad:up", {"↑", "↑", "↑"}},
    {SDL_CONTROLLER_BUTTON_DPAD_DOWN, "pad:down", {"↓", "↓", "↓"}},
    {SDL_CONTROLLER_BUTTON_DPAD_LEFT, "pad:left", {"←", "←", "←"}},
    {SDL_CONTROLLER_BUTTON_DPAD_RIGHT, "pad:right", {"→", "→", "→"}},
    {SDL_CONTROLLER_BUTTON_PADDLE1, "pad:p1", {"P1", "P1", "P1"}},
    {SDL_CONTROLLER_BUTTON_PADDLE2, "pad:p2", {"P2", "P2", "P2"}},
    {SDL_CONTROLLER_BUTTON_PADDLE3, "pad:p3", {"P3", "P3", "P3"}},
    {SDL_CONTROLLER_BUTTON_PADDLE4, "pad:p4", {"P4", "P4", "P4"}},
}};

const PadButtonNames* names_of_button(int button) {
  const auto found = std::ranges::find(pad_button_names, button, &PadButtonNames::button);
  return found == pad_button_names.end() ? nullptr : &*found;
}

// SDL has no name for the extra key beside the left Shift of ISO keyboards, and renames the others
// on some systems as its video starts, which is after the settings are read.
using KeyName = std::pair<int, std::string_view>;
constexpr std::array<KeyName, 4> own_key_names{{{SDL_SCANCODE_NONUSBACKSLASH, "ISO"},
                                                {SDL_SCANCODE_APPLICATION, "Application"},
                                                {SDL_SCANCODE_LGUI, "Left GUI"},
                                                {SDL_SCANCODE_RGUI, "Right GUI"}}};

}  // namespace

std::string stored_name(const Control& control) {
  if (control.device == Device::pad) {
    const PadButtonNames* names = names_of_button(control.code);
    return std::string(names != nullptr ? names->stored : "");
  }
  if (control.device != Device::keyboard) return {};
  for (const auto& [key, name] : own_key_names) {
    if (key == control.code) return std::string(name);
  }
  const char* name = SDL_GetScancodeName(static_cast<SDL_Scancode>(control.code));
  // Two keys are called "Return"; only the one that the name leads back to can be stored.
  return SDL_GetScancodeFromName(name) == control.code ? name : "";
}

std::optional<Control> control_named(std::string_view name) {
  for (const PadButtonNames& names : pad_button_names) {
    if (same_word(name, names.stored)) return Control{Device::pad, names.button};
  }
  for (const auto& [key, own_name] : own_key_names) {
    if (same_word(name, own_name)) return Control{Device::keyboard, key};
  }
  if (same_word(name, "Enter")) return Control{Device::keyboard, SDL_SCANCODE_RETURN};
  const SDL_Scancode key = SDL_GetScancodeFromName(std::string(name).c_str());
  if (key == SDL_SCANCODE_UNKNOWN) return std::nullopt;
  return Control{Device::keyboard, key};
}

std::string key_label(SDL_Scancode place, SDL_Keycode meaning) {
  switch (place) {
    case SDL_SCANCODE_UP:
      return "↑";
    case SDL_SCANCODE_DOWN:
      return "↓";
    case SDL_SCANCODE_LEFT:
      return "←";
    case SDL_SCANCODE_RIGHT:
      return "→";
    case SDL_SCANCODE_RETURN:
      return "Enter";
    case SDL_SCANCODE_ESCAPE:
      return "Esc";
    default:
      break;
  }
  // Past Cyrillic the font has few letters, and such keyboards carry the Latin ones as well.
  constexpr SDL_Keycode last_cyrillic = 0x45f;
  const std::string name = meaning <= last_cyrillic ? SDL_GetKeyName(meaning) : "";
  return name.empty() ? stored_name({Device::keyboard, place}) : name;
}

std::string_view button_label(int button, PadStyle style) {
  const PadButtonNames* names = names_of_button(button);
  return names != nullptr ? names->labels[static_cast<std::size_t>(style)] : "?";
}

}  // namespace sky
