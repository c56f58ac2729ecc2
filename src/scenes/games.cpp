#include "sky/scenes/games.hpp"

#include "sky/scenes/flappy/bird_picker.hpp"
#include "sky/scenes/flappy/flappy_controls.hpp"
#include "sky/scenes/flappy/party_lobby.hpp"
#include "sky/scenes/shooter/practice_scene.hpp"
#include "sky/scenes/shooter/shooter_controls.hpp"
#include "sky/scenes/shooter/shooter_view.hpp"

namespace sky {

const GameScreens& screens_of(const Game& game) {
  static constexpr auto screens = std::to_array<GameScreens>({
      {"shooter", shooter::make_shooter_view, shooter::make_shooter_controls, "menu.practice",
       "target", make_practice_scene},
      {"flappy", flappy::make_flappy_view, flappy::make_flappy_controls, "menu.birds", "bird",
       make_bird_picker, make_party_lobby, announce_new_birds},
  });
  return *std::ranges::find(screens, game.id, &GameScreens::game);
}

const GameScreens& screens_of(const Run& run) { return screens_of(game_of(run.setup().mode)); }

std::unique_ptr<GameView> make_view(Services& services, std::unique_ptr<Run> run) {
  const std::optional<int> best = services.profile.best(services.profile.board_of(run->replay()));
  const GameScreens& screens = screens_of(*run);
  std::unique_ptr<GameView> view = screens.make_view(services, std::move(run));
  view->show_best(best, false);
  return view;
}

std::unique_ptr<PlayScene> play(Services& services, std::unique_ptr<Run> run) {
  return std::make_unique<PlayScene>(services, make_view(services, std::move(run)));
}

bool needs_lobby(const Run& run) {
  return run.setup().players > 1 && screens_of(run).make_lobby != nullptr;
}

std::unique_ptr<Scene> make_lobby(Services& services, std::unique_ptr<Run> run) {
  const GameScreens& screens = screens_of(*run);
  return screens.make_lobby(services, std::move(run));
}

Standing store_run(Services& services, Run& run) {
  const GameScreens& screens = screens_of(run);
  const int best_before = services.profile.best_of_game(screens.game);
  Standing standing = services.profile.finish(run, services.settings.player_name);
  const Strings& strings = services.strings;
  for (const Achievement* earned : standing.earned) {
    const auto words = [&](std::string_view part) {
      return strings(Phrase("achievements.{}.{}", earned->id, part));
    };
    services.notices.show({std::string(strings.format("game_over.achievement", words("name"))),
                           std::string(words("hint")), "trophy", theme::gold});
  }
  if (screens.announce_unlocks != nullptr) {
    screens.announce_unlocks(services, best_before, services.profile.best_of_game(screens.game));
  }
  return standing;
}

}  // namespace sky
