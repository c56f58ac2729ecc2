#pragma once

#include <cstddef>
#include <string_view>

#include "sky/platform/handles.hpp"
#include "sky/platform/render/shapes.hpp"

namespace sky {

// Pixels in memory, without their transparent margin. Any thread may make one.
struct Bitmap {
  Surface surface;   // null if nothing is visible
  SDL_Point size{};  // with the margin
  SDL_Rect visible{};

  // An opaque result loses its alpha channel, to copy faster.
  [[nodiscard]] static Bitmap trimmed(const Surface& whole, Color tint = white);
  // Of a bitmap that is one pixel wide.
  [[nodiscard]] Bitmap widened(int width) const;
};

// A bitmap that the renderer holds.
struct Picture {
  Texture texture;  // null if nothing is visible
  SDL_Point size{};
  SDL_Rect visible{};
  bool opaque = false;

  Picture() = default;
  Picture(SDL_Renderer& renderer, const Bitmap& bitmap);
  [[nodiscard]] std::size_t bytes() const;
};

// One way to rasterise a sprite. All of it is baked into the pixels, because the software renderer
// copies 1:1 several times faster than it scales, tints or rotates.
struct Baking {
  static constexpr int turn_steps = 64;

  int width = 0;  // pixels, before turning
  int height = 0;
  int turn = 0;
  Color tint = white;
  bool flash = false;

  friend bool operator==(const Baking&, const Baking&) = default;
};

// The width and height of the root element.
[[nodiscard]] Point svg_size(std::string_view svg);
[[nodiscard]] Bitmap rasterise(std::string_view svg, const Baking& baking);
// The slow part of that, which every tint shares.
[[nodiscard]] Surface rasterise_untinted(std::string_view svg, const Baking& baking);
[[nodiscard]] Surface rasterise(std::string_view svg);

}  // namespace sky
