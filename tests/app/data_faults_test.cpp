#include <gmock/gmock.h>
#include <sqlite3.h>
#include <sys/prctl.h>
#include <sys/resource.h>
#include <unistd.h>

#include <clocale>
#include <csignal>
#include <locale>

#include "sky/scenes/words.hpp"
#include "support/arcade_harness.hpp"

namespace sky::testing {
namespace {

using ::testing::Contains;
using ::testing::IsEmpty;

// Root may write anywhere, so it becomes an ordinary user meanwhile.
class ReadOnlyFolder {
 public:
  explicit ReadOnlyFolder(const std::string& path) : path_(to_path(path)) {
    std::filesystem::permissions(path_, std::filesystem::perms{0555});
    constexpr uid_t nobody = 65534;
    EXPECT_TRUE(user_ != 0 || seteuid(nobody) == 0);
  }
  ~ReadOnlyFolder() {
    EXPECT_EQ(seteuid(user_), 0);
    prctl(PR_SET_DUMPABLE, 1);  // cleared by seteuid, and needed by the leak checker
    std::error_code ignored;
    std::filesystem::permissions(path_, std::filesystem::perms::owner_all, ignored);
  }

 private:
  std::filesystem::path path_;
  uid_t user_ = geteuid();
};

// No file can take another byte meanwhile.
class FullDisk {
 public:
  FullDisk() {
    getrlimit(RLIMIT_FSIZE, &before_);
    const rlimit none{0, before_.rlim_max};
    setrlimit(RLIMIT_FSIZE, &none);
  }
  ~FullDisk() {
    setrlimit(RLIMIT_FSIZE, &before_);
    std::signal(SIGXFSZ, handler_);
    std::clearerr(stderr);
  }

 private:
  void (*handler_)(int) = std::signal(SIGXFSZ, SIG_IGN);
  rlimit before_{};
};

class DataFolder : public ::testing::Test {
 protected:
  ArcadeHarness& start() {
    game_.reset();
    return game_.emplace(Launch{.window = WindowSize{480, 360}, .data_dir = folder.path()});
  }
  void quit() { game_.reset(); }

  // From the menu to the game-over screen, with a score.
  static void play_a_run(ArcadeHarness& game) {
    game.click_widget("mode.flappy-arcade");
    game.press(SDL_SCANCODE_SPACE);
    while (game.scene() == "flappy" && game.game().run().score() == 0) {
      const bool flap = game.game().run().pilot_input()[0].holds(Button::fire);
      game.send(key_event(SDL_SCANCODE_SPACE, flap));
      game.tick();
    }
    ASSERT_TRUE(game.tick_until("game-over", 1000));
    game.services().profile.wait_until_written();
    game.tick(30);
  }
  // The titles of the notices that come up until the queue is empty.
  static std::set<std::string> read_notices(ArcadeHarness& game) {
    std::set<std::string> titles;
    game.services().profile.wait_until_written();
    game.tick();
    for (Notices& notices = game.services().notices; !notices.waiting().empty(); notices.tick()) {
      titles.insert(notices.waiting().front().title);
    }
    return titles;
  }
  static std::string words(std::string_view key) { return std::string(Strings("en")(key)); }
  static std::string content(const std::string& path) { return read_file(path, 10'000'000); }

  void expect_profile_kept_and_play_goes_on(std::string_view problem_key) {
    const std::string before = content(profile_path);
    ArcadeHarness& game = start();
    EXPECT_THAT(read_notices(game), Contains(words(problem_key)));
    play_a_run(game);
    quit();
    EXPECT_TRUE(content(profile_path) == before);
  }

  ScratchFolder folder;
  std::string settings_path = folder.file("settings.toml");
  std::string profile_path = folder.file("profile.sqlite3");

 private:
  std::optional<ArcadeHarness> game_;
};

TEST_F(DataFolder, WithChineseInItsPathKeepsScoresAndSettings) {
  ASSERT_THAT(folder.path(), ::testing::HasSubstr("天空"));
  ArcadeHarness& first = start();
  first.click_widget("menu.mute");
  play_a_run(first);
  ArcadeHarness& second = start();
  EXPECT_THAT(read_notices(second), IsEmpty());
  EXPECT_TRUE(second.services().settings.mute);
  EXPECT_TRUE(second.shows("Best 1"));
}

TEST_F(DataFolder, ThatIsReadOnlyIsReportedAndPlayGoesOn) {
  const ReadOnlyFolder read_only(folder.path());
  ArcadeHarness& game = start();
  play_a_run(game);
  const std::set<std::string> notices = read_notices(game);
  EXPECT_THAT(notices, Contains(words("notice.cannot_save_settings")));
  EXPECT_THAT(notices, Contains(words("profile_problem.cannot_save")));
  game.click_widget("common.menu");
  EXPECT_TRUE(game.shows("Best 1")) << "the score lasts until the game is closed";
  quit();
  EXPECT_TRUE(std::filesystem::is_empty(to_path(folder.path())));
}

TEST_F(DataFolder, ThatIsFullIsReportedAndLosesNothingOld) {
  play_a_run(start());
  ArcadeHarness& game = start();
  const std::string settings = content(settings_path);
  std::set<std::string> notices;
  {
    const FullDisk full;
    game.click_widget("menu.mute");
    play_a_run(game);
    game.click_widget("game_over.share");
    notices = read_notices(game);
  }
  EXPECT_THAT(notices, Contains(words("notice.cannot_save_settings")));
  EXPECT_THAT(notices, Contains(words("profile_problem.cannot_save")));
  EXPECT_THAT(notices, Contains(words("records.cannot_export")));
  EXPECT_EQ(content(settings_path), settings);

  ArcadeHarness& later = start();
  EXPECT_THAT(read_notices(later), IsEmpty());
  EXPECT_TRUE(later.shows("Best 1"));
  EXPECT_TRUE(later.services().settings.mute) << "quitting tries once more";
}

TEST_F(DataFolder, WithADamagedProfileKeepsItAsideSaysSoOnceAndShowsTheScoresAgain) {
  play_a_run(start());
  quit();
  const std::string damaged(5000, 'x');
  replace_file(profile_path, damaged);
  ArcadeHarness& game = start();
  EXPECT_EQ(read_notices(game), std::set{words("profile_problem.rescued")});
  EXPECT_TRUE(game.shows("Best 1"));
  play_a_run(game);
  ArcadeHarness& later = start();
  EXPECT_THAT(read_notices(later), IsEmpty());
  EXPECT_EQ(later.services().profile.recent_runs().size(), 2U);
  EXPECT_EQ(content(profile_path + ".damaged"), damaged);
}

TEST_F(DataFolder, KeepsWhatAnotherCopyHasChangedInTheSettings) {
  ArcadeHarness& game = start();
  game.tick();
  replace_file(settings_path, "mute = true\n");
  game.click_widget("mode.flappy-wide");
  const Settings& later = start().services().settings;
  EXPECT_TRUE(later.mute);
  EXPECT_EQ(later.last_played.at("flappy").mode, "flappy-wide");
}

TEST_F(DataFolder, WithANewerProfileKeepsIt) {
  sqlite3* database = nullptr;
  sqlite3_open(profile_path.c_str(), &database);
  EXPECT_EQ(sqlite3_exec(database, "PRAGMA user_version = 999", nullptr, nullptr, nullptr), 0);
  sqlite3_close(database);
  expect_profile_kept_and_play_goes_on("profile_problem.newer");
}

TEST_F(DataFolder, WithSettingsFromNotepadUsesAllButTheBadValue) {
  replace_file(settings_path, "\xEF\xBB\xBFMute = true\r\nspeed_percent = 5\r\nbird = 'owl'\r\n");
  ArcadeHarness& game = start();
  EXPECT_EQ(game.services().settings, (Settings{.language = "en", .bird = "owl", .mute = true}));
  ASSERT_EQ(game.services().notices.waiting().size(), 1U);
  EXPECT_THAT(game.services().notices.waiting().front().detail,
              ::testing::HasSubstr("settings.toml:2: 'speed_percent'"));
}

TEST_F(DataFolder, WithSettingsThatMakeNoSenseSetsThemAside) {
  replace_file(settings_path, "language = zh");
  ArcadeHarness& game = start();
  EXPECT_THAT(read_notices(game), Contains(words("settings_problem.set_aside")));
  game.click_widget("menu.mute");
  quit();
  EXPECT_EQ(content(settings_path + ".broken"), "language = zh");
}

TEST_F(DataFolder, WithSettingsInALegacyEncodingSaysHowToSaveThem) {
  replace_file(settings_path, "player_name = '\xd0\xa1\xc3\xf7'");  // GBK
  EXPECT_THAT(start().services().notices.waiting().at(0).detail,
              ::testing::HasSubstr("save it with the encoding UTF-8"));
}

TEST_F(DataFolder, WithOneLineOfSettingsThatIsNotTomlKeepsTheRestForNextTime) {
  replace_file(settings_path, "mute = True\nbird = 'owl'\n");
  ArcadeHarness& game = start();
  game.restart();
  EXPECT_EQ(game.services().settings.bird, "owl");
  EXPECT_TRUE(game.services().notices.waiting().empty());
}

TEST_F(DataFolder, KeepsAnyNameThatIsTyped) {
  const std::vector<std::pair<std::string, std::string>> typed_and_kept{
      {"", ""},
      {"   ", ""},
      {std::string(31, 'W'), std::string(12, 'W')},
      {"😀ไทย", "😀ไทย"},
      {"{0}%s'\"\\", "{0}%s'\"\\"}};
  for (const auto& [typed, kept] : typed_and_kept) {
    ArcadeHarness& game = start();
    play_a_run(game);
    game.click_widget("game_over.name");
    for (int letter = 0; letter < 12; ++letter) game.press(SDL_SCANCODE_BACKSPACE);
    game.send(typed_event(typed));
    game.press(SDL_SCANCODE_RETURN);
    EXPECT_TRUE(game.shows(name_words(game.services().strings, kept)));
    EXPECT_THAT(game.cut_texts(), IsEmpty());
    Services& later = start().services();
    EXPECT_EQ(later.settings.player_name, kept);
    EXPECT_EQ(later.profile.recent_runs().at(0).name, kept);
  }
}

// The C library takes part only where a German locale is installed.
TEST(DecimalCommaLocale, ChangesNeitherTheRunNorThePicture) {
  const auto play = [] {
    ArcadeHarness game(launch_into({.mode = "shooter-classic", .seed = 3}, {.autopilot = true}));
    game.tick(200);
    const Surface shot = game.picture();
    return std::pair(game.game().run().result(),
                     std::string(static_cast<const char*>(shot->pixels),
                                 static_cast<std::size_t>(shot->pitch * shot->h)));
  };
  struct DecimalComma : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
  };
  const auto usual = play();
  std::locale::global({std::locale::classic(), new DecimalComma});
  std::setlocale(LC_ALL, "de_DE.UTF-8");
  const auto german = play();
  std::locale::global(std::locale::classic());
  EXPECT_EQ(german.first, usual.first);
  EXPECT_TRUE(german.second == usual.second);
}

}  // namespace
}  // namespace sky::testing
