#include "playing.hpp"

namespace sky::testing {
namespace {

void shoot_for(Player& player, int ticks) {
  player.hold(SDL_SCANCODE_SPACE);
  player.tick(ticks);
  player.release(SDL_SCANCODE_SPACE);
}

TEST(Pause, StopsTheRunAndResumesAfterACountdown) {
  Player player(launch_into(classic_shooter));
  const sky::Run& run = player.game().run();
  player.tick(30);
  player.press(SDL_SCANCODE_P);
  player.tick(100);
  ASSERT_EQ(player.scene(), "pause");
  EXPECT_TRUE(player.arcade().stack().still());

  player.hold(SDL_SCANCODE_ESCAPE);
  player.tick(1 + 72);
  EXPECT_EQ(run.tick(), 30);
  player.tick();
  EXPECT_EQ(run.tick(), 31);
  EXPECT_EQ(run.marks(), RunMarks{});
}

TEST(Pause, ItsButtonNeitherSteersNorFires) {
  Player player(launch_into(classic_shooter));
  const sky::Run& run = player.game().run();
  player.tick(5);
  player.finger(SDL_FINGERDOWN, 1, {766, 34});
  player.tick();
  ASSERT_EQ(player.scene(), "pause");
  player.press(SDL_SCANCODE_RETURN);
  player.tick(80);
  EXPECT_EQ(run.inputs().at(run.tick())[0], PlayerInput{});
}

TEST(Pause, RestartKeepsTheScoreSoFarAndLeavesNothingToContinue) {
  Player player(launch_into(classic_shooter));
  shoot_for(player, 600);
  const int score = player.game().run().score();
  ASSERT_GT(score, 0);
  player.pause_and_choose("pause.restart");
  EXPECT_EQ(player.game().run().tick(), 1);
  EXPECT_EQ(player.board(classic_shooter).at(0).score, score);
  EXPECT_TRUE(player.profile().suspended().empty());
}

TEST(Pause, RestartAnnouncesWhatTheAbandonedRunEarned) {
  Player player(launch_into({.mode = "shooter-endless", .seed = 7, .players = 2}));
  player.tick(10);
  player.pause_and_choose("pause.restart");
  ASSERT_EQ(player.services().notices.waiting().size(), 1U);
  EXPECT_EQ(player.services().notices.waiting()[0].title, "Achievement: Wingman");
}

TEST(Continue, QuittingMidRunLosesNothingAndComesBackPausedAndRanked) {
  Player player(launch_into(classic_shooter));
  shoot_for(player, 333);
  const RunResult left = player.game().run().result();
  SDL_Event quit{.type = SDL_QUIT};
  player.send(quit);
  player.restart();

  player.click_widget_starting("Continue");
  ASSERT_EQ(player.scene(), "pause");
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.game().run().result(), left);
  player.lose();
  ASSERT_EQ(player.board(classic_shooter).size(), 1U);
  EXPECT_TRUE(stored_replay(player.profile(), player.board(classic_shooter)[0].id));
  player.click_widget("common.menu");
  EXPECT_FALSE(player.shows("Continue"));
}

TEST(Continue, StartingAfreshInsteadLeavesTheRunWaitingUntilThePlayerEndsIt) {
  Player player(launch_into(classic_shooter));
  shoot_for(player, 600);
  const int score = player.game().run().score();
  player.pause_and_choose("common.menu");
  player.click_widget("mode.shooter-classic");
  player.tick(130);
  player.restart();
  EXPECT_TRUE(player.board(classic_shooter).empty());

  player.click_widget("menu.continue");
  player.click_widget("waiting.end");
  EXPECT_EQ(player.profile().suspended().size(), 2U) << "one press only asks";
  player.click_widget("waiting.confirm");
  ASSERT_EQ(player.scene(), "continue");
  EXPECT_EQ(player.focused(), "Classic");
  player.click_widget("waiting.end");
  player.click_widget("waiting.confirm");
  EXPECT_EQ(player.scene(), "menu");
  EXPECT_FALSE(player.shows("Continue"));
  ASSERT_EQ(player.board(classic_shooter).size(), 2U);
  EXPECT_EQ(player.board(classic_shooter)[0].score, score);
}

TEST(Continue, ASeventhRunEndsTheShortestOtherOneWithItsScoreAndReplay) {
  Player player;
  player.services().settings.player_name = "Ana";
  std::vector<int> scores;
  for (const int ticks : {330, 300, 340, 350, 360, 370, 5}) {
    EXPECT_TRUE(player.board(classic_shooter).empty());
    player.arcade().stack().apply(
        Transition::push(play(player.services(), new_run(classic_shooter))));
    shoot_for(player, ticks);
    scores.push_back(player.game().run().score());
    player.pause_and_choose("common.menu");
  }
  player.restart();
  EXPECT_EQ(player.profile().suspended().size(), 6U);
  ASSERT_EQ(player.board(classic_shooter).size(), 1U);
  const RunRecord ended = player.board(classic_shooter)[0];
  EXPECT_EQ(ended.ticks, 300);
  EXPECT_EQ(ended.score, scores[1]);
  EXPECT_EQ(ended.name, "Ana");
  EXPECT_TRUE(stored_replay(player.profile(), ended.id));
}

TEST(Continue, TakingOverAReplayOfTheSameModeLeavesTheRankedRunToContinue) {
  Player player(launch_into(classic_shooter));
  player.tick(77);
  player.drop(friends_replay(classic_shooter, 300));
  player.click_widget("viewer.take_over");
  player.lose();
  player.restart();
  EXPECT_EQ(player.profile().suspended().at(0).ticks, 77);
}

TEST(Continue, WhatIsOnDiskIsNeverMoreThanTwoSecondsOfPlayOld) {
  Player player(launch_into(classic_shooter));
  shoot_for(player, 359);
  player.profile().wait_until_written();
  const ScratchFolder left_behind;
  // Not the whole folder, in which a backup may be coming and going.
  for (const std::string name : {"profile.sqlite3", "profile.sqlite3-wal"}) {
    std::filesystem::copy(to_path(player.services().data_folder) / name,
                          to_path(left_behind.path()));
  }
  Profile after_a_crash(left_behind.path(), shipped_rules(), {.read_only = true});
  EXPECT_EQ(after_a_crash.suspended().at(0).ticks, 240);
}

TEST(Continue, AnInterruptionAsItOpensNeedsOnlyOneResume) {
  Player player(launch_into(classic_shooter));
  player.tick(30);
  player.pause_and_choose("common.menu");
  const Point button = player.widget("Continue Plane War · 0").value().centre();
  player.finger(SDL_FINGERDOWN, 1, button);
  player.finger(SDL_FINGERUP, 1, button);
  player.tick();
  player.arcade().interrupt();
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.scene(), "shooter");
}

TEST(Continue, IsNotOfferedForThePilotsRunOrOneNotBegun) {
  Player watcher(launch_into(classic_shooter, {.autopilot = true}));
  watcher.tick(300);
  watcher.pause_and_choose("common.menu");
  EXPECT_FALSE(watcher.shows("Continue"));
  watcher.click_widget("mode.flappy-wide");
  watcher.tick(200);
  watcher.pause_and_choose("common.menu");
  EXPECT_FALSE(watcher.shows("Continue"));
}

TEST(GameSpeed, OneSlowedTickPutsTheRunOnItsOwnBoardAndTheNextRunStartsAfresh) {
  Player player(launch_into(classic_shooter));
  player.tick(10);
  player.services().settings.speed_percent = 70;
  player.tick();
  player.services().settings.speed_percent = 100;
  player.lose();
  EXPECT_TRUE(player.board(classic_shooter).empty());
  EXPECT_EQ(player.board(classic_shooter, {.speed_percent = 70}).size(), 1U);
  player.press(SDL_SCANCODE_RETURN);
  player.lose();
  EXPECT_EQ(player.board(classic_shooter).size(), 1U);
}

TEST(GameSpeed, ASettingUndoneBeforeAnyTickWasPlayedDoesNotCount) {
  Player player(launch_into(classic_shooter));
  player.tick(30);
  player.pause_and_choose("common.menu");
  player.services().settings.speed_percent = 50;
  player.click_widget_starting("Continue");
  player.services().settings.speed_percent = 100;
  player.press(SDL_SCANCODE_RETURN);
  player.lose();
  EXPECT_EQ(player.board(classic_shooter).size(), 1U);
}

}  // namespace
}  // namespace sky::testing
