#include "sky/app/display.hpp"

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "sky/ui/screen.hpp"

namespace sky {

Display::Display(const Window::Options& options)
    : window_(options), sprites_(window_.renderer()), stamps_(window_.renderer(), font_) {
#ifdef __GLIBC__
  // Left to itself, glibc learns to keep freed backdrops instead of giving them back.
  mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

Canvas Display::begin_frame() {
  sprites_.begin_frame();
  const SDL_Point pixels = window_.pixels();
  const Canvas canvas(window_.renderer(), sprites_, stamps_, font_, pixels);
  return canvas.placed({}, Screen::of(pixels).pixels_per_unit);
}

void Display::end_frame() {
  constexpr std::size_t mebibyte = std::size_t{1} << 20U;
  const SDL_Point pixels = window_.pixels();
  const auto window_bytes = std::size_t{4} * static_cast<std::size_t>(pixels.x * pixels.y);
  const std::size_t held_bytes = sprites_.bytes();
  sprites_.end_frame(3 * mebibyte + 2 * window_bytes);
#ifdef __GLIBC__
  // Small sprites lie all over the heap, which by itself shrinks only at its top.
  if (held_bytes - sprites_.bytes() > 2 * mebibyte) malloc_trim(0);
#endif
  stamps_.end_frame(mebibyte + window_bytes / 3);
}

void Display::forget_pictures() {
  sprites_.clear();
  stamps_.clear();
}

}  // namespace sky
