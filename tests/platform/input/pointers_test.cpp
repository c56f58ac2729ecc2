#include "platform/input/input_fixture.hpp"

namespace sky::testing {
namespace {

using Pointing = InputFixture;

std::pair<float, float> xy(SDL_FPoint point) { return {point.x, point.y}; }

TEST_F(Pointing, TheMouseIsReportedInDrawablePixelsEvenOutsideTheWindow) {
  map.handle(mouse_button_event({100, 50}, true));
  SceneInput input = tick();
  ASSERT_EQ(input.pointers.size(), 1U);
  EXPECT_TRUE(input.pointers[0].pressed);
  EXPECT_EQ(map.last_device(), Device::mouse);

  map.handle(mouse_motion_event({-10, 60}));
  input = tick();
  EXPECT_FALSE(input.pointers[0].pressed);
  EXPECT_EQ(xy(input.pointers[0].start), xy({200, 100}));
  EXPECT_EQ(xy(input.pointers[0].position), xy({-20, 120}));
  EXPECT_EQ(xy(input.pointers[0].moved), xy({-220, 20}));
  EXPECT_EQ(xy(tick().pointers[0].moved), xy({0, 0}));
}

TEST_F(Pointing, HoverWheelAndTheRightButtonLastOneTick) {
  map.handle(mouse_motion_event({10, 20}));
  map.handle(wheel_event(-2));
  map.handle(mouse_button_event({10, 20}, true, SDL_BUTTON_RIGHT));
  const SceneInput input = tick();
  EXPECT_EQ(xy(input.hover.value_or(SDL_FPoint{})), xy({20, 40}));
  EXPECT_EQ(input.wheel, -2);
  EXPECT_TRUE(input.pointers.empty());
  ASSERT_EQ(input.presses.size(), 1U);
  EXPECT_EQ(input.presses[0], (Control{Device::mouse, SDL_BUTTON_RIGHT}));
  EXPECT_TRUE(map.quiet());
}

TEST_F(Pointing, ATouchThatAlsoArrivesAsAClickIsOneTap) {
  for (const bool pressing : {true, false}) {
    SDL_Event click = mouse_button_event({200, 150}, pressing);
    click.button.which = SDL_TOUCH_MOUSEID;
    map.handle(click);
    map.handle(finger_event(pressing ? SDL_FINGERDOWN : SDL_FINGERUP, 1, {0.5F, 0.5F}));
  }
  const SceneInput input = tick();
  ASSERT_EQ(input.pointers.size(), 1U);
  EXPECT_EQ(input.pointers[0].device, Device::touch);
  EXPECT_TRUE(input.pointers[0].pressed && input.pointers[0].released);
  EXPECT_TRUE(input.presses.empty());
  EXPECT_EQ(map.last_device(), Device::touch);
  EXPECT_TRUE(tick().pointers.empty());
}

TEST_F(Pointing, APenIsOneFingerWhicheverOfItsTwoPressesComesFirst) {
  const std::array presses{finger_event(SDL_FINGERDOWN, 1, {0.5F, 0.5F}),
                           mouse_button_event({201, 149}, true)};
  for (const std::size_t first : {0U, 1U}) {
    map.handle(presses[first]);
    map.handle(presses[1 - first]);
    const SceneInput input = tick();
    ASSERT_EQ(input.pointers.size(), 1U);
    EXPECT_EQ(input.pointers[0].device, Device::touch);
    EXPECT_TRUE(input.pointers[0].pressed);
    EXPECT_TRUE(input.presses.empty());
    EXPECT_EQ(map.last_device(), Device::touch);

    map.handle(mouse_button_event({201, 149}, false));
    EXPECT_FALSE(tick().pointers[0].released);
    map.handle(finger_event(SDL_FINGERUP, 1, {0.5F, 0.5F}));
    EXPECT_TRUE(tick().pointers[0].released);
    for (int wait = 0; wait < ticks_per_second; ++wait) tick();
  }
}

TEST_F(Pointing, AFingerThatComesATickAfterItsClickIsNoNewPress) {
  map.handle(mouse_button_event({200, 150}, true));
  const std::int64_t id = tick().pointers[0].id;
  map.handle(finger_event(SDL_FINGERDOWN, 1, {0.5F, 0.5F}));
  const SceneInput input = tick();
  ASSERT_EQ(input.pointers.size(), 1U);
  EXPECT_EQ(input.pointers[0].id, id);
  EXPECT_EQ(input.pointers[0].device, Device::touch);
  EXPECT_FALSE(input.pointers[0].pressed);
}

TEST_F(Pointing, AClickOfEitherButtonWhereAFingerJustWasIsThatTap) {
  map.handle(finger_event(SDL_FINGERDOWN, 1, {0.5F, 0.5F}));
  map.handle(finger_event(SDL_FINGERUP, 1, {0.5F, 0.5F}));
  for (int wait = 0; wait < 5; ++wait) tick();
  map.handle(mouse_motion_event({200, 150}));
  map.handle(mouse_button_event({200, 150}, true));
  map.handle(mouse_button_event({200, 150}, true, SDL_BUTTON_RIGHT));
  const SceneInput input = tick();
  EXPECT_TRUE(input.pointers.empty());
  EXPECT_TRUE(input.presses.empty());
  EXPECT_FALSE(input.hover);
  EXPECT_EQ(map.last_device(), Device::touch);
}

TEST_F(Pointing, AClickElsewhereOrAfterTheLoopHasSleptIsTheMouses) {
  map.handle(finger_event(SDL_FINGERDOWN, 1, {0.5F, 0.5F}));
  map.handle(finger_event(SDL_FINGERUP, 1, {0.5F, 0.5F}));
  tick();
  map.handle(mouse_button_event({260, 150}, true));
  map.handle(mouse_button_event({260, 150}, false));
  EXPECT_EQ(tick().pointers.size(), 1U);

  for (int wait = 0; wait < ticks_per_second && !map.quiet(); ++wait) tick();
  ASSERT_TRUE(map.quiet());
  map.handle(mouse_button_event({200, 150}, true));
  EXPECT_EQ(tick().pointers.size(), 1U);
}

TEST_F(Pointing, FingersAreToldApartWhateverTheirIds) {
  constexpr SDL_FingerID huge = SDL_FingerID{1} << 40;
  map.handle(finger_event(SDL_FINGERDOWN, huge, {0.25F, 0.5F}));
  map.handle(finger_event(SDL_FINGERDOWN, 0, {0.75F, 0.5F}));
  map.handle(mouse_button_event({0, 0}, true));
  map.handle(finger_event(SDL_FINGERMOTION, 0, {0.5F, 0.25F}));
  const SceneInput input = tick();
  ASSERT_EQ(input.pointers.size(), 3U);
  EXPECT_EQ(xy(input.pointers[0].position), xy({200, 300}));
  EXPECT_EQ(xy(input.pointers[1].moved), xy({-200, -150}));
  EXPECT_NE(input.pointers[1].id, input.pointers[2].id);
}

TEST_F(Pointing, TwoTapsOfOneFingerWithinATickAreTwoPointers) {
  for (const auto type : {SDL_FINGERDOWN, SDL_FINGERUP, SDL_FINGERDOWN}) {
    map.handle(finger_event(type, 1, {0.5F, 0.5F}));
  }
  const SceneInput input = tick();
  ASSERT_EQ(input.pointers.size(), 2U);
  EXPECT_TRUE(input.pointers[0].released);
  EXPECT_FALSE(input.pointers[1].released);
}

TEST_F(Pointing, AFingerHeldWhileFocusIsLostLetsGoWithoutClicking) {
  map.handle(finger_event(SDL_FINGERDOWN, 1, {0.5F, 0.5F}));
  tick();
  map.handle(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  EXPECT_TRUE(tick().pointers.empty());
  map.handle(finger_event(SDL_FINGERMOTION, 1, {0.6F, 0.5F}));
  map.handle(finger_event(SDL_FINGERUP, 1, {0.6F, 0.5F}));
  EXPECT_TRUE(tick().pointers.empty());
}

TEST_F(Pointing, ALostReleaseLeavesNoStuckPointer) {
  map.handle(mouse_button_event({10, 10}, true));
  map.handle(mouse_button_event({20, 20}, true));
  map.handle(mouse_button_event({20, 20}, false));
  EXPECT_EQ(tick().pointers.size(), 1U);
  EXPECT_TRUE(map.quiet());
}

}  // namespace
}  // namespace sky::testing
