#include "sky/platform/render/bitmap.hpp"

#include <SDL_image.h>
#include <fmt/format.h>

#include <charconv>
#include <numbers>
#include <span>

namespace sky {
namespace {

// Rasterised gradients fall a step or two short of full alpha.
constexpr std::uint32_t nearly_opaque = 0xf8000000;
constexpr std::uint32_t barely_visible = 0x03000000;

// Alpha is the top byte in both the formats that reach here.
std::span<std::uint32_t> pixel_row(const SDL_Surface& surface, int y) {
  auto* const start = static_cast<std::byte*>(surface.pixels) + std::ptrdiff_t{y} * surface.pitch;
  return {reinterpret_cast<std::uint32_t*>(start), static_cast<std::size_t>(surface.w)};
}

SDL_Rect visible_part(const SDL_Surface& surface) {
  const auto shows = [](std::uint32_t pixel) { return pixel >= barely_visible; };
  SDL_Rect all{};
  for (int y = 0; y < surface.h; ++y) {
    const std::span<const std::uint32_t> row = pixel_row(surface, y);
    const auto left = static_cast<int>(std::ranges::find_if(row, shows) - row.begin());
    const auto right = static_cast<int>(row.rend() - std::find_if(row.rbegin(), row.rend(), shows));
    const SDL_Rect strip{left, y, right - left, 1};
    SDL_UnionRect(&all, &strip, &all);
  }
  return all;
}

bool is_opaque(const SDL_Surface& surface) {
  for (int y = 0; y < surface.h; ++y) {
    if (std::ranges::min(pixel_row(surface, y)) < nearly_opaque) return false;
  }
  return true;
}

void whiten(const SDL_Surface& surface) {
  for (int y = 0; y < surface.h; ++y) {
    for (std::uint32_t& pixel : pixel_row(surface, y)) {
      pixel = (pixel & 0xff000000) | (0x808080 + (pixel >> 1U & 0x7f7f7fU));
    }
  }
}

void extrude(const SDL_Surface& padded) {
  for (int y = 1; y < padded.h - 1; ++y) {
    const std::span<std::uint32_t> row = pixel_row(padded, y);
    row.front() = row[1];
    row.back() = row[row.size() - 2];
  }
  std::ranges::copy(pixel_row(padded, 1), pixel_row(padded, 0).begin());
  std::ranges::copy(pixel_row(padded, padded.h - 2), pixel_row(padded, padded.h - 1).begin());
}

float number_after(std::string_view svg, std::string_view label) {
  const std::size_t found = svg.find(label);
  int number = 1;
  if (found != std::string_view::npos) {
    std::from_chars(svg.data() + found + label.size(), svg.data() + svg.size(), number);
  }
  return as_float(number);
}

}  // namespace

Bitmap Bitmap::trimmed(const Surface& whole, Padding padding, Color tint) {
  if (!whole) return {};
  Bitmap bitmap{.size = {whole->w, whole->h}, .visible = visible_part(*whole)};
  if (SDL_RectEmpty(&bitmap.visible) == SDL_TRUE) return bitmap;

  if (padding == Padding::extruded) {
    // An edge that is not the tile's own must fade into clear pixels.
    bitmap.visible =
        to_sdl(to_rect(bitmap.visible).inset(-1).within(to_rect({0, 0, whole->w, whole->h})));
  }
  const bool opaque = tint.a == SDL_ALPHA_OPAQUE && is_opaque(*whole);
  const int pad = padding == Padding::none ? 0 : 1;
  bitmap.surface.reset(SDL_CreateRGBSurfaceWithFormat(
      0, bitmap.visible.w + 2 * pad, bitmap.visible.h + 2 * pad, 32,
      opaque && pad == 0 ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888));
  // A blit links its two surfaces until one is freed. The result may go to another thread while
  // `whole` stays on this one, so the source is a view that ends here.
  const SDL_PixelFormat& format = *whole->format;
  const Surface view(SDL_CreateRGBSurfaceFrom(whole->pixels, whole->w, whole->h, 32, whole->pitch,
                                              format.Rmask, format.Gmask, format.Bmask,
                                              opaque ? 0 : format.Amask));
  SDL_SetSurfaceColorMod(view.get(), tint.r, tint.g, tint.b);
  SDL_SetSurfaceAlphaMod(view.get(), tint.a);
  SDL_SetSurfaceBlendMode(view.get(), SDL_BLENDMODE_NONE);
  SDL_Surface& result = *bitmap.surface;
  SDL_Rect inside{pad, pad, 0, 0};
  SDL_BlitSurface(view.get(), &bitmap.visible, &result, &inside);
  if (pad > 0 && !opaque) {
    SDL_PremultiplyAlpha(result.w, result.h, result.format->format, result.pixels, result.pitch,
                         result.format->format, result.pixels, result.pitch);
  }
  if (padding == Padding::extruded) extrude(result);
  return bitmap;
}

Point svg_size(std::string_view svg) {
  return {number_after(svg, " width=\""), number_after(svg, " height=\"")};
}

Surface rasterise(std::string_view svg) {
  const Owned<SDL_RWops, SDL_RWclose> source(
      SDL_RWFromConstMem(svg.data(), static_cast<int>(svg.size())));
  return Surface(IMG_LoadSVG_RW(source.get()));
}

Bitmap rasterise(std::string_view svg, const Baking& baking) {
  return Bitmap::trimmed(rasterise_untinted(svg, baking), baking.padding, baking.tint);
}

Surface rasterise_untinted(std::string_view svg, const Baking& baking) {
  const Point natural = svg_size(svg);
  const Point size{as_float(baking.width), as_float(baking.height)};
  const float turn = as_float(baking.turn) / Baking::turn_steps;
  const float cosine = std::abs(std::cos(2 * std::numbers::pi_v<float> * turn));
  const float sine = std::abs(std::sin(2 * std::numbers::pi_v<float> * turn));
  const Point outer{std::round(size.x * cosine + size.y * sine),
                    std::round(size.x * sine + size.y * cosine)};

  const std::size_t first = svg.find('>', svg.find("<svg")) + 1;
  Surface whole = rasterise(
      fmt::format(R"svg(<svg width="{}" height="{}"><g transform="translate({} {}) rotate({}) )svg"
                  R"svg(scale({} {}) translate({} {})">{}</g></svg>)svg",
                  outer.x, outer.y, outer.x / 2, outer.y / 2, 360 * turn, size.x / natural.x,
                  size.y / natural.y, -natural.x / 2, -natural.y / 2,
                  svg.substr(first, svg.rfind("</svg") - first)));
  if (whole && baking.flash) whiten(*whole);
  return whole;
}

}  // namespace sky
