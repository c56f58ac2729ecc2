#pragma once

#include "sky/profile/records.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

struct Loading {
  RunLoader load;
  // What the scene beneath would do with the run.
  std::function<Transition(LoadedRun)> then;
  std::string_view title_key = "loading.replay";
  std::string_view failure_key = "profile_problem.cannot_read";
  std::function<void()> failed;  // may be empty
};

// An overlay that loads a run in the background. If that takes more than a moment, it shows its
// progress and can be cancelled.
[[nodiscard]] std::unique_ptr<Scene> make_loading_scene(Services& services, Loading loading);

}  // namespace sky
