#include "sky/scenes/games.hpp"

#include "sky/core/daily.hpp"
#include "sky/modes/mode.hpp"
#include "sky/platform/assets.hpp"
#include "sky/scenes/flappy/bird_picker.hpp"
#include "sky/scenes/flappy/flappy_scene.hpp"
#include "sky/scenes/flappy/party_lobby.hpp"
#include "sky/scenes/play/viewer_scene.hpp"
#include "sky/scenes/shooter/practice_scene.hpp"
#include "sky/scenes/shooter/shooter_scene.hpp"

namespace sky {

namespace {

const Game& game_of(const Run& run) {
  return *std::ranges::find(all_games(), find_mode(run.setup().mode)->game, &Game::id);
}

}  // namespace

std::span<const Game> all_games() {
  static constexpr std::array<Game, 2> games{{
      {"shooter", rgb(0x38bdf8), 1, make_shooter_scene, "menu.practice", "target",
       make_practice_scene, nullptr},
      {"flappy", rgb(0xfacc15), 0, make_flappy_scene, "menu.birds", "bird", make_bird_picker,
       make_party_lobby},
  }};
  return games;
}

std::unique_ptr<Run> new_run(const RunSetup& setup, const RunMarks& marks) {
  Replay blank = blank_replay(setup, shipped_rules());
  blank.marks = marks;
  return open_run(std::move(blank));
}

Replay rematch_of(Services& services, const Run& run) {
  const RunMarks& was = run.marks();
  Replay blank = blank_replay(run.setup(), run.rules());
  blank.marks.edited_rules = was.edited_rules;
  blank.marks.old_rules = was.old_rules;
  blank.marks.practice |= was.old_rules;  // their boards take no new runs
  if (was.daily == date_of(services.profile.today())) blank.marks.daily = was.daily;
  return blank;
}

Replay retry_of(Services& services, const Run& run, bool same_seed) {
  const RunMarks& was = run.marks();
  Replay blank = blank_replay(run.setup(), was.old_rules ? shipped_rules() : run.rules());
  blank.marks.edited_rules = was.edited_rules;
  blank.marks.autopilot = was.autopilot;
  if (!was.daily.empty()) {
    blank.marks.daily = date_of(services.profile.today());
    blank.setup.seed = daily_seed(services.profile.today());
  } else if (!same_seed) {
    blank.setup.seed = services.next_seed();
  }
  return blank;
}

std::unique_ptr<GameScene> make_game_scene(Services& services, std::unique_ptr<Run> run) {
  const Game& game = game_of(*run);
  return game.make_scene(services, std::move(run));
}

bool needs_lobby(const Run& run) {
  return run.setup().players > 1 && game_of(run).make_lobby != nullptr;
}

std::unique_ptr<Scene> make_lobby(Services& services, std::unique_ptr<Run> run) {
  const Game& game = game_of(*run);
  return game.make_lobby(services, std::move(run));
}

Standing store_run(Services& services, Run& run) {
  Standing standing = services.profile.finish(run, services.settings.player_name);
  const Strings& strings = services.strings;
  for (const Achievement* earned : standing.earned) {
    const auto words = [&](std::string_view part) {
      return strings(Phrase("achievements.{}.{}", earned->id, part));
    };
    services.notices.show({std::string(strings.format("game_over.achievement", words("name"))),
                           std::string(words("hint")), "trophy", theme::gold});
  }
  return standing;
}

std::unique_ptr<Scene> watch_replay(Services& services, std::unique_ptr<Run> replay) {
  replay->seek(0);
  return make_viewer_scene(services, make_game_scene(services, std::move(replay)));
}

std::unique_ptr<Scene> race_replay(Services& services, std::unique_ptr<Run> replay) {
  Replay blank = rematch_of(services, *replay);
  blank.setup.players = 1;
  std::unique_ptr<GameScene> game = make_game_scene(services, open_run(std::move(blank)));
  game->race(std::move(replay));
  return game;
}

}  // namespace sky
