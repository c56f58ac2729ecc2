#include "sky/app/display.hpp"

#include <SDL_events.h>

#include <utility>

#ifdef __GLIBC__
#include <malloc.h>
#endif

#include "sky/ui/screen.hpp"

namespace sky {

Display::Display(const Window::Options& options) : window_(options) {
#ifdef __GLIBC__
  // Left to itself, glibc learns to keep freed backdrops instead of giving them back.
  mallopt(M_MMAP_THRESHOLD, 128 * 1024);
#endif
}

Canvas Display::begin_frame() {
  // The device can be lost after this frame's events were read, as the window fills the screen,
  // and drawing one of its textures would crash.
  if (SDL_HasEvent(SDL_RENDER_DEVICE_RESET) == SDL_TRUE) {
    SDL_FlushEvent(SDL_RENDER_DEVICE_RESET);
    graphics_.forget_pictures();
  }
  const SDL_Point pixels = window_.pixels();
  const float scale = Screen::of(pixels).pixels_per_unit;
  if (std::exchange(pixels_per_unit_, scale) != scale) graphics_.forget_pictures();
  return graphics_.begin_frame(pixels).placed({}, scale);
}

void Display::end_frame() {
  constexpr std::size_t mebibyte = 1UZ << 20U;
  const SDL_Point pixels = window_.pixels();
  const auto window_bytes = 4UZ * static_cast<std::size_t>(pixels.x * pixels.y);
  const Atlas& atlas = graphics_.atlas;
  [[maybe_unused]] const std::size_t held_bytes = atlas.bytes();
  graphics_.end_frame(atlas.on_gpu() ? 16 * mebibyte + 6 * window_bytes
                                     : 4 * mebibyte + 7 * window_bytes / 3);
#ifdef __GLIBC__
  // Small sprites lie all over the heap, which by itself shrinks only at its top.
  if (held_bytes - atlas.bytes() > 2 * mebibyte) malloc_trim(0);
#endif
}

}  // namespace sky
