#pragma once

#include <SDL_rect.h>

#include "sky/platform/render/shapes.hpp"

namespace sky {

// The window in units, in which it is never less than 800x600, or 480x800 if it is upright.
struct Screen {
  float pixels_per_unit = 1;
  Rect area{0, 0, 800, 600};

  static constexpr Screen of(SDL_Point pixels) {
    const Point size{as_float(pixels.x), as_float(pixels.y)};
    const Point least = size.x < size.y ? Point{480, 800} : Point{800, 600};
    const float scale = std::min(size.x / least.x, size.y / least.y);
    return {scale, {0, 0, size.x / scale, size.y / scale}};
  }

  [[nodiscard]] constexpr bool upright() const { return area.w < area.h; }
  [[nodiscard]] constexpr Point to_units(SDL_FPoint pixel) const {
    return Point{pixel.x, pixel.y} * (1 / pixels_per_unit);
  }
};

}  // namespace sky
