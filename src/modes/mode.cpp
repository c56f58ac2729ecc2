#include "sky/modes/mode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "sky/core/text.hpp"
#include "sky/flappy/run.hpp"
#include "sky/shooter/run.hpp"

namespace sky {
namespace {

template <class GameRun>
std::unique_ptr<Run> open_as(Replay replay) {
  return std::make_unique<GameRun>(std::move(replay));
}

constexpr auto open_shooter = open_as<shooter::ShooterRun>;
constexpr auto open_flappy = open_as<flappy::FlappyRun>;

constexpr std::array only_normal{Difficulty::normal};
constexpr std::array normal_and_hard{Difficulty::normal, Difficulty::hard};
constexpr std::array easy_to_hard{Difficulty::easy, Difficulty::normal, Difficulty::hard};

// clang-format off
constexpr std::array<Mode, 6> modes{{
    // id                game       difficulties  players checkpoints daily  rules_folder
    {"shooter-campaign", "shooter", easy_to_hard,    2,       10,     false, "shooter/", open_shooter},
    {"shooter-endless",  "shooter", easy_to_hard,    2,        1,     true,  "shooter/", open_shooter},
    {"shooter-classic",  "shooter", only_normal,     1,        1,     false, "",         open_shooter},
    {"flappy-arcade",    "flappy",  easy_to_hard,    4,        1,     true,  "",         open_flappy},
    {"flappy-classic",   "flappy",  only_normal,     1,        1,     false, "",         open_flappy},
    {"flappy-wide",      "flappy",  normal_and_hard, 1,        1,     false, "",         open_flappy},
}};
// clang-format on

bool reads(const Mode& mode, std::string_view path) {
  const std::string_view folder = mode.rules_folder;
  return same_word(path, fmt::format("{}.toml", mode.id)) ||
         (!folder.empty() && same_word(path.substr(0, folder.size()), folder));
}

template <class Items, class NameOf>
std::string listed(const Items& items, NameOf name_of_item) {
  std::vector<std::string_view> names(items.size());
  std::ranges::transform(items, names.begin(), name_of_item);
  return fmt::format("{}", fmt::join(names, ", "));
}

}  // namespace

std::span<const Mode> all_modes() { return modes; }

const Mode* find_mode(std::string_view id) {
  const Mode* found = std::ranges::find(modes, id, &Mode::id);
  return found == modes.end() ? nullptr : found;
}

std::optional<std::string> fault_in(const RunSetup& setup, const RunMarks& marks) {
  const Mode* mode = find_mode(setup.mode);
  if (mode == nullptr) {
    return fmt::format("unknown mode '{}'; the modes are {}", setup.mode, listed(modes, &Mode::id));
  }
  if (std::ranges::count(mode->difficulties, setup.difficulty) == 0) {
    return fmt::format("{} has no difficulty '{}'; it has {}", mode->id, name_of(setup.difficulty),
                       listed(mode->difficulties, [](Difficulty one) { return name_of(one); }));
  }
  if (setup.players < 1 || setup.players > mode->most_players) {
    return fmt::format("{} cannot have {} players; its most is {}", mode->id, setup.players,
                       mode->most_players);
  }
  // Edited rules may add stages, and refuse for themselves one that they lack.
  const bool may_have_more = marks.edited_rules && mode->checkpoints > 1;
  if (setup.checkpoint < 0 || (setup.checkpoint >= mode->checkpoints && !may_have_more)) {
    return fmt::format("{} has no checkpoint {}; its last is {}", mode->id, setup.checkpoint,
                       mode->checkpoints - 1);
  }
  return std::nullopt;
}

Replay blank_replay(const RunSetup& setup, const RulesData& rules) {
  Replay replay{.setup = setup};
  replay.marks.practice = setup.checkpoint > 0;
  replay.rules.origin = rules.origin;
  replay.rules.has_asset = rules.has_asset;
  const Mode* mode = find_mode(setup.mode);
  for (const auto& file : rules.files) {
    if (mode != nullptr && reads(*mode, file.first)) replay.rules.files.insert(file);
  }
  return replay;
}

std::unique_ptr<Run> open_run(Replay replay) {
  const Mode& mode = *find_mode(replay.setup.mode);
  return mode.open(std::move(replay));
}

}  // namespace sky
