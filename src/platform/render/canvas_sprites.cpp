#include <bit>

#include "sky/platform/render/canvas.hpp"
#include "sky/platform/render/graphics.hpp"

namespace sky {
namespace {

// Edited rules choose sprite sizes; nothing needs more than a 4K screen is high, twice over.
constexpr float largest_sprite_px = 4320;

// A GPU gets powers of two, which it shrinks by up to a half or enlarges by up to an eighth. The
// software renderer gets the nearest of eight steps between those, and scales nothing. Both come of
// rounding a float's mantissa.
float baked_size(float size, bool on_gpu) {
  constexpr std::uint32_t doubling = 1U << 23U;
  constexpr std::uint32_t eighth = doubling / 8;
  const auto bits = std::bit_cast<std::uint32_t>(size);
  return std::bit_cast<float>(on_gpu ? (bits + doubling - eighth - 1) / doubling * doubling
                                     : (bits + eighth / 2) / eighth * eighth);
}

// The smaller the sprite, the fewer steps of a turn can be told apart.
int baked_turn(float degrees, int side_px) {
  const int steps = std::clamp(static_cast<int>(std::bit_ceil(static_cast<unsigned>(side_px))), 16,
                               Baking::turn_steps);
  return (nearest_int(degrees * as_float(steps) / 360) & (steps - 1)) *
         (Baking::turn_steps / steps);
}

Color baked_tint(Color tint) {
  constexpr int alpha_step = 17;
  tint.a = static_cast<std::uint8_t>((tint.a + alpha_step / 2) / alpha_step * alpha_step);
  return tint;
}

Rect scaled(Rect rect, Point by) {
  return {rect.x * by.x, rect.y * by.y, rect.w * by.x, rect.h * by.y};
}

}  // namespace

// A sprite's picture, and what of its style is left for the renderer to apply.
struct Canvas::Found {
  const Picture* picture = nullptr;  // null if there is nothing to draw
  float stretch = 1;
  float degrees = 0;
  Color color;
};

// The software renderer copies pixels 1:1 several times faster than it scales, turns or tints them,
// so for it those are baked in. This is the one place that decides so.
Canvas::Found Canvas::find(std::string_view name, const SpriteStyle& style, Use use,
                           bool drawn) const {
  Sprites::Sprite* sprite = graphics_->sprites.find(name);
  if (sprite == nullptr || !(style.size > 0) || style.opacity <= 0 || style.tint.a == 0) return {};
  const bool on_gpu = graphics_->atlas.on_gpu();
  const float size = use == Use::tile ? style.size : baked_size(style.size, on_gpu);
  const auto pixels = [&](float length) {
    return static_cast<int>(std::clamp(length * size * scale_ + 0.5F, 1.0F, largest_sprite_px));
  };
  Baking baking{
      .width = pixels(sprite->size.x),
      .height = pixels(sprite->size.y),
      .flash = style.flash,
      .padding = graphics_->atlas.padding(use == Use::sprite ? Padding::clear : Padding::extruded)};
  Found found{.color = white.faded(style.opacity)};
  if (on_gpu) {
    found = {nullptr, style.size / size, style.degrees, style.tint.faded(style.opacity)};
  } else {
    baking.tint = baked_tint(style.tint);
    if (use == Use::sprite && style.degrees != 0) {
      baking.turn = baked_turn(style.degrees, std::max(baking.width, baking.height));
    }
  }
  const bool can_wait =
      patient_since_ && (!baking.is_quick() || graphics_->sprites.deferred() > *patient_since_);
  const bool urgent = drawn && !can_wait;
  const Picture* picture = graphics_->sprites.picture(
      *sprite, baking, urgent ? Sprites::Urgency::now : Sprites::Urgency::soon);
  if (picture != nullptr && picture->page) found.picture = picture;
  return found;
}

void Canvas::sprite(std::string_view name, Point centre, const SpriteStyle& style) const {
  const auto [picture, stretch, degrees, color] = find(name, style, Use::sprite, true);
  if (picture == nullptr) return;
  const Point half = picture->size * 0.5F;
  Quad quad{.page = picture->page.get(),
            .source = picture->source,
            .target = picture->visible.moved(half * -1),
            .pivot = to_pixels(centre),
            .color = color,
            .additive = style.additive};
  if (glides_ || stretch != 1 || degrees != 0) {
    // Half way into the clear padding, so that its edges are smooth.
    quad.source = quad.source.inset(-0.5F);
    quad.target = scaled(quad.target.inset(-0.5F), {stretch, stretch});
    if (degrees != 0) quad.turn = turn_of(degrees);
  }
  if (!glides_) quad.pivot = rounded(quad.pivot - half) + half;
  graphics_->batch.add(quad);
}

void Canvas::sprite_in(std::string_view name, Rect box, const SpriteStyle& style) const {
  const Point natural = sprite_size(name);
  placed(box.centre(), std::min(box.w / natural.x, box.h / natural.y)).sprite(name, {}, style);
}

void Canvas::beam(std::string_view name, Point from, Point to, const SpriteStyle& style) const {
  const float length = length_of(to - from);
  const Found found = find(name, style, Use::beam, true);
  if (found.picture == nullptr || length == 0) return;
  const Picture& picture = *found.picture;
  const Point along = (to - from) * (1 / length);
  graphics_->batch.add(
      {.page = picture.page.get(),
       .source = picture.source,
       .target = scaled(picture.visible.moved({-picture.size.x / 2, 0}),
                        {found.stretch, length * scale_ / picture.size.y}),
       .pivot = to_pixels(from),
       .turn = to.x == from.x && to.y > from.y ? Point{1, 0} : Point{along.y, -along.x},
       .color = found.color,
       .additive = style.additive});
}

void Canvas::tile(std::string_view name, Rect area, Point corner, const SpriteStyle& style) const {
  // Nothing clears the window, so even a backdrop that is unknown must cover the last frame.
  if (graphics_->sprites.find(name) == nullptr) return fill(area, night.faded(style.opacity));
  const Found found = find(name, style, Use::tile, true);
  if (found.picture == nullptr) return;
  // A tile is a whole number of pixels, so count in tiles to keep long scrolls smooth.
  const Point natural = sprite_size(name) * style.size;
  const Point size = found.picture->size;
  const Point offset{std::fmod(corner.x / natural.x, 1.0F) * size.x,
                     std::fmod(corner.y / natural.y, 1.0F) * size.y};
  // A fraction that floats hold exactly, so that no crack opens between tiles.
  const float steps_per_px = glides_ ? 64 : 1;
  repeat(*found.picture, rounded(origin_) + rounded(offset * steps_per_px) * (1 / steps_per_px),
         to_whole_pixels(area), found.color, style.additive);
}

void Canvas::prefetch(std::string_view name, const SpriteStyle& style) const {
  find(name, style, Use::sprite, false);
}

void Canvas::prefetch_tile(std::string_view name, const SpriteStyle& style) const {
  find(name, style, Use::tile, false);
}

Point Canvas::sprite_size(std::string_view name) const {
  const Sprites::Sprite* sprite = graphics_->sprites.find(name);
  return sprite != nullptr ? sprite->size : Point{1, 1};
}

}  // namespace sky
