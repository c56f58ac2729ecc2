#include "playing.hpp"

namespace sky::testing {
namespace {

TEST(Menu, OnePressStartsTheFirstGameAndThePilotsLeaveNoTrace) {
  Player player;
  player.tick(130);
  EXPECT_TRUE(player.services().settings.last_played.empty());
  EXPECT_TRUE(player.profile().suspended().empty());
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.game().run().setup().mode, "shooter-campaign");
  EXPECT_EQ(player.game().run().marks(), RunMarks{});
}

TEST(Menu, TwoPressesStartTheOtherCardsLastModeAndDifficultyAfterARestart) {
  Player player;
  player.press(SDL_SCANCODE_RIGHT);
  for (int row = 0; row < 3; ++row) player.press(SDL_SCANCODE_DOWN);
  ASSERT_EQ(player.focused(), "Normal");
  player.press(SDL_SCANCODE_RETURN);
  player.click_widget("mode.flappy-wide");
  player.restart();

  player.press(SDL_SCANCODE_RIGHT);
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.game().run().setup().mode, "flappy-wide");
  EXPECT_EQ(player.game().run().setup().difficulty, Difficulty::hard);
}

TEST(Menu, AModeGetsOnlyTheChoicesThatItOffers) {
  Player player;
  player.click_widget("difficulty.normal");
  player.click_widget("common.one_player");
  player.click_widget("mode.shooter-endless");
  EXPECT_EQ(player.game().run().setup().difficulty, Difficulty::hard);
  EXPECT_EQ(player.game().run().setup().players, 2);
  player.pause_and_choose("common.menu");
  player.click_widget("mode.shooter-classic");
  EXPECT_EQ(player.game().run().setup().difficulty, Difficulty::normal);
  EXPECT_EQ(player.game().run().setup().players, 1);
}

TEST(Menu, ATapOnTheLivePictureStartsItsGame) {
  Player player;
  player.tap({480, 300});
  EXPECT_EQ(player.scene(), "flappy");
}

TEST(Menu, LanguageAndMuteApplyAtOnceAndAreKept) {
  Player player;
  player.click_widget("menu.mute");
  player.click_widget("language.short");
  EXPECT_TRUE(player.shows("飞机大战"));
  EXPECT_STREQ(SDL_GetWindowTitle(&player.arcade().display().window().handle()), "天空街机");
  player.click_widget("menu.quit");
  EXPECT_FALSE(player.arcade().running());
  EXPECT_EQ(player.arcade().close(), 0);
  SettingsKeeper next_launch({.data_dir = player.services().data_folder});
  EXPECT_EQ(next_launch.settings().language, "zh");
  EXPECT_TRUE(next_launch.settings().mute);
}

TEST(DailyChallenge, IsOneCourseOnNormalAloneWithItsOwnBoardAndStreak) {
  Player player;
  player.click_widget("difficulty.normal");
  player.click_widget("common.one_player");
  player.click_widget("menu.daily");
  const std::string date = player.game().run().marks().daily;
  const RunSetup setup{.mode = "shooter-endless", .seed = daily_seed(day_of(date).value())};
  EXPECT_EQ(player.game().run().setup(), setup);
  const int score = player.lose().score();
  EXPECT_TRUE(player.shows("Daily " + date));
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.game().run().setup(), setup);
  EXPECT_EQ(player.game().run().marks().daily, date);

  player.pause_and_choose("common.menu");
  EXPECT_TRUE(player.shows("Today " + std::string(grouped(score))));
  EXPECT_EQ(player.profile().daily("shooter").streak_days, 1);
  EXPECT_TRUE(player.board(setup).empty());
}

TEST(Practice, OpensOnlyWhatWasReachedAndABossStaysUnrankedOnRetry) {
  Player player(launch_into({.mode = "shooter-campaign", .seed = 7, .checkpoint = 1}));
  player.tick(10);
  player.pause_and_choose("pause.restart");
  EXPECT_TRUE(player.game().run().marks().practice);
  player.pause_and_choose("common.menu");
  player.click_widget("menu.practice");
  player.click_widget("shooter_stage.city");
  ASSERT_EQ(player.scene(), "practice");
  player.click_widget("shooter_boss.manta");
  EXPECT_EQ(player.game().run().setup().checkpoint, 1);
  EXPECT_TRUE(player.game().run().marks().practice);
}

TEST(Continuing, ANewerRunDoesNotHideAnOlderOne) {
  Player player(
      launch_into({.mode = "shooter-campaign", .seed = 7, .difficulty = Difficulty::hard}));
  player.tick(90);
  const RunResult ranked = player.game().run().result();
  player.pause_and_choose("common.menu");
  player.click_widget("difficulty.hard");
  player.click_widget("menu.practice");
  player.click_widget("shooter_stage.coast");
  player.tick(30);
  const RunResult practice = player.game().run().result();
  player.pause_and_choose("common.menu");

  const auto expect_to_continue = [&](std::string_view row, const RunResult& result) {
    player.click_widget("menu.continue");
    ASSERT_EQ(player.scene(), "continue");
    EXPECT_EQ(player.form().widget_boxes().size(), 5U) << "two runs, their ends and the way back";
    EXPECT_TRUE(player.shows("Practice"));
    player.click(player.widget(row).value_or(Rect{}).centre());
    ASSERT_EQ(player.scene(), "pause");
    player.click_widget("pause.resume");
    EXPECT_EQ(player.game().run().result(), result);
    player.pause_and_choose("common.menu");
  };
  for (int launch = 0; launch < 2; ++launch, player.restart()) {
    expect_to_continue("Campaign · Hard", ranked);
    expect_to_continue("Campaign · Easy", practice);
  }
}

TEST(Menu, OnlyAMovingMouseTakesTheFocus) {
  Player player;
  const SDL_Point quit = player.window_point(player.widget("Quit").value_or(Rect{}).centre());
  player.send(mouse_motion_event(quit, {0, 0}));
  player.tick();
  EXPECT_EQ(player.focused(), "Campaign");
  player.send(mouse_motion_event(quit));
  player.tick();
  EXPECT_EQ(player.focused(), "Quit");
}

}  // namespace
}  // namespace sky::testing
