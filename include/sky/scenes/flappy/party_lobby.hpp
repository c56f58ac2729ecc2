#pragma once

#include "sky/run/run.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// Players join, and it replaces itself with the match: two to four for a new `run`, and as many as
// before for one that has begun.
[[nodiscard]] std::unique_ptr<Scene> make_party_lobby(Services& services, std::unique_ptr<Run> run);

}  // namespace sky
