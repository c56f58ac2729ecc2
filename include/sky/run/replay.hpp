#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "sky/run/input_log.hpp"
#include "sky/run/rules_data.hpp"
#include "sky/run/run_setup.hpp"

namespace sky {

// How a run came about. None of it changes the simulation; it decides where the score may stand.
struct RunMarks {
  bool practice = false;  // rewound, taken over, or begun at a checkpoint
  bool autopilot = false;
  bool edited_rules = false;  // played with --rules
  int speed_percent = 100;    // the slowest game speed used
  std::string daily;          // YYYY-MM-DD for a daily challenge
  bool old_rules = false;     // those of an earlier release; derived, and never stored

  // Whether its score may stand on a board.
  [[nodiscard]] bool ranked() const { return !practice && !autopilot && !edited_rules; }
  // Of all that apply, as in the result line.
  [[nodiscard]] std::vector<std::string_view> names() const;

  friend bool operator==(const RunMarks&, const RunMarks&) = default;
};

// A whole run. It carries its rules, so retuning the game never changes it.
struct Replay {
  static constexpr int max_ticks = 12 * 60 * 60 * ticks_per_second;

  RunSetup setup;
  RulesData rules;
  RunMarks marks;
  std::string player_name;
  InputLog inputs;
  std::vector<std::uint64_t> digests;  // after each whole second
  RunResult result;                    // after the last input
};

}  // namespace sky
