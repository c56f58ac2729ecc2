#pragma once

#include <array>
#include <cstdint>
#include <memory>
#include <span>
#include <string_view>

#include "sky/run/run.hpp"

namespace sky {

// A stat over many runs.
struct Total {
  std::int64_t sum = 0;
  std::int64_t most = 0;  // in one run
};
using Measure = std::int64_t Total::*;
constexpr Measure in_all = &Total::sum;
constexpr Measure in_one_run = &Total::most;

struct Mode {
  std::string_view id;    // "shooter-classic"; its rules file is this plus ".toml"
  std::string_view game;  // "shooter"
  std::span<const Difficulty> difficulties;
  int most_players = 1;
  bool has_checkpoints = false;   // see RunSetup::checkpoint
  bool daily = false;             // its game's daily challenge is played in this mode
  std::string_view rules_folder;  // further rules files that it reads, such as "shooter/"
};
inline constexpr std::array only_normal{Difficulty::normal};
inline constexpr std::array normal_and_hard{Difficulty::normal, Difficulty::hard};
inline constexpr std::array easy_to_hard{Difficulty::easy, Difficulty::normal, Difficulty::hard};

// A figure on the Records screen. Its words are the translation "statistic.STAT".
struct Statistic {
  std::string_view stat;
  Measure measure;
  std::string_view icon;  // below ui/icon/
};

// Its words are the translations "achievements.ID.name" and "achievements.ID.hint". Each points at
// something in a game that a player might not find alone.
struct Achievement {
  std::string_view id;
  std::string_view scope;  // a game, a mode, or empty for all
  std::string_view stat;
  Measure measure;
  int goal;
  std::string_view icon;  // below ui/icon/
};

// All that the menu, the profile, replays and the command line know of one game.
struct Game {
  std::string_view id;          // also the name of its scene
  std::span<const Mode> modes;  // in the order of the menu
  std::span<const Statistic> statistics;
  std::span<const Achievement> achievements;
  std::uint32_t color = 0;  // 0xRRGGBB
  std::string_view emblem;  // a sprite
  int demo_checkpoint = 0;  // where the pilot on its card begins
  std::unique_ptr<Run> (*open)(Replay) = nullptr;
  // How many a mode has under these rules; null if no mode has any. Throws FileError.
  int (*count_checkpoints)(const RulesData&, const RunSetup&) = nullptr;
};

extern const Game shooter_game;
extern const Game flappy_game;

}  // namespace sky
