#pragma once

#include "sky/platform/render/glyph_cache.hpp"
#include "sky/platform/render/sprites.hpp"
#include "sky/platform/render/submit.hpp"

namespace sky {

// All that a Canvas draws with, and the steps of a frame.
class Graphics {
 public:
  explicit Graphics(SDL_Renderer& renderer) : atlas(renderer), renderer_(&renderer) {}

  // In pixels. Calling it again before `end_frame` discards what was drawn.
  [[nodiscard]] Canvas begin_frame(SDL_Point window_pixels);
  // Paints the frame, and drops idle pictures that exceed the budget.
  void end_frame(std::size_t budget_bytes);
  void forget_pictures();
  // The next frame cannot build on what the window showed.
  void repaint_all() { copies_.forget(); }
  // In the last frame, on a GPU.
  [[nodiscard]] int draw_calls() const { return draw_calls_; }

  Font font;
  Atlas atlas;
  Sprites sprites{atlas};
  GlyphCache glyphs{atlas, font};
  SpriteBatch batch;

 private:
  void forget_dropped();

  SDL_Renderer* renderer_;
  TriangleSubmitter triangles_;
  CopySubmitter copies_;
  int draw_calls_ = 0;
};

}  // namespace sky
