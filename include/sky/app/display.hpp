#pragma once

#include "sky/platform/render/graphics.hpp"
#include "sky/platform/window.hpp"

namespace sky {

// The window with the pictures that have been made for it.
class Display {
 public:
  // Throws std::runtime_error where there is no display.
  explicit Display(const Window::Options& options);

  [[nodiscard]] Window& window() { return window_; }
  [[nodiscard]] Graphics& graphics() { return graphics_; }
  [[nodiscard]] Sprites& sprites() { return graphics_.sprites; }

  // In screen units.
  [[nodiscard]] Canvas begin_frame();
  void end_frame();

 private:
  Window window_;
  Graphics graphics_{window_.renderer()};
  float pixels_per_unit_ = 0;
};

}  // namespace sky
