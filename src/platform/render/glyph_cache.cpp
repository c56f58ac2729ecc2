#include "sky/platform/render/glyph_cache.hpp"

#include <fmt/format.h>

#include <bit>
#include <utility>

namespace sky {
namespace {

std::string svg_paint(std::string_view color_name, std::string_view opacity_name, Color color) {
  return fmt::format(R"({}="#{:06x}" {}="{:.3f}")", color_name, color.bits() & 0xffffffU,
                     opacity_name, as_float(color.a) / 255);
}

// What lies within `view` of a plate that is only as wide as its two rounded ends.
Surface narrow_plate(const Plate& style, float height, Rect view) {
  const float width = 2 * GlyphCache::plate_end_px(style);
  const float edge = style.border.a > 0 ? style.border_width : 0;
  return rasterise(fmt::format(
      R"svg(<svg width="{}" height="{}"><linearGradient id="f" x1="0%" y1="0%" x2="0%" y2="100%">)svg"
      R"svg(<stop offset="0" {}/><stop offset="1" {}/></linearGradient><rect x="{}" y="{}" )svg"
      R"svg(width="{}" height="{}" rx="{}" fill="url(#f)" stroke-width="{}" {}/></svg>)svg",
      view.w, view.h, svg_paint("stop-color", "stop-opacity", style.top),
      svg_paint("stop-color", "stop-opacity", style.bottom), edge / 2 - view.x, edge / 2 - view.y,
      width - edge, height - edge, std::max(0.0F, style.radius - edge / 2), edge,
      svg_paint("stroke", "stroke-opacity", style.border)));
}

Surface plate_part(Plate style, float height, GlyphCache::PlatePart part) {
  using enum GlyphCache::PlatePart;
  constexpr int middle_px = 64;
  if (part == sides) style.radius = 0;
  const float end = GlyphCache::plate_end_px(style);
  if (part == middle) {
    const Surface column = narrow_plate(style, height, {end - 1, 0, 1, height});
    if (!column) return {};
    Surface wide(
        SDL_CreateRGBSurfaceWithFormat(0, middle_px, column->h, 32, column->format->format));
    SDL_SoftStretch(column.get(), nullptr, wide.get(), nullptr);
    return wide;
  }
  const float top = part == bottom_corners ? height - end : 0;
  return narrow_plate(style, height,
                      {0, top, 2 * end, part == ends || part == sides ? height : end});
}

std::uint32_t key_part(auto value) { return std::bit_cast<std::uint32_t>(value); }

}  // namespace

std::size_t GlyphCache::HashKey::operator()(std::span<const std::uint32_t> key) const noexcept {
  std::size_t hash = 0;
  for (const std::uint32_t part : key) hash = hash * 1'000'003 + part;
  return hash;
}

const GlyphCache::Glyph& GlyphCache::remember(auto& cache, const auto& key, Padding padding,
                                              auto make) {
  const auto [entry, is_new] = cache.try_emplace(key);
  if (is_new) {
    const Font::Glyph made = make();
    entry->second = {atlas_->add(Bitmap::trimmed(made.surface, atlas_->padding(padding)),
                                 Atlas::Kind::lettering),
                     {as_float(made.corner.x), as_float(made.corner.y)}};
  }
  atlas_->mark_used(entry->second.picture);
  return entry->second;
}

const GlyphCache::Glyph& GlyphCache::glyph(char32_t character, int size_px, int outline_px,
                                           Color color) {
  // A fading glyph gets its own texture: SDL allocates whenever one starts or stops being faded.
  color.a = color.a == 255 ? 255 : 0;
  const GlyphKey key{character, key_part(size_px) << 16U | key_part(outline_px), color.bits()};
  return remember(glyphs_, key, Padding::clear,
                  [&] { return font_->render(character, size_px, outline_px, color); });
}

const Picture& GlyphCache::plate(const Plate& style, int height_px, PlatePart part) {
  const ShapeKey key{key_part(height_px),     style.top.bits(),       style.bottom.bits(),
                     style.border.bits(),     key_part(style.radius), key_part(style.border_width),
                     std::to_underlying(part)};
  const auto make = [&] { return Font::Glyph{plate_part(style, as_float(height_px), part)}; };
  return remember(shapes_, key, Padding::extruded, make).picture;
}

float GlyphCache::plate_end_px(const Plate& style) {
  return std::ceil(style.radius) + style.border_width;
}

const Picture& GlyphCache::square(Color color) {
  const std::uint32_t bits = color.opaque().bits();
  const auto make = [&] {
    // A GPU stretches it, and the software renderer repeats it.
    const SDL_Point size = atlas_->on_gpu() ? SDL_Point{1, 1} : SDL_Point{256, 64};
    Surface surface(
        SDL_CreateRGBSurfaceWithFormat(0, size.x, size.y, 32, SDL_PIXELFORMAT_ARGB8888));
    SDL_FillRect(surface.get(), nullptr, bits);
    return Font::Glyph{std::move(surface)};
  };
  return remember(shapes_, ShapeKey{0, bits}, Padding::extruded, make).picture;
}

void GlyphCache::forget_dropped() {
  const auto dropped = [](const auto& entry) { return entry.second.picture.dropped(); };
  std::erase_if(glyphs_, dropped);
  std::erase_if(shapes_, dropped);
}

}  // namespace sky
