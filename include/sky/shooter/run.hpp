#pragma once

#include "sky/run/world_run.hpp"
#include "sky/shooter/pilot/pilot.hpp"
#include "sky/shooter/world.hpp"

namespace sky::shooter {

using ShooterRun = WorldRun<World, Pilot>;

}  // namespace sky::shooter
