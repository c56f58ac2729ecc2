#pragma once

#include "sky/run/replay.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Writes a .skyreplay in the data folder's "replays", opens that folder, and tells the player.
void share_replay(Services& services, const Replay& replay);

}  // namespace sky
