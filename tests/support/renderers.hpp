#pragma once

#include <SDL.h>

#include <cstdint>
#include <ostream>

namespace sky::testing {

// With no GPU, Mesa runs OpenGL on the CPU. It leaks as it is unloaded, so a test that uses it has
// "Gpu" in its name, and is run with no check for leaks.
enum class Renderer : std::uint8_t { software, gpu };

inline std::ostream& operator<<(std::ostream& out, Renderer renderer) {
  return out << (renderer == Renderer::gpu ? "Gpu" : "Software");
}

// Windows that are drawn in memory, and a mixer that plays to nobody.
inline void run_without_devices(Renderer renderer = Renderer::software) {
  const bool gpu = renderer == Renderer::gpu;
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, gpu ? "offscreen" : "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, gpu ? "opengl" : "software", SDL_HINT_OVERRIDE);
}

}  // namespace sky::testing
