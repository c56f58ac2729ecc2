#include "sky/platform/render/graphics.hpp"

namespace sky {

Canvas Graphics::begin_frame(SDL_Point window_pixels) {
  atlas.begin_frame(window_pixels);
  sprites.begin_frame();
  batch.begin(window_pixels);
  return Canvas(*this);
}

void Graphics::end_frame(std::size_t budget_bytes) {
  if (atlas.on_gpu()) {
    draw_calls_ = triangles_.submit(*renderer_, batch.quads());
    constexpr int too_many_draw_calls = 30;
    if (draw_calls_ > too_many_draw_calls && atlas.defragment()) forget_dropped();
  } else {
    copies_.submit(*renderer_, batch.quads());
  }
  // Room is made before the baking.
  if (atlas.trim(budget_bytes - std::min(budget_bytes, sprites.ordered_bytes()))) forget_dropped();
  sprites.send_orders();
}

void Graphics::forget_pictures() {
  atlas.clear();
  forget_dropped();
}

void Graphics::forget_dropped() {
  sprites.forget_dropped();
  glyphs.forget_dropped();
}

}  // namespace sky
