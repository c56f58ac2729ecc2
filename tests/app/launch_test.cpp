#include "playing.hpp"
#include "sky/modes/verify.hpp"

namespace sky::testing {
namespace {

Launch recording_to(std::string path) {
  Launch launch = launch_into(classic_shooter);
  launch.record = std::move(path);
  return launch;
}

Settings saved_in(const ScratchFolder& folder) {
  return SettingsKeeper({.data_dir = folder.path()}).settings();
}

TEST(Recording, WritesTheFirstRunAsItEnds) {
  const ScratchFolder folder;
  Player player(recording_to(folder.file("run.skyreplay")));
  const RunResult result = player.lose().result();
  EXPECT_EQ(load_verified_replay(folder.file("run.skyreplay"), shipped_rules())->result(), result);
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.arcade().close(), 0);
  EXPECT_EQ(load_replay(folder.file("run.skyreplay")).result, result);
}

TEST(Recording, WritesARunThatWasQuit) {
  const ScratchFolder folder;
  Player player(recording_to(folder.file("run.skyreplay")));
  player.tick(90);
  EXPECT_EQ(player.arcade().close(), 0);
  EXPECT_EQ(load_verified_replay(folder.file("run.skyreplay"), shipped_rules())->tick(), 90);
}

TEST(Recording, AFailureIsShownKeepsTheScoreAndMakesTheExitStatusOne) {
  const ScratchFolder folder;
  Player player(recording_to(folder.file("missing/run.skyreplay")));
  player.shoot_until_game_over();
  EXPECT_EQ(player.services().notices.waiting().at(0).title, "The replay could not be written");
  EXPECT_EQ(player.board(classic_shooter).size(), 1U);
  EXPECT_EQ(player.arcade().close(), 1);
}

TEST(Recording, AFailureWhileQuittingMakesTheExitStatusOne) {
  const ScratchFolder folder;
  Player player(recording_to(folder.file("missing/run.skyreplay")));
  player.tick(10);
  EXPECT_EQ(player.arcade().close(), 1);
}

TEST(Launching, WithAReplayThatIsMissingOpensTheMenuAndSaysSo) {
  const ScratchFolder folder;
  Player player({.watch = folder.file("gone.skyreplay")});
  EXPECT_EQ(player.scene(), "menu");
  EXPECT_TRUE(
      player.services().notices.waiting().at(0).detail.starts_with(folder.file("gone.skyreplay")));
  EXPECT_EQ(player.arcade().close(), 1);
}

TEST(Launching, OptionsAreNotSavedAlongWithWhatThePlayerChanges) {
  const ScratchFolder folder;
  const Settings before{
      .language = "en", .fullscreen = true, .window = WindowPlace{10, 20, 640, 480}};
  save_settings(folder.file("settings.toml"), before);
  Player player({.window = WindowSize{900, 700}, .language = "zh", .data_dir = folder.path()});
  player.send(window_event(SDL_WINDOWEVENT_MOVED));
  player.click_widget("menu.mute");
  player.tick(12);

  Settings expected = before;
  expected.mute = true;
  EXPECT_EQ(saved_in(folder), expected);
}

TEST(Launching, FullscreenIsSavedOnlyOnceThePlayerHasChosenIt) {
  const ScratchFolder folder;
  Player player({.fullscreen = true, .data_dir = folder.path()});
  player.click_widget("menu.mute");
  player.tick(12);
  EXPECT_FALSE(saved_in(folder).fullscreen);
  player.press(SDL_SCANCODE_F11);
  player.press(SDL_SCANCODE_F11);
  player.arcade().close();
  EXPECT_TRUE(saved_in(folder).fullscreen);
}

}  // namespace
}  // namespace sky::testing
