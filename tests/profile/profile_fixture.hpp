#pragma once

#include <gmock/gmock.h>

#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/profile.hpp"
#include "sky/profile/storage/database.hpp"
#include "support/loading.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_rules.hpp"
#include "support/time_zone.hpp"
#include "support/toy_run.hpp"
#include "support/wandering_hands.hpp"

namespace sky::testing {

// A profile in a folder of its own, with a clock that the test moves.
class WithProfile : public ::testing::Test {
 protected:
  static constexpr std::int64_t ms_per_day = std::int64_t{24} * 60 * 60 * 1000;

  [[nodiscard]] std::unique_ptr<Profile> another_copy() {
    return std::make_unique<Profile>(folder.path(), shipped,
                                     ProfileOptions{.now_ms = [this] { return ++now_ms; }});
  }
  void reopen() {
    profile.reset();
    profile = another_copy();
  }
  // What holds at once must still hold after a restart.
  void now_and_after_reopening(const std::function<void()>& check) {
    check();
    SCOPED_TRACE("after reopening");
    reopen();
    check();
  }

  // Finishes a toy run, which can have any score but does not verify as its mode.
  Standing score(int points, const RunSetup& setup = {"flappy-classic"}, const RunMarks& marks = {},
                 std::string_view name = "") {
    Replay blank = blank_replay(setup, shipped);
    blank.marks = marks;
    return finish_toy(*profile, std::move(blank), points, name);
  }
  static Standing finish_toy(Profile& into, Replay blank, int points, std::string_view name = "") {
    ToyRun run(std::move(blank));
    while (run.score() < points) run.step({ToyWorld::scoring});
    run.step({ToyWorld::ending});
    return into.finish(run, name);
  }
  [[nodiscard]] std::unique_ptr<sky::Run> real_run(const RunSetup& setup, int ticks) const {
    std::unique_ptr<sky::Run> run = open_replay(blank_replay(setup, shipped), "test");
    WanderingHands(setup.seed, setup.players).play(*run, ticks);
    return run;
  }

  // Null if none is waiting.
  [[nodiscard]] std::unique_ptr<sky::Run> continue_latest() const {
    const std::vector<SuspendedRun> waiting = profile->suspended();
    return waiting.empty() ? nullptr : continued(*profile, waiting.front());
  }
  [[nodiscard]] std::vector<int> top_scores(const RunSetup& setup = {"flappy-classic"},
                                            const RunMarks& marks = {}) const {
    std::vector<int> scores;
    for (const RunRecord& run : profile->top_ten(profile->board_for(setup, marks))) {
      scores.push_back(run.score);
    }
    return scores;
  }
  [[nodiscard]] std::vector<ProfileProblem::Kind> problems() const {
    profile->wait_until_written();
    std::vector<ProfileProblem::Kind> kinds;
    while (const auto problem = profile->next_problem()) kinds.push_back(problem->kind);
    return kinds;
  }
  [[nodiscard]] std::string file() const { return folder.file("profile.sqlite3"); }
  [[nodiscard]] Database database() const {
    if (profile) profile->wait_until_written();
    return {file(), Database::Access::create, 5000};
  }

  TimeZone utc{"UTC0"};
  ScratchFolder folder;
  RulesData shipped = source_rules();
  std::int64_t now_ms = 20'000 * ms_per_day + ms_per_day / 2;
  std::unique_ptr<Profile> profile = another_copy();
};

}  // namespace sky::testing
