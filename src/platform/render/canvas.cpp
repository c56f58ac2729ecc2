#include "sky/platform/render/canvas.hpp"

#include "sky/platform/render/glyph_cache.hpp"
#include "sky/platform/render/sprites.hpp"

namespace sky {
namespace {

// Edited rules choose sprite sizes; nothing needs more than a 4K screen is high, twice over.
constexpr float largest_sprite_px = 4320;

Baking baking_for(const Sprites::Sprite& sprite, const SpriteStyle& style, float scale) {
  const auto pixels = [&](float length) {
    return nearest_int(std::clamp(length * style.size * scale, 1.0F, largest_sprite_px));
  };
  return {.width = pixels(sprite.size.x),
          .height = pixels(sprite.size.y),
          .turn = nearest_int(style.degrees * Baking::turn_steps / 360) & (Baking::turn_steps - 1),
          .tint = style.tint,
          .flash = style.flash};
}

// Sets a texture's opacity for as long as it lives.
class Translucence {
 public:
  Translucence(const Picture& picture, float opacity) : picture_(opacity < 1 ? &picture : nullptr) {
    if (picture_ != nullptr) set(white.faded(opacity).a, SDL_BLENDMODE_BLEND);
  }
  Translucence(const Translucence&) = delete;
  Translucence& operator=(const Translucence&) = delete;
  ~Translucence() {
    if (picture_ != nullptr) set(255, picture_->opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
  }

 private:
  void set(Uint8 alpha, SDL_BlendMode mode) const {
    SDL_SetTextureAlphaMod(picture_->texture.get(), alpha);
    SDL_SetTextureBlendMode(picture_->texture.get(), mode);
  }
  const Picture* picture_;
};

// Copies the part of `picture` that falls within `window` when its corner is at `corner`.
void copy_within(SDL_Renderer& renderer, const Picture& picture, SDL_Point corner,
                 const SDL_Rect& window) {
  const SDL_Rect whole{corner.x + picture.visible.x, corner.y + picture.visible.y,
                       picture.visible.w, picture.visible.h};
  SDL_Rect target;
  if (SDL_IntersectRect(&whole, &window, &target) == SDL_FALSE) return;
  const SDL_Rect source{target.x - whole.x, target.y - whole.y, target.w, target.h};
  SDL_RenderCopy(&renderer, picture.texture.get(), &source, &target);
}

int first_tile(int corner, int edge, int size) {
  return edge - ((edge - corner) % size + size) % size;
}

}  // namespace

Canvas::Canvas(SDL_Renderer& renderer, Sprites& sprites, GlyphCache& glyph_cache, const Font& font,
               SDL_Point pixels)
    : renderer_(&renderer),
      sprites_(&sprites),
      glyphs_(&glyph_cache),
      font_(&font),
      pixels_(pixels) {}

Canvas Canvas::placed(Point origin, float scale) const {
  Canvas inner = *this;
  inner.origin_ = origin_ + origin * scale_;
  inner.scale_ = scale_ * scale;
  return inner;
}

Canvas Canvas::without_stretching() const {
  Canvas plain = *this;
  plain.stretches_ = false;
  return plain;
}

void Canvas::fill(Rect area, Color color) const {
  const SDL_Rect target = to_pixels(area);
  if (color.a == 0 || target.w <= 0 || target.h <= 0) return;
  // The software renderer blends a copied texture several times faster than a filled rectangle.
  constexpr int worth_a_texture_px = 200 * 200;
  if (color.a < 255 && target.w * target.h > worth_a_texture_px) {
    repeat(glyphs_->square(color), target, {target.x, target.y}, as_float(color.a) / 255);
    return;
  }
  SDL_SetRenderDrawBlendMode(renderer_, color.a < 255 ? SDL_BLENDMODE_BLEND : SDL_BLENDMODE_NONE);
  SDL_SetRenderDrawColor(renderer_, color.r, color.g, color.b, color.a);
  SDL_RenderFillRect(renderer_, &target);
}

void Canvas::plate(Rect area, const Plate& style) const {
  SDL_Rect target = to_pixels(area);
  target.h = nearest_int(area.h * scale_);  // the same wherever it slides to
  if (target.w < 2 || target.h < 2) return;
  Plate in_pixels = style;
  in_pixels.radius = std::min(style.radius * scale_, as_float(std::min(target.w, target.h)) / 2);
  in_pixels.border_width = std::max(1.0F, std::round(style.border_width * scale_));
  const auto part = [&](GlyphCache::PlatePart which) -> const Picture& {
    return glyphs_->plate(in_pixels, target.h, which);
  };
  // Puts the halves of a picture at the two ends, in `rows` from `y`.
  const auto halves = [&](const Picture& picture, int y, int rows, int skipped_rows = 0) {
    if (!picture.texture) return;
    const int half = std::min(picture.size.x, target.w) / 2;
    const int right = target.x + target.w;
    copy_within(*renderer_, picture, {target.x, y - skipped_rows}, {target.x, y, half, rows});
    copy_within(*renderer_, picture, {right - picture.size.x, y - skipped_rows},
                {right - half, y, half, rows});
  };

  using enum GlyphCache::PlatePart;
  const int border = nearest_int(in_pixels.border_width);
  const int corner = nearest_int(GlyphCache::plate_end_px(in_pixels));
  const int end = std::min(corner, target.w / 2);
  const Picture& inside = part(middle);
  const auto fill_inside = [&](SDL_Rect strip) { repeat(inside, strip, {strip.x, target.y}, 1); };
  fill_inside({target.x + end, target.y, target.w - 2 * end, target.h});
  // Whole ends take fewer copies, but tall ones are slow to rasterise.
  constexpr int tallest_whole_end_px = 160;
  if (target.h <= std::max(tallest_whole_end_px, 2 * corner)) {
    return halves(part(ends), target.y, target.h);
  }
  const int upper = target.y + corner;
  const int rows = target.h - 2 * corner;
  halves(part(top_corners), target.y, corner);
  halves(part(sides), upper, rows, corner);
  halves(part(bottom_corners), upper + rows, corner);
  fill_inside({target.x + border, upper, end - border, rows});
  fill_inside({target.x + target.w - end, upper, end - border, rows});
}

void Canvas::sprite(std::string_view name, Point centre, const SpriteStyle& style) const {
  Sprites::Sprite* sprite = sprites_->find(name);
  if (sprite == nullptr || style.opacity <= 0) return;
  const auto [picture, stretch] = sprites_->picture(*sprite, baking_for(*sprite, style, scale_));
  if (picture == nullptr) return;
  const Point size = Point{as_float(picture->size.x), as_float(picture->size.y)} * stretch;
  copy(*picture, to_pixels(centre - size * (0.5F / scale_)), style.opacity, stretch);
}

void Canvas::sprite_in(std::string_view name, Rect box, SpriteStyle style) const {
  const Point natural = sprite_size(name);
  style.size *= std::min(box.w / natural.x, box.h / natural.y);
  sprite(name, box.centre(), style);
}

void Canvas::tile(std::string_view name, Rect area, Point corner, const SpriteStyle& style) const {
  Sprites::Sprite* sprite = sprites_->find(name);
  if (style.opacity <= 0) return;
  // Nothing clears the window, so a backdrop that is unknown or still baking must cover the last
  // frame.
  if (sprite == nullptr) return fill(area, night.faded(style.opacity));
  const Baking baking = baking_for(*sprite, style, scale_);
  const auto [picture, stretch] = sprites_->picture(*sprite, baking);
  if (picture == nullptr || (stretch != 1 && !stretches_)) {
    return fill(area, night.faded(style.opacity));
  }
  // A tile is a whole number of pixels, so count in tiles to keep long scrolls smooth.
  const Point tiles{corner.x / (sprite->size.x * style.size),
                    corner.y / (sprite->size.y * style.size)};
  const SDL_Point origin = to_pixels(Point{});
  const SDL_Point start{origin.x + nearest_int(tiles.x * as_float(baking.width)),
                        origin.y + nearest_int(tiles.y * as_float(baking.height))};
  const SDL_Rect target = to_pixels(area);
  if (stretch == 1) {
    repeat(*picture, target, start, style.opacity);
    return;
  }
  const SDL_Rect outer = narrow_clip(area);
  for (int y = first_tile(start.y, target.y, baking.height); y < target.y + target.h;
       y += baking.height) {
    for (int x = first_tile(start.x, target.x, baking.width); x < target.x + target.w;
         x += baking.width) {
      copy(*picture, {x, y}, style.opacity, stretch);
    }
  }
  set_clip(outer);
}

void Canvas::prefetch(std::string_view name, const SpriteStyle& style) const {
  if (Sprites::Sprite* sprite = sprites_->find(name)) {
    sprites_->prefetch(*sprite, baking_for(*sprite, style, scale_));
  }
}

Point Canvas::sprite_size(std::string_view name) const {
  const Sprites::Sprite* sprite = sprites_->find(name);
  return sprite != nullptr ? sprite->size : Point{1, 1};
}

SDL_Point Canvas::to_pixels(Point point) const {
  const Point exact = origin_ + point * scale_;
  return {nearest_int(exact.x), nearest_int(exact.y)};
}

SDL_Rect Canvas::to_pixels(Rect area) const {
  const SDL_Point first = to_pixels(Point{area.x, area.y});
  const SDL_Point last = to_pixels(Point{area.right(), area.bottom()});
  return {first.x, first.y, last.x - first.x, last.y - first.y};
}

SDL_Rect Canvas::narrow_clip(Rect area) const {
  SDL_Rect outer{0, 0, pixels_.x, pixels_.y};
  if (SDL_RenderIsClipEnabled(renderer_) == SDL_TRUE) SDL_RenderGetClipRect(renderer_, &outer);
  const SDL_Rect wanted = to_pixels(area);
  SDL_Rect inner;
  // SDL takes an empty rectangle to mean no clipping at all.
  if (SDL_IntersectRect(&outer, &wanted, &inner) == SDL_FALSE) inner = {pixels_.x, pixels_.y, 1, 1};
  set_clip(inner);
  return outer;
}

void Canvas::set_clip(SDL_Rect pixels) const {
  const SDL_Rect all{0, 0, pixels_.x, pixels_.y};
  SDL_RenderSetClipRect(renderer_, SDL_RectEquals(&pixels, &all) == SDL_TRUE ? nullptr : &pixels);
}

void Canvas::copy(const Picture& picture, SDL_Point corner, float opacity, float stretch) const {
  if (!picture.texture) return;
  SDL_Rect target = picture.visible;
  if (stretch != 1) {
    const auto stretched = [&](int length) {
      return static_cast<int>(std::ceil(as_float(length) * stretch));
    };
    target = {stretched(target.x), stretched(target.y), stretched(target.w), stretched(target.h)};
  }
  target.x += corner.x;
  target.y += corner.y;
  const Translucence translucence(picture, opacity);
  const SDL_Rect source{0, 0, picture.visible.w, picture.visible.h};
  SDL_RenderCopy(renderer_, picture.texture.get(), &source, &target);
}

void Canvas::repeat(const Picture& picture, SDL_Rect area, SDL_Point corner, float opacity) const {
  if (!picture.texture) return;
  const Translucence translucence(picture, opacity);
  const SDL_Point size = picture.size;
  for (int y = first_tile(corner.y, area.y, size.y); y < area.y + area.h; y += size.y) {
    for (int x = first_tile(corner.x, area.x, size.x); x < area.x + area.w; x += size.x) {
      copy_within(*renderer_, picture, {x, y}, area);
    }
  }
}

}  // namespace sky
