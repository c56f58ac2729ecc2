#pragma once

#include <SDL.h>

#include "sky/app/arcade.hpp"
#include "sky/modes/mode.hpp"
#include "sky/platform/assets.hpp"
#include "support/renderers.hpp"

namespace sky::testing {

inline Launch launch_into(const RunSetup& setup, const RunMarks& marks = {},
                          const RulesData& rules = shipped_rules()) {
  Launch launch{.play = blank_replay(setup, rules), .seed_chosen = true};
  launch.play->marks = marks;
  return launch;
}

// Draws a frame with nothing left baking, so that it does not depend on time.
inline void draw_complete(Arcade& arcade) {
  arcade.order_sprites();
  arcade.display().sprites().finish(Sprites::Urgency::soon);
  arcade.draw(1);
}

// Draws a frame and returns its pixels.
inline Surface picture_of(Arcade& arcade) {
  draw_complete(arcade);
  Window& window = arcade.display().window();
  Surface shot(SDL_CreateRGBSurfaceWithFormat(0, window.pixels().x, window.pixels().y, 32,
                                              SDL_PIXELFORMAT_RGB888));
  SDL_RenderReadPixels(&window.renderer(), nullptr, shot->format->format, shot->pixels,
                       shot->pitch);
  return shot;
}

}  // namespace sky::testing
