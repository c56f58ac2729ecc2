#include <rapidcheck.h>

#include "platform/input/input_fixture.hpp"
#include "sky/platform/input/control_names.hpp"

namespace sky::testing {
namespace {

using Keyboard = InputFixture;

TEST_F(Keyboard, OnePlayerUsesBothSetsAndTwoHaveOneEach) {
  for (const auto key :
       {SDL_SCANCODE_A, SDL_SCANCODE_SPACE, SDL_SCANCODE_UP, SDL_SCANCODE_PERIOD}) {
    down(key);
  }
  PlayerInput first;
  first.set(Button::left);
  first.set(Button::fire);
  PlayerInput second;
  second.set(Button::up);
  second.set(Button::bomb);
  for (int ticks = 0; ticks < 2; ++ticks) {
    const SceneInput input = tick();
    EXPECT_EQ(input.coop[0], first);
    EXPECT_EQ(input.coop[1], second);
    EXPECT_EQ(input.solo.buttons, first.buttons | second.buttons);
  }
}

TEST_F(Keyboard, ATapShorterThanAFrameIsHeldForOneTick) {
  tap(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(map.quiet());
  EXPECT_TRUE(tick().solo.holds(Button::fire));
  EXPECT_FALSE(map.quiet()) << "the release has not been seen yet";
  EXPECT_FALSE(tick().solo.holds(Button::fire));
  EXPECT_TRUE(map.quiet());
}

TEST_F(Keyboard, EveryPressIsSeenOnceHoweverItFallsBetweenTicks) {
  EXPECT_TRUE(rc::check([this](const std::vector<std::pair<bool, bool>>& tick_after) {
    int seen = 0;
    bool was_held = false;
    const auto watch = [&] {
      const bool held = map.take().solo.holds(Button::fire);
      seen += static_cast<int>(held && !was_held);
      was_held = held;
    };
    int presses = 0;
    for (const auto& [press, release] : tick_after) {
      while (presses - seen >= 2) watch();  // nobody taps thrice in a tick
      down(SDL_SCANCODE_SPACE);
      ++presses;
      if (press) watch();
      up(SDL_SCANCODE_SPACE);
      if (release) watch();
    }
    while (!map.quiet()) watch();
    RC_ASSERT(seen == presses);
    RC_ASSERT(!was_held);
  }));
}

TEST_F(Keyboard, QuickPressesReachMenusInOrder) {
  for (const auto key : {SDL_SCANCODE_DOWN, SDL_SCANCODE_S, SDL_SCANCODE_SPACE, SDL_SCANCODE_P}) {
    tap(key);
  }
  for (const auto command : {Command::down, Command::down, Command::confirm, Command::pause}) {
    EXPECT_EQ(tick().commands, bit_of(command));
  }
  EXPECT_EQ(tick().commands, 0U);
}

TEST_F(Keyboard, AHeldKeyTogglesOnce) {
  for (const auto key : {SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P, SDL_SCANCODE_RETURN}) {
    down(key);
    EXPECT_NE(tick().commands, 0U);
    for (int ticks = 0; ticks < 60; ++ticks) {
      repeat(key);
      ASSERT_TRUE(map.quiet());
      ASSERT_EQ(tick().commands, 0U);
    }
  }
  down(SDL_SCANCODE_F11);
  EXPECT_TRUE(map.take_fullscreen_toggle());
  repeat(SDL_SCANCODE_F11);
  EXPECT_FALSE(map.take_fullscreen_toggle());
}

TEST_F(Keyboard, AHeldDirectionRepeatsUntilReleased) {
  down(SDL_SCANCODE_DOWN);
  std::vector<int> steps;
  for (int ticks = 0; ticks < 36; ++ticks) {
    if (tick().has(Command::down)) steps.push_back(ticks);
  }
  EXPECT_EQ(steps, (std::vector{0, 22, 28, 34}));
  EXPECT_FALSE(map.quiet());
  up(SDL_SCANCODE_DOWN);
  tick();
  EXPECT_TRUE(map.quiet());
}

TEST_F(Keyboard, ADirectionHeldInPlayDoesNotScrollThePauseMenu) {
  down(SDL_SCANCODE_UP);
  tick();
  tap(SDL_SCANCODE_ESCAPE);
  EXPECT_EQ(tick().commands, bit_of(Command::back) | bit_of(Command::pause));
  for (int ticks = 0; ticks < 60; ++ticks) ASSERT_EQ(tick().commands, 0U);
}

TEST_F(Keyboard, AltEnterTogglesFullscreenAndConfirmsNothing) {
  map.handle(key_event(SDL_SCANCODE_RETURN, true, KMOD_LALT));
  EXPECT_TRUE(map.take_fullscreen_toggle());
  const SceneInput input = tick();
  EXPECT_EQ(input.commands, 0U);
  EXPECT_TRUE(input.presses.empty());
}

TEST_F(Keyboard, KeysKeepTheirPlaceOnOtherLayoutsAndTakeTheirLabels) {
  SDL_Event azerty = key_event(SDL_SCANCODE_W, true);
  azerty.key.keysym.sym = SDLK_z;
  map.handle(azerty);
  EXPECT_TRUE(tick().solo.holds(Button::up));
  EXPECT_EQ(key_label(SDL_SCANCODE_W, SDLK_z), "Z");
  EXPECT_EQ(key_label(SDL_SCANCODE_W, U'ц'), "ц");
  EXPECT_EQ(key_label(SDL_SCANCODE_W, U'ไ'), "W") << "the font has no Thai";
  EXPECT_EQ(key_label(SDL_SCANCODE_W, SDLK_UNKNOWN), "W");
}

TEST_F(Keyboard, LabelsFollowTheBindings) {
  EXPECT_EQ(map.label(0, Action::fire), "Space");
  EXPECT_EQ(map.label(1, Action::left), "←");
  EXPECT_EQ(map.label(Command::confirm), "Enter");
  EXPECT_EQ(map.label(Command::back), "Esc");
  rebind({0, Action::fire}, SDL_SCANCODE_J);
  EXPECT_EQ(map.label(0, Action::fire), "J");
  tap(SDL_SCANCODE_SPACE);
  EXPECT_FALSE(tick().solo.holds(Button::fire));
  tap(SDL_SCANCODE_J);
  EXPECT_TRUE(tick().solo.holds(Button::fire));
}

TEST_F(Keyboard, MenuKeysWorkWhateverIsBoundToThem) {
  rebind({0, Action::left}, SDL_SCANCODE_RETURN);
  rebind({1, Action::fire}, SDL_SCANCODE_DOWN);
  tap(SDL_SCANCODE_RETURN);
  EXPECT_EQ(tick().commands, bit_of(Command::confirm));
  tap(SDL_SCANCODE_DOWN);
  EXPECT_EQ(tick().commands, bit_of(Command::down));
}

TEST_F(Keyboard, LosingFocusOrMinimisingLetsGoOfKeys) {
  for (const auto what : {SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED}) {
    down(SDL_SCANCODE_LEFT);
    tick();
    EXPECT_FALSE(map.take_interruption());
    map.handle(window_event(what));
    EXPECT_TRUE(map.take_interruption());
    EXPECT_TRUE(map.quiet());
    EXPECT_EQ(tick().solo, PlayerInput{});
  }
}

TEST_F(Keyboard, TheInputMethodIsOnOnlyDuringTextEntry) {
  EXPECT_FALSE(SDL_IsTextInputActive());
  SDL_StartTextInput();  // as Windows leaves it when the window began without the focus
  map.handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  EXPECT_FALSE(SDL_IsTextInputActive());
  map.handle(typed_event("w"));
  EXPECT_EQ(tick().typed, "");

  map.set_text_entry(SDL_Rect{0, 0, 100, 20});
  map.handle(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  EXPECT_TRUE(SDL_IsTextInputActive());
  map.set_text_entry(std::nullopt);
  EXPECT_FALSE(SDL_IsTextInputActive());
}

TEST_F(Keyboard, LettersAreOnlyTextDuringTextEntry) {
  map.set_text_entry(SDL_Rect{0, 0, 100, 20});
  for (const auto key : {SDL_SCANCODE_W, SDL_SCANCODE_P, SDL_SCANCODE_SPACE}) tap(key);
  for (const char* text : {"w", "p", " "}) map.handle(typed_event(text));
  const SceneInput input = tick();
  EXPECT_EQ(input.commands, 0U);
  EXPECT_EQ(input.typed, "wp ");
  repeat(SDL_SCANCODE_BACKSPACE);
  EXPECT_TRUE(tick().has(Command::erase));
}

TEST_F(Keyboard, EnterBelongsToTheInputMethodWhileItComposes) {
  map.set_text_entry(SDL_Rect{0, 0, 100, 20});
  map.handle(composing_event("tian"));
  EXPECT_EQ(tick().composing, "tian");
  tap(SDL_SCANCODE_RETURN);
  map.handle(typed_event("天"));
  const SceneInput input = tick();
  EXPECT_EQ(input.commands, 0U);
  EXPECT_EQ(input.typed, "天");
  EXPECT_EQ(input.composing, "");
  tap(SDL_SCANCODE_RETURN);
  EXPECT_TRUE(tick().has(Command::confirm));
}

}  // namespace
}  // namespace sky::testing
