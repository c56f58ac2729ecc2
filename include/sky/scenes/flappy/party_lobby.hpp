#pragma once

#include "sky/core/run_setup.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Two to four players join, and it replaces itself with a match of `setup` for that many.
[[nodiscard]] std::unique_ptr<Scene> make_party_lobby(Services& services, const RunSetup& setup);

}  // namespace sky
