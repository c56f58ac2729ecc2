#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <memory>
#include <string>

#include "sky/modes/game.hpp"
#include "sky/modes/verify.hpp"

namespace sky {

constexpr std::size_t board_size = 10;
constexpr std::size_t recent_runs_kept = 20;
constexpr std::size_t suspended_runs_kept = 6;

// Runs compete only with runs that agree in all of this.
struct Board {
  std::string mode;
  Difficulty difficulty = Difficulty::normal;
  int players = 1;
  int speed_percent = 100;
  std::string daily;        // YYYY-MM-DD, or empty
  std::uint64_t rules = 0;  // their version: a retune starts new boards

  friend bool operator==(const Board&, const Board&) = default;
};

// Later runs have greater ids.
using RunId = std::int64_t;

// A finished run.
struct RunRecord {
  RunId id = 0;
  Board board;
  RunMarks marks;    // but for `old_rules`, which Profile::marks_of adds
  std::string name;  // may be empty
  int score = 0;
  int ticks = 0;
  Outcome outcome = Outcome::dead;
  std::int64_t finished_at_ms = 0;
  bool pinned = false;

  // YYYY-MM-DD, in the player's time zone.
  [[nodiscard]] std::string date() const;
};

// A run that can be continued.
struct SuspendedRun {
  RunId id = 0;
  std::string mode;
  int score = 0;
  int ticks = 0;
};

// What tells such runs apart, beyond their mode.
struct RunStart {
  RunSetup setup;
  RunMarks marks;
};

struct LoadedRun {
  std::unique_ptr<Run> run;    // at its last tick
  std::unique_ptr<Run> ghost;  // what it was racing, if anything, at the same tick
};
// Reads a run and simulates it. That takes a while, so call it from a background task.
using RunLoader = std::function<LoadedRun(const ProgressListener&)>;

struct ProfileProblem {
  enum class Kind : std::uint8_t {
    rescued,  // it was damaged, and has been made again from what could be read
    damaged,  // and that could not be done, or it is another program's; it is left as it is
    newer,    // it is left as it is, and nothing is saved
    locked,   // by another program; changes wait in a file beside it
    cannot_read,
    cannot_save,
  };
  Kind kind = Kind::cannot_save;
  Error error;
};

}  // namespace sky
