#pragma once

#include <memory>

#include "sky/platform/input/bindings.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

[[nodiscard]] std::unique_ptr<Scene> make_settings_scene(Services& services);
// The table of every player's keys and pad buttons.
[[nodiscard]] std::unique_ptr<Scene> make_controls_scene(Services& services);
// Waits for the key or button to put in `slot`.
[[nodiscard]] std::unique_ptr<Scene> make_rebind_scene(Services& services, BindingSlot slot);

}  // namespace sky
