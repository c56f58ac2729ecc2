#include "sky/platform/render/canvas.hpp"

#include "sky/platform/render/graphics.hpp"

namespace sky {
namespace {

float first_tile(float corner, float edge, float size) {
  return corner + std::floor((edge - corner) / size) * size;
}

}  // namespace

Canvas Canvas::placed(Point origin, float scale) const {
  Canvas inner = *this;
  inner.origin_ = to_pixels(origin);
  inner.scale_ = scale_ * scale;
  return inner;
}

Canvas Canvas::gliding() const {
  Canvas smooth = *this;
  smooth.glides_ = graphics_->atlas.on_gpu();
  return smooth;
}

void Canvas::fill(Rect area, Color color) const {
  const Rect target = to_whole_pixels(area);
  if (color.a == 0 || target.empty()) return;
  constexpr float worth_a_texture_px = 200 * 200;
  if (graphics_->atlas.on_gpu()) {
    const Picture& dot = graphics_->glyphs.square(white);
    if (!dot.page) return;
    graphics_->batch.add(
        {.page = dot.page.get(), .source = dot.source, .target = target, .color = color});
  } else if (color.a < 255 && target.w * target.h > worth_a_texture_px) {
    // The software renderer blends a copied texture several times faster than a filled rectangle.
    repeat(graphics_->glyphs.square(color), {target.x, target.y}, target, {255, 255, 255, color.a});
  } else {
    graphics_->batch.add({.target = target, .color = color});
  }
}

// The software renderer blends exactly a half twice as fast as any other share. Going there at once
// also leaves it only the dialog to paint in the frames that follow.
void Canvas::dim(Rect area, float share) const {
  constexpr Color half_night{night.r, night.g, night.b, 128};
  fill(area, graphics_->atlas.on_gpu() ? half_night.faded(share) : half_night);
}

void Canvas::plate(Rect area, const Plate& style) const {
  Rect target = to_whole_pixels(area);
  target.h = std::round(area.h * scale_);  // the same wherever it slides to
  if (target.w < 2 || target.h < 2) return;
  Plate in_pixels = style;
  in_pixels.radius = std::min(style.radius * scale_, std::min(target.w, target.h) / 2);
  in_pixels.border_width = std::max(1.0F, std::round(style.border_width * scale_));
  const auto part = [&](GlyphCache::PlatePart which) -> const Picture& {
    return graphics_->glyphs.plate(in_pixels, nearest_int(target.h), which);
  };
  // Puts the halves of a picture at the two ends, in `rows` from `y`.
  const auto halves = [&](const Picture& picture, float y, float rows, float skipped_rows = 0) {
    const float half = std::floor(std::min(picture.size.x, target.w) / 2);
    const float top = y - skipped_rows;
    copy(picture, {target.x, top}, {target.x, y, half, rows}, white);
    copy(picture, {target.right() - picture.size.x, top}, {target.right() - half, y, half, rows},
         white);
  };

  using enum GlyphCache::PlatePart;
  const float border = in_pixels.border_width;
  const float corner = GlyphCache::plate_end_px(in_pixels);
  const float end = std::min(corner, std::floor(target.w / 2));
  const Picture& inside = part(middle);
  const auto fill_inside = [&](Rect strip) { repeat(inside, {strip.x, target.y}, strip, white); };
  fill_inside(target.inset(end, 0));
  // Whole ends take fewer copies, but tall ones are slow to rasterise.
  constexpr float tallest_whole_end_px = 160;
  if (target.h <= std::max(tallest_whole_end_px, 2 * corner)) {
    return halves(part(ends), target.y, target.h);
  }
  const float upper = target.y + corner;
  const float rows = target.h - 2 * corner;
  halves(part(top_corners), target.y, corner);
  halves(part(sides), upper, rows, corner);
  halves(part(bottom_corners), upper + rows, corner);
  fill_inside({target.x + border, upper, end - border, rows});
  fill_inside({target.right() - end, upper, end - border, rows});
}

Canvas::Mark Canvas::mark() const {
  return {graphics_->batch.quads().size(), graphics_->sprites.deferred()};
}

void Canvas::undo_if_lacking_since(Mark before) const {
  if (graphics_->sprites.deferred() > before.deferred) graphics_->batch.keep_first(before.quads);
}

Rect Canvas::to_whole_pixels(Rect area) const {
  const Point first = rounded(to_pixels({area.x, area.y}));
  const Point last = rounded(to_pixels({area.right(), area.bottom()}));
  return {first.x, first.y, last.x - first.x, last.y - first.y};
}

Rect Canvas::narrow_clip(Rect area) const {
  const Rect outer = graphics_->batch.clip();
  set_clip(outer.within(to_whole_pixels(area)));
  return outer;
}

void Canvas::set_clip(Rect pixels) const { graphics_->batch.set_clip(pixels); }

void Canvas::copy(const Picture& picture, Point corner, Rect window, Color color,
                  bool additive) const {
  if (!picture.page) return;
  const Rect whole = picture.visible.moved(corner);
  const Rect target = whole.within(window);
  graphics_->batch.add(
      {.page = picture.page.get(),
       .source = target.moved({picture.source.x - whole.x, picture.source.y - whole.y}),
       .target = target,
       .color = color,
       .additive = additive});
}

void Canvas::repeat(const Picture& picture, Point corner, Rect area, Color color,
                    bool additive) const {
  area = area.within(graphics_->batch.clip());
  if (!picture.page || area.empty()) return;
  const Point size = picture.size;
  const Point first{first_tile(corner.x, area.x, size.x), first_tile(corner.y, area.y, size.y)};
  for (Point at = first; at.y < area.bottom(); at = {first.x, at.y + size.y}) {
    for (; at.x < area.right(); at.x += size.x) copy(picture, at, area, color, additive);
  }
}

}  // namespace sky
