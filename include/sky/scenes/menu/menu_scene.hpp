#pragma once

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// The bottom of the stack: a card for each game, and the way to every other screen.
[[nodiscard]] std::unique_ptr<Scene> make_menu_scene(Services& services);

}  // namespace sky
