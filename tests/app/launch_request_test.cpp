#include <gmock/gmock.h>

#include "sky/app/commands.hpp"
#include "sky/app/failure_box.hpp"
#include "sky/core/daily.hpp"

namespace sky {
namespace {

// What the command line asks of the window. The rest of it is tested on the real executable.
Launch launch_for(std::vector<std::string> arguments, int expected_status = 0) {
  arguments.insert(arguments.end(), {"--data-dir", "存档"});
  Launch asked;
  const auto note_launch = [&](const Launch& launch) {
    asked = launch;
    return 0;
  };
  EXPECT_EQ(run_command(std::move(arguments), note_launch), expected_status);
  EXPECT_EQ(asked.data_dir, "存档");
  return asked;
}

TEST(LaunchRequest, WindowOptionsAloneOpenTheMenu) {
  const Launch launch = launch_for({"--window", "600X1000", "--lang=ZH", "--fullscreen"});
  EXPECT_FALSE(launch.play || launch.watch || launch.trace);
  EXPECT_EQ(launch.window.value_or(WindowSize{}).width, 600);
  EXPECT_EQ(launch.window.value_or(WindowSize{}).height, 1000);
  EXPECT_EQ(launch.language, "zh");
  EXPECT_TRUE(launch.fullscreen);
}

TEST(LaunchRequest, AReplayIsPassedOnUnread) {
  EXPECT_EQ(launch_for({"/no/Such.SkyReplay", "--trace"}).watch, "/no/Such.SkyReplay");
}

TEST(LaunchRequest, PlayCarriesItsSetupAndMarks) {
  const Launch launch =
      launch_for({"play", "shooter-campaign", "--daily", "2024-02-29", "--difficulty", "hard",
                  "--players", "2", "--checkpoint", "3", "--autopilot", "--rules", "assets/rules"});
  const Replay play = launch.play.value_or(Replay{});
  EXPECT_EQ(play.setup, (RunSetup{"shooter-campaign", daily_seed(19782), Difficulty::hard, 2, 3}));
  EXPECT_EQ(play.marks, (RunMarks{true, true, true, 100, "2024-02-29"}));
  EXPECT_TRUE(launch.seed_chosen);
  EXPECT_FALSE(launch_for({"play", "flappy-wide"}).seed_chosen);
}

TEST(LaunchRequest, RulesThatDoNotLoadAreShownInTheWindowToo) {
  const Launch launch = launch_for({"play", "flappy-wide", "--rules", "absent"}, exit_bad_file);
  EXPECT_FALSE(launch.play);
  ASSERT_TRUE(launch.error);
  EXPECT_THAT(launch.error->what(), ::testing::StartsWith("absent: cannot be read"));
}

TEST(FailureBox, IsOnlyForCommandsThatOpenAWindow) {
  using Words = std::vector<std::string>;
  for (const char* command : {"simulate", "verify", "scores", "list", "rules"}) {
    EXPECT_TRUE(may_run_unattended(Words{command, "play"})) << command;
  }
  EXPECT_FALSE(may_run_unattended(Words{}));
  EXPECT_FALSE(may_run_unattended(Words{"play", "flappy-wide", "--rules", "rules"}));
}

}  // namespace
}  // namespace sky
