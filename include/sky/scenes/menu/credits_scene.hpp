#pragma once

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Names the licence, the typeface and the libraries.
[[nodiscard]] std::unique_ptr<Scene> make_credits_scene(Services& services);

}  // namespace sky
