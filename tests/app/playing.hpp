#pragma once

#include "sky/profile/profile.hpp"
#include "sky/run/replay_file.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "support/arcade_harness.hpp"
#include "support/loading.hpp"

namespace sky::testing {

inline const RunSetup classic_shooter{.mode = "shooter-classic", .seed = 7};

// What the pilot does in `ticks`, as if a friend had played it.
inline Replay friends_replay(const RunSetup& setup, int ticks, const RunMarks& marks = {},
                             const RulesData& rules = shipped_rules()) {
  const std::unique_ptr<Run> run = open_run(blank_replay(setup, rules));
  while (run->tick() < ticks && !run->over()) run->step(run->pilot_input());
  Replay replay = run->replay();
  replay.marks = marks;
  replay.player_name = "Mei";
  return replay;
}

// The arcade with the steps that most of its tests share.
class Player : public ArcadeHarness {
 public:
  using ArcadeHarness::ArcadeHarness;

  void hold(SDL_Scancode key) { send(key_event(key, true)); }
  void release(SDL_Scancode key) { send(key_event(key, false)); }

  // Sits firing until the run ends. The run lasts as long as its game-over screen.
  Run& shoot_until_game_over() {
    Run& run = game().run();
    hold(SDL_SCANCODE_SPACE);
    EXPECT_TRUE(tick_until("game-over"));
    release(SDL_SCANCODE_SPACE);
    return run;
  }
  // The same, and then waits until the screen listens and has counted up.
  Run& lose() {
    Run& run = shoot_until_game_over();
    tick(45);
    return run;
  }
  void pause_and_choose(std::string_view translation_key) {
    press(SDL_SCANCODE_ESCAPE);
    click_widget(translation_key);
  }
  static SDL_Event drop_event(const std::string& path) {
    SDL_Event event{};
    event.drop.type = SDL_DROPFILE;
    event.drop.file = SDL_strdup(path.c_str());
    return event;
  }
  void drop(const Replay& replay) {
    const std::string path = services().data_folder + "/dropped.skyreplay";
    save_replay(path, replay);
    send(drop_event(path));
    settle();
  }

  [[nodiscard]] Profile& profile() { return services().profile; }
  [[nodiscard]] std::vector<RunRecord> board(const RunSetup& setup, const RunMarks& marks = {}) {
    return profile().top_ten(profile().board_for(setup, marks));
  }
  [[nodiscard]] std::string_view focused() { return form().widget_name(form().focus()); }
};

}  // namespace sky::testing
