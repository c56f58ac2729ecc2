#pragma once

#include <array>
#include <string_view>

#include "sky/ui/strings.hpp"

namespace sky {

[[nodiscard]] inline Phrase icon_sprite(std::string_view name) {
  return Phrase("ui/icon/{}", name);
}

// By grade, from the empty place for one up to the best.
constexpr std::array<std::string_view, 5> medal_sprites{
    "ui/medal-none", "ui/medal-bronze", "ui/medal-silver", "ui/medal-gold", "ui/medal-platinum"};
constexpr std::string_view no_medal_sprite = medal_sprites[0];

}  // namespace sky
