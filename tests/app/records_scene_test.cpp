#include <gmock/gmock.h>

#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/platform/assets.hpp"
#include "sky/profile/profile.hpp"
#include "sky/run/replay_file.hpp"
#include "sky/scenes/games.hpp"
#include "support/arcade_harness.hpp"

namespace sky {
namespace {

class RecordsScreen : public ::testing::Test {
 protected:
  // A classic flight that passes that many pipes and then falls.
  static RunResult fly(Profile& into, int pipes, std::string_view name, Replay blank) {
    const auto run = open_replay(std::move(blank), "test");
    while (run->score() < pipes) run->step(run->pilot_input());
    while (!run->over()) run->step({});
    into.finish(*run, name);
    into.wait_until_written();
    return run->result();
  }
  RunResult fly(int pipes, std::string_view name, const RunMarks& marks = {}) {
    Replay blank = blank_replay({"flappy-classic", 7}, shipped_rules());
    blank.marks = marks;
    return fly(game.services().profile, pipes, name, std::move(blank));
  }
  void open(std::string_view tab) {
    game.click_widget("menu.records");
    game.click_widget(tab);
  }
  Point middle_of(std::string_view widget) {
    const std::optional<Rect> box = game.widget(widget);
    EXPECT_TRUE(box) << widget;
    return box.value_or(Rect{}).centre();
  }
  std::string_view focused() { return game.form().widget_name(game.form().focus()); }

  testing::ArcadeHarness game;
};

TEST_F(RecordsScreen, OpensOnTheBoardPlayedLastAndWatchesItsBestByKeys) {
  fly(1, "Second");
  const RunResult best = fly(3, "小明");
  open("records.leaderboards");
  EXPECT_TRUE(game.shows("Flappy Bird · Classic"));
  for (int presses = 0; presses < 4 && focused() != "小明"; ++presses) {
    game.press(focused() == "Second" ? SDL_SCANCODE_RIGHT : SDL_SCANCODE_DOWN);
  }
  ASSERT_EQ(focused(), "小明");
  game.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(game.scene(), "run-actions");
  game.press(SDL_SCANCODE_RETURN);
  game.tick(best.ticks + 10);
  EXPECT_TRUE(game.widget(game.services().strings("viewer.take_over")));
  game.press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.scene(), "records");
}

TEST_F(RecordsScreen, AssistedAndEarlierBoardsAreOneStepAway) {
  RulesData earlier = shipped_rules();
  earlier.files["flappy-classic.toml"] = earlier.files["flappy-wide.toml"];
  Profile before_the_retune(game.services().data_folder, earlier);
  fly(before_the_retune, 1, "Veteran", blank_replay({"flappy-classic"}, earlier));
  open("records.leaderboards");
  EXPECT_TRUE(game.shows("Veteran"));
  game.press(SDL_SCANCODE_ESCAPE);

  fly(1, "Steady", {.speed_percent = 70});
  fly(1, "Usual");

  open("records.leaderboards");
  const Point next = middle_of("Normal") + Point{40, 0};
  EXPECT_TRUE(game.shows("Usual"));
  game.tap(next);
  EXPECT_TRUE(game.shows("70% speed") && game.shows("Steady") && !game.shows("Usual"));
  game.tap(next);
  EXPECT_TRUE(game.shows("Earlier rules") && game.shows("Veteran"));
}

TEST_F(RecordsScreen, PinningByTouchMovesAReplayIntoThePinnedList) {
  fly(1, "", {.practice = true});
  open("records.replays");
  EXPECT_TRUE(game.shows("Practice"));
  game.tap(middle_of("Classic"));
  game.tap(middle_of("Pin"));
  game.tap({5, 5});
  ASSERT_EQ(game.scene(), "records");
  game.tap(middle_of("Pinned"));
  game.tap(middle_of("Classic"));
  game.tap(middle_of("Unpin"));
  game.tap(middle_of("Back"));
  EXPECT_TRUE(game.shows("Pin a replay"));
}

TEST_F(RecordsScreen, TheEleventhReplayIsOnTheSecondPage) {
  fly(0, "", {.practice = true});
  for (int run = 0; run < 10; ++run) fly(0, "");
  open("records.replays");
  EXPECT_FALSE(game.shows("Practice"));
  game.click_widget("records.next_page");
  EXPECT_TRUE(game.shows("2 / 2") && game.shows("Practice"));
}

TEST_F(RecordsScreen, SharingWritesAFileThatVerifies) {
  const RunResult flown = fly(2, "Ana");
  open("records.leaderboards");
  game.click(middle_of("Ana"));
  game.click_widget("records.share");
  ASSERT_EQ(game.services().notices.waiting().size(), 1U);
  const std::string path = game.services().notices.waiting().front().detail;
  EXPECT_THAT(path, ::testing::EndsWith(".skyreplay"));
  EXPECT_EQ(load_verified_replay(path, shipped_rules())->result(), flown);
  EXPECT_EQ(load_replay(path).player_name, "Ana");
}

TEST_F(RecordsScreen, AScoreOfNothingTakesNoPlace) {
  fly(1, "Ana");
  fly(0, "Bo");
  open("records.leaderboards");
  EXPECT_TRUE(game.widget("Ana"));
  EXPECT_FALSE(game.widget("Bo"));
}

TEST_F(RecordsScreen, SharingThatFailsSaysSo) {
  fly(1, "Ana");
  replace_file(game.services().data_folder + "/replays", "a file in the folder's place");
  open("records.leaderboards");
  game.click(middle_of("Ana"));
  game.click_widget("records.share");
  ASSERT_EQ(game.services().notices.waiting().size(), 1U);
  EXPECT_EQ(game.services().notices.waiting().front().title, "The replay could not be exported");
}

TEST_F(RecordsScreen, RacingStartsOnTheSameCourse) {
  fly(1, "Ana");
  open("records.leaderboards");
  game.click(middle_of("Ana"));
  game.click_widget("records.race");
  ASSERT_EQ(game.scene(), "flappy");
  EXPECT_EQ(game.game().run().setup().seed, 7U);
  EXPECT_EQ(game.game().run().tick(), 0);
}

TEST_F(RecordsScreen, StatisticsAndAchievementsCountWhatWasFlown) {
  const int best = fly(11, "").score;
  const int pipes = best + fly(2, "").score;
  open("records.statistics");
  const auto expect_figure = [&](std::string_view label, int value) {
    const std::vector<std::string_view> texts = game.form().texts();
    const auto found = std::ranges::find(texts, label);
    ASSERT_LT(found + 1, texts.end()) << label;
    EXPECT_EQ(found[1], std::to_string(value)) << label;
  };
  expect_figure("Best score", best);
  expect_figure("Runs", 2);
  expect_figure("Pipes passed", pipes);

  game.click_widget("records.achievements");
  game.click_widget("records.next_page");
  EXPECT_TRUE(game.shows("Platinum Wings") && game.shows(Phrase("{} / 40", best)));
  for (const Achievement& achievement : all_achievements()) {
    for (const char* part : {"name", "hint"}) {
      EXPECT_TRUE(game.services().strings.has(Phrase("achievements.{}.{}", achievement.id, part)));
    }
    EXPECT_TRUE(find_asset(Phrase("sprites/ui/icon/{}.svg", achievement.icon))) << achievement.id;
  }
}

}  // namespace
}  // namespace sky
