#pragma once

#include "sky/run/run_setup.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

[[nodiscard]] std::unique_ptr<Scene> make_bird_picker(Services& services, const RunSetup& setup);

void announce_new_birds(Services& services, int best_before, int best);

}  // namespace sky
