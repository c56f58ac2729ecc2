#include "profile/profile_fixture.hpp"
#include "sky/profile/storage/file_lock.hpp"
#include "support/refusal.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;

using ::testing::IsEmpty;

class Suspending : public testing::WithProfile {
 protected:
  void expect_to_continue(const sky::Run& run) {
    EXPECT_EQ(profile->suspended().at(0).ticks, run.tick());
    const auto continued = continue_latest();
    ASSERT_NE(continued, nullptr);
    EXPECT_EQ(continued->result(), run.result());
    EXPECT_EQ(continued->inputs(), run.inputs());
    EXPECT_EQ(continued->marks(), run.marks());
  }
  static void fly_on(sky::Run& run, int ticks) {
    for (int tick = 0; tick < ticks; ++tick) run.step(run.pilot_input());
  }
  [[nodiscard]] std::vector<int> waiting_ticks() const {
    std::vector<int> ticks;
    for (const SuspendedRun& run : profile->suspended()) ticks.push_back(run.ticks);
    return ticks;
  }
  [[nodiscard]] std::int64_t rows_in(const std::string& table) const {
    return database().number("SELECT count(*) FROM " + table);
  }
};

TEST_F(Suspending, ContinuingAnyModeAtAnyTickEqualsPlayingStraightThrough) {
  Rng choices(1);
  for (const Mode& mode : all_modes()) {
    SCOPED_TRACE(mode.id);
    const RunSetup setup{.mode = std::string(mode.id), .seed = 3, .players = mode.most_players};
    const auto straight = real_run(setup, 0);
    auto stopping = real_run(setup, 0);
    for (int stop = 0; stop < 8; ++stop) {
      fly_on(*straight, choices.between(1, 130));
      while (stopping->tick() < straight->tick()) {
        stopping->step(straight->inputs().at(stopping->tick() + 1));
      }
      profile->suspend(*stopping);
      if (stop % 3 == 0) continue;
      if (stop % 3 == 1) reopen();
      stopping = continue_latest();
      ASSERT_NE(stopping, nullptr);
      ASSERT_EQ(stopping->result(), straight->result());
    }
    EXPECT_EQ(stopping->replay().digests, straight->replay().digests);
    EXPECT_TRUE(profile->finish(*stopping, "").ranked);
    EXPECT_THAT(profile->suspended(), IsEmpty());
    EXPECT_EQ(rows_in("suspended_inputs"), 0);
  }
  EXPECT_EQ(profile->recent_runs().size(), all_modes().size());
  EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(Suspending, EachSaveStoresOnlyWhatIsNew) {
  const auto run = real_run({"shooter-classic"}, 0);
  for (int save = 0; save < 5; ++save) {
    for (int tick = 0; tick < 20; ++tick) run->step({});
    profile->suspend(*run);
    profile->suspend(*run);
    profile->wait_until_written();  // or later saves would take the place of this one
  }
  EXPECT_EQ(database().number("SELECT count(*) FROM suspended_inputs WHERE lines = ?",
                              "0*20\n0*20\n0*20\n0*20\n0*20"),
            5);
}

TEST_F(Suspending, FollowsARewindAndAChangeOfSpeed) {
  const auto run = real_run({"shooter-endless"}, 200);
  profile->suspend(*run);
  profile->finish(*run, "");
  run->seek(50);
  fly_on(*run, 200);
  profile->suspend(*run);
  run->marks().speed_percent = 60;
  fly_on(*run, 10);
  profile->suspend(*run);
  now_and_after_reopening([&] { expect_to_continue(*run); });
  EXPECT_EQ(rows_in("suspended"), 1);
}

TEST_F(Suspending, AQuickGameOfAnotherModeDoesNotCostTheCampaign) {
  const auto campaign = real_run({"shooter-campaign"}, 100);
  profile->suspend(*campaign);
  profile->wait_until_written();
  const auto flight = real_run({"flappy-classic"}, 5);
  profile->suspend(*flight);
  EXPECT_EQ(profile->suspended().at(0).mode, "flappy-classic");
  profile->finish(*flight, "");
  now_and_after_reopening([&] { expect_to_continue(*campaign); });
}

TEST_F(Suspending, ANewRunLeavesAnEarlierOneOfItsModeWaiting) {
  const auto earlier = real_run({"shooter-classic", 1}, 100);
  profile->suspend(*earlier);
  reopen();
  profile->suspend(*real_run({"shooter-classic", 2}, 50));
  now_and_after_reopening([&] { EXPECT_THAT(waiting_ticks(), ElementsAre(50, 100)); });
  profile->finish(*continue_latest(), "");
  now_and_after_reopening([&] { expect_to_continue(*earlier); });
}

TEST_F(Suspending, WhatIsWaitingDoesNotDependOnHowFarTheDiskHasGot) {
  profile->suspend(*real_run({"shooter-classic"}, 10));
  reopen();
  Database slow_disk = database();
  slow_disk.run("BEGIN IMMEDIATE");

  const auto finished = real_run({"shooter-classic"}, 99);
  profile->suspend(*finished);
  profile->finish(*finished, "");
  for (int ticks = 20; ticks <= 70; ticks += 10) {
    profile->suspend(*real_run({.mode = "shooter-campaign", .checkpoint = ticks / 10}, ticks));
  }
  const auto check = [&] {
    ASSERT_THAT(waiting_ticks(), ElementsAre(70, 60, 50, 40, 30, 20, 10));
    EXPECT_EQ(profile->suspended_to_end().value_or(SuspendedRun{}).ticks, 10);
    const RunStart start = profile->start_of(profile->suspended().at(5));
    EXPECT_EQ(start.setup.checkpoint, 2);
    EXPECT_TRUE(start.marks.practice);
  };
  check();
  slow_disk.run("ROLLBACK");
  now_and_after_reopening(check);
}

TEST_F(Suspending, OneTooManyIsTheShortestButNeverTheLatestNorAnotherCopys) {
  for (const int ticks : {50, 20}) profile->suspend(*real_run({"shooter-campaign"}, ticks));
  reopen();
  const auto other = another_copy();
  other->suspend(*real_run({"shooter-campaign"}, 10));
  for (const int ticks : {60, 30, 40, 70, 5}) {
    EXPECT_FALSE(profile->suspended_to_end());
    profile->suspend(*real_run({"shooter-campaign"}, ticks));
  }
  EXPECT_EQ(profile->suspended_to_end().value_or(SuspendedRun{}).ticks, 20);
}

TEST_F(Suspending, PracticeUnlocksItsStageAtOnceAndDoesNotCostTheCampaign) {
  const auto campaign = real_run({"shooter-campaign"}, 100);
  profile->suspend(*campaign);
  const auto practice = real_run({.mode = "shooter-campaign", .checkpoint = 4}, 50);
  profile->suspend(*practice);
  now_and_after_reopening([&] { EXPECT_EQ(profile->checkpoint_reached("shooter-campaign"), 4); });
  profile->finish(*continue_latest(), "");
  expect_to_continue(*campaign);
}

TEST_F(Suspending, ARunOfAModeThatThisVersionLacksIsNotOffered) {
  profile->suspend(*real_run({"shooter-classic"}, 10));
  database().run("UPDATE suspended SET mode = 'pong'");
  reopen();
  EXPECT_THAT(profile->suspended(), IsEmpty());
}

TEST_F(Suspending, FinishedAndAutopilotRunsAreNotOffered) {
  profile->suspend(*real_run({"flappy-classic"}, 2000));
  const auto demonstration = real_run({"shooter-classic"}, 50);
  demonstration->marks().autopilot = true;
  profile->suspend(*demonstration);
  EXPECT_THAT(profile->suspended(), IsEmpty());
}

TEST_F(Suspending, TwoCopiesKeepBothTheirRuns) {
  const auto mine = real_run({"shooter-classic", 1}, 100);
  profile->suspend(*mine);
  profile->wait_until_written();
  auto other = another_copy();
  const auto theirs = real_run({"shooter-classic", 2}, 70);
  other->suspend(*theirs);
  other->wait_until_written();
  fly_on(*mine, 30);
  profile->suspend(*mine);
  EXPECT_EQ(rows_in("suspended"), 2);

  other->finish(*theirs, "");
  other.reset();
  reopen();
  expect_to_continue(*mine);
}

TEST_F(Suspending, ARunIsOfferedToAnotherCopyOnlyOnceItsOwnHasClosed) {
  const auto paused = real_run({"shooter-classic"}, 100);
  profile->suspend(*paused);
  profile->wait_until_written();
  auto other = another_copy();
  EXPECT_THAT(other->suspended(), IsEmpty());

  profile.swap(other);
  other.reset();
  expect_to_continue(*paused);
}

TEST_F(Suspending, LeavesNoLockFilesAfterClosingOrACrash) {
  profile->suspend(*real_run({"shooter-classic"}, 100));
  const std::int64_t owner = database().number("SELECT owner FROM suspended");
  const std::string lock_file = folder.file(std::to_string(owner) + ".sky-lock");
  EXPECT_TRUE(std::filesystem::exists(to_path(lock_file)));
  reopen();
  EXPECT_FALSE(std::filesystem::exists(to_path(lock_file)));

  replace_file(lock_file, "");
  EXPECT_THAT(waiting_ticks(), ElementsAre(100));
  score(1);
  profile->wait_until_written();
  EXPECT_FALSE(std::filesystem::exists(to_path(lock_file)));
}

TEST_F(Suspending, TheFileOfACopyThatHasYetToLockItIsLeftAlone) {
  profile->wait_until_written();
  const FileLock joining(folder.file("profile.lock"));
  replace_file(folder.file("42.sky-lock"), "");
  EXPECT_THAT(profile->suspended(), IsEmpty());
  score(1);
  EXPECT_THAT(problems(), IsEmpty());
  EXPECT_TRUE(std::filesystem::exists(to_path(folder.file("42.sky-lock"))));
}

TEST_F(Suspending, ARunFromBeforeARetuneFinishesOnTheBoardThatItBeganOn) {
  const Board began_on = profile->board_for({"shooter-classic"});
  profile->suspend(*real_run({"shooter-classic"}, 100));
  profile.reset();
  std::string& rules = shipped.files.at("shooter-classic.toml");
  rules.replace(rules.find("points = 10"), 11, "points = 20");
  reopen();
  EXPECT_EQ(profile->start_of(profile->suspended().at(0)).marks, RunMarks{.old_rules = true});
  const Standing standing = profile->finish(*continue_latest(), "");
  EXPECT_EQ(standing.rank, 1);
  now_and_after_reopening([&] {
    ASSERT_EQ(profile->top_ten(began_on).size(), 1U);
    EXPECT_THAT(top_scores({"shooter-classic"}), IsEmpty());
    EXPECT_EQ(profile->marks_of(profile->recent_runs().at(0)), RunMarks{.old_rules = true});
    EXPECT_EQ(testing::stored_replay(*profile, standing.id)->marks(), RunMarks{.old_rules = true});
  });
}

TEST_F(Suspending, ADamagedRunIsReportedAndNoLongerOffered) {
  profile->suspend(*real_run({"shooter-classic"}, 100));
  database().run("UPDATE suspended SET digest = 1");
  reopen();
  EXPECT_EQ(testing::refusal_of([&] { return continue_latest(); }),
            "the suspended run: does not play back to where it stopped");
  now_and_after_reopening([&] { EXPECT_THAT(profile->suspended(), IsEmpty()); });
}

}  // namespace
}  // namespace sky
