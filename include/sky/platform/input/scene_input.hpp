#pragma once

#include <SDL_rect.h>

#include <array>
#include <cstdint>
#include <optional>
#include <span>
#include <string_view>

#include "sky/core/tick_input.hpp"

namespace sky {

enum class Device : std::uint8_t { keyboard, mouse, touch, pad };
constexpr bool is_pointer(Device device) {
  return device == Device::touch || device == Device::mouse;
}

// What menus understand. Arrows, Enter and Escape, and a pad's cross, A and B, always give these,
// whatever the bindings. Escape gives both `back` and `pause`.
enum class Command : std::uint8_t { up, down, left, right, confirm, back, pause, erase };

// One physical key, mouse button or pad button.
struct Control {
  Device device = Device::keyboard;
  int code = 0;  // an SDL scancode, mouse button or controller button
  int pad = 0;   // which pad
  friend bool operator==(const Control&, const Control&) = default;
};

// A finger, or the mouse while its left button is down. Positions are drawable pixels.
struct Pointer {
  std::int64_t id = 0;
  Device device = Device::mouse;
  SDL_FPoint start{};
  SDL_FPoint position{};
  SDL_FPoint moved{};     // since the previous tick
  bool pressed = false;   // it came down since the previous tick
  bool released = false;  // this is its last tick; a quick tap is both pressed and released
  int age_ticks = 0;
  bool resting = false;  // a contact that has lain for a second where it landed, as a palm does
};
constexpr std::size_t most_pointers = 24;

// All that a scene may know of the player during one tick. The views last until the next tick.
struct SceneInput {
  // Acts on press. Held directions repeat; nothing else does.
  unsigned commands = 0;
  // Bound keys and pads, without pointers. A tap shorter than a tick is held for one tick, and a
  // release and new press are never merged into one hold.
  PlayerInput solo;                   // every player's keys and every pad
  std::array<PlayerInput, 2> coop;    // each player's own; a lone pad is the second player's
  std::span<const Control> presses;   // that went down since the previous tick
  std::span<const Pointer> pointers;  // oldest first
  std::optional<SDL_FPoint> hover;    // where the mouse is, if it has just moved
  int wheel = 0;                      // positive away from the player
  std::string_view typed;             // during text entry
  std::string_view composing;         // the input method's unfinished text

  [[nodiscard]] bool has(Command command) const {
    return (commands >> static_cast<unsigned>(command) & 1U) != 0;
  }
};

}  // namespace sky
