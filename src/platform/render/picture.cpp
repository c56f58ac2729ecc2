#include "sky/platform/render/picture.hpp"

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

float number_after(std::string_view svg, std::string_view label) {
  const std::size_t found = svg.find(label);
  int number = 1;
  if (found != std::string_view::npos) {
    std::from_chars(svg.data() + found + label.size(), svg.data() + svg.size(), number);
  }
  return as_float(number);
}

}  // namespace

Bitmap Bitmap::trimmed(const Surface& whole, Color tint) {
  if (!whole) return {};
  Bitmap bitmap{.size = {whole->w, whole->h}, .visible = visible_part(*whole)};
  if (SDL_RectEmpty(&bitmap.visible) == SDL_TRUE) return bitmap;

  const bool opaque = tint.a == SDL_ALPHA_OPAQUE && is_opaque(*whole);
  bitmap.surface.reset(
      SDL_CreateRGBSurfaceWithFormat(0, bitmap.visible.w, bitmap.visible.h, 32,
                                     opaque ? SDL_PIXELFORMAT_RGB888 : SDL_PIXELFORMAT_ARGB8888));
  // A blit links its two surfaces until one is freed. The result may go to another thread while
  // `whole` stays on this one, so the source is a view that ends here.
  const Surface view(SDL_CreateRGBSurfaceWithFormatFrom(whole->pixels, whole->w, whole->h, 32,
                                                        whole->pitch, whole->format->format));
  SDL_SetSurfaceColorMod(view.get(), tint.r, tint.g, tint.b);
  SDL_SetSurfaceAlphaMod(view.get(), tint.a);
  SDL_SetSurfaceBlendMode(view.get(), SDL_BLENDMODE_NONE);
  SDL_BlitSurface(view.get(), &bitmap.visible, bitmap.surface.get(), nullptr);
  return bitmap;
}

Bitmap Bitmap::widened(int width) const {
  if (!surface) return {};
  Surface wide(SDL_CreateRGBSurfaceWithFormat(0, width, visible.h, 32, surface->format->format));
  SDL_SoftStretch(surface.get(), nullptr, wide.get(), nullptr);
  return {std::move(wide), {width, size.y}, {0, visible.y, width, visible.h}};
}

Picture::Picture(SDL_Renderer& renderer, const Bitmap& bitmap)
    : size(bitmap.size), visible(bitmap.visible) {
  if (!bitmap.surface) return;
  const SDL_Surface& pixels = *bitmap.surface;
  opaque = pixels.format->Amask == 0;
  // SDL's software renderer copies rows of an odd width with the C library, and others with slower
  // code of its own that bypasses the cache.
  const int width = opaque ? pixels.w | 1 : pixels.w;
  texture.reset(SDL_CreateTexture(&renderer, pixels.format->format, SDL_TEXTUREACCESS_STATIC, width,
                                  pixels.h));
  const SDL_Rect used{0, 0, pixels.w, pixels.h};
  SDL_UpdateTexture(texture.get(), &used, pixels.pixels, pixels.pitch);
  SDL_SetTextureBlendMode(texture.get(), opaque ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND);
}

std::size_t Picture::bytes() const {
  constexpr std::size_t bookkeeping = 512;
  return bookkeeping + std::size_t{4} * static_cast<std::size_t>(visible.w * visible.h);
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
  return Bitmap::trimmed(rasterise_untinted(svg, baking), baking.tint);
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
