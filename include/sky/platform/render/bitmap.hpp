#pragma once

#include <cstdint>
#include <string_view>

#include "sky/platform/handles.hpp"
#include "sky/platform/render/shapes.hpp"

namespace sky {

constexpr Rect to_rect(SDL_Rect rect) {
  return {as_float(rect.x), as_float(rect.y), as_float(rect.w), as_float(rect.h)};
}
inline SDL_Rect to_sdl(Rect rect) {
  return {nearest_int(rect.x), nearest_int(rect.y), nearest_int(rect.w), nearest_int(rect.h)};
}

// A GPU blends neighbouring pixels as it samples, so its bitmaps have premultiplied alpha and one
// more pixel all round: clear for a soft edge, or a copy of the edge where tiles must meet.
enum class Padding : std::uint8_t { none, clear, extruded };

// Pixels in memory, without their transparent margin. Any thread may make one.
struct Bitmap {
  Surface surface;   // null if nothing is visible
  SDL_Point size{};  // with the margin
  SDL_Rect visible{};

  // An opaque result with no padding loses its alpha channel, to copy faster.
  [[nodiscard]] static Bitmap trimmed(const Surface& whole, Padding padding = Padding::none,
                                      Color tint = white);
};

// One way to rasterise a sprite.
struct Baking {
  static constexpr int turn_steps = 64;

  int width = 0;  // pixels, before turning
  int height = 0;
  int turn = 0;
  Color tint = white;
  bool flash = false;
  Padding padding = Padding::none;

  [[nodiscard]] bool is_quick() const { return width * height <= 128 * 128; }
  friend bool operator==(const Baking&, const Baking&) = default;
};

// The width and height of the root element.
[[nodiscard]] Point svg_size(std::string_view svg);
[[nodiscard]] Surface rasterise(std::string_view svg);
[[nodiscard]] Bitmap rasterise(std::string_view svg, const Baking& baking);
// The slow part of that, which every tint shares.
[[nodiscard]] Surface rasterise_untinted(std::string_view svg, const Baking& baking);

}  // namespace sky
