#include <filesystem>

#include "playing.hpp"

namespace sky::testing {
namespace {

TEST(GameOver, IgnoresInputFor350MsAndThenOnePressRetriesAtOnce) {
  Player player(launch_into(classic_shooter));
  player.shoot_until_game_over();
  player.tick(20);
  player.hold(SDL_SCANCODE_RETURN);
  player.tick();
  ASSERT_EQ(player.scene(), "game-over");

  player.hold(SDL_SCANCODE_SPACE);
  player.tick();
  ASSERT_EQ(player.scene(), "shooter");
  player.hold(SDL_SCANCODE_LEFT);
  player.tick();
  EXPECT_EQ(player.game().run().tick(), 1);
  EXPECT_TRUE(player.game().run().inputs().at(1)[0].holds(Button::left));
  EXPECT_EQ(player.arcade().stack().size(), 2U);
}

TEST(GameOver, ATapAnywhereRetriesUnlessItJustMissesAButton) {
  Player player(launch_into(classic_shooter));
  player.lose();
  const Rect rewind = player.widget("Rewind").value();
  player.tap({rewind.right() + 4, rewind.centre().y});
  EXPECT_EQ(player.scene(), "game-over");
  for (const Point at : {Point{60, 300}, Point{400, 160}}) {
    player.tap(at);
    EXPECT_EQ(player.scene(), "shooter");
    player.lose();
  }
}

// Taps on one spot every `interval` ticks through a crash, until the game-over screen has gone.
void tap_through_a_crash(Player& player, Point at, int interval) {
  bool crashed = false;
  for (int tick = 0; tick < 3000 && (!crashed || player.scene() == "game-over"); ++tick) {
    if (tick % interval == 0) player.finger(SDL_FINGERDOWN, 1, at);
    if (tick % interval == 3) player.finger(SDL_FINGERUP, 1, at);
    player.tick();
    crashed = crashed || player.scene() == "game-over";
  }
}

TEST(GameOver, TappingThatCarriesOnFromPlayCanOnlyRetry) {
  Launch launch = launch_into({.mode = "flappy-arcade", .seed = 7});
  launch.window = {1920, 1080};
  Player player(launch);
  const Point reported = player.services().screen.to_units({1800, 885});
  for (const int interval : {12, 30, 70}) {
    for (const float further_left : {0.0F, 80.0F, 160.0F, 240.0F}) {
      tap_through_a_crash(player, reported - Point{further_left, 0}, interval);
      ASSERT_EQ(player.scene(), "flappy") << interval << " " << further_left;
      EXPECT_EQ(player.game().run().tick(), 0);
      EXPECT_FALSE(player.game().run().marks().practice);
      player.finger(SDL_FINGERUP, 1, reported);
    }
  }
  EXPECT_FALSE(std::filesystem::exists(to_path(player.services().data_folder + "/replays")));
}

TEST(GameOver, AButtonWorksOnceTheTappingHasStoppedOrMovedOn) {
  Player player(launch_into({.mode = "flappy-arcade", .seed = 7}));
  player.tap({100, 300});
  ASSERT_TRUE(player.tick_until("game-over"));
  player.tick(25);
  player.tap(player.widget("Menu").value().centre());
  EXPECT_EQ(player.scene(), "menu");
}

TEST(GameOver, FiringThatCarriesOnRetriesWhereverTheFocusHasStrayed) {
  Player player(launch_into(classic_shooter));
  player.shoot_until_game_over();
  player.tick(22);
  player.send(mouse_motion_event(player.window_point(player.widget("Menu").value().centre())));
  player.tick();
  ASSERT_EQ(player.focused(), "Menu");
  player.press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(player.scene(), "shooter");
}

TEST(GameOver, TappingThatAStallInterruptsCannotRestartOrLeave) {
  Player player(launch_into({.mode = "flappy-arcade", .seed = 7}));
  player.tap({100, 300});
  player.arcade().interrupt();
  player.tick(15);
  player.tap(player.widget("Restart").value().centre());
  ASSERT_EQ(player.scene(), "flappy");
  EXPECT_GT(player.game().run().tick(), 0);
}

TEST(GameOver, UpRetriesInFlappyWhereAScoreOfNothingHasNoRank) {
  Player player(launch_into({.mode = "flappy-classic"}));
  player.press(SDL_SCANCODE_UP);
  ASSERT_TRUE(player.tick_until("game-over"));
  player.tick(30);
  EXPECT_FALSE(player.shows("Rank"));
  player.press(SDL_SCANCODE_UP);
  EXPECT_EQ(player.scene(), "flappy");

  player.restart();
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.scene(), "flappy") << "the menu opens on the game last played";
}

TEST(GameOver, ADirectionStillHeldFromTheFightLeavesTheFocusOnRetry) {
  Player player(launch_into(classic_shooter));
  player.hold(SDL_SCANCODE_SPACE);
  player.hold(SDL_SCANCODE_DOWN);
  ASSERT_TRUE(player.tick_until("game-over"));
  for (int tick = 0; tick < 60; ++tick) {
    player.tick();
    ASSERT_EQ(player.focused(), "Play again");
  }
  player.release(SDL_SCANCODE_DOWN);
  player.press(SDL_SCANCODE_DOWN);
  EXPECT_EQ(player.focused(), "Name");
}

TEST(GameOver, GoodNewsWaitsOutARetryButAFailureShowsAtOnce) {
  Player player(launch_into({.mode = "flappy-classic"}));
  Notices& notices = player.services().notices;
  notices.show({.title = "An achievement", .color = theme::gold});
  player.tick(600);
  EXPECT_EQ(notices.waiting().size(), 1U);
  notices.show({.title = "The disk is full"});
  player.tick(600);
  EXPECT_TRUE(notices.waiting().empty());
}

TEST(GameOver, TheScoreIsOnDiskBeforeAnyPressAndOnlyOnce) {
  Player player(launch_into(classic_shooter));
  const int score = player.shoot_until_game_over().score();
  ASSERT_GT(score, 0);
  player.profile().wait_until_written();
  Profile other_copy(player.services().data_folder, shipped_rules(), {.read_only = true});
  EXPECT_EQ(other_copy.best(other_copy.board_for(classic_shooter)), score);

  player.tick(45);
  EXPECT_TRUE(player.shows("New record!"));
  EXPECT_TRUE(player.shows("Best " + std::to_string(score) + " · Rank 1"));
  player.restart();
  EXPECT_EQ(player.profile().recent_runs().size(), 1U);
  EXPECT_TRUE(player.profile().suspended().empty());
  EXPECT_TRUE(player.shows("Best " + std::to_string(score)));
}

TEST(GameOver, RetryKeepsOnlyASeedThatWasChosen) {
  for (const bool chosen : {true, false}) {
    Launch launch = launch_into(classic_shooter);
    launch.seed_chosen = chosen;
    Player player(launch);
    player.lose();
    player.press(SDL_SCANCODE_RETURN);
    EXPECT_EQ(player.game().run().setup().seed == 7, chosen);
  }
}

TEST(GameOver, RetryKeepsTheMarksOfEditedRules) {
  Player player(launch_into(classic_shooter, {.edited_rules = true}));
  player.lose();
  player.press(SDL_SCANCODE_RETURN);
  player.lose();
  EXPECT_TRUE(player.shows("Edited rules · not ranked"));
  EXPECT_TRUE(player.board(classic_shooter).empty());
}

TEST(Rewind, GoesBackThreeSecondsAndHandsOverAfterACountdown) {
  Player player(launch_into(classic_shooter));
  sky::Run& run = player.lose();
  const int end = run.tick();
  player.hold(SDL_SCANCODE_BACKSPACE);
  player.tick(1 + 72);
  ASSERT_EQ(player.scene(), "shooter");
  EXPECT_EQ(run.tick(), end - 180);
  player.tick();
  EXPECT_EQ(run.tick(), end - 179);
  EXPECT_EQ(run.recorded_ticks(), end - 179);
}

TEST(Rewind, GivesUpItsKeyToAPlayerWhoFiresWithIt) {
  Player player(launch_into(classic_shooter));
  player.lose();
  player.services().settings.bindings["player1_fire"] = {"Backspace"};
  player.tick();
  player.press(SDL_SCANCODE_BACKSPACE);
  ASSERT_EQ(player.scene(), "shooter");
  EXPECT_LE(player.game().run().tick(), 2);
  EXPECT_FALSE(player.game().run().marks().practice);
}

TEST(GameOverHeading, NamesTheBoardOfASlowedRunOrAnUnusualDaily) {
  Player player(launch_into({.mode = "flappy-arcade", .difficulty = Difficulty::easy},
                            {.daily = "2024-02-29"}));
  player.services().settings.speed_percent = 50;
  player.lose();
  EXPECT_TRUE(player.shows("Arcade · Easy"));
  EXPECT_TRUE(player.shows("50% speed · Daily 2024-02-29"));
}

TEST(Rewind, IsNeverRankedButLeavesTheFirstScoreAndTheNextRunRanked) {
  Player player(launch_into(classic_shooter));
  const int first_score = player.lose().score();
  player.click_widget("game_over.rewind");
  player.lose();
  EXPECT_TRUE(player.shows("Practice · not ranked"));
  EXPECT_FALSE(player.widget("Name"));
  ASSERT_EQ(player.board(classic_shooter).size(), 1U);
  EXPECT_EQ(player.board(classic_shooter)[0].score, first_score);
  for (const RunRecord& stored : player.profile().recent_runs()) {
    EXPECT_TRUE(stored_replay(player.profile(), stored.id));
  }

  player.press(SDL_SCANCODE_RETURN);
  player.lose();
  EXPECT_EQ(player.board(classic_shooter).size(), 2U);
}

TEST(Rewind, StaysPracticeThroughQuittingAndContinuing) {
  Player player(launch_into(classic_shooter));
  player.lose();
  player.click_widget("game_over.rewind");
  player.restart();
  const std::unique_ptr<sky::Run> continued =
      testing::continued(player.profile(), player.profile().suspended().at(0));
  ASSERT_TRUE(continued);
  EXPECT_TRUE(continued->marks().practice);
}

TEST(Rewind, OfAShortRunGoesToItsStart) {
  Player player(launch_into({.mode = "flappy-classic", .seed = 7}));
  sky::Run& run = player.lose();
  ASSERT_LT(run.tick(), 180);
  player.click_widget("game_over.rewind");
  EXPECT_EQ(player.scene(), "flappy");
  EXPECT_EQ(run.recorded_ticks(), 0);
}

TEST(NameEntry, TakesChineseAndSpacesRenamesTheScoreAndIsRemembered) {
  Player player(launch_into(classic_shooter));
  player.lose();
  player.click_widget("game_over.name");
  player.send(typed_event(" {Li}"));
  player.press(SDL_SCANCODE_SPACE);
  player.send(typed_event(" "));
  player.send(composing_event("xiao"));
  player.tick();
  ASSERT_EQ(player.scene(), "name");
  EXPECT_TRUE(player.shows("{Li} xiao"));
  player.send(typed_event("小明明"));
  player.tick();
  player.press(SDL_SCANCODE_BACKSPACE);
  player.send(typed_event(" "));
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.scene(), "game-over");
  EXPECT_FALSE(SDL_IsTextInputActive());

  player.restart();
  EXPECT_EQ(player.board(classic_shooter).at(0).name, "{Li} 小明");
  EXPECT_EQ(player.services().settings.player_name, "{Li} 小明");
}

TEST(NameEntry, StopsAtTwelveCharactersAndEscapeChangesNothing) {
  Player player(launch_into(classic_shooter));
  player.lose();
  player.click_widget("game_over.name");
  player.tap(player.widget("Z")->centre());
  player.send(typed_event("一二三四五六七八九十"));
  player.send(
      typed_event("\t\xff"
                  "abc"));
  player.tick();
  EXPECT_TRUE(player.shows("Z一二三四五六七八九十a_"));
  player.press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(player.scene(), "game-over");
  EXPECT_EQ(player.board(classic_shooter).at(0).name, "");
}

Replay share(Player& player) {
  player.click_widget("game_over.share");
  const std::filesystem::directory_iterator files(
      to_path(player.services().data_folder + "/replays"));
  return load_replay(to_utf8(files->path()));
}

TEST(Sharing, AnOverlongNameFromTheSettingsStillGivesAReplayThatOpens) {
  Player player(launch_into(classic_shooter));
  std::string& name = player.services().settings.player_name;
  for (int character = 0; character < 100; ++character) name += "天";
  player.lose();
  EXPECT_TRUE(share(player).player_name.starts_with(name.substr(0, 78)));
}

TEST(Sharing, AReplaySharedFromGameOverBearsThePlayersNameAndNotTheOneTakenOver) {
  Player player;
  player.services().settings.player_name = "Ann";
  player.drop(friends_replay(classic_shooter, 300));
  player.click_widget("viewer.take_over");
  player.lose();
  EXPECT_EQ(share(player).player_name, "Ann");
}

}  // namespace
}  // namespace sky::testing
