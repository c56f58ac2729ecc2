#include "platform/input/input_fixture.hpp"

namespace sky::testing {
namespace {

class UnmappedPad : public InputFixture {
 protected:
  UnmappedPad() { map.start_pads(); }

  void plug_in(const VirtualPad::Model& model = {}, float second_axis = 0) {
    pad.emplace(model);
    pad->lean(1, second_axis);
    pump();
    ASSERT_FALSE(SDL_IsGameController(0));
  }
  // Buttons count from 1 here, as they do on the pad.
  SceneInput press(int number) {
    pad->set(number - 1, true);
    pump();
    pad->set(number - 1, false);
    return tick();
  }
  SceneInput push_hat(Uint8 directions) {
    pad->push_hat(directions);
    return tick();
  }
  SceneInput lean(int axis, float amount) {
    pad->lean(axis, amount);
    return tick();
  }

  std::optional<VirtualPad> pad;
};

TEST_F(UnmappedPad, ItsButtonsWorkMenusAndPlayAndAreCalledByNumber) {
  plug_in();
  EXPECT_TRUE(map.has_pad());
  const SceneInput first = press(1);
  EXPECT_EQ(first.commands, bit_of(Command::confirm));
  EXPECT_TRUE(first.solo.holds(Button::fire));
  EXPECT_EQ(press(2).commands, bit_of(Command::back));
  EXPECT_TRUE(press(3).solo.holds(Button::bomb));
  EXPECT_TRUE(press(6).solo.holds(Button::slow));
  EXPECT_EQ(press(10).commands, bit_of(Command::pause));
  EXPECT_EQ(map.label(0, Action::bomb), "B3");
  EXPECT_EQ(map.label(Command::pause), "B10");
  EXPECT_EQ(map.label(0, Action::left), "←");
}

TEST_F(UnmappedPad, OneWithFewButtonsCanStillPause) {
  plug_in({.buttons = 4});
  EXPECT_EQ(press(4).commands, bit_of(Command::pause));
  EXPECT_EQ(map.label(Command::pause), "B4");
}

TEST_F(UnmappedPad, ButtonsBeyondTheLayoutDoNothing) {
  plug_in({.buttons = 40});
  EXPECT_EQ(press(16).presses.size(), 1U);
  EXPECT_TRUE(press(17).presses.empty());
  EXPECT_TRUE(press(40).presses.empty());
}

TEST_F(UnmappedPad, ItsHatIsACrossWithDiagonals) {
  plug_in({.axes = 0});
  EXPECT_EQ(push_hat(SDL_HAT_DOWN).commands, bit_of(Command::down));
  const PlayerInput corner = push_hat(SDL_HAT_LEFTUP).solo;
  EXPECT_TRUE(corner.holds(Button::left) && corner.holds(Button::up));
  EXPECT_FALSE(corner.holds(Button::down));
  EXPECT_EQ(push_hat(SDL_HAT_CENTERED).solo, PlayerInput{});
}

TEST_F(UnmappedPad, OnlyItsFirstTwoAxesAreTheStick) {
  plug_in({.axes = 6, .hats = 0});
  for (const int axis : {2, 3, 4, 5}) {
    EXPECT_TRUE(lean(axis, 1).presses.empty());
    EXPECT_EQ(tick().solo, PlayerInput{});
  }
  const SceneInput left = lean(0, -1);
  EXPECT_EQ(left.solo.stick_x, -PlayerInput::full_stick);
  EXPECT_EQ(left.commands, bit_of(Command::left));
  lean(0, 0);
  EXPECT_EQ(lean(1, 1).solo.stick_y, PlayerInput::full_stick);
}

TEST_F(UnmappedPad, ItsButtonsCanBeRebound) {
  plug_in();
  const SceneInput input = press(8);
  ASSERT_EQ(input.presses.size(), 1U);
  rebind({0, Action::bomb, Device::pad}, input.presses[0].code);
  EXPECT_TRUE(press(8).solo.holds(Button::bomb));
  EXPECT_EQ(map.label(0, Action::bomb), "B8");
}

TEST_F(UnmappedPad, IsFoundAtTheStartAndPausesWhenUnplugged) {
  plug_in();
  {
    InputMap later;
    later.start_pads();
    EXPECT_TRUE(later.has_pad());
  }
  push_hat(SDL_HAT_LEFT);
  pad.reset();
  EXPECT_EQ(tick().solo, PlayerInput{});
  EXPECT_TRUE(map.take_interruption());
  EXPECT_FALSE(map.has_pad());
}

TEST_F(UnmappedPad, APedalOrLeverThatRestsOffCentreNeverSteers) {
  plug_in({}, -1);
  for (const float travel : {-0.95F, -0.5F, 0.0F, 0.9F, -1.0F}) {
    const SceneInput input = lean(1, travel);
    EXPECT_EQ(input.solo, PlayerInput{});
    EXPECT_EQ(input.commands, 0U);
  }
  EXPECT_EQ(lean(0, 1).solo.stick_x, PlayerInput::full_stick) << "the wheel beside the pedal";
}

TEST_F(UnmappedPad, AnArcadeStickHeldOverAsItIsPluggedInWorksOnceLetGo) {
  plug_in({}, 1);
  EXPECT_EQ(tick().solo, PlayerInput{});
  lean(1, 0);
  EXPECT_EQ(lean(1, 1).solo.stick_y, PlayerInput::full_stick);
}

TEST_F(UnmappedPad, AnAccelerometerOrAThrottleIsNoPad) {
  for (const VirtualPad::Model model : {VirtualPad::Model{.axes = 3, .buttons = 0, .hats = 0},
                                        {.type = SDL_JOYSTICK_TYPE_THROTTLE}}) {
    plug_in(model);
    EXPECT_FALSE(map.has_pad());
    EXPECT_EQ(lean(0, 0.9F).solo, PlayerInput{});
    pad.reset();
    pump();
    EXPECT_FALSE(map.take_interruption());
  }
}

}  // namespace
}  // namespace sky::testing
