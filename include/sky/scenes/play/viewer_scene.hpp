#pragma once

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Plays a verified replay from its start.
[[nodiscard]] std::unique_ptr<Scene> make_viewer_scene(Services& services,
                                                       std::unique_ptr<Run> replay);

}  // namespace sky
