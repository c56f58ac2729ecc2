#include "sky/platform/render/sprite_batch.hpp"

namespace sky {

std::array<SDL_Vertex, 4> Quad::corners(SDL_Color paint) const {
  const Point per_texel{1 / as_float(page->size.x), 1 / as_float(page->size.y)};
  const auto corner = [&](Point place, Point texel) {
    place = pivot + turned(place, turn);
    return SDL_Vertex{{place.x, place.y}, paint, {texel.x * per_texel.x, texel.y * per_texel.y}};
  };
  return {corner({target.x, target.y}, {source.x, source.y}),
          corner({target.right(), target.y}, {source.right(), source.y}),
          corner({target.right(), target.bottom()}, {source.right(), source.bottom()}),
          corner({target.x, target.bottom()}, {source.x, source.bottom()})};
}

Rect Quad::turned_bounds() const {
  const Point share{std::abs(turn.x), std::abs(turn.y)};
  return Rect::around(pivot + turned(target.centre(), turn),
                      target.w * share.x + target.h * share.y,
                      target.w * share.y + target.h * share.x);
}

SpriteBatch::SpriteBatch() {
  constexpr std::size_t a_busy_frame = 4096;
  quads_.reserve(a_busy_frame);
}

void SpriteBatch::begin(SDL_Point window_pixels) {
  quads_.clear();
  clip_ = {0, 0, as_float(window_pixels.x), as_float(window_pixels.y)};
}

void SpriteBatch::add(const Quad& quad) {
  if (quad.color.a == 0 || quad.target.empty() || quad.bounds().within(clip_).empty()) return;
  quads_.push_back({quad, clip_, quad.page != nullptr ? quad.page->serial : 0});
}

}  // namespace sky
