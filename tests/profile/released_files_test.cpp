// tests/golden/1.0 holds a data folder and a replay as release 1.0 wrote them.
#include "profile/profile_fixture.hpp"
#include "sky/settings/settings_file.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;

class FromTheFirstRelease : public testing::WithProfile {
 protected:
  // Its dailies were flown at 07:00 in China on three days, the last of them this one by UTC.
  static constexpr int last_daily = 20'000;
  static constexpr std::int64_t ms_per_hour = ms_per_day / 24;

  FromTheFirstRelease() {
    profile.reset();
    std::filesystem::copy("tests/golden/1.0", to_path(folder.path()),
                          std::filesystem::copy_options::overwrite_existing |
                              std::filesystem::copy_options::recursive);
    now_ms = last_daily * ms_per_day + 23 * ms_per_hour + 60'000;
    reopen();
  }
  [[nodiscard]] int streak() const { return profile->daily("flappy").streak_days; }
  void fly_daily() { score(1, {"flappy-arcade"}, {.daily = date_of(profile->today())}); }
};

TEST_F(FromTheFirstRelease, EveryBoardIsCurrentButThatOfTheRetunedClassicShooter) {
  EXPECT_THAT(top_scores({"shooter-campaign"}), ElementsAre(1380));
  EXPECT_THAT(top_scores({"shooter-endless"}), ElementsAre(3680));
  EXPECT_THAT(top_scores({"flappy-arcade"}), ElementsAre(15));
  EXPECT_THAT(top_scores({"flappy-arcade"}, {.daily = "2024-10-03"}), ElementsAre(4));
  EXPECT_THAT(top_scores({"flappy-classic"}), ElementsAre(4));
  EXPECT_THAT(top_scores({"flappy-classic"}, {.speed_percent = 70}), ElementsAre(3));
  EXPECT_THAT(top_scores({"flappy-wide"}), ElementsAre(4));
  EXPECT_THAT(top_scores({"shooter-classic"}), IsEmpty());
  EXPECT_EQ(profile->best(profile->boards_with_scores("shooter-classic").at(0)), 120);
  EXPECT_EQ(profile->total("", "runs").sum, 10);
  EXPECT_EQ(profile->pinned_runs().at(0).board.mode, "flappy-wide");
  EXPECT_THAT(problems(), IsEmpty());
}

TEST_F(FromTheFirstRelease, EveryReplayVerifiesWithItsNameAndMarks) {
  ASSERT_EQ(profile->recent_runs().size(), 11U);
  for (const RunRecord& record : profile->recent_runs()) {
    const auto run = testing::stored_replay(*profile, record.id);
    EXPECT_EQ(run->score(), record.score);
    EXPECT_EQ(run->replay().player_name, record.board.daily.empty() ? "Ana" : "小明");
    EXPECT_EQ(run->marks(), profile->marks_of(record));
    EXPECT_EQ(run->marks().old_rules, record.board.mode == "shooter-classic");
  }
  const auto tapped = load_verified_replay(folder.file("tapped.skyreplay"), shipped);
  EXPECT_EQ(tapped->score(), 120);
  EXPECT_EQ(tapped->marks(), RunMarks{.old_rules = true});
}

TEST_F(FromTheFirstRelease, EveryWaitingRunContinuesAndIsRanked) {
  const std::vector<SuspendedRun> waiting = profile->suspended();
  ASSERT_EQ(waiting.size(), 3U);
  EXPECT_EQ(profile->waiting_loader(waiting[2])({}).ghost->replay().result.score, 5);
  for (const auto& [points, rank] : {std::pair{90, 2}, {2300, 1}, {2, 2}}) {
    const auto run = continue_latest();
    EXPECT_EQ(run->score(), points);
    EXPECT_EQ(profile->finish(*run, "").rank, rank);
  }
}

TEST_F(FromTheFirstRelease, AMorningStreakInChinaSurvivesAndNoLaterDayIsExcused) {
  const testing::TimeZone china("CST-8");
  now_ms += ms_per_day;
  ASSERT_EQ(profile->today(), last_daily + 2);
  EXPECT_EQ(streak(), 3);
  fly_daily();
  now_and_after_reopening([&] { EXPECT_EQ(streak(), 4); });
  now_ms += ms_per_day;
  fly_daily();
  EXPECT_EQ(streak(), 5);
  now_ms += 2 * ms_per_day;
  EXPECT_EQ(streak(), 0);
}

TEST_F(FromTheFirstRelease, AnEveningStreakInAmericaSurvives) {
  const testing::TimeZone california("PST8");
  now_ms = last_daily * ms_per_day + 4 * ms_per_hour;
  ASSERT_EQ(profile->today(), last_daily - 1);
  EXPECT_EQ(streak(), 3);
}

TEST_F(FromTheFirstRelease, AZeroedByteInTheReplaysPageCostsNothingThoughItHasNoBackup) {
  const auto page = database().number("SELECT rootpage FROM sqlite_schema WHERE name = 'replays'");
  profile.reset();
  std::filesystem::remove(to_path(file() + ".backup"));
  const auto start = static_cast<std::size_t>(page - 1) * 4096;
  replace_file(file(), read_file(file(), 1U << 20U).replace(start, 1, 1, '\0'));
  reopen();
  EXPECT_THAT(problems(), ElementsAre(ProfileProblem::Kind::rescued));
  EXPECT_EQ(profile->suspended().size(), 3U);
  ASSERT_EQ(profile->recent_runs().size(), 11U);
  for (const RunRecord& run : profile->recent_runs()) {
    EXPECT_EQ(testing::stored_replay(*profile, run.id)->score(), run.score);
  }
}

TEST_F(FromTheFirstRelease, EverySettingIsRead) {
  static constexpr std::array<std::string_view, 2> languages{"en", "zh"};
  const auto no_fault = [](std::string_view, std::span<const std::string>) {
    return std::string();
  };
  const LoadedSettings loaded =
      load_settings(folder.file("settings.toml"), {languages, "en", no_fault});
  EXPECT_THAT(loaded.problems, IsEmpty());
  EXPECT_EQ(loaded.settings, (Settings{.language = "zh",
                                       .player_name = "小明",
                                       .bird = "sky",
                                       .mute = true,
                                       .music_percent = 35,
                                       .effects_percent = 55,
                                       .fullscreen = true,
                                       .maximised = true,
                                       .window = WindowPlace{40, 60, 1024, 768},
                                       .text_percent = 120,
                                       .show_frame_rate = true,
                                       .drag_percent = 150,
                                       .autofire = true,
                                       .rumble = false,
                                       .speed_percent = 80,
                                       .high_contrast = true,
                                       .shake = false,
                                       .flashes = false,
                                       .bindings = {{"player1_fire", {"J", "pad:rt"}}},
                                       .last_played = {{"flappy", {"flappy-wide", "hard"}}}}));
}

}  // namespace
}  // namespace sky
