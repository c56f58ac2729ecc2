#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sky/platform/render/shapes.hpp"

namespace sky {

class Graphics;
struct Picture;

// How to draw a sprite. On a GPU all of it is free to vary. The software renderer follows size,
// turn and tint in small steps, each rasterised once; `opacity` and `additive` cost it several
// times as much for each pixel.
struct SpriteStyle {
  float size = 1;
  float degrees = 0;   // clockwise
  Color tint = white;  // multiplies, alpha included
  bool flash = false;
  float opacity = 1;
  bool additive = false;  // as light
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

// Each distinct size is rasterised once, and on the software renderer each colour but for its
// alpha.
struct TextStyle {
  float size = 22;
  Color color = white;
  Align align = Align::left;
  Color outline;
  friend bool operator==(const TextStyle&, const TextStyle&) = default;
};

// Draws into a frame, in a coordinate system: screen units for menus, field pixels for a game.
// Sprites are rasterised at its scale, so keep that steady. Cheap to copy.
class Canvas {
 public:
  explicit Canvas(Graphics& graphics) : graphics_(&graphics) {}

  // A canvas whose (0, 0) is at `origin` of this one, and whose unit is `scale` of this one's.
  [[nodiscard]] Canvas placed(Point origin, float scale = 1) const;
  // One whose sprites and tiles lie between pixels on a GPU: smooth when slow, but a little softer.
  [[nodiscard]] Canvas gliding() const;
  // One that adds to `cut` each text that it cuts short, or that is wider than the view.
  [[nodiscard]] Canvas noting_cuts_in(std::vector<std::string>& cut) const;
  // Calls `draw` with drawing confined to `area`.
  void clipped(Rect area, auto draw) const {
    const Rect outer = narrow_clip(area);
    draw();
    set_clip(outer);
  }
  // A frame waits for its sprites, but not for the large ones of `draw(canvas)`. All that it draws
  // is left out until they are baked.
  void once_baked(auto draw) const {
    const Mark before = mark();
    Canvas patient = *this;
    patient.patient_since_ = before.deferred;
    draw(patient);
    undo_if_lacking_since(before);
  }

  void fill(Rect area, Color color) const;
  // Dims what lies behind a dialog, which is `share` of the way in.
  void dim(Rect area, float share) const;
  void plate(Rect area, const Plate& style) const;
  void sprite(std::string_view name, Point centre, const SpriteStyle& style = {}) const;
  // As large as fits in `box`, times `style.size`.
  void sprite_in(std::string_view name, Rect box, const SpriteStyle& style = {}) const;
  // Stretched, with the middle of its top at `from` and of its bottom at `to`. `style.size` sets
  // its width.
  void beam(std::string_view name, Point from, Point to, const SpriteStyle& style = {}) const;
  // Covers `area` with copies, one of which has its top-left corner at `corner`. They are not
  // turned, and each `style.size` is rasterised.
  void tile(std::string_view name, Rect area, Point corner, const SpriteStyle& style = {}) const;
  // These bake in the background what will be drawn soon, and keep it while they are called.
  void prefetch(std::string_view name, const SpriteStyle& style = {}) const;
  void prefetch_tile(std::string_view name, const SpriteStyle& style = {}) const;
  [[nodiscard]] Point sprite_size(std::string_view name) const;

  // One line, vertically centred on `anchor`.
  void text(std::string_view line, Point anchor, const TextStyle& style) const;
  // Wraps and shrinks to fit `box`, and is cut short if it still does not.
  void text_in(std::string_view words, Rect box, TextStyle style, float smallest_size = 0) const;
  [[nodiscard]] float text_width(std::string_view line, float size) const;

  [[nodiscard]] float pixels_per_unit() const { return scale_; }

 private:
  struct Mark {
    std::size_t quads;
    int deferred;
  };
  enum class Use : std::uint8_t { sprite, beam, tile };
  struct Found;

  [[nodiscard]] Mark mark() const;
  void undo_if_lacking_since(Mark before) const;
  [[nodiscard]] Point to_pixels(Point point) const { return origin_ + point * scale_; }
  [[nodiscard]] Rect to_whole_pixels(Rect area) const;
  [[nodiscard]] Rect narrow_clip(Rect area) const;
  void set_clip(Rect pixels) const;
  Found find(std::string_view name, const SpriteStyle& style, Use use, bool drawn) const;
  // The rest take pixels.
  void copy(const Picture& picture, Point corner, Rect window, Color color,
            bool additive = false) const;
  void repeat(const Picture& picture, Point corner, Rect area, Color color,
              bool additive = false) const;
  void glyphs(std::string_view line, Point pen, float size_px, int outline_px, Color color) const;

  Graphics* graphics_;
  Point origin_;
  float scale_ = 1;
  bool glides_ = false;
  std::optional<int> patient_since_;  // within `once_baked`, its mark
  std::vector<std::string>* cut_ = nullptr;
};

}  // namespace sky
