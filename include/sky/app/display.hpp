#pragma once

#include "sky/platform/render/glyph_cache.hpp"
#include "sky/platform/render/sprites.hpp"
#include "sky/platform/window.hpp"

namespace sky {

// The window with the pictures that have been made for it.
class Display {
 public:
  Display();
  // Throws std::runtime_error where there is no display. Meanwhile another thread may rehearse.
  void open_window(const Window::Options& options) { window_.emplace(options); }
  // After both. What was rehearsed can then be drawn.
  void hand_pictures_to_window();

  [[nodiscard]] Window& window() { return window_.value(); }
  [[nodiscard]] bool has_window() const { return window_.has_value(); }
  [[nodiscard]] const Font& font() const { return font_; }
  [[nodiscard]] Sprites& sprites() { return sprites_; }
  [[nodiscard]] const Sprites& sprites() const { return sprites_; }

  // In screen units.
  [[nodiscard]] Canvas begin_frame();
  // A frame that needs no window and shows nowhere, but gets its pictures made. It has no end.
  [[nodiscard]] Canvas begin_rehearsal(SDL_Point pixels) { return begin(nullptr, pixels); }
  void end_frame();
  void forget_pictures();

 private:
  [[nodiscard]] Canvas begin(SDL_Renderer* renderer, SDL_Point pixels);

  std::optional<Window> window_;
  Font font_;
  Sprites sprites_;
  GlyphCache glyphs_{font_};
};

}  // namespace sky
