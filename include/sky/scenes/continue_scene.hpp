#pragma once

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// The suspended run, paused, or a list to choose from if there are several. Null if the only one
// cannot be loaded.
[[nodiscard]] std::unique_ptr<Scene> make_continue_scene(Services& services);

}  // namespace sky
