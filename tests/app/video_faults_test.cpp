#include <gmock/gmock.h>

#include "support/arcade_harness.hpp"

namespace sky::testing {
namespace {

constexpr Nanoseconds one_second = nanoseconds_per_second;

// A run under the real loop, on a clock that moves only when the loop sleeps or a test says so.
class RunningLoop : public ::testing::Test {
 protected:
  // Returns the frames that it took. `work` is how long drawing and presenting take.
  int run_for(Nanoseconds span, Nanoseconds work = 0) {
    int frames = 0;
    for (const Nanoseconds end = now + span; now < end; now += work, ++frames) loop.run_frame();
    return frames;
  }
  void post(SDL_Event event) { SDL_PushEvent(&event); }
  SDL_Window* window() { return &game.arcade().display().window().handle(); }

  Launch launch = [] {
    Launch small = launch_into({.mode = "shooter-classic", .seed = 3});
    small.window = {480, 360};
    return small;
  }();
  ArcadeHarness game{launch};
  sky::Run& run = game.game().run();
  Nanoseconds now = 0;
  Loop loop{game.arcade(),
            {.now = [this] { return now; },
             .sleep_until = [this](Nanoseconds time) { now = std::max(now, time); },
             .wait_for_event =
                 [this](int ms) {
                   if (SDL_PollEvent(nullptr) == 1) return true;
                   now += ms * (one_second / 1000);
                   return false;
                 }}};
};

TEST_F(RunningLoop, VsyncThatDoesNothingStillGivesSixtyFramesAndTicks) {
  EXPECT_NEAR(run_for(one_second), 60, 1);
  EXPECT_NEAR(run.tick(), 60, 1);
}

TEST_F(RunningLoop, SlowFramesDoNotSlowTheGame) {
  EXPECT_NEAR(run_for(2 * one_second, one_second / 20), 40, 1);
  EXPECT_NEAR(run.tick(), 120, 4);
}

TEST_F(RunningLoop, HalfSpeedHalvesTheTicksAndMarksTheRun) {
  game.press(SDL_SCANCODE_P);
  game.services().settings.speed_percent = 50;
  game.press(SDL_SCANCODE_P);
  EXPECT_NEAR(run_for(one_second), 60, 1);
  EXPECT_NEAR(run.tick(), 30, 4);
  EXPECT_EQ(run.marks().speed_percent, 50);
}

TEST_F(RunningLoop, AStallOrSuspendPausesAndItsTimeIsDropped) {
  for (const Nanoseconds lost : {one_second * 3 / 10, one_second * 8 * 3600}) {
    run_for(one_second / 10);
    const int before = run.tick();
    now += lost;
    run_for(one_second / 10);
    EXPECT_EQ(game.scene(), "pause");
    EXPECT_EQ(run.tick(), before);
    game.press(SDL_SCANCODE_RETURN);
    game.tick(80);
    ASSERT_EQ(game.scene(), "shooter");
  }
}

TEST_F(RunningLoop, MinimisingPausesSleepsAndComesBackPaused) {
  run_for(one_second / 2);
  const int before = run.tick();
  post(window_event(SDL_WINDOWEVENT_MINIMIZED));
  run_for(one_second);
  EXPECT_EQ(game.scene(), "pause");
  game.settle();  // saving the settings takes real time, which this clock does not wait for
  EXPECT_LE(run_for(10 * one_second), 25) << "it should hardly wake";

  post(window_event(SDL_WINDOWEVENT_RESTORED));
  run_for(one_second / 2);
  EXPECT_TRUE(game.arcade().visible());
  EXPECT_EQ(game.scene(), "pause");
  EXPECT_EQ(run.tick(), before);
}

TEST_F(RunningLoop, AKeyOrFingerHeldWhileFocusIsLostDoesNotSteerAfterwards) {
  post(key_event(SDL_SCANCODE_LEFT, true));
  post(finger_event(SDL_FINGERDOWN, 1, {0.5F, 0.5F}));
  run_for(one_second / 10);
  ASSERT_NE(run.inputs().at(run.tick())[0], PlayerInput{});
  post(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  run_for(one_second / 10);
  EXPECT_EQ(game.scene(), "pause");

  post(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  game.press(SDL_SCANCODE_RETURN);
  game.tick(80);
  EXPECT_EQ(run.inputs().at(run.tick())[0], PlayerInput{});
}

TEST_F(RunningLoop, UnpluggingAPadPauses) {
  {
    const VirtualPad pad;
    run_for(one_second / 10);
    ASSERT_EQ(game.scene(), "shooter");
  }
  run_for(one_second / 10);
  EXPECT_EQ(game.scene(), "pause");
}

TEST_F(RunningLoop, ContinuousResizingKeepsTheRunGoingAndTheButtonsInPlace) {
  for (int frame = 0; frame < 30; ++frame) {
    SDL_SetWindowSize(window(), 700 - 7 * frame, 360 + 11 * frame);
    loop.run_frame();
  }
  EXPECT_EQ(game.scene(), "shooter");
  EXPECT_NEAR(run.tick(), 30, 1);
  EXPECT_TRUE(game.services().screen.upright());
  game.click(game.game().view().layout(game.services().screen.area).pause_button().centre());
  EXPECT_EQ(game.scene(), "pause");
}

std::string pixels_of(ArcadeHarness& game) {
  const Surface shot = game.picture();
  return {static_cast<const char*>(shot->pixels), static_cast<std::size_t>(shot->pitch * shot->h)};
}

class RenderReset : public ::testing::Test {
 protected:
  RenderReset() {
    game.tick(60);
    before = pixels_of(game);
  }
  std::vector<Sprites::Variant>& planes() {
    return game.arcade().display().sprites().find("shooter/plane-1")->variants;
  }
  // A lost device takes what its textures held.
  void spoil_planes() {
    for (const Sprites::Variant& plane : planes()) {
      SDL_SetTextureColorMod(plane.picture.page->texture.get(), 0, 0, 0);
    }
    game.arcade().display().graphics().repaint_all();
    ASSERT_FALSE(pixels_of(game) == before);
  }

  ArcadeHarness game{launch_into({.mode = "shooter-classic", .seed = 3})};
  std::string before;
};

// Direct3D 9 sends it at every change of size.
TEST_F(RenderReset, OfTargetsKeepsEveryPicture) {
  game.send({.type = SDL_RENDER_TARGETS_RESET});
  EXPECT_FALSE(planes().empty());
  EXPECT_TRUE(pixels_of(game) == before);
}

TEST_F(RenderReset, OfTheDeviceMakesEveryPictureAgain) {
  spoil_planes();
  game.send({.type = SDL_RENDER_DEVICE_RESET});
  EXPECT_TRUE(planes().empty());
  EXPECT_TRUE(pixels_of(game) == before);
}

TEST_F(RenderReset, OfTheDeviceCountsWhileItsEventIsStillQueued) {
  spoil_planes();
  SDL_Event reset{.type = SDL_RENDER_DEVICE_RESET};
  SDL_PushEvent(&reset);
  EXPECT_TRUE(pixels_of(game) == before);
}

TEST(FirstFrame, LacksNothingOnceWhatItOrderedIsBaked) {
  for (const Launch& launch : {Launch{}, launch_into({.mode = "shooter-campaign"}),
                               launch_into({.mode = "flappy-arcade"})}) {
    ArcadeHarness game(launch);
    Sprites& sprites = game.arcade().display().sprites();
    game.arcade().order_sprites();
    EXPECT_FALSE(sprites.complete());
    sprites.finish(Sprites::Urgency::now);
    game.arcade().order_sprites();
    EXPECT_TRUE(sprites.complete());
  }
}

TEST(FirstFrame, IsTheSameWhetherOrNotTheWindowGetsTheExpectedSize) {
  run_without_devices();
  const ScratchFolder folder;
  WindowSize size;
  const auto first_frame = [&](std::optional<WindowSize> asked_for) {
    Arcade arcade(
        {.seeds_from = 1, .window = asked_for, .language = "en", .data_dir = folder.path()});
    const Surface shot = picture_of(arcade);
    size = {shot->w, shot->h};
    return std::string(static_cast<const char*>(shot->pixels),
                       static_cast<std::size_t>(shot->pitch * shot->h));
  };
  const std::string of_unknown_size = first_frame(std::nullopt);
  EXPECT_TRUE(first_frame(size) == of_unknown_size);

  for (const WindowPlace too_large : {WindowPlace{0, 0, 600, 3000}, {0, 0, 100'000, 100'000}}) {
    Settings settings;
    settings.window = too_large;
    save_settings(folder.file("settings.toml"), settings);
    const std::string shrunk_to_fit = first_frame(std::nullopt);
    EXPECT_EQ(size.width == 600, too_large.width == 600);
    EXPECT_LT(size.height, 3000);
    EXPECT_TRUE(first_frame(size) == shrunk_to_fit);
  }
}

TEST(SavedWindowPlace, IsBroughtOntoAMonitorThatIsThere) {
  const std::array<SDL_Rect, 2> both{{{0, 0, 1366, 768}, {-2560, 0, 2560, 1440}}};
  const std::span laptop = std::span(both).first(1);
  const WindowPlace saved{-2000, 100, 1600, 1200};
  EXPECT_EQ(opening_place(saved, both), saved);
  EXPECT_EQ(opening_place(saved, laptop), (WindowPlace{0, 32, 1366, 736}));
  EXPECT_EQ(opening_place(WindowPlace{900, -50, 800, 600}, laptop),
            (WindowPlace{566, 32, 800, 600}));
  EXPECT_EQ(opening_place(WindowPlace{10, 10, 1, 1}, laptop), (WindowPlace{10, 32, 480, 360}));
}

}  // namespace
}  // namespace sky::testing
