#pragma once

#include "sky/platform/render/canvas.hpp"

namespace sky::theme {

constexpr Color text = rgb(0xf1f6ff);
constexpr Color muted = rgb(0x9fb4d8);
constexpr Color faint = rgb(0x5d7199);
constexpr Color accent = rgb(0x38bdf8);
constexpr Color gold = rgb(0xfacc15);
constexpr Color good = rgb(0x5eead4);
constexpr Color danger = rgb(0xfb7185);

constexpr Plate panel{rgb(0x172b54), rgb(0x0b1733), rgb(0x34528c), 18};
constexpr Plate well{rgb(0x081228), rgb(0x0b1733), rgb(0x1e3563), 12};
// For the HUD, over a moving backdrop.
constexpr Plate glass{night.faded(0.62F), night.faded(0.62F), accent.faded(0.3F), 12};

constexpr float touch_size = 44;

constexpr TextStyle title{36, text, Align::centre};
constexpr TextStyle body{22, text};
constexpr TextStyle note{18, muted};
constexpr TextStyle centred_note{18, muted, Align::centre};

// For text over the field.
constexpr TextStyle outlined(float size, Color color = text, Align align = Align::centre) {
  return {size, color, align, night};
}

}  // namespace sky::theme
