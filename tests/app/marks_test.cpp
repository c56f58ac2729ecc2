#include <gmock/gmock.h>

#include "playing.hpp"
#include "sky/scenes/words.hpp"
#include "support/time_zone.hpp"

namespace sky::testing {
namespace {

constexpr std::int64_t day_ms = std::int64_t{24} * 60 * 60 * 1000;

TEST(Marks, AllShowOnEveryScreenThatNamesTheRunAndFitAtTheLargestText) {
  const RunMarks marks{
      .practice = true, .edited_rules = true, .speed_percent = 50, .daily = "2027-01-04"};
  const RunSetup setup{.mode = "flappy-arcade", .seed = daily_seed(*day_of(marks.daily))};
  for (const std::string_view language : languages()) {
    for (const WindowSize window : {WindowSize{480, 360}, WindowSize{480, 800}}) {
      Launch launch = launch_into(setup, marks);
      launch.window = window;
      launch.language = language;
      Player player(launch);
      player.services().settings.text_percent = 130;
      const Strings& strings = player.services().strings;
      const auto expect_marks = [&](std::string_view scene) {
        ASSERT_EQ(player.scene(), scene);
        for (const Phrase& mark :
             {strings.format("status.practice"), strings.format("status.edited_rules"),
              strings.format("status.slowed", 50), strings.format("status.daily", marks.daily)}) {
          EXPECT_TRUE(player.shows(mark)) << scene << " lacks " << std::string_view(mark);
        }
        EXPECT_THAT(player.cut_texts(), ::testing::IsEmpty()) << scene << " " << window.height;
      };
      player.press(SDL_SCANCODE_SPACE);
      player.press(SDL_SCANCODE_ESCAPE);
      expect_marks("pause");
      player.click_widget("common.menu");
      player.click_widget("mode.shooter-classic");
      player.pause_and_choose("common.menu");
      player.click_widget("menu.continue");
      expect_marks("continue");
      player.click_widget_starting(setup_words(strings, setup));
      player.click_widget("pause.resume");
      player.lose();
      expect_marks("game-over");
      player.click_widget("game_over.replay");
      expect_marks("replay");
      player.press(SDL_SCANCODE_ESCAPE);
      player.click_widget("common.menu");
      player.click_widget("menu.records");
      player.click_widget("records.replays");
      expect_marks("records");
      player.click_widget_starting(setup_words(strings, setup));
      expect_marks("run-actions");
    }
  }
}

TEST(Marks, ASlowedRunSaysSoBeforeItsFirstFlap) {
  Player player(launch_into({.mode = "flappy-arcade"}));
  player.services().settings.speed_percent = 70;
  EXPECT_EQ(player.game().marks().speed_percent, 70);
  player.press(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(player.shows("70% speed"));
}

TEST(Marks, NoNameDisplacesThem) {
  Player player({.window = WindowSize{480, 800}});
  for (const std::string& name : {"P1" + std::string(60, '\n'), std::string(80, 'W')}) {
    Replay replay = friends_replay(classic_shooter, 60, {.edited_rules = true});
    replay.player_name = name;
    player.drop(replay);
    EXPECT_EQ(std::ranges::count(player.form().texts(), "Edited rules"), 1);
    EXPECT_THAT(player.cut_texts(),
                ::testing::Not(::testing::Contains(::testing::HasSubstr("Edited"))));
  }
  const Strings& strings = player.services().strings;
  EXPECT_EQ(std::string_view(name_words(strings, "\n Li \r\n\tMei\n\n")), "Li Mei");
  EXPECT_EQ(std::string_view(name_words(strings, " \n")), "Pilot");
  EXPECT_EQ(std::string_view(name_words(strings, std::string(80, 'W'))),
            std::string(24, 'W') + "…");
}

// A minute before midnight in China, on 2024-10-04.
class AroundMidnight : public ::testing::Test {
 protected:
  TimeZone china{"CST-8"};
  std::atomic<std::int64_t> now_ms = 20'000 * day_ms + day_ms * 2 / 3 - 60'000;
  Player player{Launch{.now_ms = [this] { return now_ms.load(); }}};
};

TEST_F(AroundMidnight, PlayAgainMovesOnToTheNewDayAndKeepsTheStreak) {
  player.click_widget("menu.daily");
  EXPECT_EQ(player.game().run().marks().daily, "2024-10-04");
  now_ms += 120'000;
  player.lose();
  player.click_widget("game_over.retry");
  EXPECT_EQ(player.game().run().marks().daily, "2024-10-05");
  EXPECT_EQ(player.game().run().setup().seed, daily_seed(20'001));
  player.lose();
  EXPECT_EQ(player.profile().daily("shooter").streak_days, 2);
}

TEST_F(AroundMidnight, AnOpenMenuShowsTheNewChallenge) {
  player.click_widget("menu.daily");
  player.lose();
  player.click_widget("common.menu");
  EXPECT_TRUE(player.shows("Today "));
  now_ms += 120'000;
  player.arcade().catch_up();
  EXPECT_FALSE(player.shows("Today "));
}

TEST_F(AroundMidnight, AnOpenMenuLeavesTheFocusWhereThePlayerPutIt) {
  for (int row = 0; row < 3; ++row) player.press(SDL_SCANCODE_DOWN);
  ASSERT_EQ(player.focused(), "Normal");
  now_ms += 120'000;
  player.tick();
  EXPECT_EQ(player.focused(), "Normal");
}

TEST_F(AroundMidnight, AButtonHeldMeanwhileIsStillPressed) {
  const Point records = player.widget("Records").value().centre();
  player.finger(SDL_FINGERDOWN, 1, records);
  player.tick();
  now_ms += 120'000;
  player.tick();
  player.finger(SDL_FINGERUP, 1, records);
  player.tick();
  EXPECT_EQ(player.scene(), "records");
}

TEST_F(AroundMidnight, ARaceKeepsItsGhostButLeavesTheExpiredBoard) {
  player.drop(friends_replay({"flappy-arcade", daily_seed(20'000)}, 60, {.daily = "2024-10-04"}));
  player.click_widget("viewer.race");
  EXPECT_EQ(player.game().run().marks().daily, "2024-10-04");
  player.lose();
  now_ms += 120'000;
  player.click_widget("game_over.retry");
  EXPECT_EQ(player.game().run().marks(), RunMarks{});
  EXPECT_EQ(player.game().run().setup().seed, daily_seed(20'000));
  EXPECT_NE(player.game().view().ghost(), nullptr);
}

TEST(OldRules, AWaitingRunIsRankedOnItsOwnBoardAndPlayAgainHasTodays) {
  const ScratchFolder folder;
  std::filesystem::copy("tests/golden/1.0", to_path(folder.path()));
  std::filesystem::remove(to_path(folder.file("settings.toml")));
  Player player({.data_dir = folder.path()});
  player.click_widget("menu.continue");
  EXPECT_FALSE(player.shows("Edited rules"));
  player.click_widget("mode.shooter-classic");
  EXPECT_TRUE(player.shows("Earlier rules"));
  player.click_widget("pause.resume");
  player.lose();
  EXPECT_TRUE(player.shows("Rank "));
  EXPECT_TRUE(player.board(classic_shooter).empty());

  player.click_widget("game_over.retry");
  EXPECT_EQ(player.game().run().marks(), RunMarks{});
  EXPECT_EQ(player.game().run().rules().files,
            blank_replay(classic_shooter, shipped_rules()).rules.files);
  player.lose();
  EXPECT_EQ(player.board(classic_shooter).size(), 1U);
}

TEST(OldRules, CanBeRacedButOnlyAsPractice) {
  Player player({.watch = "tests/golden/1.0/tapped.skyreplay"});
  EXPECT_TRUE(player.shows("Earlier rules"));
  player.click_widget("viewer.race");
  for (int attempt = 0; attempt < 2; ++attempt) {
    EXPECT_EQ(player.game().run().marks(), (RunMarks{.practice = true, .old_rules = true}));
    EXPECT_EQ(player.game().view().score_to_beat(), 120);
    player.pause_and_choose("pause.restart");
  }
}

}  // namespace
}  // namespace sky::testing
