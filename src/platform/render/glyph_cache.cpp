#include "sky/platform/render/glyph_cache.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

#include "sky/core/rng.hpp"

namespace sky {
namespace {

std::string svg_paint(std::string_view color_name, std::string_view opacity_name, Color color) {
  return fmt::format(R"({}="#{:06x}" {}="{:.3f}")", color_name, color.bits() & 0xffffffU,
                     opacity_name, as_float(color.a) / 255);
}

// What lies within `view` of a plate that is only as wide as its two rounded ends.
Bitmap narrow_plate(const Plate& style, float height, Rect view) {
  const float width = 2 * GlyphCache::plate_end_px(style);
  const float edge = style.border.a > 0 ? style.border_width : 0;
  return Bitmap::trimmed(rasterise(fmt::format(
      R"svg(<svg width="{}" height="{}"><linearGradient id="f" x1="0%" y1="0%" x2="0%" y2="100%">)svg"
      R"svg(<stop offset="0" {}/><stop offset="1" {}/></linearGradient><rect x="{}" y="{}" )svg"
      R"svg(width="{}" height="{}" rx="{}" fill="url(#f)" stroke-width="{}" {}/></svg>)svg",
      view.w, view.h, svg_paint("stop-color", "stop-opacity", style.top),
      svg_paint("stop-color", "stop-opacity", style.bottom), edge / 2 - view.x, edge / 2 - view.y,
      width - edge, height - edge, std::max(0.0F, style.radius - edge / 2), edge,
      svg_paint("stroke", "stroke-opacity", style.border))));
}

Bitmap plate_part(Plate style, float height, GlyphCache::PlatePart part) {
  using enum GlyphCache::PlatePart;
  constexpr int middle_px = 64;
  if (part == sides) style.radius = 0;
  const float end = GlyphCache::plate_end_px(style);
  if (part == middle) {
    return narrow_plate(style, height, {end - 1, 0, 1, height}).widened(middle_px);
  }
  const float top = part == bottom_corners ? height - end : 0;
  return narrow_plate(style, height,
                      {0, top, 2 * end, part == ends || part == sides ? height : end});
}

std::uint32_t key_part(auto value) { return std::bit_cast<std::uint32_t>(value); }

}  // namespace

std::size_t GlyphCache::HashKey::operator()(const Key& key) const {
  std::uint64_t hash = 0;
  for (const std::uint32_t part : key) hash = hash * 1'000'003 + part;
  return static_cast<std::size_t>(scramble(hash));
}

const GlyphCache::Glyph& GlyphCache::remember(const Key& key, auto make) {
  const auto [entry, is_new] = entries_.try_emplace(key);
  if (is_new) {
    const Font::Glyph made = make();
    entry->second.cached = {Picture(*renderer_, made.bitmap), made.corner};
    bytes_ += entry->second.cached.picture.bytes();
  }
  entry->second.used = true;
  return entry->second.cached;
}

const GlyphCache::Glyph& GlyphCache::glyph(char32_t character, int size_px, int outline_px,
                                           Color color) {
  // A fading glyph gets its own texture: SDL allocates whenever one starts or stops being faded.
  color.a = color.a == 255 ? 255 : 0;
  return remember(
      {key_part(Kind::glyph), character, key_part(size_px), key_part(outline_px), color.bits()},
      [&] { return font_->render(character, size_px, outline_px, color); });
}

const Picture& GlyphCache::plate(const Plate& style, int height_px, PlatePart part) {
  const Key key{key_part(Kind::plate),        key_part(height_px), style.top.bits(),
                style.bottom.bits(),          style.border.bits(), key_part(style.radius),
                key_part(style.border_width), key_part(part)};
  const auto make = [&] { return Font::Glyph{plate_part(style, as_float(height_px), part)}; };
  return remember(key, make).picture;
}

float GlyphCache::plate_end_px(const Plate& style) {
  return std::ceil(style.radius) + style.border_width;
}

const Picture& GlyphCache::square(Color color) {
  color.a = 255;
  const auto make = [&] {
    Surface surface(SDL_CreateRGBSurfaceWithFormat(0, 256, 64, 32, SDL_PIXELFORMAT_ARGB8888));
    SDL_FillRect(surface.get(), nullptr, color.bits());
    return Font::Glyph{Bitmap::trimmed(surface)};
  };
  return remember({key_part(Kind::square), color.bits()}, make).picture;
}

// Over budget, it watches one frame and then drops what that frame did not use.
void GlyphCache::end_frame(std::size_t budget_bytes) {
  if (std::exchange(sweeping_, false)) {
    std::erase_if(entries_, [this](const auto& entry) {
      if (!entry.second.used) bytes_ -= entry.second.cached.picture.bytes();
      return !entry.second.used;
    });
  } else if (bytes_ > budget_bytes) {
    for (auto& [key, entry] : entries_) entry.used = false;
    sweeping_ = true;
  }
}

void GlyphCache::clear() {
  entries_.clear();
  bytes_ = 0;
}

}  // namespace sky
