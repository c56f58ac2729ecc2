#pragma once

#include "sky/scenes/play/play_scene.hpp"

namespace sky {

// An overlay for directly above `game`.
[[nodiscard]] std::unique_ptr<Scene> make_pause_scene(Services& services, PlayScene& game);

}  // namespace sky
