#pragma once

#include "sky/scenes/game_scene.hpp"

namespace sky {

// An overlay for directly above `game`.
[[nodiscard]] std::unique_ptr<Scene> make_pause_scene(Services& services, GameScene& game);

}  // namespace sky
