#include "app/flappy/flappy_harness.hpp"
#include "sky/scenes/flappy/party_lobby.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/derived_runs.hpp"

namespace sky::testing {
namespace {

class Party : public ::testing::Test, public FlappyHarness {
 protected:
  Party() {
    arcade().stack().apply(
        Transition::push(make_party_lobby(services(), new_run({"flappy-arcade", 7}))));
    tick();
  }

  // Waits out the countdown, whose end flaps every bird once.
  void await_the_start(std::size_t players) {
    ASSERT_EQ(scene(), "flappy");
    ASSERT_EQ(world().birds().size(), players);
    for (int waited = 0; world().tick() < 3 && waited < 200; ++waited) tick();
    for (std::size_t player = 0; player < players; ++player) ASSERT_EQ(flaps_of(player), 1);
  }

  std::vector<int> flaps() {
    std::vector<int> counts;
    while (counts.size() < world().birds().size()) counts.push_back(flaps_of(counts.size()) - 1);
    return counts;
  }

  void right_click() {
    send(mouse_button_event({400, 300}, true, SDL_BUTTON_RIGHT));
    send(mouse_button_event({400, 300}, false, SDL_BUTTON_RIGHT));
    tick(2);
  }
};

TEST_F(Party, ByKeyboardAloneFromJoiningToARematch) {
  press(SDL_SCANCODE_SPACE);
  press(SDL_SCANCODE_SPACE);
  press(SDL_SCANCODE_RETURN);
  ASSERT_EQ(scene(), "party") << "one player is not a party";
  press(SDL_SCANCODE_X);
  press(SDL_SCANCODE_BACKSPACE);
  press(SDL_SCANCODE_UP);
  press(SDL_SCANCODE_SPACE);
  send(key_event(SDL_SCANCODE_D, true));  // it steers menus, and is held
  tick(60);
  send(key_event(SDL_SCANCODE_D, false));
  press(SDL_SCANCODE_RETURN);
  ASSERT_NO_FATAL_FAILURE(await_the_start(3));
  press(SDL_SCANCODE_X);
  press(SDL_SCANCODE_D);
  EXPECT_EQ(flaps(), (std::vector{0, 0, 1}));

  fly_while([] { return true; }, {SDL_SCANCODE_X, SDL_SCANCODE_UP});
  ASSERT_EQ(scene(), "game-over");
  EXPECT_TRUE(shows("Player 2 wins!"));
  EXPECT_TRUE(shows("0 : 3 : 0"));
  EXPECT_FALSE(shows("Best"));
  for (int flap = 0; flap < 3; ++flap) {
    tick(24);
    press(SDL_SCANCODE_SPACE);
  }
  ASSERT_EQ(scene(), "game-over") << "the winner was still flapping";
  tick(15);
  press(SDL_SCANCODE_RETURN);
  ASSERT_NO_FATAL_FAILURE(await_the_start(3));
  press(SDL_SCANCODE_D);
  EXPECT_EQ(flaps(), (std::vector{0, 0, 1}));
}

TEST_F(Party, ByTouchAloneWithFingersThatLandTogether) {
  finger(SDL_FINGERDOWN, 1, {100, 300});
  finger(SDL_FINGERDOWN, 2, {300, 300});
  finger(SDL_FINGERUP, 1, {100, 300});
  finger(SDL_FINGERUP, 2, {300, 300});
  tick(2);
  tap({100, 300});  // a card that is taken
  tap({700, 300});  // and one that is not the next
  tap({500, 300});
  tap(widget("Start").value_or(Rect{}).centre());
  ASSERT_NO_FATAL_FAILURE(await_the_start(3));
  finger(SDL_FINGERDOWN, 1, {30, 300});
  finger(SDL_FINGERDOWN, 2, {770, 300});
  tick(6);
  EXPECT_EQ(flaps(), (std::vector{1, 0, 1}));
}

TEST_F(Party, ByMouseAlone) {
  click({100, 300});
  right_click();
  click_widget("party.start");
  ASSERT_NO_FATAL_FAILURE(await_the_start(2));
  click({700, 300});
  EXPECT_EQ(flaps(), (std::vector{1, 0}));
  right_click();
  EXPECT_EQ(flaps(), (std::vector{1, 1}));
}

TEST_F(Party, ByPadsAlone) {
  services().input.start_pads();
  std::array<VirtualPad, 2> pads;
  const auto press_a = [&](VirtualPad& pad) {
    for (const bool down : {true, false}) {
      pad.set(SDL_CONTROLLER_BUTTON_A, down);
      tick(2);
    }
  };
  tick(2);
  press_a(pads[1]);
  press_a(pads[0]);
  ASSERT_EQ(scene(), "party");
  press_a(pads[0]);
  ASSERT_NO_FATAL_FAILURE(await_the_start(2));
  press_a(pads[0]);
  EXPECT_EQ(flaps(), (std::vector{0, 1}));
}

TEST_F(Party, AFifthPlayerAndThePauseKeyGetNoSeat) {
  for (const SDL_Scancode key : {SDL_SCANCODE_P, SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3,
                                 SDL_SCANCODE_4, SDL_SCANCODE_5, SDL_SCANCODE_RETURN}) {
    press(key);
  }
  ASSERT_NO_FATAL_FAILURE(await_the_start(4));
  press(SDL_SCANCODE_5);
  press(SDL_SCANCODE_1);
  EXPECT_EQ(flaps(), (std::vector{1, 0, 0, 0}));
}

TEST_F(Party, AContinuedMatchSeatsTheSameNumberAgain) {
  for (const SDL_Scancode key :
       {SDL_SCANCODE_1, SDL_SCANCODE_2, SDL_SCANCODE_3, SDL_SCANCODE_RETURN}) {
    press(key);
  }
  ASSERT_NO_FATAL_FAILURE(await_the_start(3));
  const RunResult left = game().run().result();
  restart();
  click_widget_starting("Continue");
  for (const SDL_Scancode key : {SDL_SCANCODE_J, SDL_SCANCODE_K, SDL_SCANCODE_RETURN}) press(key);
  ASSERT_EQ(scene(), "party") << "one is missing";
  for (const SDL_Scancode key : {SDL_SCANCODE_L, SDL_SCANCODE_M, SDL_SCANCODE_RETURN}) press(key);
  ASSERT_EQ(scene(), "flappy");
  EXPECT_EQ(game().run().result(), left);
  tick(100);
  press(SDL_SCANCODE_M);
  EXPECT_EQ(game().run().result(), left);
  press(SDL_SCANCODE_J);
  press(SDL_SCANCODE_K);
  EXPECT_EQ(flaps(), (std::vector{1, 2, 1}));
}

TEST_F(Party, EscapeLeavesTheLobby) {
  press(SDL_SCANCODE_1);
  press(SDL_SCANCODE_2);
  press(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(scene(), "menu");
}

TEST(PartyWithoutALobby, EachPlayerHasAKeyAndAColumn) {
  FlappyHarness arcade(launch_into({"flappy-arcade", 7, Difficulty::normal, 4}));
  arcade.tick(123);
  const std::array keys{SDL_SCANCODE_SPACE, SDL_SCANCODE_UP, SDL_SCANCODE_A, SDL_SCANCODE_RIGHT};
  for (std::size_t player = 0; player < keys.size(); ++player) {
    EXPECT_EQ(arcade.flaps_of(player), 1);
    arcade.press(keys[player]);
    arcade.click({100 + 200 * as_float(player), 300});
    EXPECT_EQ(arcade.flaps_of(player), 3);
  }
}

}  // namespace
}  // namespace sky::testing
