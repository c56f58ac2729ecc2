#pragma once

#include "sky/profile/records.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// The suspended run, paused, or a list to choose from if there are several. Null if there is
// none.
[[nodiscard]] std::unique_ptr<Scene> make_continue_scene(Services& services);

// Puts a waiting run on record with the score that it has, in the background.
void end_waiting_run(Services& services, const SuspendedRun& waiting);

}  // namespace sky
