#pragma once

#include "sky/scenes/game_scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// `run` is a ShooterRun.
[[nodiscard]] std::unique_ptr<GameScene> make_shooter_scene(Services& services,
                                                            std::unique_ptr<Run> run);

}  // namespace sky
