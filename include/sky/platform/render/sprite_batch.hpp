#pragma once

#include <array>
#include <span>
#include <vector>

#include "sky/platform/render/atlas.hpp"

namespace sky {

// Part of a page, placed in the window's pixels.
struct Quad {
  const Page* page = nullptr;  // null for plain colour, on the software renderer
  Rect source;
  Rect target;  // from the pivot, before turning
  Point pivot;
  Point turn{1, 0};
  Color color = white;  // multiplies
  bool additive = false;

  [[nodiscard]] bool is_turned() const { return turn != Point{1, 0}; }
  // Clockwise from the top left.
  [[nodiscard]] std::array<SDL_Vertex, 4> corners(SDL_Color paint) const;
  [[nodiscard]] Rect bounds() const { return is_turned() ? turned_bounds() : target.moved(pivot); }
  friend bool operator==(const Quad&, const Quad&) = default;

 private:
  [[nodiscard]] Rect turned_bounds() const;
};

struct ClippedQuad {
  Quad quad;
  Rect clip;
  std::uint64_t page_serial = 0;
  friend bool operator==(const ClippedQuad&, const ClippedQuad&) = default;
};

// A frame's quads, in order. Nothing reaches the renderer until all are known, so a frame that
// lacks a picture can be begun again.
class SpriteBatch {
 public:
  SpriteBatch();

  void begin(SDL_Point window_pixels);
  // It is left out if none of it would show.
  void add(const Quad& quad);
  void keep_first(std::size_t count) { quads_.resize(count); }

  [[nodiscard]] std::span<const ClippedQuad> quads() const { return quads_; }
  [[nodiscard]] Rect clip() const { return clip_; }
  void set_clip(Rect pixels) { clip_ = pixels; }

 private:
  std::vector<ClippedQuad> quads_;
  Rect clip_;
};

}  // namespace sky
