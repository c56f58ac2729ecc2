#pragma once

#include <string_view>

#include "sky/shooter/world.hpp"

namespace sky::shooter {

// How an event sounds and feels.
struct Reaction {
  std::string_view sound;  // may be empty
  float shake_pixels = 0;  // pads rumble in proportion
  int step = -1;           // of a rising pitch
};

[[nodiscard]] Reaction reaction_to(const Event& event, const World& world);
[[nodiscard]] std::string_view music_of(const World& world);

}  // namespace sky::shooter
