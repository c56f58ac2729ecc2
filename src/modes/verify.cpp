#include "sky/modes/verify.hpp"

#include <fmt/format.h>

#include "sky/core/file_error.hpp"
#include "sky/core/replay_file.hpp"
#include "sky/modes/mode.hpp"

namespace sky {

std::unique_ptr<Run> open_replay(Replay replay, std::string_view name) {
  if (const auto fault = fault_in(replay.setup, replay.marks)) throw FileError(name, *fault);
  return open_run(std::move(replay));
}

std::unique_ptr<Run> verify_replay(Replay replay, std::string_view name) {
  const RunResult claimed = replay.result;
  std::unique_ptr<Run> run = open_replay(std::move(replay), name);
  while (!run->desync_tick() && run->step_recorded()) {
  }
  if (!run->desync_tick() && run->result() == claimed) return run;

  std::string cause = "playing its inputs does not give the state that it recorded";
  if (run->tick() == claimed.ticks && run->score() != claimed.score) {
    cause = fmt::format("it claims a score of {}, but plays to {}", claimed.score, run->score());
  }
  throw FileError(name, fmt::format("desync at tick {}: {}", run->tick(), cause));
}

std::unique_ptr<Run> load_verified_replay(std::string_view path) {
  return verify_replay(load_replay(path), path);
}

}  // namespace sky
