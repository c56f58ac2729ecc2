#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>

#include "sky/platform/render/canvas.hpp"
#include "sky/platform/render/font.hpp"

namespace sky {

// Small pictures that are made on the spot: glyphs, plates and squares of one colour.
class GlyphCache {
 public:
  struct Glyph {
    Picture picture;
    SDL_Point corner{};
  };
  // Pieces that make a plate of any width. The middle repeats, and is usually opaque, which copies
  // faster. The others each hold a left and a right half: its whole ends, or those in three parts.
  enum class PlatePart : std::uint32_t { middle, ends, top_corners, bottom_corners, sides };

  GlyphCache(SDL_Renderer& renderer, const Font& font) : renderer_(&renderer), font_(&font) {}

  const Glyph& glyph(char32_t character, int size_px, int outline_px, Color color);
  // Its radius and border are in pixels here.
  const Picture& plate(const Plate& style, int height_px, PlatePart part);
  // How wide its rounded ends are, and how high their corners.
  [[nodiscard]] static float plate_end_px(const Plate& style);
  const Picture& square(Color color);

  void end_frame(std::size_t budget_bytes);
  void clear();

 private:
  enum class Kind : std::uint32_t { glyph, plate, square };
  using Key = std::array<std::uint32_t, 8>;
  struct HashKey {
    std::size_t operator()(const Key& key) const;
  };
  struct Entry {
    Glyph cached;
    bool used = true;
  };
  const Glyph& remember(const Key& key, auto make);

  SDL_Renderer* renderer_;
  const Font* font_;
  std::unordered_map<Key, Entry, HashKey> entries_;
  std::size_t bytes_ = 0;
  bool sweeping_ = false;
};

}  // namespace sky
