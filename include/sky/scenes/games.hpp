#pragma once

#include <memory>

#include "sky/profile/profile.hpp"
#include "sky/scenes/play/play_scene.hpp"

namespace sky {

// What a Game has on screen.
struct GameScreens {
  std::string_view game;
  std::unique_ptr<GameView> (*make_view)(const UiContext&, std::unique_ptr<Run>);
  std::unique_ptr<Controls> (*make_controls)(Services&, GameView&);
  // The one further button on its card.
  std::string_view extra_key;
  std::string_view extra_icon;
  std::unique_ptr<Scene> (*make_extra)(Services&, const RunSetup&);
  // Where several players join before a run, or take it up again; null if they need not.
  std::unique_ptr<Scene> (*make_lobby)(Services&, std::unique_ptr<Run>) = nullptr;
  // Tells of what a new best score in the game has unlocked; may be null.
  void (*announce_unlocks)(Services&, int best_before, int best) = nullptr;
};

[[nodiscard]] const GameScreens& screens_of(const Game& game);
[[nodiscard]] const GameScreens& screens_of(const Run& run);

// These two show `run` at the tick where it stands.
[[nodiscard]] std::unique_ptr<GameView> make_view(Services& services, std::unique_ptr<Run> run);
[[nodiscard]] std::unique_ptr<PlayScene> play(Services& services, std::unique_ptr<Run> run);
// Whether the players of `run` must join before it is played, and the scene in which they do.
[[nodiscard]] bool needs_lobby(const Run& run);
[[nodiscard]] std::unique_ptr<Scene> make_lobby(Services& services, std::unique_ptr<Run> run);
// Every finished run is stored through here, so that nothing is earned unannounced.
Standing store_run(Services& services, Run& run);

}  // namespace sky
