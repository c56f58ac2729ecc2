#pragma once

#include <SDL_rect.h>

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sky/platform/render/shapes.hpp"

struct SDL_Renderer;

namespace sky {

class Font;
class Sprites;
class GlyphCache;
struct Picture;

// How to draw a sprite. Each distinct size, turn, tint and flash is rasterised once and kept, so
// animate them in a few steps. `opacity` is free to vary but slow on large translucent sprites.
struct SpriteStyle {
  float size = 1;
  float degrees = 0;   // clockwise, in 64 steps
  Color tint = white;  // multiplies, alpha included
  bool flash = false;
  float opacity = 1;
  friend bool operator==(const SpriteStyle&, const SpriteStyle&) = default;
};

// A rounded box with a vertical gradient and a border; a colour left out is transparent.
struct Plate {
  Color top;
  Color bottom = top;
  Color border;
  float radius = 12;
  float border_width = 1.5F;
  friend bool operator==(const Plate&, const Plate&) = default;
};

enum class Align : std::uint8_t { left, centre, right };

// Each distinct size and colour is rasterised once; the colour's alpha is free to vary.
struct TextStyle {
  float size = 22;
  Color color = white;
  Align align = Align::left;
  Color outline;
  friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

// The SDL renderer with its picture caches and a coordinate system: screen units for menus, field
// pixels for a game. Cheap to copy.
class Canvas {
 public:
  Canvas(SDL_Renderer& renderer, Sprites& sprites, GlyphCache& glyph_cache, const Font& font,
         SDL_Point pixels);

  // A canvas whose (0, 0) is at `origin` of this one, and whose unit is `scale` of this one's.
  [[nodiscard]] Canvas placed(Point origin, float scale = 1) const;
  // Leaves a backdrop dark while it bakes, rather than stretch one of another size, which is slow.
  [[nodiscard]] Canvas without_stretching() const;
  // A canvas that adds to `cut` each text that it cuts short, or that is wider than the view.
  [[nodiscard]] Canvas noting_cuts_in(std::vector<std::string>& cut) const;
  // Calls `draw` with drawing confined to `area`.
  void clipped(Rect area, auto draw) const {
    const SDL_Rect outer = narrow_clip(area);
    draw();
    set_clip(outer);
  }

  void fill(Rect area, Color color) const;
  void plate(Rect area, const Plate& style) const;
  void sprite(std::string_view name, Point centre, const SpriteStyle& style = {}) const;
  // As large as fits in `box`, times `style.size`.
  void sprite_in(std::string_view name, Rect box, SpriteStyle style = {}) const;
  // Covers `area` with copies, one of which has its top-left corner at `corner`.
  void tile(std::string_view name, Rect area, Point corner, const SpriteStyle& style = {}) const;
  // Rasterises in the background what will be drawn soon. Call it every frame until then.
  void prefetch(std::string_view name, const SpriteStyle& style = {}) const;
  [[nodiscard]] Point sprite_size(std::string_view name) const;

  // One line, vertically centred on `anchor`.
  void text(std::string_view line, Point anchor, const TextStyle& style) const;
  // Wraps and shrinks to fit `box`, and is cut short if it still does not.
  void text_in(std::string_view words, Rect box, TextStyle style, float smallest_size = 0) const;
  [[nodiscard]] float text_width(std::string_view line, float size) const;

  [[nodiscard]] float pixels_per_unit() const { return scale_; }

 private:
  [[nodiscard]] SDL_Point to_pixels(Point point) const;
  [[nodiscard]] SDL_Rect to_pixels(Rect area) const;
  [[nodiscard]] SDL_Rect narrow_clip(Rect area) const;
  void set_clip(SDL_Rect pixels) const;
  void copy(const Picture& picture, SDL_Point corner, float opacity, float stretch = 1) const;
  void repeat(const Picture& picture, SDL_Rect area, SDL_Point corner, float opacity) const;
  void glyphs(std::string_view line, Point pen, int size_px, int outline_px, Color color,
              float size) const;

  SDL_Renderer* renderer_;
  Sprites* sprites_;
  GlyphCache* glyphs_;
  const Font* font_;
  SDL_Point pixels_;
  Point origin_;
  float scale_ = 1;
  bool stretches_ = true;
  std::vector<std::string>* cut_ = nullptr;
};

}  // namespace sky
