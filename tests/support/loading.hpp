#pragma once

#include "sky/profile/profile.hpp"

// What the scenes do in the background, done at once.
namespace sky::testing {

inline std::unique_ptr<Run> stored_replay(Profile& profile, RunId id) {
  return profile.replay_loader(id)({}).run;
}

inline std::unique_ptr<Run> continued(Profile& profile, const SuspendedRun& waiting) {
  std::unique_ptr<Run> run = profile.waiting_loader(waiting)({}).run;
  profile.resume(waiting, *run);
  return run;
}

}  // namespace sky::testing
