#pragma once

#include <SDL.h>
#include <gtest/gtest.h>

#include "sky/platform/render/glyph_cache.hpp"
#include "sky/platform/render/sprites.hpp"

namespace sky::testing {

// A black sheet in memory, with the software renderer drawing on it.
class Sheet {
 public:
  static constexpr int width = 400;
  static constexpr int height = 300;

  // Calls `draw` on a cleared sheet, again if it had to wait for a sprite.
  void frame(auto draw) {
    one_frame(draw);
    if (sprites.complete()) return;
    sprites.finish();
    one_frame(draw);
  }
  void one_frame(auto draw, std::size_t budget_bytes = std::size_t{1} << 30U) {
    SDL_FillRect(surface_.get(), nullptr, 0);
    sprites.begin_frame();
    draw(Canvas(*renderer_, sprites, glyph_cache, font, {width, height}));
    SDL_RenderFlush(renderer_.get());
    sprites.end_frame(budget_bytes);
    glyph_cache.end_frame(budget_bytes);
  }

  // 0xRRGGBB.
  [[nodiscard]] std::uint32_t at(int x, int y) const {
    return static_cast<const std::uint32_t*>(surface_->pixels)[y * width + x] & 0xffffffU;
  }
  [[nodiscard]] std::vector<std::uint32_t> pixels() const {
    std::vector<std::uint32_t> all;
    all.reserve(std::size_t{width} * height);
    for (int index = 0; index < width * height; ++index) {
      all.push_back(at(index % width, index / width));
    }
    return all;
  }
  // The left, top, width and height of the pixels that have any of these bits.
  [[nodiscard]] std::array<int, 4> ink(std::uint32_t bits = 0xffffff) const {
    SDL_Rect all{};
    for (int index = 0; index < width * height; ++index) {
      const SDL_Rect pixel{index % width, index / width, 1, 1};
      if ((at(pixel.x, pixel.y) & bits) != 0) SDL_UnionRect(&all, &pixel, &all);
    }
    return {all.x, all.y, all.w, all.h};
  }

 private:
  Surface surface_{SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888)};
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_{SDL_CreateSoftwareRenderer(surface_.get())};

 public:
  Font font;
  Sprites sprites{*renderer_};
  GlyphCache glyph_cache{*renderer_, font};
};

}  // namespace sky::testing
