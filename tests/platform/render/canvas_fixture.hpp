#pragma once

#include <gtest/gtest.h>

#include "sky/platform/render/graphics.hpp"
#include "support/renderers.hpp"

namespace sky::testing {

// A black sheet in memory, with either renderer drawing on it.
class Sheet {
 public:
  static constexpr int width = 400;
  static constexpr int height = 300;
  static constexpr Rect whole{0, 0, width, height};
  static constexpr std::size_t no_budget = 1UZ << 30U;

  explicit Sheet(Renderer kind = Renderer::software) : target_(kind) {}

  // Calls `draw` on a cleared sheet, again if it had to wait for a sprite.
  void frame(auto draw, std::size_t budget_bytes = no_budget) {
    compose(draw);
    if (!graphics.sprites.complete()) {
      graphics.sprites.finish(Sprites::Urgency::now);
      compose(draw);
    }
    graphics.end_frame(budget_bytes);
    SDL_RenderReadPixels(target_.renderer.get(), nullptr, SDL_PIXELFORMAT_ARGB8888, pixels_.data(),
                         4 * width);
    for (std::uint32_t& pixel : pixels_) pixel &= 0xffffffU;
  }
  // Paints nothing.
  void compose(auto draw) {
    const Canvas canvas = graphics.begin_frame({width, height});
    canvas.fill(whole, rgb(0));
    draw(canvas);
  }

  // 0xRRGGBB.
  [[nodiscard]] std::uint32_t at(int x, int y) const {
    return pixels_.at(static_cast<std::size_t>(y) * width + static_cast<std::size_t>(x));
  }
  [[nodiscard]] const std::vector<std::uint32_t>& pixels() const { return pixels_; }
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
  struct Target {
    explicit Target(Renderer kind) {
      if (kind == Renderer::software) {
        surface.reset(SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGB888));
        renderer.reset(SDL_CreateSoftwareRenderer(surface.get()));
        return;
      }
      run_without_devices(kind);
      SDL_InitSubSystem(SDL_INIT_VIDEO);
      window.reset(SDL_CreateWindow("", 0, 0, width, height, 0));
      renderer.reset(SDL_CreateRenderer(window.get(), -1, SDL_RENDERER_ACCELERATED));
      if (!renderer) throw std::runtime_error(SDL_GetError());
    }
    Target(const Target&) = delete;
    Target& operator=(const Target&) = delete;
    ~Target() {
      renderer.reset();
      window.reset();
      if (!surface) SDL_QuitSubSystem(SDL_INIT_VIDEO);
    }

    Surface surface;
    Owned<SDL_Window, SDL_DestroyWindow> window;
    Owned<SDL_Renderer, SDL_DestroyRenderer> renderer;
  };

  Target target_;
  std::vector<std::uint32_t> pixels_ = std::vector<std::uint32_t>(std::size_t{width} * height);

 public:
  Graphics graphics{*target_.renderer};
};

}  // namespace sky::testing
