#include "playing.hpp"
#include "sky/scenes/words.hpp"

namespace sky::testing {
namespace {

// Watches twenty seconds of a friend's classic shooter.
class Viewer : public ::testing::Test {
 protected:
  Viewer() {
    player.services().trace_tick = [this](const sky::Run& run) { shown_tick = run.tick(); };
    player.drop(replay);
  }
  int ticks_played_in(int ticks) {
    const int before = shown_tick;
    player.tick(ticks);
    return shown_tick - before;
  }

  int shown_tick = 0;
  Replay replay = friends_replay(classic_shooter, 1200);
  Player player{launch_into(classic_shooter)};
};

TEST_F(Viewer, PlaysFromAQuarterToEightTimesRealTime) {
  for (int press = 0; press < 3; ++press) player.click_widget("viewer.slower");
  const std::array<std::pair<std::string_view, int>, 7> speeds{
      {{"0.25×", 5}, {"0.5×", 10}, {"1×", 20}, {"2×", 40}, {"4×", 80}, {"8×", 160}, {"8×", 160}}};
  for (const auto& [label, ticks] : speeds) {
    EXPECT_TRUE(player.shows(label));
    EXPECT_EQ(ticks_played_in(20), ticks) << label;
    player.click_widget("viewer.faster");
  }
}

TEST_F(Viewer, SpacePausesWhereverTheFocusIs) {
  for (const char* clicked : {"viewer.seek", "viewer.faster"}) {
    player.click_widget(clicked);
    player.tick();
    const int playing = ticks_played_in(10);
    player.press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(ticks_played_in(10), 0) << clicked;
    player.press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(ticks_played_in(10), playing) << clicked;
  }
}

TEST_F(Viewer, PausesAndStepsOneTick) {
  player.tick(9);
  player.press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(ticks_played_in(30), 0);
  EXPECT_TRUE(player.arcade().stack().still());
  player.click_widget("viewer.step");
  EXPECT_EQ(shown_tick, 11);
}

TEST_F(Viewer, SeeksByFingerAndByKeys) {
  player.press(SDL_SCANCODE_SPACE);
  const Point middle = player.widget("Position").value().centre();
  player.finger(SDL_FINGERDOWN, 1, middle);
  player.tick();
  EXPECT_TRUE(player.shows("0:10 / 0:20"));
  player.finger(SDL_FINGERUP, 1, {799, 20});
  player.tick(2);
  EXPECT_TRUE(player.shows("0:20 / 0:20"));
  player.press(SDL_SCANCODE_LEFT);
  EXPECT_TRUE(player.shows("0:17 / 0:20"));
}

TEST_F(Viewer, RestsAtTheEndPlaysAgainFromTheStartAndStoresNothing) {
  player.tick(1300);
  EXPECT_EQ(shown_tick, 1200);
  EXPECT_TRUE(player.arcade().stack().still());
  player.press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(shown_tick, 1);
  player.press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(player.scene(), "menu");
  EXPECT_TRUE(player.profile().recent_runs().empty());
  EXPECT_TRUE(player.profile().suspended().empty());
}

TEST_F(Viewer, TakingOverContinuesFromThatTickAsPractice) {
  player.tick(599);
  player.click_widget("viewer.take_over");
  ASSERT_EQ(player.scene(), "shooter");
  EXPECT_EQ(player.arcade().stack().size(), 2U);
  EXPECT_EQ(player.game().run().recorded_ticks(), 600);
  player.lose();
  EXPECT_TRUE(player.board(classic_shooter).empty());
  EXPECT_EQ(player.profile().recent_runs().at(0).marks, RunMarks{.practice = true});
}

TEST_F(Viewer, ARaceIsRankedAndItsGhostKeepsStepThroughRetryAndRewind) {
  player.tick(100);
  player.click_widget("viewer.race");
  player.tick(49);
  EXPECT_EQ(player.game().run().setup(), classic_shooter);
  EXPECT_EQ(player.game().view().ghost()->tick(), 50);
  player.lose();
  EXPECT_EQ(player.board(classic_shooter).size(), 1U);

  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.game().run().setup().seed, 7U);
  EXPECT_EQ(player.game().view().ghost()->tick(), 1);
  player.lose();
  player.click_widget("game_over.rewind");
  EXPECT_EQ(player.game().view().ghost()->tick(), std::min(1200, player.game().run().tick()));
}

TEST(FastViewing, HasNoScreenFlashesSinceTheirLimitCountsTicks) {
  const std::unique_ptr<sky::Run> run = new_run({.mode = "shooter-campaign", .seed = 7});
  while (run->tick() < 60) {
    TickInput input{};
    input[0].set(Button::bomb, run->tick() == 19);
    run->step(input);
  }
  Player player(launch_into(classic_shooter));
  player.services().settings.high_contrast = true;
  const auto sky_is_lit = [&] { return player.color_at({260, 250}).b > 0x30; };
  player.drop(run->replay());
  player.tick(21);
  EXPECT_TRUE(sky_is_lit());
  player.drop(run->replay());
  player.click_widget("viewer.faster");
  player.tick(9);
  EXPECT_FALSE(sky_is_lit());
}

TEST(Race, UnderOtherRulesIsNotRankedAndSaysWhyEvenIfTheReplayHidesIt) {
  RulesData rules = shipped_rules();
  std::string& text = rules.files.at("shooter-classic.toml");
  text.replace(text.find("points = 10"), 11, "points = 99");
  Player player;
  player.drop(friends_replay(classic_shooter, 60, {}, rules));
  player.click_widget("viewer.race");
  player.lose();
  EXPECT_TRUE(player.board(classic_shooter).empty());
  EXPECT_TRUE(player.shows("Edited rules · not ranked"));
}

TEST(Race, OfTodaysChallengeCountsForItAndOfAnOlderOneDoesNot) {
  Player player;
  const int today = player.profile().today();
  for (const int day : {today, today - 3}) {
    player.drop(friends_replay({.mode = "flappy-arcade", .seed = daily_seed(day)}, 60,
                               {.autopilot = true, .speed_percent = 50, .daily = date_of(day)}));
    player.click_widget("viewer.race");
    EXPECT_EQ(player.game().run().marks(), RunMarks{.daily = day == today ? date_of(day) : ""});
  }
}

TEST(WatchingFromGameOver, ComesBackToItAndCannotTakeOverTheLastTick) {
  Player player(launch_into(classic_shooter));
  const sky::Run& run = player.lose();
  const RunResult result = run.result();
  player.click_widget("game_over.replay");
  player.tick(result.ticks);
  player.click_widget("viewer.take_over");
  ASSERT_EQ(player.scene(), "replay");
  player.press(SDL_SCANCODE_ESCAPE);
  ASSERT_EQ(player.scene(), "game-over");
  EXPECT_EQ(run.result(), result);
  EXPECT_EQ(player.profile().recent_runs().size(), 1U);
}

TEST(Dropping, AReplayOnARunKeepsTheRunToContinue) {
  Player player(launch_into(classic_shooter));
  player.tick(77);
  player.drop(friends_replay({.mode = "flappy-classic", .seed = 7}, 300));
  EXPECT_EQ(player.scene(), "replay");
  EXPECT_EQ(player.services().notices.waiting().at(0).title, "Verified replay: 1");
  EXPECT_EQ(player.profile().suspended().at(0).ticks, 77);
}

TEST(Dropping, AReplayOnThreeOverlaysClosesThemAllAndKeepsTheScore) {
  Player player(launch_into(classic_shooter));
  player.lose();
  player.click_widget("game_over.name");
  player.drop(friends_replay(classic_shooter, 60));
  EXPECT_EQ(player.arcade().stack().size(), 2U);
  EXPECT_FALSE(SDL_IsTextInputActive());
  EXPECT_EQ(player.board(classic_shooter).size(), 1U);
}

TEST(Dropping, AForgedScoreIsRefusedAndTheRunWaitsPaused) {
  Player player(launch_into(classic_shooter));
  Replay forged = friends_replay(classic_shooter, 60);
  forged.result.score = 9000;
  player.drop(forged);
  EXPECT_EQ(player.scene(), "pause");
  const Notice& notice = player.services().notices.waiting().at(0);
  EXPECT_EQ(notice.title, "That file cannot be opened");
  EXPECT_NE(notice.detail.find("desync at tick 60"), std::string::npos) << notice.detail;
  EXPECT_EQ(player.arcade().close(), 0);
}

TEST(Race, EndsBySayingHowFarBehindOrAheadOfTheGhostsFinalScore) {
  for (const int ghost_ticks : {10, 6000}) {
    Player player;
    const Replay rival = friends_replay(classic_shooter, ghost_ticks);
    player.drop(rival);
    player.tick(2);
    player.click_widget("viewer.race");
    const int lead = player.lose().score() - rival.result.score;
    EXPECT_TRUE(player.shows(std::string(grouped(std::abs(lead))) +
                             (ghost_ticks == 10 ? " ahead of the ghost" : " behind the ghost")));
  }
}

TEST(Race, KeepsItsGhostThroughLeavingAndQuitting) {
  Player player;
  const Replay rival = friends_replay(classic_shooter, 600);
  player.drop(rival);
  player.tick(2);
  player.click_widget("viewer.race");
  for (int left = 0; left < 3; ++left) {
    player.tick(100);
    left == 0 ? player.pause_and_choose("common.menu") : player.restart();
    player.click_widget_starting("Continue");
    player.click_widget("pause.resume");
    ASSERT_EQ(player.game().view().score_to_beat(), rival.result.score);
    EXPECT_EQ(player.game().view().ghost()->tick(), player.game().run().tick());
  }
}

TEST(Watching, SaysWhoseRunItIsAndWhetherItCouldBeRanked) {
  RulesData edited = shipped_rules();
  std::string& text = edited.files.at("flappy-classic.toml");
  text.replace(text.find("gap = 150"), 9, "gap = 140");
  const RunSetup setup{.mode = "flappy-classic", .seed = 7};
  Player player;
  for (const auto& [replay, marks] :
       {std::pair{friends_replay(setup, 300), ""},
        {friends_replay(setup, 300, {.autopilot = true}), "Autopilot"},
        {friends_replay(setup, 300, {.practice = true}), "Practice"},
        {friends_replay(setup, 300, {}, edited), "Edited rules"}}) {
    player.drop(replay);
    EXPECT_EQ(std::ranges::count(player.form().texts(), "Classic · Mei"), 1) << marks;
    EXPECT_EQ(std::ranges::count(player.form().texts(), marks), *marks == 0 ? 0 : 1) << marks;
    EXPECT_EQ(player.services().notices.waiting().back().detail,
              std::string_view(dotted("Mei · Classic", marks)));
  }
}

TEST(Watching, OnlyARunThatCanBeRankedRaisesTheBestScoreShown) {
  Player player(launch_into(classic_shooter));
  const int best = player.lose().score();
  const Replay better = friends_replay(classic_shooter, 1200);
  ASSERT_GT(better.result.score, best);
  const auto watched = make_view(player.services(), open_run(better));
  watched->seek(1200);
  EXPECT_EQ(watched->best_so_far(), best);
  for (const bool practice : {false, true}) {
    const auto played = play(player.services(), new_run(classic_shooter, {.practice = practice}));
    played->enter();
    for (int tick = 1; tick <= 1200; ++tick) played->view().step(better.inputs.at(tick), {});
    EXPECT_EQ(played->view().best_so_far(), practice ? best : better.result.score);
  }
}

TEST(Watching, AGameThatOnlyTheViewerDrivesKnowsTheBestScore) {
  Player player(launch_into(classic_shooter));
  const int score = player.lose().score();
  EXPECT_EQ(make_view(player.services(), new_run(classic_shooter))->best_score(), score);
}

TEST(TakingOver, IsNotOfferedAtTheEndOfTheLongestReplayAndJustBeforeItCanBeSaved) {
  // Nothing can touch this plane, and next to nothing happens, so twelve hours take a moment.
  RulesData rules = shipped_rules();
  std::string& text = rules.files.at("shooter-classic.toml");
  text = text.substr(0, text.find("[stages.trickle]")) +
         "timeline = ['rest']\n[waves.rest]\nseconds = 600\ngroups = []\n"
         "[endless]\nwaves_per_round = 100\nrise = {}\n";
  const std::unique_ptr<sky::Run> run = open_run(blank_replay(classic_shooter, rules));
  while (!run->finished()) run->step({});
  ASSERT_EQ(run->tick(), Replay::max_ticks);

  Player player;
  player.drop(run->replay());
  player.press(SDL_SCANCODE_SPACE);
  player.finger(SDL_FINGERDOWN, 1, player.widget("Position").value().centre());
  player.finger(SDL_FINGERUP, 1, {799, 20});
  player.tick(2);
  player.click_widget("viewer.take_over");
  ASSERT_EQ(player.scene(), "replay");

  player.click_widget("viewer.seek");
  player.finger(SDL_FINGERDOWN, 1, player.widget("Position").value().centre());
  player.finger(SDL_FINGERUP, 1, {799, 20});
  player.tick(2);
  player.press(SDL_SCANCODE_LEFT);
  player.click_widget("viewer.take_over");
  ASSERT_TRUE(player.tick_until("game-over", 1000));
  player.profile().wait_until_written();
  EXPECT_FALSE(player.profile().next_problem());
  EXPECT_EQ(player.profile().recent_runs().at(0).ticks, Replay::max_ticks);
}

}  // namespace
}  // namespace sky::testing
