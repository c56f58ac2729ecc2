#include "platform/input/input_fixture.hpp"

namespace sky::testing {
namespace {

class Gamepad : public InputFixture {
 protected:
  Gamepad() {
    map.start_pads();
    pad.emplace();
    pump();
  }
  SceneInput lean(float x, float y) {
    pad->lean(SDL_CONTROLLER_AXIS_LEFTX, x);
    pad->lean(SDL_CONTROLLER_AXIS_LEFTY, y);
    return tick();
  }
  SceneInput set(SDL_GameControllerButton button, bool held) {
    pad->set(button, held);
    return tick();
  }

  std::optional<VirtualPad> pad;
};

TEST_F(Gamepad, APadPluggedInLaterWorksMenusAndPlay) {
  EXPECT_TRUE(map.has_pad());
  const SceneInput input = set(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_EQ(input.commands, bit_of(Command::confirm));
  EXPECT_TRUE(input.solo.holds(Button::fire));
  EXPECT_EQ(map.last_device(), Device::pad);
  EXPECT_EQ(map.label(0, Action::bomb), "X");
  EXPECT_EQ(map.label(Command::back), "B");
  EXPECT_FALSE(set(SDL_CONTROLLER_BUTTON_A, false).solo.holds(Button::fire));
  EXPECT_EQ(set(SDL_CONTROLLER_BUTTON_START, true).commands, bit_of(Command::pause));
}

TEST_F(Gamepad, APadPluggedInBeforeTheStartIsFound) {
  InputMap later;
  EXPECT_FALSE(later.has_pad());
  later.start_pads();
  EXPECT_TRUE(later.has_pad());
}

TEST_F(Gamepad, ADriftingStickDoesNothing) {
  for (const float drift : {0.05F, 0.24F, -0.24F, 0.17F}) {
    const SceneInput input = lean(drift, 0.08F);
    EXPECT_EQ(input.solo, PlayerInput{});
    EXPECT_EQ(input.commands, 0U);
    EXPECT_TRUE(map.quiet());
  }
  EXPECT_EQ(map.last_device(), Device::keyboard);
}

TEST_F(Gamepad, TheStickIsAnalogueAndNoFasterOnDiagonals) {
  EXPECT_EQ(lean(0.3F, 0).solo.stick_x, 1);
  EXPECT_EQ(lean(0.59F, 0).solo.stick_x, 8);
  EXPECT_EQ(lean(-0.95F, 0).solo.stick_x, -PlayerInput::full_stick);
  const PlayerInput corner = lean(1, -1).solo;
  EXPECT_EQ(corner.stick_x, 11);
  EXPECT_EQ(corner.stick_y, -11);
  EXPECT_EQ(corner.buttons, 0) << "pushing up must not flap";
}

TEST_F(Gamepad, ATremblingSloppyPushIsOneMenuStep) {
  const SceneInput first = lean(0.1F, 0.62F);
  EXPECT_EQ(first.commands, bit_of(Command::down));
  EXPECT_TRUE(first.presses.empty());
  for (const float y : {0.55F, 0.65F, 0.5F, 0.7F}) EXPECT_EQ(lean(0.65F, y).commands, 0U);
  lean(0, 0.7F);
  lean(0, 0);
  EXPECT_EQ(lean(0, 0.9F).commands, bit_of(Command::down));
}

TEST_F(Gamepad, ATriggerCanBeBound) {
  rebind({0, Action::fire, Device::pad}, pad_right_trigger);
  pad->lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
  EXPECT_TRUE(tick().solo.holds(Button::fire));
  pad->lean(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
  EXPECT_FALSE(tick().solo.holds(Button::fire));
}

TEST_F(Gamepad, ALonePadIsTheSecondPlayersAndTwoAreOneEach) {
  SceneInput input = set(SDL_CONTROLLER_BUTTON_A, true);
  EXPECT_FALSE(input.coop[0].holds(Button::fire));
  EXPECT_TRUE(input.coop[1].holds(Button::fire));
  EXPECT_EQ(map.coop_label(0, Action::fire), "Space");
  EXPECT_EQ(map.coop_label(1, Action::fire), "A");

  VirtualPad second;
  pump();
  second.set(SDL_CONTROLLER_BUTTON_X, true);
  input = tick();
  EXPECT_EQ(input.coop[0].buttons, static_cast<std::uint8_t>(Button::fire));
  EXPECT_EQ(input.coop[1].buttons, static_cast<std::uint8_t>(Button::bomb));
  ASSERT_EQ(input.presses.size(), 1U);
  EXPECT_EQ(input.presses[0], (Control{Device::pad, SDL_CONTROLLER_BUTTON_X, 1}));
}

TEST_F(Gamepad, UnpluggingInterruptsAndLetsGo) {
  set(SDL_CONTROLLER_BUTTON_A, true);
  lean(1, 0);
  pad.reset();
  EXPECT_EQ(tick().solo, PlayerInput{});
  EXPECT_TRUE(map.take_interruption());
  EXPECT_FALSE(map.has_pad());
  EXPECT_EQ(map.last_device(), Device::keyboard);
  EXPECT_TRUE(map.quiet());
}

TEST_F(Gamepad, OnlyAPadInUseRumblesAndOnlyIfAllowed) {
  map.rumble(1, 100);
  EXPECT_EQ(pad->rumble_level(), 0) << "it is lying on the desk";
  set(SDL_CONTROLLER_BUTTON_A, true);
  settings.rumble = false;
  map.apply(settings);
  map.rumble(1, 100);
  EXPECT_EQ(pad->rumble_level(), 0);
  map.apply(Settings{});
  map.rumble(0.5F, 100);
  EXPECT_EQ(pad->rumble_level(), 0x7fff);
}

}  // namespace
}  // namespace sky::testing
