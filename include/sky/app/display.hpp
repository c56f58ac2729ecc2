#pragma once

#include "sky/platform/sprites.hpp"
#include "sky/platform/stamps.hpp"
#include "sky/platform/window.hpp"

namespace sky {

// The window with the pictures that have been made for it.
class Display {
 public:
  explicit Display(const Window::Options& options);

  [[nodiscard]] Window& window() { return window_; }
  [[nodiscard]] Sprites& sprites() { return sprites_; }
  [[nodiscard]] const Sprites& sprites() const { return sprites_; }
  [[nodiscard]] const Font& font() const { return font_; }

  // In screen units.
  [[nodiscard]] Canvas begin_frame();
  void end_frame();
  void forget_pictures();

 private:
  Window window_;
  Font font_;
  Sprites sprites_;
  Stamps stamps_;
};

}  // namespace sky
