#pragma once

#include "sky/profile/profile.hpp"
#include "sky/scenes/game_scene.hpp"

namespace sky {

// An overlay for directly above `game`, whose run has just been stored.
[[nodiscard]] std::unique_ptr<Scene> make_game_over_scene(Services& services, GameScene& game,
                                                          Standing standing);

}  // namespace sky
