#pragma once

#include <SDL.h>

#include "sky/app/arcade.hpp"
#include "sky/modes/mode.hpp"
#include "sky/platform/assets.hpp"

namespace sky::testing {

// The software renderer drawing into memory, and a mixer that plays to nobody.
inline void run_without_devices() {
  SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_AUDIODRIVER, "dummy", SDL_HINT_OVERRIDE);
  SDL_SetHintWithPriority(SDL_HINT_RENDER_DRIVER, "software", SDL_HINT_OVERRIDE);
}

inline Launch launch_into(const RunSetup& setup, const RunMarks& marks = {},
                          const RulesData& rules = shipped_rules()) {
  Launch launch{.play = blank_replay(setup, rules), .seed_chosen = true};
  launch.play->marks = marks;
  return launch;
}

// Draws a frame and returns its pixels.
inline Surface picture_of(Arcade& arcade) {
  arcade.draw_complete();
  Window& window = arcade.display().window();
  Surface shot(SDL_CreateRGBSurfaceWithFormat(0, window.pixels().x, window.pixels().y, 32,
                                              SDL_PIXELFORMAT_RGB888));
  SDL_RenderReadPixels(&window.renderer(), nullptr, shot->format->format, shot->pixels,
                       shot->pitch);
  return shot;
}

}  // namespace sky::testing
