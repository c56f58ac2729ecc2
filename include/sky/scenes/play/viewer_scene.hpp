#pragma once

#include "sky/scenes/game_scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Plays the recorded run of `game` from its start.
[[nodiscard]] std::unique_ptr<Scene> make_viewer_scene(Services& services,
                                                       std::unique_ptr<GameScene> game);

}  // namespace sky
