#include "profile/profile_fixture.hpp"
#include "sky/profile/run_table.hpp"
#include "sky/profile/storage/schema.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::IsEmpty;

// A profile with six scores and a waiting run, closed, and so backed up.
class Rescuing : public testing::WithProfile {
 protected:
  static constexpr std::size_t page_bytes = 4096;

  Rescuing() {
    for (std::uint32_t seed = 1; seed <= 6; ++seed) fly_and_finish(seed);
    profile->suspend(*real_run({"shooter-classic"}, 40));
    scores = top_scores();
    profile.reset();
  }
  void fly_and_finish(std::uint32_t seed) {
    const auto run = real_run({"flappy-classic", seed}, 0);
    while (run->score() < static_cast<int>(seed % 3)) run->step(run->pilot_input());
    while (!run->over()) run->step({});
    profile->finish(*run, "Mei");
  }

  [[nodiscard]] static std::string bytes_of(const std::string& path) {
    return read_file(path, 1U << 26U);
  }
  [[nodiscard]] std::size_t start_of(std::string_view table) const {
    const auto page = database().number("SELECT rootpage FROM sqlite_schema WHERE name = ?", table);
    return static_cast<std::size_t>(page - 1) * page_bytes;
  }
  void zero_byte(std::size_t offset) {
    std::string bytes = bytes_of(file());
    bytes.at(offset) = 0;
    replace_file(file(), bytes);
  }
  void remove_backup() const { std::filesystem::remove(to_path(backup_path(file()))); }

  // Returns what the player is told.
  std::string launch_and_expect_a_rescue() {
    const std::string damaged = bytes_of(file());
    const std::string kept_as = unused_name(file() + ".damaged");
    reopen();
    profile->wait_until_written();
    const ProfileProblem told = profile->next_problem().value();
    EXPECT_EQ(told.kind, ProfileProblem::Kind::rescued) << told.error.what();
    EXPECT_THAT(problems(), IsEmpty());
    EXPECT_TRUE(bytes_of(kept_as) == damaged);
    return std::string(told.error.what()).substr(file().size() + 2);
  }
  void expect_nothing_lost() {
    EXPECT_EQ(top_scores(), scores);
    for (const RunRecord& run : profile->recent_runs()) {
      EXPECT_EQ(run.name, "Mei");
      EXPECT_EQ(testing::stored_replay(*profile, run.id)->score(), run.score);
    }
    EXPECT_EQ(profile->total("", "runs").sum, std::ssize(scores));
    ASSERT_EQ(profile->suspended().size(), 1U);
    EXPECT_EQ(continue_latest()->tick(), 40);
  }

  std::vector<int> scores;
};

TEST_F(Rescuing, OneZeroedByteCostsNothingIsToldOnceAndSavingGoesOn) {
  zero_byte(start_of("replays"));
  EXPECT_EQ(
      launch_and_expect_a_rescue(),
      "scores kept: 6; replays: 6; waiting runs: 1; the damaged file: profile.sqlite3.damaged");
  EXPECT_GT(profile->revision(), 0);
  expect_nothing_lost();
  score(50);
  reopen();
  EXPECT_THAT(problems(), IsEmpty());
  EXPECT_EQ(top_scores().at(0), 50);
}

TEST_F(Rescuing, DamageToAnyPageOrTheHeaderCostsNothing) {
  const std::string sound = bytes_of(file());
  std::vector<std::size_t> offsets{0, 16, 18, 19, 21, 31, 47, 59, 63, 100};
  for (std::size_t page = page_bytes; page < sound.size(); page += page_bytes) {
    offsets.insert(offsets.end(), {page, page + 4});  // its kind, and its number of rows
  }
  for (const std::size_t offset : offsets) {
    SCOPED_TRACE(offset);
    profile.reset();
    replace_file(file(), sound);
    zero_byte(offset);
    reopen();
    EXPECT_THAT(problems(), ::testing::Each(ProfileProblem::Kind::rescued));
    expect_nothing_lost();
    profile->pin(profile->recent_runs().at(0).id, false);
    ASSERT_THAT(problems(), IsEmpty());
  }
}

TEST_F(Rescuing, AChangedLetterInATablesDefinitionCostsNothing) {
  std::string bytes = bytes_of(file());
  bytes.at(bytes.find("digest INTEGER")) = 'x';
  replace_file(file(), bytes);
  remove_backup();
  launch_and_expect_a_rescue();
  expect_nothing_lost();
}

TEST_F(Rescuing, AFileThatIsCutEmptyOrNoDatabaseComesBackFromTheBackup) {
  for (const std::string& content :
       {bytes_of(file()).substr(0, 20'000), std::string(), std::string(5000, 'x')}) {
    profile.reset();
    replace_file(file(), content);
    launch_and_expect_a_rescue();
    expect_nothing_lost();
  }
}

TEST_F(Rescuing, WithNoBackupTheBoardsStillSurviveTheLossOfAnyOneTable) {
  const std::string sound = bytes_of(file());
  for (const char* table : {"boards", "runs", "replays", "totals", "runs_by_rank", "suspended"}) {
    SCOPED_TRACE(table);
    profile.reset();
    replace_file(file(), sound);
    zero_byte(start_of(table));
    remove_backup();
    launch_and_expect_a_rescue();
    EXPECT_EQ(top_scores(), scores);
    EXPECT_EQ(profile->best_of_game("flappy"), 2);
  }
}

TEST_F(Rescuing, RowsBetweenTwoBadPagesAreKept) {
  constexpr int added = 1000;
  std::int64_t pages_before = 0;
  {
    Database stored = database();
    pages_before = stored.number("PRAGMA page_count");
    RunRecord run = run_table::all(stored).back();
    run.marks.practice = true;  // so that no index grows, and every new page holds runs
    stored.transact([&] {
      for (int count = 0; count < added; ++count) {
        run.id += 1'000'000'000;
        run_table::put(stored, run);
      }
    });
  }
  std::int64_t lost = 0;
  for (const std::int64_t page : {pages_before + 3, pages_before + 8}) {
    const auto start = static_cast<std::size_t>(page) * page_bytes;
    lost += static_cast<unsigned char>(bytes_of(file()).at(start + 4));
    zero_byte(start);
  }
  ASSERT_GT(lost, 0);
  launch_and_expect_a_rescue();
  EXPECT_EQ(database().number("SELECT count(*) FROM runs"), 6 + added - lost);
}

TEST_F(Rescuing, WhatCameAfterTheBackupIsKeptAndARunFinishedSinceIsNotOfferedAgain) {
  const std::string backup = bytes_of(backup_path(file()));
  reopen();
  profile->finish(*continue_latest(), "Mei");
  profile.reset();
  replace_file(backup_path(file()), backup);
  zero_byte(start_of("suspended"));
  EXPECT_THAT(launch_and_expect_a_rescue(), HasSubstr("scores kept: 7; replays: 7"));
  EXPECT_THAT(profile->suspended(), IsEmpty());
  EXPECT_EQ(profile->total("", "runs").sum, 7);
}

TEST_F(Rescuing, TwoCopiesThatStartTogetherRescueOnceAndBothSave) {
  zero_byte(start_of("replays"));
  reopen();
  auto other = another_copy();
  score(50);
  finish_toy(*other, blank_replay({"flappy-classic"}, shipped), 60);
  other.reset();
  reopen();
  profile->wait_until_written();
  scores.insert(scores.begin(), {60, 50});
  EXPECT_EQ(top_scores(), scores);
  EXPECT_FALSE(std::filesystem::exists(to_path(file() + ".damaged2")));
}

TEST_F(Rescuing, ANewerProfileIsLeftAloneEvenIfDamaged) {
  database().run("PRAGMA user_version = 99");
  zero_byte(start_of("replays"));
  const std::string before = bytes_of(file());
  reopen();
  score(1);
  EXPECT_THAT(problems(), ElementsAre(ProfileProblem::Kind::newer));
  profile.reset();
  EXPECT_TRUE(bytes_of(file()) == before);
}

TEST_F(Rescuing, MovingTheProfileAwayStartsAfreshAndKeepsItsBackup) {
  const std::string backup = bytes_of(backup_path(file()));
  std::filesystem::remove(to_path(file()));
  reopen();
  score(50);
  reopen();
  EXPECT_THAT(problems(), IsEmpty());
  EXPECT_THAT(top_scores(), ElementsAre(50));
  EXPECT_TRUE(bytes_of(backup_path(file()) + ".old") == backup);
}

}  // namespace
}  // namespace sky
