#include "app/flappy/flappy_harness.hpp"
#include "app/playing.hpp"
#include "sky/scenes/flappy/party_lobby.hpp"

namespace sky::testing {
namespace {

const RunSetup lone_bird{.mode = "flappy-classic", .seed = 7};

bool cursor_shown() { return SDL_ShowCursor(SDL_QUERY) == SDL_ENABLE; }

TEST(Cursor, HidesDuringPlayByKeysUntilTheMouseMovesOrAFormIsShown) {
  Player player(launch_into(classic_shooter));
  player.press(SDL_SCANCODE_A);
  EXPECT_FALSE(cursor_shown());
  player.send(mouse_motion_event({300, 300}));
  player.tick(60);
  EXPECT_TRUE(cursor_shown());
  player.press(SDL_SCANCODE_A);
  EXPECT_FALSE(cursor_shown());
  player.press(SDL_SCANCODE_ESCAPE);
  EXPECT_TRUE(cursor_shown());
  player.press(SDL_SCANCODE_ESCAPE);
  EXPECT_FALSE(cursor_shown());
}

TEST(Cursor, HidesDuringPlayByPadOrFinger) {
  Player player(launch_into(lone_bird));
  player.services().input.start_pads();
  VirtualPad pad;
  player.click({100, 100});
  EXPECT_TRUE(cursor_shown());
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  player.tick();
  EXPECT_FALSE(cursor_shown());
  player.click({100, 100});
  player.tap({300, 300});
  EXPECT_FALSE(cursor_shown());
}

TEST(Cursor, StaysWhileTheMouseSteersWhateverKeysArePressed) {
  Player player(launch_into(classic_shooter));
  player.send(mouse_button_event({300, 300}, true));
  player.tick();
  player.press(SDL_SCANCODE_E);
  EXPECT_TRUE(cursor_shown());
}

TEST(Pen, FlapsOnceAsDoesATapFollowedByAClick) {
  FlappyHarness game(launch_into(lone_bird));
  game.send(mouse_button_event({200, 300}, true));
  game.tick(3);
  game.finger(SDL_FINGERDOWN, 1, {200, 300});
  game.tick(3);
  EXPECT_EQ(game.flaps_of(0), 1);
  game.finger(SDL_FINGERUP, 1, {200, 300});
  game.send(mouse_button_event({200, 300}, false));

  game.tap({500, 300});
  game.click({500, 300});
  EXPECT_EQ(game.flaps_of(0), 2);
  game.tap({500, 300});
  EXPECT_EQ(game.flaps_of(0), 3);
}

TEST(Pen, TakesOneSeatAtAParty) {
  Player player;
  player.arcade().stack().apply(
      Transition::push(make_party_lobby(player.services(), new_run({"flappy-arcade", 7}))));
  player.send(mouse_button_event({100, 300}, true));
  player.tap({100, 300});
  player.click_widget("party.start");
  EXPECT_EQ(player.scene(), "party");
  EXPECT_TRUE(player.shows(player.services().strings("party.touch")));
}

TEST(PalmInFlappy, DoesNotFlapAgainAndBlocksNobody) {
  FlappyHarness game(launch_into({.mode = "flappy-arcade", .seed = 7, .players = 2}));
  game.finger(SDL_FINGERDOWN, 9, {100, 500});
  while (game.world().tick() < 3) game.tick();
  game.finger(SDL_FINGERMOTION, 9, {102, 501});
  game.tap({200, 300});
  game.tap({600, 300});
  game.finger(SDL_FINGERUP, 9, {102, 501});
  game.tick(2);
  // The start flaps every bird once.
  EXPECT_EQ(game.flaps_of(0), 2);
  EXPECT_EQ(game.flaps_of(1), 2);
}

class PalmOnAForm : public ::testing::Test, public Player {
 protected:
  PalmOnAForm() {
    click_widget("menu.settings");
    tick(20);
  }
  Point on(std::string_view key, float across = 0.5F) {
    const Rect box = widget(services().strings(key)).value();
    return {box.x + box.w * across, box.centre().y};
  }
  void palm(SDL_EventType type, std::string_view key, int ticks) {
    finger(type, 9, on(key, 0.1F));
    tick(ticks);
  }
};

TEST_F(PalmOnAForm, BlocksNoTapAndPressesNothingWhenItLiftsAfterwards) {
  palm(SDL_FINGERDOWN, "settings.show_frame_rate", 5);
  tap(on("settings.mute"));
  EXPECT_TRUE(services().settings.mute);
  palm(SDL_FINGERUP, "settings.show_frame_rate", 2);
  EXPECT_FALSE(services().settings.show_frame_rate);
}

TEST_F(PalmOnAForm, PressesNothingWhenItLiftsAfterARest) {
  palm(SDL_FINGERDOWN, "settings.mute", 2 * ticks_per_second);
  palm(SDL_FINGERUP, "settings.mute", 2);
  EXPECT_FALSE(services().settings.mute);
}

TEST_F(PalmOnAForm, LeavesTheSliderThatItLiesOnToAFinger) {
  palm(SDL_FINGERDOWN, "settings.music_percent", 5);
  tap(on("settings.music_percent", 0.42F));
  EXPECT_EQ(services().settings.music_percent, 0);
}

TEST_F(PalmOnAForm, LeavesTheFocusToTheMouse) {
  palm(SDL_FINGERDOWN, "settings.show_frame_rate", 2 * ticks_per_second);
  send(mouse_motion_event(window_point(on("settings.mute"))));
  tick();
  EXPECT_EQ(focused(), services().strings("settings.mute"));
}

TEST_F(PalmOnAForm, DoesNotTakeASliderFromAFingerThatPausedOnIt) {
  finger(SDL_FINGERDOWN, 1, on("settings.music_percent", 0.8F));
  palm(SDL_FINGERDOWN, "settings.mute", 2 * ticks_per_second);
  finger(SDL_FINGERMOTION, 1, on("settings.music_percent", 0.3F));
  tick();
  EXPECT_EQ(services().settings.music_percent, 0);
}

TEST(ArcadeStick, WithNoMappingStartsAGameFromTheMenuAndPausesIt) {
  Player player;
  player.services().input.start_pads();
  VirtualPad stick({.type = SDL_JOYSTICK_TYPE_ARCADE_STICK});
  player.tick();
  stick.set(0, true);
  player.tick(2);
  ASSERT_EQ(player.scene(), "shooter");
  stick.push_hat(SDL_HAT_LEFT);
  player.tick(2);
  const sky::Run& run = player.game().run();
  EXPECT_TRUE(run.inputs().at(run.tick())[0].holds(Button::left));
  stick.set(9, true);
  player.tick();
  EXPECT_EQ(player.scene(), "pause");
}

TEST(ArcadeStick, WithNoMappingFlaps) {
  FlappyHarness game(launch_into(lone_bird));
  game.services().input.start_pads();
  VirtualPad stick({.type = SDL_JOYSTICK_TYPE_ARCADE_STICK});
  game.tick();
  stick.set(0, true);
  game.tick(4);
  EXPECT_EQ(game.flaps_of(0), 1);
}

}  // namespace
}  // namespace sky::testing
