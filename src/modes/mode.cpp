#include "sky/modes/mode.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <array>
#include <vector>

#include "sky/core/text.hpp"

namespace sky {
namespace {

constexpr std::array games{&shooter_game, &flappy_game};

constexpr auto achievements_of_any_game = std::to_array<Achievement>({
    {"daily_flyer", "", "daily_streak", in_one_run, 1, "calendar"},
    {"week_in_the_sky", "", "daily_streak", in_one_run, 7, "flame"},
});

template <class Item>
std::vector<Item> of_every_game(std::span<const Item> Game::* list,
                                std::span<const Item> more = {}) {
  std::vector<Item> items;
  for (const Game* game : games) std::ranges::copy(game->*list, std::back_inserter(items));
  std::ranges::copy(more, std::back_inserter(items));
  return items;
}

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

std::span<const Game* const> all_games() { return games; }

std::span<const Mode> all_modes() {
  static const std::vector modes = of_every_game(&Game::modes);
  return modes;
}

std::span<const Achievement> all_achievements() {
  static const auto all = of_every_game<Achievement>(&Game::achievements, achievements_of_any_game);
  return all;
}

const Mode* find_mode(std::string_view id) {
  const auto found = std::ranges::find(all_modes(), id, &Mode::id);
  return found == all_modes().end() ? nullptr : &*found;
}

const Game& game_of(std::string_view mode) {
  return **std::ranges::find(games, find_mode(mode)->game, &Game::id);
}

int count_checkpoints(const RunSetup& setup, const RulesData& rules) {
  if (!find_mode(setup.mode)->has_checkpoints) return 1;
  return game_of(setup.mode).count_checkpoints(rules, setup);
}

std::optional<std::string> fault_in(const RunSetup& setup, const RulesData* rules) {
  const Mode* mode = find_mode(setup.mode);
  if (mode == nullptr) {
    return fmt::format("unknown mode '{}'; the modes are {}", setup.mode,
                       listed(all_modes(), &Mode::id));
  }
  if (!std::ranges::contains(mode->difficulties, setup.difficulty)) {
    return fmt::format("{} has no difficulty '{}'; it has {}", mode->id, name_of(setup.difficulty),
                       listed(mode->difficulties, [](Difficulty one) { return name_of(one); }));
  }
  if (setup.players < 1 || setup.players > mode->most_players) {
    return fmt::format("{} cannot have {} players; its most is {}", mode->id, setup.players,
                       mode->most_players);
  }
  if (setup.checkpoint == 0 || (mode->has_checkpoints && rules == nullptr)) return std::nullopt;
  const int last = mode->has_checkpoints ? count_checkpoints(setup, *rules) - 1 : 0;
  if (setup.checkpoint > 0 && setup.checkpoint <= last) return std::nullopt;
  return fmt::format("{} has no checkpoint {}; its last is {}", mode->id, setup.checkpoint, last);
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
  const Game& game = game_of(replay.setup.mode);
  return game.open(std::move(replay));
}

}  // namespace sky
