#pragma once

#include "sky/profile/profile.hpp"
#include "sky/scenes/play/play_scene.hpp"

namespace sky {

// An overlay for directly above `game`, whose run has just been stored.
[[nodiscard]] std::unique_ptr<Scene> make_game_over_scene(Services& services, PlayScene& game,
                                                          Standing standing);

}  // namespace sky
