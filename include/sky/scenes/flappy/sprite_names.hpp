#pragma once

#include "sky/flappy/medals.hpp"
#include "sky/ui/sprite_names.hpp"

namespace sky::flappy {

[[nodiscard]] inline std::string_view medal_sprite(Medal medal) {
  return medal_sprites[static_cast<std::size_t>(medal)];
}

// Wings are up, level or down in poses 0, 1 and 2; the other pose is "dead".
[[nodiscard]] Phrase bird_sprite(const Plumage& plumage, auto pose) {
  return Phrase("flappy/bird/{}-{}", plumage.name, pose);
}

}  // namespace sky::flappy
