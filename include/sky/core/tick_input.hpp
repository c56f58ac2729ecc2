#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

namespace sky {

constexpr int ticks_per_second = 60;
constexpr std::size_t max_players = 4;

enum class Button : std::uint8_t {
  left = 1U << 0U,
  right = 1U << 1U,
  up = 1U << 2U,
  down = 1U << 3U,
  fire = 1U << 4U,
  bomb = 1U << 5U,
  slow = 1U << 6U,
  pointer = 1U << 7U,  // a mouse button or finger is steering
};

// What one player holds during one tick. Worlds find presses by comparing with the tick before.
struct PlayerInput {
  static constexpr int full_stick = 16;

  std::uint8_t buttons = 0;
  std::int8_t stick_x = 0;  // -full_stick to full_stick
  std::int8_t stick_y = 0;
  std::int16_t pointer_x = 0;  // where to fly the plane's centre, in field pixels; 0 unless held
  std::int16_t pointer_y = 0;

  [[nodiscard]] constexpr bool holds(Button button) const {
    return (buttons & static_cast<std::uint8_t>(button)) != 0;
  }
  constexpr void set(Button button, bool held = true) {
    const auto bit = static_cast<std::uint8_t>(button);
    buttons = static_cast<std::uint8_t>(held ? buttons | bit : buttons & ~bit);
  }
  friend constexpr bool operator==(const PlayerInput&, const PlayerInput&) = default;
};

using TickInput = std::array<PlayerInput, max_players>;

}  // namespace sky
