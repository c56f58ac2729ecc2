#pragma once

#include <memory>
#include <span>

#include "sky/profile/profile.hpp"
#include "sky/scenes/game_scene.hpp"

namespace sky {

// The scenes of one game. Its modes are the rows of all_modes that name it.
struct Game {
  using MakeScreen = std::unique_ptr<Scene> (*)(Services&, const RunSetup&);

  std::string_view id;
  Color color;
  int demo_checkpoint;  // where the pilot on its card begins
  std::unique_ptr<GameScene> (*make_scene)(Services&, std::unique_ptr<Run>);
  // The one further button on its card.
  std::string_view extra_key;
  std::string_view extra_icon;
  MakeScreen make_extra;
  // Where several players join before a run, or take it up again; null if they need not.
  std::unique_ptr<Scene> (*make_lobby)(Services&, std::unique_ptr<Run>);
};

[[nodiscard]] std::span<const Game> all_games();

// At tick 0, under the shipped rules.
[[nodiscard]] std::unique_ptr<Run> new_run(const RunSetup& setup, const RunMarks& marks = {});

// These two give a blank record. The first has the same course and rules, to race a ghost on.
[[nodiscard]] Replay rematch_of(Services& services, const Run& run);
// The second has today's rules, unless they were edited, and after a daily is today's challenge.
[[nodiscard]] Replay retry_of(Services& services, const Run& run, bool same_seed);

// Shows `run` at the tick where it stands.
[[nodiscard]] std::unique_ptr<GameScene> make_game_scene(Services& services,
                                                         std::unique_ptr<Run> run);
// Whether the players of `run` must join before it is played, and the scene in which they do.
[[nodiscard]] bool needs_lobby(const Run& run);
[[nodiscard]] std::unique_ptr<Scene> make_lobby(Services& services, std::unique_ptr<Run> run);
// Every finished run is stored through here, so that no achievement is earned unannounced.
Standing store_run(Services& services, Run& run);
// The viewer, from the start of a verified replay.
[[nodiscard]] std::unique_ptr<Scene> watch_replay(Services& services, std::unique_ptr<Run> replay);
// A new run on the course of a verified replay, against its ghost.
[[nodiscard]] std::unique_ptr<Scene> race_replay(Services& services, std::unique_ptr<Run> replay);

}  // namespace sky
