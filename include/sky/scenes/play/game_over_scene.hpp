#pragma once

#include "sky/profile/profile.hpp"
#include "sky/scenes/play/play_scene.hpp"

namespace sky {

// When a verdict is drawn on the field, the panel keeps within this much of the screen's right
// edge, or of the bottom edge if it is upright.
constexpr Point game_over_room{360, 476};

// An overlay for directly above `game`, whose run has just been stored.
[[nodiscard]] std::unique_ptr<Scene> make_game_over_scene(Services& services, PlayScene& game,
                                                          Standing standing);

}  // namespace sky
