#pragma once

#include "sky/core/world_run.hpp"
#include "sky/shooter/pilot.hpp"
#include "sky/shooter/world.hpp"

namespace sky::shooter {

using ShooterRun = WorldRun<World, Pilot>;

}  // namespace sky::shooter
