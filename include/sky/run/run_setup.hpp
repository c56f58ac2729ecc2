#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <string>
#include <string_view>

namespace sky {

enum class Difficulty : std::uint8_t { easy, normal, hard };
constexpr std::array<std::string_view, 3> difficulty_names{"easy", "normal", "hard"};
constexpr std::string_view name_of(Difficulty difficulty) {
  return difficulty_names[static_cast<std::size_t>(difficulty)];
}

enum class Outcome : std::uint8_t { running, dead, cleared };
constexpr std::array<std::string_view, 3> outcome_names{"running", "dead", "cleared"};
constexpr std::string_view name_of(Outcome outcome) {
  return outcome_names[static_cast<std::size_t>(outcome)];
}

// With the rules and the inputs, all that decides a run.
struct RunSetup {
  std::string mode;
  std::uint32_t seed = 0;
  Difficulty difficulty = Difficulty::normal;
  int players = 1;
  // Where a campaign starts: 0 is stage 1, 1 its boss, 2 is stage 2, and so on.
  int checkpoint = 0;

  friend bool operator==(const RunSetup&, const RunSetup&) = default;
};

struct RunResult {
  int ticks = 0;
  int score = 0;
  Outcome outcome = Outcome::running;
  std::uint64_t digest = 0;

  friend bool operator==(const RunResult&, const RunResult&) = default;
};

// Something a world counted, such as kills or the longest chain, for statistics and achievements.
struct Stat {
  std::string_view name;
  int amount = 0;
};

}  // namespace sky
