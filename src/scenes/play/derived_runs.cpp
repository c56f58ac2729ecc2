#include "sky/scenes/play/derived_runs.hpp"

#include "sky/platform/assets.hpp"
#include "sky/scenes/games.hpp"

namespace sky {
namespace {

void make_todays_challenge(Services& services, Replay& blank) {
  const int today = services.profile.today();
  blank.marks.daily = date_of(today);
  blank.setup.seed = daily_seed(today);
}

Replay rematch_of(Services& services, const Run& run) {
  const RunMarks& was = run.marks();
  Replay blank = blank_replay(run.setup(), run.rules());
  blank.setup.players = 1;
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
    make_todays_challenge(services, blank);
  } else if (!same_seed) {
    blank.setup.seed = services.next_seed();
  }
  return blank;
}

void make_practice(Run& run) {
  run.take_over();
  run.marks().practice = true;
  run.marks().autopilot = false;
}

}  // namespace

std::unique_ptr<Run> new_run(const RunSetup& setup, const RunMarks& marks) {
  Replay blank = blank_replay(setup, shipped_rules());
  blank.marks = marks;
  return open_run(std::move(blank));
}

std::unique_ptr<Run> daily_run(Services& services, const RunSetup& setup) {
  Replay blank = blank_replay(setup, shipped_rules());
  make_todays_challenge(services, blank);
  return open_run(std::move(blank));
}

std::unique_ptr<Scene> retry(Services& services, PlayScene& played) {
  const Run& run = played.run();
  std::unique_ptr<Run> ghost = played.view().take_ghost();
  // A race that an update overtook cannot be run again, since its ghost flew by the old rules.
  if (run.marks().old_rules && !run.marks().practice) ghost.reset();
  std::unique_ptr<GameView> view = make_view(
      services,
      open_run(ghost ? rematch_of(services, run) : retry_of(services, run, played.keeps_seed)));
  view->race(std::move(ghost));
  std::unique_ptr<Controls> controls = played.controls().handed_on_to(*view);
  auto next = std::make_unique<PlayScene>(services, std::move(view), std::move(controls));
  next->keeps_seed = played.keeps_seed;
  return next;
}

std::unique_ptr<Scene> race(Services& services, std::unique_ptr<Run> replay) {
  std::unique_ptr<PlayScene> scene = play(services, open_run(rematch_of(services, *replay)));
  scene->view().race(std::move(replay));
  return scene;
}

std::unique_ptr<Scene> take_over(Services& services, std::unique_ptr<GameView> view) {
  make_practice(view->run());
  auto scene = std::make_unique<PlayScene>(services, std::move(view));
  scene->resume();
  return scene;
}

void rewind(PlayScene& played, int ticks) {
  played.view().seek(played.run().tick() - ticks);
  make_practice(played.run());
  played.resume();
}

std::unique_ptr<Scene> continue_run(Services& services, const SuspendedRun& waiting,
                                    LoadedRun loaded) {
  services.profile.resume(waiting, *loaded.run);
  if (needs_lobby(*loaded.run)) return make_lobby(services, std::move(loaded.run));
  std::unique_ptr<PlayScene> scene = play(services, std::move(loaded.run));
  scene->view().race(std::move(loaded.ghost));
  scene->begin_paused();
  return scene;
}

}  // namespace sky
