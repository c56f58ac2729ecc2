#pragma once

#include <functional>
#include <memory>
#include <string_view>

#include "sky/modes/rules_versions.hpp"
#include "sky/run/run.hpp"

namespace sky {

// A file may average this much Run::work in a tick, and run this far ahead of that.
constexpr std::int64_t replay_work_per_tick = 3000;
constexpr std::int64_t replay_work_in_a_burst = 100'000'000;

// Told now and then how many percent of a long simulation are done. It may throw, to stop it.
using ProgressListener = std::function<void(int percent)>;

// At tick 0, unverified. Throws FileError, naming `name`, if its setup or rules cannot be played.
[[nodiscard]] std::unique_ptr<Run> open_replay(Replay replay, std::string_view name);
// Re-simulates `replay`, and returns it standing at its last tick with snapshots from end to end,
// so that any seek is quick. Throws FileError, naming `name` and, for a desync, its tick. The
// player's own runs are not held to the limit on work.
[[nodiscard]] std::unique_ptr<Run> verify_replay(Replay replay, std::string_view name,
                                                 Source source = Source::file,
                                                 const ProgressListener& progress = {});
// The same for a .skyreplay file, with all its marks derived.
[[nodiscard]] std::unique_ptr<Run> load_verified_replay(std::string_view path,
                                                        const RulesData& shipped,
                                                        const ProgressListener& progress = {});

// Calls `progress`, if there is one, after each second of play.
void report_progress(const ProgressListener& progress, int tick, int ticks);

}  // namespace sky
