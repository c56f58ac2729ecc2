#include "profile/profile_fixture.hpp"
#include "sky/profile/run_table.hpp"
#include "support/refusal.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;
using ::testing::Field;
using ::testing::IsEmpty;
using ::testing::Pointee;
using Leaderboards = testing::WithProfile;
using Progression = testing::WithProfile;

TEST_F(Leaderboards, AFinishedRunKnowsItsStandingAtOnce) {
  const Standing first = score(5);
  EXPECT_EQ(first.rank, 1);
  EXPECT_EQ(first.previous_best, std::nullopt);
  EXPECT_TRUE(first.new_best);
  const Standing tie = score(5);
  EXPECT_EQ(tie.rank, 2);
  EXPECT_EQ(tie.previous_best, 5);
  EXPECT_FALSE(tie.new_best);
  EXPECT_TRUE(score(6).new_best);
  EXPECT_FALSE(score(0, {"flappy-wide"}).new_best);
  EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(Leaderboards, KeepTheBestTenAndAnEqualScoreDoesNotDisplace) {
  for (const int points : {3, 12, 7, 1, 9, 4, 11, 2, 8, 6, 10, 5}) score(points);
  EXPECT_EQ(score(3).rank, std::nullopt);
  now_and_after_reopening([&] {
    EXPECT_THAT(top_scores(), ElementsAre(12, 11, 10, 9, 8, 7, 6, 5, 4, 3));
    EXPECT_EQ(profile->best(profile->board_for({"flappy-classic"})), 12);
    EXPECT_THAT(profile->latest_ranked_runs("flappy-classic", 2),
                ElementsAre(Field(&RunRecord::score, 3), Field(&RunRecord::score, 5)));
  });
}

TEST_F(Leaderboards, EachDifferenceHasItsOwnBoard) {
  const RunMarks daily{.daily = "2024-10-04"};
  score(1, {"flappy-arcade"});
  score(2, {.mode = "flappy-arcade", .difficulty = Difficulty::hard});
  score(3, {.mode = "flappy-arcade", .players = 2});
  score(4, {"flappy-arcade"}, {.speed_percent = 50});
  score(5, {"flappy-arcade"}, daily);
  now_and_after_reopening([&] {
    std::vector<int> bests;
    for (const Board& board : profile->boards_with_scores("flappy-arcade")) {
      ASSERT_EQ(profile->top_ten(board).size(), 1U);
      bests.push_back(profile->best(board).value_or(0));
    }
    EXPECT_THAT(bests, ElementsAre(5, 4, 3, 2, 1));
    EXPECT_THAT(top_scores({"flappy-arcade"}, daily), ElementsAre(5));
  });
}

TEST_F(Leaderboards, PracticeAutopilotAndEditedRulesAreRecordedButNeverRanked) {
  const RunSetup classic{"flappy-classic"};
  EXPECT_FALSE(score(50, classic, {.practice = true}).ranked);
  EXPECT_FALSE(score(50, classic, {.autopilot = true}).ranked);
  EXPECT_FALSE(score(50, classic, {.edited_rules = true}).ranked);
  Replay unmarked = blank_replay(classic, shipped);
  unmarked.rules.files.begin()->second += "\nwings = 3";
  const Standing standing = finish_toy(*profile, unmarked, 50);
  EXPECT_EQ(profile->recent_runs().front().marks, RunMarks{.edited_rules = true});
  EXPECT_EQ(standing.rank, std::nullopt);
  EXPECT_THAT(standing.earned, IsEmpty());
  now_and_after_reopening([&] {
    EXPECT_THAT(profile->boards_with_scores(classic.mode), IsEmpty());
    EXPECT_THAT(top_scores(), IsEmpty());
    EXPECT_EQ(profile->best_of_game("flappy"), 0);
    EXPECT_EQ(profile->recent_runs().size(), 4U);
  });
}

TEST_F(Leaderboards, ARetuneStartsANewBoardButACommentDoesNot) {
  const Replay before = blank_replay({"flappy-classic"}, shipped);
  score(9);
  shipped.files["flappy-classic.toml"] += "\n# Only a remark.\n";
  reopen();
  EXPECT_EQ(finish_toy(*profile, before, 8).rank, 2);

  shipped.files["flappy-classic.toml"] += "wings = 3\n";
  reopen();
  score(1);
  const std::vector<Board> boards = profile->boards_with_scores("flappy-classic");
  ASSERT_EQ(boards.size(), 2U);
  EXPECT_THAT(top_scores(), ElementsAre(1));
  EXPECT_EQ(profile->best(boards[1]), 9);
}

TEST_F(Leaderboards, NewSpritesMusicOrTitlesStartNoBoard) {
  const RunSetup classic{"shooter-classic"};
  const Replay before = blank_replay(classic, shipped);
  score(9, classic);
  profile.reset();
  std::string& rules = shipped.files.at("shooter-classic.toml");
  for (const std::string key : {"\nsprite = ", "\nmusic = ", "\ntheme = ", "\nname = "}) {
    rules.insert(rules.find(key) + key.size(), "'renamed' # ");
  }
  reopen();
  EXPECT_EQ(finish_toy(*profile, before, 8).rank, 2);
  EXPECT_EQ(score(7, classic).rank, 3);
}

TEST_F(Leaderboards, ARecordKeepsEveryMarkOfItsRun) {
  std::vector<RunMarks> given;
  for (unsigned bits = 0; bits < 8; ++bits) {
    given.insert(given.begin(), {(bits & 1U) != 0, (bits & 2U) != 0, (bits & 4U) != 0, 60});
    score(1, {"flappy-classic"}, given.front());
  }
  now_and_after_reopening([&] {
    std::vector<RunMarks> kept;
    for (const RunRecord& run : profile->recent_runs()) kept.push_back(profile->marks_of(run));
    EXPECT_EQ(kept, given);
  });
}

TEST_F(Leaderboards, NamesStayTextAndAreCutBetweenCharacters) {
  const std::string awkward = "小明'); DROP TABLE runs; -- {} %s";
  std::string long_name;
  for (int count = 0; count < 100; ++count) long_name += "鸟";
  score(3, {"flappy-classic"}, {}, long_name);
  score(2, {"flappy-classic"}, {}, "two\nlines");
  profile->rename(score(1).id, awkward);
  now_and_after_reopening([&] {
    EXPECT_THAT(profile->recent_runs(),
                ElementsAre(Field(&RunRecord::name, awkward), Field(&RunRecord::name, "two lines"),
                            Field(&RunRecord::name, long_name.substr(0, 78))));
  });
}

TEST_F(Leaderboards, RunsKeepTheirOrderWhenTheClockIsSetBack) {
  score(1);
  now_ms -= 100 * ms_per_day;
  reopen();
  score(2);
  EXPECT_EQ(profile->recent_runs().front().score, 2);
}

TEST_F(Leaderboards, ReplaysAreKeptForTheTopTenTheLastTwentyAndThePinned) {
  std::vector<RunId> ids;
  ids.push_back(score(1).id);
  profile->pin(ids[0], true);
  ids.push_back(score(2).id);
  for (int count = 0; count < 10; ++count) ids.push_back(score(50).id);
  for (int count = 0; count < 21; ++count) ids.push_back(score(3).id);

  const auto has_replay = [&](RunId id) {
    Database stored = database();
    return run_table::replay_file(stored, id).has_value();
  };
  for (std::size_t index = 0; index < ids.size(); ++index) {
    EXPECT_EQ(has_replay(ids[index]), index != 1 && index != 12) << index;
  }
  now_and_after_reopening([&] {
    EXPECT_EQ(profile->recent_runs().size(), 20U);
    EXPECT_THAT(profile->pinned_runs(), ElementsAre(Field(&RunRecord::id, ids[0])));
  });

  profile->pin(ids[0], false);
  EXPECT_THAT(profile->pinned_runs(), IsEmpty());
  EXPECT_TRUE(has_replay(ids[0]));
  score(60);
  EXPECT_FALSE(has_replay(ids[0]));
  EXPECT_FALSE(has_replay(ids[11]));
}

TEST_F(Leaderboards, AStoredReplayComesBackVerifiedUnderItsLatestName) {
  const auto played = real_run({"shooter-endless", 5}, 400);
  const RunId id = profile->finish(*played, "before").id;
  profile->rename(id, "after");
  now_and_after_reopening([&] {
    const auto loaded = testing::stored_replay(*profile, id);
    ASSERT_NE(loaded, nullptr);
    EXPECT_EQ(loaded->result(), played->result());
    EXPECT_EQ(loaded->replay().player_name, "after");
  });
  EXPECT_THAT(testing::refusal_of([&] { return testing::stored_replay(*profile, score(9).id); }),
              ::testing::StartsWith("the replay: desync at tick 10"));
}

TEST_F(Progression, TotalsAddUpByModeAndByGame) {
  score(4);
  reopen();
  score(6);
  score(7, {"flappy-wide"});
  score(30, {.mode = "flappy-arcade", .players = 2});
  now_and_after_reopening([&] {
    EXPECT_EQ(profile->total("flappy-classic", "pipes").sum, 10);
    EXPECT_EQ(profile->total("flappy-classic", "pipes").most, 6);
    EXPECT_EQ(profile->total("flappy", "score").sum, 47);
    EXPECT_EQ(profile->total("", "runs").sum, 4);
    EXPECT_EQ(profile->total("shooter", "runs").sum, 0);
    EXPECT_EQ(profile->best_of_game("flappy"), 7);
  });
}

TEST_F(Progression, AnAchievementIsAnnouncedOnce) {
  EXPECT_THAT(score(9).earned, IsEmpty());
  EXPECT_THAT(score(10).earned, ElementsAre(Pointee(Field(&Achievement::id, "fledgling"))));
  now_and_after_reopening([&] { EXPECT_THAT(score(11).earned, IsEmpty()); });
}

TEST_F(Progression, EveryAchievementCountsSomethingThatItsGameReports) {
  const std::vector<std::string_view> from_the_profile{
      "score", "solo_score", "runs_together", "cleared", "cleared_on_hard", "daily_streak"};
  for (const Achievement& achievement : all_achievements()) {
    auto sources = std::ranges::count(from_the_profile, achievement.stat);
    for (const Mode& mode : all_modes()) {
      if (achievement.scope != mode.game && achievement.scope != mode.id) continue;
      const auto run = real_run({.mode = std::string(mode.id), .players = mode.most_players}, 1);
      sources += std::ranges::count(run->stats(), achievement.stat, &Stat::name);
    }
    EXPECT_GT(sources, 0) << achievement.id;
  }
}

TEST_F(Progression, PracticeReachesCheckpointsButTheAutopilotDoesNot) {
  score(2, {"shooter-campaign"});
  score(4, {"shooter-campaign"}, {.practice = true});
  score(8, {"shooter-campaign"}, {.autopilot = true});
  now_and_after_reopening([&] { EXPECT_EQ(profile->checkpoint_reached("shooter-campaign"), 4); });
}

TEST_F(Progression, AStreakLastsUntilAWholeDayIsMissed) {
  const auto fly_daily = [&](int points, int days_ago) {
    score(points, {"flappy-arcade"}, {.daily = date_of(day_at(now_ms) - days_ago)});
  };
  for (int day = 1; day <= 3; ++day) {
    now_ms += ms_per_day;
    fly_daily(day, 0);
  }
  now_and_after_reopening([&] {
    EXPECT_EQ(profile->daily("flappy").best, 3);
    EXPECT_EQ(profile->daily("flappy").streak_days, 3);
    EXPECT_EQ(profile->daily("shooter").streak_days, 0);
  });
  now_ms += ms_per_day;
  EXPECT_EQ(profile->daily("flappy").best, std::nullopt);
  EXPECT_EQ(profile->daily("flappy").streak_days, 3);
  now_ms += 2 * ms_per_day;
  EXPECT_EQ(profile->daily("flappy").streak_days, 0);
  for (const int days_ago : {2, 1, 0}) fly_daily(1, days_ago);
  EXPECT_EQ(profile->daily("flappy").streak_days, 2);
}

TEST_F(Progression, TheDailyChangesAtThePlayersOwnMidnight) {
  constexpr std::int64_t ms_per_hour = ms_per_day / 24;
  for (const auto& [zone, hours_ahead] : {std::pair{"CST-8", 8}, {"PST8", -8}}) {
    const testing::TimeZone local(zone);
    const std::int64_t midnight = (30'000 + hours_ahead) * ms_per_day - hours_ahead * ms_per_hour;
    now_ms = midnight - 5000;
    ASSERT_EQ(profile->today(), 29'999 + hours_ahead) << zone;
    score(3, {"flappy-arcade"}, {.daily = date_of(profile->today())});
    EXPECT_EQ(profile->daily("flappy").best, 3);
    now_ms = midnight;
    EXPECT_EQ(profile->today(), 30'000 + hours_ahead);
    EXPECT_EQ(profile->daily("flappy").best, std::nullopt);
    EXPECT_EQ(profile->daily("flappy").streak_days, 1);
  }
}

}  // namespace
}  // namespace sky
