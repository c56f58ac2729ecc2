#pragma once

#include "sky/flappy/pilot.hpp"
#include "sky/flappy/world.hpp"
#include "sky/run/world_run.hpp"

namespace sky::flappy {

using FlappyRun = WorldRun<World, Pilot>;

}  // namespace sky::flappy
