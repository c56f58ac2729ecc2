#pragma once

#include "sky/core/world_run.hpp"
#include "sky/flappy/pilot.hpp"
#include "sky/flappy/world.hpp"

namespace sky::flappy {

using FlappyRun = WorldRun<World, Pilot>;

}  // namespace sky::flappy
