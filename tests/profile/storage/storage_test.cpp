#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <thread>

#include "profile/profile_fixture.hpp"
#include "sky/profile/storage/schema.hpp"
#include "sky/profile/storage/storage.hpp"
#include "support/scratch_folder.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;
using ::testing::IsEmpty;
using Problem = ProfileProblem::Kind;

class Storing : public testing::WithProfile {
 protected:
  [[nodiscard]] std::string file_bytes() const { return read_file(file(), 1U << 24U); }

  void expect_play_to_go_on_without_touching_the_file(Problem expected) {
    const std::string before = file_bytes();
    reopen();
    const auto run = real_run({"shooter-classic"}, 30);
    profile->suspend(*run);
    EXPECT_EQ(score(7, {"flappy-wide"}).rank, 1);
    EXPECT_THAT(top_scores({"flappy-wide"}), ElementsAre(7));
    EXPECT_NE(continue_latest(), nullptr);
    EXPECT_THAT(problems(), ElementsAre(expected));
    profile.reset();
    EXPECT_TRUE(file_bytes() == before);
  }

  // The profile must be closed: a child has none of its parent's threads.
  static pid_t in_another_process(const std::function<void()>& work) {
    const pid_t child = fork();
    if (child != 0) return child;
    work();
    _exit(HasFailure() ? 1 : 0);
  }
  // Permissions do not bind root.
  static void give_up_root() {
    constexpr uid_t nobody = 65534;
    ASSERT_TRUE(getuid() != 0 || setuid(nobody) == 0);
  }
  static bool succeeded(pid_t child) {
    int status = 0;
    return waitpid(child, &status, 0) == child && status == 0;
  }

  // There is room again by the time the game closes. The profile is then reopened.
  void on_a_disk_that_is_full_for_a_while(const std::function<void()>& play) {
    profile.reset();
    EXPECT_TRUE(succeeded(in_another_process([&] {
      reopen();
      profile->wait_until_written();
      std::signal(SIGXFSZ, SIG_IGN);
      rlimit usual{};
      getrlimit(RLIMIT_FSIZE, &usual);
      const rlimit no_room{0, usual.rlim_max};
      setrlimit(RLIMIT_FSIZE, &no_room);
      play();
      const std::vector<Problem> reported = problems();
      setrlimit(RLIMIT_FSIZE, &usual);
      EXPECT_THAT(reported, ElementsAre(Problem::cannot_save));
      profile.reset();
    })));
    reopen();
  }

  // Plays until killed, and sends a byte for each run that has been written.
  [[noreturn]] void play_for_ever(int pipe_end, int round) {
    reopen();
    for (;;) {
      auto run = continue_latest();
      if (!run) run = real_run({"flappy-classic"}, 5);
      profile->suspend(*run);
      run->step({});
      profile->suspend(*run);
      profile->finish(*run, std::to_string(round));
      profile->wait_until_written();
      if (profile->next_problem() || write(pipe_end, "+", 1) != 1) _exit(1);
    }
  }

  // Returns how many runs had been written by then.
  int play_and_be_killed(int round, int delay_us) {
    std::array<int, 2> ends{};
    EXPECT_EQ(pipe(ends.data()), 0);
    const pid_t child = in_another_process([&] { play_for_ever(ends[1], round); });
    close(ends[1]);
    int written = 0;
    char mark = 0;
    // Half the kills fall while it starts, and half among its saves however slow the machine.
    if (round % 2 == 1 && read(ends[0], &mark, 1) == 1) ++written;
    std::this_thread::sleep_for(std::chrono::microseconds(delay_us));
    kill(child, SIGKILL);
    int status = 0;
    waitpid(child, &status, 0);
    EXPECT_TRUE(WIFSIGNALED(status) && WTERMSIG(status) == SIGKILL);
    while (read(ends[0], &mark, 1) == 1) ++written;
    close(ends[0]);
    return written;
  }
};

TEST(FirstLaunch, ReadingDoesNotWaitOnAFileThatIsStillBeingMade) {
  const testing::ScratchFolder folder;
  const std::string path = folder.file("profile.sqlite3");
  // Stands in for a disk so slow that the lock on the new file outlasts a reader's patience.
  std::optional<Database> slow_disk(std::in_place, path, Database::Access::create, 5000);
  slow_disk->run("BEGIN IMMEDIATE");
  Storage storage(folder.path(), 1, false, [](Database& /*database*/) {});
  slow_disk->run_script("ROLLBACK; BEGIN EXCLUSIVE");
  storage.read([](Database& /*database*/) {});
  slow_disk.reset();

  storage.write({});
  storage.wait_until_written();
  EXPECT_FALSE(storage.file().next_problem());
  bool readable = false;
  storage.read([&](Database& /*database*/) { readable = true; });
  EXPECT_TRUE(readable);
}

TEST_F(Storing, AnotherProgramsDatabaseIsLeftAlone) {
  profile.reset();
  replace_file(file(), "");
  database().run("CREATE TABLE recipes(name)");
  expect_play_to_go_on_without_touching_the_file(Problem::damaged);
  database().run("PRAGMA user_version = 1");
  expect_play_to_go_on_without_touching_the_file(Problem::damaged);
}

TEST_F(Storing, ANewerProfileIsLeftAlone) {
  database().run("PRAGMA user_version = 99");
  profile.reset();
  expect_play_to_go_on_without_touching_the_file(Problem::newer);
}

TEST_F(Storing, AFolderThatCannotBeMadeIsReportedForEachScore) {
  replace_file(folder.file("plain"), "");
  profile = std::make_unique<Profile>(folder.file("plain/below"), shipped);
  EXPECT_THAT(problems(), ElementsAre(Problem::cannot_save));
  profile->suspend(*real_run({"shooter-classic"}, 30));
  EXPECT_THAT(problems(), IsEmpty());
  score(4);
  EXPECT_THAT(problems(), ElementsAre(Problem::cannot_save));
  EXPECT_THAT(top_scores(), ElementsAre(4));
}

TEST_F(Storing, AReadOnlyFolderStillShowsItsScores) {
  score(8);
  profile.reset();
  namespace fs = std::filesystem;
  fs::permissions(to_path(file()), fs::perms(0444));
  fs::permissions(to_path(folder.path()), fs::perms(0555));
  EXPECT_TRUE(succeeded(in_another_process([&] {
    give_up_root();
    reopen();
    EXPECT_EQ(score(3).rank, 2);
    EXPECT_THAT(top_scores(), ElementsAre(8, 3));
    EXPECT_THAT(problems(), ElementsAre(Problem::cannot_save));
  })));
  fs::permissions(to_path(folder.path()), fs::perms(0755));
}

TEST_F(Storing, AProfileThatWasReadOnlyOnceSavesAgain) {
  namespace fs = std::filesystem;
  profile.reset();
  fs::remove(to_path(file()));
  fs::permissions(to_path(folder.path()), fs::perms::all);
  EXPECT_TRUE(succeeded(in_another_process([&] {
    give_up_root();
    for (const auto& [permissions, points] : {std::pair{0644, 1}, {0444, 2}, {0644, 3}}) {
      if (points > 1) fs::permissions(to_path(file()), fs::perms(permissions));
      reopen();
      score(points);
      EXPECT_EQ(problems().empty(), permissions == 0644) << points;
      profile.reset();
    }
  })));
  reopen();
  profile->wait_until_written();
  EXPECT_THAT(top_scores(), ElementsAre(3, 2, 1));
}

TEST_F(Storing, ARunLeftOnAFullDiskIsSavedOnceThereIsRoom) {
  on_a_disk_that_is_full_for_a_while([&] { profile->suspend(*real_run({"shooter-classic"}, 30)); });
  ASSERT_EQ(profile->suspended().size(), 1U);
  EXPECT_EQ(continue_latest()->tick(), 30);
}

TEST_F(Storing, ARunContinuedAndFinishedOnAFullDiskIsNotOfferedAgain) {
  profile->suspend(*real_run({"shooter-classic"}, 30));
  on_a_disk_that_is_full_for_a_while([&] {
    const auto run = continue_latest();
    profile->suspend(*run);
    profile->finish(*run, "");
  });
  EXPECT_EQ(profile->total("", "runs").sum, 1);
  EXPECT_THAT(profile->suspended(), IsEmpty());
}

TEST_F(Storing, AScoreThatMetAFullDiskIsSavedOnceThereIsRoom) {
  on_a_disk_that_is_full_for_a_while([&] { profile->rename(score(5).id, "patient"); });
  ASSERT_THAT(top_scores(), ElementsAre(5));
  EXPECT_EQ(profile->recent_runs().front().name, "patient");
  EXPECT_EQ(profile->total("", "runs").sum, 1);
}

TEST_F(Storing, FinishingDoesNotWaitForALockedFile) {
  Database other = database();
  other.run("BEGIN IMMEDIATE");
  EXPECT_EQ(score(5).rank, 1);
  EXPECT_THAT(top_scores(), ElementsAre(5));
  EXPECT_EQ(other.number("SELECT count(*) FROM runs"), 0);
  other.run("COMMIT");
  score(4);
  EXPECT_THAT(problems(), IsEmpty());
  EXPECT_EQ(other.number("SELECT count(*) FROM runs"), 2);
}

TEST_F(Storing, AllThatALockedFileRefusedIsThereAtTheNextLaunch) {
  const RunId old_run = score(3).id;
  profile->suspend(*real_run({"shooter-endless"}, 50));
  reopen();
  Database other = database();
  other.run("BEGIN IMMEDIATE");

  const RunId ended = profile->finish(*continue_latest(), "").id;
  EXPECT_EQ(testing::stored_replay(*profile, ended)->tick(), 50);
  profile->rename(score(5).id, "new");
  profile->pin(old_run, true);
  const auto run = real_run({"shooter-classic"}, 0);
  for (int save = 0; save < 11; ++save) {
    for (int tick = 0; tick < 30; ++tick) run->step(run->pilot_input());
    profile->suspend(*run);
  }
  profile.reset();
  other.run("ROLLBACK");

  // A second copy of the spill stands in for a crash before the first was deleted.
  for (const auto& entry : std::filesystem::directory_iterator(to_path(folder.path()))) {
    if (entry.path().extension() != ".sky-unsaved") continue;
    std::filesystem::copy_file(entry.path(), to_path(folder.file("1.sky-unsaved")));
    break;
  }
  reopen();
  EXPECT_THAT(problems(), IsEmpty());
  EXPECT_GT(profile->revision(), 0);
  now_and_after_reopening([&] {
    EXPECT_THAT(top_scores(), ElementsAre(5, 3));
    EXPECT_EQ(profile->recent_runs().at(0).name, "new");
    EXPECT_EQ(profile->pinned_runs().at(0).id, old_run);
    EXPECT_EQ(profile->total("", "runs").sum, 3);
    EXPECT_EQ(testing::stored_replay(*profile, ended)->tick(), 50);
    ASSERT_EQ(profile->suspended().size(), 1U);
    EXPECT_EQ(continue_latest()->result(), run->result());
  });
}

TEST_F(Storing, WhatAnOpenCopyHasSpilledIsLeftToIt) {
  Database other = database();
  other.run("BEGIN IMMEDIATE");
  score(5);
  profile->wait_until_written();
  const testing::ScratchFolder after_a_kill;
  std::filesystem::copy(to_path(folder.path()), to_path(after_a_kill.path()));
  other.run("ROLLBACK");

  another_copy()->wait_until_written();
  reopen();
  EXPECT_EQ(profile->total("", "score").sum, 5);
  Profile scores_command(after_a_kill.path(), shipped, {.read_only = true});
  scores_command.wait_until_written();
  EXPECT_EQ(scores_command.total("", "score").sum, 5);
}

TEST_F(Storing, AFullDiskAtLaunchIsNamed) {
  score(1);
  profile.reset();
  EXPECT_TRUE(succeeded(in_another_process([&] {
    std::signal(SIGXFSZ, SIG_IGN);
    const rlimit no_room{};
    setrlimit(RLIMIT_FSIZE, &no_room);
    reopen();
    profile->wait_until_written();
    // The limit's own error, where a real disk gives "No space left on device".
    EXPECT_EQ(profile->next_problem().value().error.what(), file() + ": File too large");
    EXPECT_THAT(top_scores(), ElementsAre(1));
  })));
}

TEST_F(Storing, ProgressThatWasLockedAtLaunchArrivesLaterAndCountsOnce) {
  score(30);
  profile.reset();
  std::optional<Database> backup_program = database();
  backup_program->run_script("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE");
  reopen();
  score(4);
  EXPECT_EQ(profile->total("", "score").sum, 4);

  backup_program.reset();
  score(1);
  profile->wait_until_written();
  now_and_after_reopening([&] { EXPECT_EQ(profile->total("", "score").sum, 35); });
}

TEST_F(Storing, ReadingMakesNoFile) {
  Profile reader(folder.file("absent"), shipped, {.read_only = true});
  EXPECT_THAT(reader.recent_runs(), IsEmpty());
  reader.wait_until_written();
  EXPECT_FALSE(std::filesystem::exists(to_path(folder.file("absent"))));
}

TEST_F(Storing, AFoldersNameIsNeverReadAsOptions) {
  const std::string odd = folder.file("100%41?mode=memory#x");
  profile = std::make_unique<Profile>(odd, shipped);
  EXPECT_THAT(problems(), IsEmpty());
  EXPECT_TRUE(std::filesystem::exists(to_path(odd + "/profile.sqlite3")));
}

TEST_F(Storing, AMigrationKeepsTheScoresAndIsAllOrNothing) {
  score(6);
  profile.reset();
  Database stored = database();
  std::vector steps(profile_migrations().begin(), profile_migrations().end());
  const auto version = static_cast<std::int64_t>(steps.size());
  steps.emplace_back("ALTER TABLE runs ADD note DEFAULT 2");
  steps.emplace_back("not SQL");
  EXPECT_THROW(migrate(stored, steps), DatabaseError);
  EXPECT_EQ(stored.number("PRAGMA user_version"), version);

  steps.pop_back();
  migrate(stored, steps);
  migrate(stored, steps);
  EXPECT_EQ(stored.number("PRAGMA user_version"), version + 1);
  EXPECT_EQ(stored.number("SELECT score * note FROM runs"), 12);
}

TEST_F(Storing, CopiesThatStartTogetherKeepAllTheirScores) {
  profile.reset();
  std::filesystem::remove(to_path(file()));
  const auto play = [&] {
    reopen();
    for (int points = 1; points <= 15; ++points) score(points);
    EXPECT_THAT(problems(), IsEmpty());
    profile.reset();
  };
  for (const pid_t child : {in_another_process(play), in_another_process(play)}) {
    EXPECT_TRUE(succeeded(child));
  }
  reopen();
  EXPECT_THAT(top_scores(), ElementsAre(15, 15, 14, 14, 13, 13, 12, 12, 11, 11));
  EXPECT_EQ(database().number("SELECT count(*) FROM runs"), 30);
  EXPECT_EQ(profile->total("", "runs").sum, 30);
}

TEST_F(Storing, TwoHundredKillsLoseNoWrittenScore) {
  Rng moments(1);
  for (int round = 0; round < 200; ++round) {
    SCOPED_TRACE(round);
    profile.reset();
    if (round % 20 == 0) std::filesystem::remove(to_path(file()));  // also while it is being made
    const int written = play_and_be_killed(round, moments.between(0, 8000));

    reopen();
    ASSERT_THAT(problems(), IsEmpty());
    Database stored = database();
    const auto found =
        stored.number("SELECT count(*) FROM runs WHERE name = ?", std::to_string(round));
    ASSERT_GE(found, written);
    ASSERT_LE(found, written + 1);
    ASSERT_EQ(profile->total("", "runs").sum, stored.number("SELECT count(*) FROM runs"));
    ASSERT_TRUE(found == 0 || testing::stored_replay(*profile, profile->recent_runs().front().id));
    ASSERT_TRUE(profile->suspended().empty() || continue_latest());
  }
}

}  // namespace
}  // namespace sky
