#include <gmock/gmock.h>

#include "support/one_device.hpp"

namespace sky::testing {
namespace {

class SettingsWith : public ::testing::TestWithParam<Device> {};

TEST_P(SettingsWith, EverySettingCanBeChangedIsKeptAndCanBeReset) {
  ArcadeHarness game;
  {
    OneDevice player(game, GetParam());
    player.choose_key("menu.settings");
    player.turn_down("settings.music_percent");
    player.turn_down("settings.effects_percent");
    for (const char* key : {"mute", "show_frame_rate", "controls", "autofire", "rumble"}) {
      player.choose_key(Phrase("settings.{}", key));
    }
    player.turn_down("settings.drag_percent");
    for (const char* key : {"assists", "high_contrast", "shake", "flashes"}) {
      player.choose_key(Phrase("settings.{}", key));
    }
    player.turn_down("settings.speed_percent");
  }
  game.restart();
  EXPECT_EQ(game.services().settings, (Settings{.language = "en",
                                                .mute = true,
                                                .music_percent = 0,
                                                .effects_percent = 0,
                                                .show_frame_rate = true,
                                                .drag_percent = 50,
                                                .autofire = true,
                                                .rumble = false,
                                                .speed_percent = 50,
                                                .high_contrast = true,
                                                .shake = false,
                                                .flashes = false}));

  game.services().settings.player_name = "Ada";
  OneDevice player(game, GetParam());
  player.choose_key("menu.settings");
  player.choose_key("settings.language");
  EXPECT_TRUE(game.shows("设置"));
  player.choose_key("settings.reset");
  EXPECT_TRUE(game.services().settings.mute) << "one press only asks";
  player.choose_key("settings.reset_confirm");
  EXPECT_EQ(game.services().settings, (Settings{.language = "zh", .player_name = "Ada"}));
}

INSTANTIATE_TEST_SUITE_P(Each, SettingsWith,
                         ::testing::Values(Device::keyboard, Device::mouse, Device::touch,
                                           Device::pad),
                         [](const auto& test) {
                           return std::string(device_names[static_cast<std::size_t>(test.param)]);
                         });

TEST(SettingsScreen, EveryExplanationFitsAtTheLargestText) {
  for (const std::string_view language : languages()) {
    for (const WindowSize window : {WindowSize{480, 360}, WindowSize{480, 800}}) {
      ArcadeHarness game({.window = window, .language = std::string(language)});
      game.services().settings.text_percent = 130;
      game.click_widget("menu.settings");
      for (const char* tab : {"settings.general", "settings.controls", "settings.assists"}) {
        game.click_widget(tab);
        for (int row = 0; row < 8; ++row) {
          EXPECT_THAT(game.cut_texts(), ::testing::IsEmpty());
          game.press(SDL_SCANCODE_DOWN);
        }
      }
      EXPECT_THAT(game.services().strings.missing(), ::testing::IsEmpty());
    }
  }
}

class Rebinding : public ::testing::Test {
 protected:
  static void open_controls(OneDevice& player) {
    for (const char* key : {"menu.settings", "settings.controls", "settings.bindings"}) {
      player.choose_key(key);
    }
  }
  int bound(const BindingSlot& slot) { return Bindings(game.services().settings).code(slot); }

  ArcadeHarness game;
};

TEST_F(Rebinding, ANewKeyIsKeptAndFlaps) {
  OneDevice player(game, Device::keyboard);
  open_controls(player);
  player.choose("Space");
  game.press(SDL_SCANCODE_J);
  EXPECT_EQ(game.scene(), "controls");
  EXPECT_TRUE(game.widget("J"));

  game.restart();
  player.choose_key("mode.flappy-arcade");
  game.press(SDL_SCANCODE_SPACE);
  EXPECT_EQ(game.game().run().tick(), 0);
  game.press(SDL_SCANCODE_J);
  EXPECT_GT(game.game().run().tick(), 0);
}

TEST_F(Rebinding, AConflictIsNamedUntilTheDefaultsReturn) {
  OneDevice player(game, Device::keyboard);
  open_controls(player);
  player.choose("Player 2");
  player.choose("Period");
  game.press(SDL_SCANCODE_W);
  EXPECT_TRUE(game.shows("“W” is used twice: also by player 1 for Up."));
  player.choose_key("controls.reset");
  EXPECT_FALSE(game.shows("used twice"));
  EXPECT_TRUE(game.services().settings.bindings.empty());
}

TEST_F(Rebinding, AMenuKeyIsRefusedForPauseAndEscapeCancels) {
  OneDevice player(game, Device::keyboard);
  open_controls(player);
  player.choose("P");
  game.press(SDL_SCANCODE_RETURN);
  ASSERT_EQ(game.scene(), "rebind");
  EXPECT_TRUE(game.shows("“Enter” cannot be used here"));
  game.press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(game.scene(), "controls");
  EXPECT_EQ(bound({0, Action::pause}), SDL_SCANCODE_P);
}

TEST_F(Rebinding, APadAloneCanBindItsBackButtonOrCancel) {
  OneDevice player(game, Device::pad);
  open_controls(player);
  for (const auto button : {SDL_CONTROLLER_BUTTON_START, SDL_CONTROLLER_BUTTON_B}) {
    player.choose("X");
    ASSERT_EQ(game.scene(), "rebind");
    player.point_or_press({}, SDL_SCANCODE_UNKNOWN, button);
    EXPECT_EQ(game.scene(), "controls");
  }
  EXPECT_EQ(bound({0, Action::bomb, Device::pad}), SDL_CONTROLLER_BUTTON_B);
}

}  // namespace
}  // namespace sky::testing
