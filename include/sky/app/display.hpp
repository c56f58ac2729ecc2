#pragma once

#include "sky/platform/render/glyph_cache.hpp"
#include "sky/platform/render/sprites.hpp"
#include "sky/platform/window.hpp"

namespace sky {

// The window with the pictures that have been made for it.
class Display {
 public:
  // Throws std::runtime_error where there is no display.
  explicit Display(const Window::Options& options);

  [[nodiscard]] Window& window() { return window_; }
  [[nodiscard]] const Font& font() const { return font_; }
  [[nodiscard]] Sprites& sprites() { return sprites_; }
  [[nodiscard]] const Sprites& sprites() const { return sprites_; }

  // In screen units.
  [[nodiscard]] Canvas begin_frame();
  void end_frame();
  void forget_pictures();

 private:
  Window window_;
  Font font_;
  Sprites sprites_{window_.renderer()};
  GlyphCache glyphs_{window_.renderer(), font_};
};

}  // namespace sky
