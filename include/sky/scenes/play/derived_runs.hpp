#pragma once

#include "sky/profile/records.hpp"
#include "sky/scenes/play/play_scene.hpp"

// Every run that follows from another is made here, which decides its rules, day and marks.
namespace sky {

// At tick 0, under the shipped rules.
[[nodiscard]] std::unique_ptr<Run> new_run(const RunSetup& setup, const RunMarks& marks = {});
// `setup`, as today's challenge.
[[nodiscard]] std::unique_ptr<Run> daily_run(Services& services, const RunSetup& setup);

// It has today's rules, unless they were edited, and after a daily is today's challenge. A race is
// run again, and takes its ghost from `played`.
[[nodiscard]] std::unique_ptr<Scene> retry(Services& services, PlayScene& played);
// A new run on the course and rules of a verified replay, against its ghost.
[[nodiscard]] std::unique_ptr<Scene> race(Services& services, std::unique_ptr<Run> replay);
// These two hand over control, as practice.
[[nodiscard]] std::unique_ptr<Scene> take_over(Services& services, std::unique_ptr<GameView> view);
void rewind(PlayScene& played, int ticks);
// Paused, or in its lobby.
[[nodiscard]] std::unique_ptr<Scene> continue_run(Services& services, const SuspendedRun& waiting,
                                                  LoadedRun loaded);

}  // namespace sky
