#pragma once

#include <memory>

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Leaderboards, replays, statistics and achievements.
[[nodiscard]] std::unique_ptr<Scene> make_records_scene(Services& services);

}  // namespace sky
