#pragma once

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// An overlay that edits the player's name, and calls `renamed` if they confirm it.
[[nodiscard]] std::unique_ptr<Scene> make_name_scene(Services& services,
                                                     std::function<void()> renamed);

}  // namespace sky
