#include "sky/settings/settings_file.hpp"

#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <locale>

#include "sky/files/file_error.hpp"
#include "support/scratch_folder.hpp"

namespace sky {
namespace {

class SettingsFile : public ::testing::Test {
 protected:
  static SettingsVocabulary vocabulary() {
    static constexpr std::array<std::string_view, 2> languages{"en", "zh"};
    const auto binding_fault = [](std::string_view, std::span<const std::string> controls) {
      return std::string(controls[0] == "Spcae" ? "no such key" : "");
    };
    return {languages, "en", binding_fault};
  }
  [[nodiscard]] LoadedSettings load() const { return load_settings(path, vocabulary()); }
  [[nodiscard]] LoadedSettings load(std::string_view content) const {
    replace_file(path, content);
    return load();
  }

  testing::ScratchFolder folder;
  std::string path = folder.file("settings.toml");
};

TEST_F(SettingsFile, AMissingFileGivesDefaultsInTheSystemsLanguage) {
  const LoadedSettings loaded = load();
  EXPECT_EQ(loaded.settings, Settings{.language = "en"});
  EXPECT_TRUE(loaded.problems.empty());
}

TEST_F(SettingsFile, AnySettingsSurviveSaving) {
  EXPECT_TRUE(rc::check([this] {
    Settings settings{.language = "zh", .bird = "owl"};
    const auto letter =
        rc::gen::element<std::string>("a", "天", "\"", "'", "\\", "\n", "\x7f", "#");
    for (int count = *rc::gen::inRange(0, 20); count > 0; --count) settings.player_name += *letter;
    for (const PercentSetting& row : percent_settings) {
      settings.*row.value = *rc::gen::inRange(row.low, row.high + 1);
    }
    for (bool* flag : {&settings.mute, &settings.fullscreen, &settings.maximised,
                       &settings.show_frame_rate, &settings.autofire, &settings.rumble,
                       &settings.high_contrast, &settings.shake, &settings.flashes}) {
      *flag = *rc::gen::arbitrary<bool>();
    }
    if (*rc::gen::arbitrary<bool>()) settings.window = {-1920, 40, 1280, 960};
    settings.bindings["player1_fire"] = {"\\", "pad:rt"};
    settings.last_played["flappy"] = {"flappy-wide", "hard"};

    save_settings(path, settings);
    const LoadedSettings loaded = load();
    RC_ASSERT(loaded.problems.empty());
    RC_ASSERT(loaded.settings == settings);
  }));
  EXPECT_THAT(read_file(path, 4096), ::testing::HasSubstr("\nlanguage = \"zh\"\n"));
}

TEST_F(SettingsFile, AFileSavedByNotepadReadsLikeACleanOne) {
  const LoadedSettings loaded = load(
      "\xEF\xBB\xBFLanguage=\"ZH\"  \r\n\r\n\tmusic_percent = 35.0 # quieter\r\n"
      "[Bindings]\r\nPlayer1_Fire = 'J'");
  EXPECT_TRUE(loaded.problems.empty());
  EXPECT_EQ(loaded.settings,
            (Settings{.language = "zh", .music_percent = 35, .bindings{{"player1_fire", {"J"}}}}));
}

TEST_F(SettingsFile, ABadValueFallsBackAloneAndIsNamed) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {"speed_percent = 10", "'speed_percent': must be a whole number from 50 to 100"},
      {"shake = \"no\"", "'shake': must be true or false, without quotes"},
      {"language = \"xx\"", "'language': 'xx' is not one of: en, zh"},
      {"musik_percent = 5", "'musik_percent': is not a setting"},
      {"window = {x = 1, y = 2, width = 640}", "'window': missing key 'height'"},
      {"bindings.player1_fire = \"Spcae\"", "'player1_fire': no such key"},
      {"last_played = 3", "'last_played': must be a table"},
      {"player_name = '" + std::string(300, 'x') + "'", "'player_name': is longer than 256 bytes"},
  };
  for (const auto& [line, cause] : cases) {
    const LoadedSettings loaded = load("mute = true\n" + line + "\nautofire = true\n");
    EXPECT_EQ(loaded.settings, (Settings{.language = "en", .mute = true, .autofire = true}));
    ASSERT_EQ(loaded.problems.size(), 1U) << line;
    EXPECT_EQ(loaded.problems[0].kind, SettingsProblem::Kind::bad_value);
    EXPECT_EQ(loaded.problems[0].error.what(), path + ":2: " + cause);
  }
}

TEST_F(SettingsFile, EachFileThatMakesNoSenseIsKept) {
  const std::vector<std::string> contents{
      "language = zh\n", std::string("\xFF\xFEm\0u\0t\0e\0", 10), "a = " + std::string(5000, '['),
      std::string(300'000, '#')};
  std::vector<std::string> kept;
  for (const std::string& content : contents) {
    const LoadedSettings loaded = load(content);
    EXPECT_EQ(loaded.settings, Settings{.language = "en"});
    ASSERT_EQ(loaded.problems.size(), 1U);
    EXPECT_EQ(loaded.problems[0].kind, SettingsProblem::Kind::set_aside);
    EXPECT_THAT(loaded.problems[0].error.what(), ::testing::StartsWith(path + ":"));
    kept.push_back(loaded.problems[0].kept_as);
    save_settings(path, loaded.settings);
  }
  for (std::size_t index = 0; index < contents.size(); ++index) {
    EXPECT_EQ(read_file(kept[index], 400'000), contents[index]);
  }
}

TEST_F(SettingsFile, ALineThatIsNotTomlCostsOnlyItself) {
  const std::string content =
      "shake = False\r\nmute = true\r\nmute = false\r\nlanguage = 'zh'\r\nbird = owl";
  const LoadedSettings loaded = load(content);
  Settings expected{.language = "zh"};
  expected.mute = true;
  EXPECT_EQ(loaded.settings, expected);
  ASSERT_EQ(loaded.problems.size(), 1U);
  EXPECT_THAT(loaded.problems[0].error.what(), ::testing::StartsWith(path + ":1:"));
  EXPECT_EQ(read_file(loaded.problems[0].kept_as, 1000), content);
}

TEST_F(SettingsFile, ADecimalCommaLocaleChangesNothing) {
  struct GermanNumbers : std::numpunct<char> {
    char do_decimal_point() const override { return ','; }
    char do_thousands_sep() const override { return '.'; }
    std::string do_grouping() const override { return "\3"; }
  };
  const std::locale before = std::locale::global({std::locale(), new GermanNumbers});
  const Settings settings{.language = "en", .window = WindowPlace{1920, 0, 1280, 1024}};
  save_settings(path, settings);
  EXPECT_EQ(load().settings, settings);
  EXPECT_EQ(load("music_percent = 35.0").settings.music_percent, 35);
  std::locale::global(before);
}

TEST_F(SettingsFile, ASaveThatFailsSaysWhy) {
  const std::string nowhere = folder.file("gone/settings.toml");
  EXPECT_THAT([&] { save_settings(nowhere, {}); },
              ::testing::ThrowsMessage<FileError>(
                  ::testing::StartsWith(nowhere + ": cannot be written: No such file")));
}

TEST_F(SettingsFile, TwoCopiesEachSaveOnlyWhatTheyChanged) {
  Settings start{.language = "en", .bindings{{"player1_bomb", {"B"}}}};
  save_settings(path, start);
  Settings first = start;
  first.mute = true;
  first.bindings = {{"player1_fire", {"J"}}};
  first.last_played["flappy"] = {"flappy-wide", "hard"};
  Settings second = start;
  second.window = {1, 2, 640, 480};
  second.bindings["player2_fire"] = {"K"};
  second.last_played["shooter"] = {"shooter-endless", "easy"};
  for (const Settings& copy : {first, second}) {
    update_settings(path, copy, keys_that_differ(start, copy), vocabulary());
  }

  Settings both = first;
  both.window = second.window;
  both.bindings["player2_fire"] = {"K"};
  both.last_played.merge(second.last_played);
  EXPECT_EQ(load().settings, both);
}

}  // namespace
}  // namespace sky
