#pragma once

#include "sky/scenes/play/play_scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Starts the campaign at a stage or boss, with the difficulty and players of `setup`.
[[nodiscard]] std::unique_ptr<Scene> make_practice_scene(Services& services, const RunSetup& setup);

}  // namespace sky
