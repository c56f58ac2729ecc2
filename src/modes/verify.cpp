#include "sky/modes/verify.hpp"

#include <algorithm>

#include "sky/files/file_error.hpp"
#include "sky/modes/mode.hpp"
#include "sky/run/replay_file.hpp"

namespace sky {

std::unique_ptr<Run> open_replay(Replay replay, std::string_view name) {
  if (const auto fault = fault_in(replay.setup)) throw FileError(name, *fault);
  return open_run(std::move(replay));
}

std::unique_ptr<Run> verify_replay(Replay replay, std::string_view name, Source source,
                                   const ProgressListener& progress) {
  const RunResult claimed = replay.result;
  std::unique_ptr<Run> run = open_replay(std::move(replay), name);
  std::int64_t excess_work = 0;
  while (!run->desync_tick() && run->step_recorded()) {
    excess_work = std::max<std::int64_t>(0, excess_work + run->work() - replay_work_per_tick);
    if (source == Source::file && excess_work > replay_work_in_a_burst) {
      throw FileError(name, cause::too_much_work(run->tick()));
    }
    report_progress(progress, run->tick(), claimed.ticks);
  }
  if (!run->desync_tick() && run->result() == claimed) return run;

  if (run->tick() == claimed.ticks && run->score() != claimed.score) {
    throw FileError(name, cause::false_score(run->tick(), claimed.score, run->score()));
  }
  throw FileError(name, cause::desync(run->tick()));
}

std::unique_ptr<Run> load_verified_replay(std::string_view path, const RulesData& shipped,
                                          const ProgressListener& progress) {
  Replay replay = load_replay(path);
  derive_marks(replay, shipped, Source::file);
  return verify_replay(std::move(replay), path, Source::file, progress);
}

void report_progress(const ProgressListener& progress, int tick, int ticks) {
  if (progress && tick % ticks_per_second == 0) progress(100 * tick / ticks);
}

}  // namespace sky
