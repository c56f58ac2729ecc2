#pragma once

#include <SDL_events.h>
#include <SDL_gamecontroller.h>

#include <array>
#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>

#include "sky/core/tick_input.hpp"
#include "sky/platform/handles.hpp"
#include "sky/platform/input/plain_pad.hpp"

namespace sky {

// Triggers, and the stick pushed far enough to work a menu, count as buttons beyond SDL's.
constexpr int pad_left_trigger = 24;
constexpr int pad_right_trigger = 25;
constexpr int pad_stick_left = 26;
constexpr int pad_stick_right = 27;
constexpr int pad_stick_up = 28;
constexpr int pad_stick_down = 29;
constexpr int pad_button_count = 30;

// Worn sticks rest up to a quarter of the way out.
constexpr float stick_dead_zone = 0.26F;

// Whose names are printed on the buttons.
enum class PadStyle : std::uint8_t { xbox, playstation, nintendo };

// The gamepads that are plugged in. Each keeps its number until it is unplugged.
// Destroy this before SDL_Quit.
class Pads {
 public:
  // Bit n stands for button n.
  struct Change {
    std::size_t pad = 0;
    std::uint32_t pressed = 0;
    std::uint32_t released = 0;
    bool unplugged = false;
  };

  Pads() = default;
  Pads(const Pads&) = delete;
  Pads& operator=(const Pads&) = delete;
  ~Pads();

  void start();
  Change handle(const SDL_Event& event);
  void release_all();
  void rumble(std::size_t pad, float strength, int ms);

  [[nodiscard]] bool any() const;
  // In co-op, a lone pad is the second player's, so that the first keeps the keyboard and mouse.
  [[nodiscard]] std::optional<std::size_t> pad_of(std::size_t player) const;
  [[nodiscard]] bool holds(std::size_t pad, int button) const;
  // Zero inside the dead zone, rising from its edge to PlayerInput::full_stick.
  [[nodiscard]] SDL_Point stick(std::size_t pad) const;
  [[nodiscard]] PadStyle style(std::size_t pad) const;
  // From 1, on a pad with the plain layout, whose buttons have numbers instead of names.
  [[nodiscard]] std::optional<int> printed_number(std::size_t pad, int button) const;

 private:
  struct Pad {
    Owned<SDL_Joystick, SDL_JoystickClose> joystick;
    Owned<SDL_GameController, SDL_GameControllerClose> controller;  // if SDL has a mapping
    PlainAxes plain_axes;
    SDL_JoystickID id = -1;
    std::uint32_t held = 0;
    SDL_FPoint lean{};  // of the left stick, -1 to 1

    void handle_mapped(const SDL_Event& event);
    void handle_plain(const SDL_Event& event);
    void set(int button, bool down);
    void move_axis(int axis, float value);
  };

  void open(int device_index);
  [[nodiscard]] Pad* find(SDL_JoystickID id);

  std::array<Pad, max_players> pads_;
  bool started_ = false;
};

}  // namespace sky
