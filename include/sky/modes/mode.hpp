#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sky/run/run.hpp"

namespace sky {

// One row of the table that the menu, leaderboards, replays and command line all read.
struct Mode {
  std::string_view id;    // "shooter-classic"; its rules file is this plus ".toml"
  std::string_view game;  // "shooter"; also the name of its scene
  std::span<const Difficulty> difficulties;
  int most_players = 1;
  int checkpoints = 1;            // places where a run may start; see RunSetup::checkpoint
  bool daily = false;             // its game's daily challenge is played in this mode
  std::string_view rules_folder;  // further rules files that it reads, such as "shooter/"
  std::unique_ptr<Run> (*open)(Replay);
};

// Grouped by game, in the order of the menu.
[[nodiscard]] std::span<const Mode> all_modes();
[[nodiscard]] const Mode* find_mode(std::string_view id);
// Why `setup` cannot be played, as one line, if it cannot.
[[nodiscard]] std::optional<std::string> fault_in(const RunSetup& setup,
                                                  const RunMarks& marks = {});
// The empty record of a new run, holding the part of `rules` that its mode reads.
[[nodiscard]] Replay blank_replay(const RunSetup& setup, const RulesData& rules);
// At tick 0. Its setup must have no fault. Throws FileError if its rules have one.
std::unique_ptr<Run> open_run(Replay replay);

}  // namespace sky
