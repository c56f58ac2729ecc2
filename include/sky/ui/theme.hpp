#pragma once

#include "sky/platform/render/canvas.hpp"

namespace sky {

// A text style that is varied by chaining: `theme::body.in(theme::gold).centred()`.
struct Type : TextStyle {
  [[nodiscard]] constexpr Type in(Color ink) const { return {{size, ink, align, outline}}; }
  [[nodiscard]] constexpr Type aligned(Align to) const { return {{size, color, to, outline}}; }
  [[nodiscard]] constexpr Type centred() const { return aligned(Align::centre); }
  [[nodiscard]] constexpr Type right() const { return aligned(Align::right); }
  // For text over the field.
  [[nodiscard]] constexpr Type outlined(Color edge = night) const {
    return {{size, color, align, edge}};
  }
  // For text that swells, or that must fit a shape.
  [[nodiscard]] constexpr Type scaled(float by) const {
    return {{size * by, color, align, outline}};
  }
};

// Gaps and padding.
namespace space {
constexpr float xs = 4;
constexpr float sm = 8;
constexpr float md = 12;
constexpr float lg = 16;
}  // namespace space

namespace theme {

constexpr Color text = rgb(0xf1f6ff);
constexpr Color muted = rgb(0x9fb4d8);
constexpr Color faint = rgb(0x5d7199);
constexpr Color accent = rgb(0x38bdf8);
constexpr Color gold = rgb(0xfacc15);
constexpr Color good = rgb(0x5eead4);
constexpr Color danger = rgb(0xfb7185);
constexpr Color bright_gold = rgb(0xffe566);
constexpr Color pale = rgb(0xc9dcff);
constexpr Color dim = rgb(0x15244a);
constexpr Color silhouette = rgb(0x2c3550);

constexpr Plate panel{rgb(0x172b54), rgb(0x0b1733), rgb(0x34528c), 18};
constexpr Plate well{rgb(0x081228), rgb(0x0b1733), rgb(0x1e3563), 12};
// For the HUD, over a moving backdrop.
constexpr Plate glass{night.faded(0.62F), night.faded(0.62F), accent.faded(0.3F), 12};

constexpr float touch_size = 44;
constexpr float button_height = 52;
constexpr float tile_height = 56;
constexpr float icon_size = 22;

// Every text has one of these sizes. The four largest are centred.
constexpr Type caption{{15, muted}};
constexpr Type note{{18, muted}};
constexpr Type body{{21, text}};
constexpr Type subheading{{25, text}};
constexpr Type heading{{30, text, Align::centre}};
constexpr Type title{{36, text, Align::centre}};
constexpr Type banner{{50, text, Align::centre}};
constexpr Type giant{{76, text, Align::centre}};
// How far text may shrink where it cannot wrap or have more room.
constexpr float least_text_scale = 0.6F;

}  // namespace theme
}  // namespace sky
