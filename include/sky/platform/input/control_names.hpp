#pragma once

#include <SDL_keycode.h>

#include <optional>
#include <string>
#include <string_view>

#include "sky/platform/input/pads.hpp"
#include "sky/platform/input/scene_input.hpp"

namespace sky {

// In settings.toml: a key's name on a US keyboard, or "pad:" and a button's. Empty if it has none.
[[nodiscard]] std::string stored_name(const Control& control);
[[nodiscard]] std::optional<Control> control_named(std::string_view name);

// What is printed on the key at `place`, to which the layout gives `meaning`.
[[nodiscard]] std::string key_label(SDL_Scancode place, SDL_Keycode meaning);
[[nodiscard]] std::string_view button_label(int button, PadStyle style);

}  // namespace sky
