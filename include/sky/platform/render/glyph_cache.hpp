#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <unordered_map>

#include "sky/platform/render/atlas.hpp"
#include "sky/platform/render/canvas.hpp"
#include "sky/platform/render/font.hpp"

namespace sky {

// Small pictures that are made on the spot: glyphs, plates and squares of one colour.
class GlyphCache {
 public:
  struct Glyph {
    Picture picture;
    Point corner;
  };
  // Pieces that make a plate of any width. The middle repeats, and is usually opaque, which copies
  // faster. The others each hold a left and a right half: its whole ends, or those in three parts.
  enum class PlatePart : std::uint8_t { middle, ends, top_corners, bottom_corners, sides };

  GlyphCache(Atlas& atlas, const Font& font) : atlas_(&atlas), font_(&font) {}

  const Glyph& glyph(char32_t character, int size_px, int outline_px, Color color);
  // Its radius and border are in pixels here.
  const Picture& plate(const Plate& style, int height_px, PlatePart part);
  // How wide its rounded ends are, and how high their corners.
  [[nodiscard]] static float plate_end_px(const Plate& style);
  const Picture& square(Color color);

  void forget_dropped();

 private:
  using GlyphKey = std::array<std::uint32_t, 3>;
  using ShapeKey = std::array<std::uint32_t, 7>;
  struct HashKey {
    std::size_t operator()(std::span<const std::uint32_t> key) const noexcept;
  };
  const Glyph& remember(auto& cache, const auto& key, Padding padding, auto make);

  Atlas* atlas_;
  const Font* font_;
  std::unordered_map<GlyphKey, Glyph, HashKey> glyphs_;
  std::unordered_map<ShapeKey, Glyph, HashKey> shapes_;
};

}  // namespace sky
