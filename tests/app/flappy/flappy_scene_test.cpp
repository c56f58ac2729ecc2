#include <gmock/gmock.h>

#include "app/flappy/flappy_harness.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/derived_runs.hpp"

namespace sky::testing {
namespace {

using ::testing::Contains;
using ::testing::ContainsRegex;

Launch flappy_launch(const std::string& mode = "flappy-arcade") { return launch_into({mode, 7}); }

SDL_Color color_at(FlappyHarness& arcade, Point field_pixel) {
  return arcade.color_at(
      arcade.game().view().layout(arcade.services().screen.area).to_screen(field_pixel));
}

TEST(FlappyScene, HoversUntilTheFirstFlapWhichIsTickOne) {
  FlappyHarness arcade(flappy_launch("flappy-classic"));
  arcade.tick(200);
  arcade.press(SDL_SCANCODE_LEFT);
  EXPECT_EQ(arcade.game().run().tick(), 0);
  arcade.send(key_event(SDL_SCANCODE_SPACE, true));
  arcade.tick();
  EXPECT_EQ(arcade.game().run().tick(), 1);
  EXPECT_EQ(arcade.world().birds()[0].flight.y, Fixed::ratio(485, 2));
}

TEST(FlappyScene, EveryDeviceFlapsOncePerPress) {
  FlappyHarness arcade(flappy_launch());
  arcade.services().input.start_pads();
  VirtualPad pad;
  int flaps = 0;
  for (const SDL_Scancode key : {SDL_SCANCODE_SPACE, SDL_SCANCODE_UP, SDL_SCANCODE_W}) {
    arcade.send(key_event(key, true));  // and stays down
    arcade.tick(4);
    EXPECT_EQ(arcade.flaps_of(0), ++flaps);
  }
  arcade.click({20, 500});  // beside the field
  EXPECT_EQ(arcade.flaps_of(0), ++flaps);
  arcade.tap({400, 300});
  EXPECT_EQ(arcade.flaps_of(0), ++flaps);
  pad.set(SDL_CONTROLLER_BUTTON_A, true);
  arcade.tick(4);
  EXPECT_EQ(arcade.flaps_of(0), ++flaps);
}

TEST(FlappyScene, PressesOnNeighbouringTicksBothFlap) {
  FlappyHarness arcade(flappy_launch());
  arcade.send(key_event(SDL_SCANCODE_SPACE, true));
  arcade.tick();
  arcade.send(key_event(SDL_SCANCODE_W, true));
  arcade.tick(5);
  EXPECT_EQ(arcade.flaps_of(0), 2);
}

TEST(FlappyScene, ThePauseButtonDoesNotFlap) {
  FlappyHarness arcade(flappy_launch());
  arcade.tap(arcade.game().view().layout(arcade.services().screen.area).pause_button().centre());
  ASSERT_EQ(arcade.scene(), "pause");
  arcade.press(SDL_SCANCODE_SPACE);
  arcade.tick(100);
  ASSERT_EQ(arcade.scene(), "flappy");
  EXPECT_EQ(arcade.game().run().tick(), 0);
}

TEST(FlappyScene, GameOverCoachesComesToRestAndOnePressRetries) {
  for (const char* mode : {"flappy-arcade", "flappy-classic", "flappy-wide"}) {
    FlappyHarness arcade(flappy_launch(mode));
    const PlayScene& game = arcade.game();
    arcade.fly_to_score(3);
    ASSERT_TRUE(arcade.tick_until("game-over"));
    EXPECT_THAT(arcade.form().texts(), Contains(ContainsRegex("[0-9] m?s ")));
    EXPECT_TRUE(arcade.shows("7 more for Bronze"));
    arcade.tick(300);
    EXPECT_TRUE(game.view().settled());

    arcade.send(key_event(SDL_SCANCODE_SPACE, true));
    arcade.tick(30);
    ASSERT_EQ(arcade.scene(), "flappy");
    EXPECT_EQ(arcade.game().run().tick(), 0) << "the key that retried must not also flap";
  }
}

// Flies to `score` and `more_ticks` beyond it, and then lets the bird fall.
void expect_the_advice_in_view(Launch launch, int score, int more_ticks) {
  FlappyHarness arcade(std::move(launch));
  const flappy::World& world = arcade.world();
  const FieldLayout layout = arcade.game().view().layout(arcade.services().screen.area);
  arcade.fly_to_score(score);
  arcade.fly_while([&] { return more_ticks-- > 0; });
  ASSERT_TRUE(arcade.tick_until("game-over"));
  const flappy::Advice advice = flappy::advise(world).value_or(flappy::Advice{});
  const flappy::CoachView coach(world.rules(), advice);
  const auto on_screen = [&](const flappy::Path& path, int tick) {
    return layout.to_screen(coach.place(path, tick) + coach.pan(layout));
  };
  const Point crash = on_screen(advice.flown, advice.flown.last_tick());
  const Rect button = arcade.widget("Play again").value_or(layout.area);
  if (!arcade.services().screen.upright()) {
    EXPECT_TRUE(layout.area.contains(crash));
    // The way round ends just past the pipe, which is sooner for a crash inside it.
    const float past_the_pipe = std::min(crash.x + 100 * layout.scale,
                                         on_screen(advice.better, advice.better.last_tick()).x);
    EXPECT_LT(past_the_pipe, button.x);
    return;
  }
  constexpr float panel_above_button = 280;
  for (int tick = advice.parting_tick - 1; tick <= advice.better.last_tick(); ++tick) {
    ASSERT_GT(on_screen(advice.better, tick).y, 0);
    ASSERT_LT(on_screen(advice.better, tick).y, button.y - panel_above_button);
  }
}

TEST(FlappyScene, TheGameOverPanelLeavesTheCrashOrUprightTheWayRoundItInView) {
  for (const WindowSize size : {WindowSize{480, 360}, {600, 1000}, {1280, 540}}) {
    for (const char* mode : {"flappy-arcade", "flappy-wide"}) {
      for (int more_ticks = 0; more_ticks < 100; more_ticks += 20) {
        SCOPED_TRACE(fmt::format("{} wide, {}, {} ticks on", size.width, mode, more_ticks));
        Launch launch = flappy_launch(mode);
        launch.window = size;
        expect_the_advice_in_view(launch, 1, more_ticks);
      }
    }
  }
}

TEST(FlappyScene, AfterAnEarlyFallTheCoachsLineEndsClearOfThePanel) {
  for (const char* mode : {"flappy-arcade", "flappy-classic", "flappy-wide"}) {
    FlappyHarness arcade(flappy_launch(mode));
    const flappy::World& world = arcade.world();
    const FieldLayout layout = arcade.game().view().layout(arcade.services().screen.area);
    arcade.press(SDL_SCANCODE_SPACE);
    ASSERT_TRUE(arcade.tick_until("game-over"));
    const flappy::Advice advice = flappy::advise(world).value_or(flappy::Advice{});
    const flappy::CoachView coach(world.rules(), advice);
    const int last = coach.last_tick_in_view(layout);
    const Point crash = coach.place(advice.flown, world.tick()) + coach.pan(layout);
    const Fixed flown = world.rules().distance(last) - world.rules().distance(world.tick());
    const Point beak = crash + Point{flown.to_float() + as_float(world.rules().bird_size) / 2, 0};
    EXPECT_GT(layout.to_screen(crash).x, 50) << mode;
    EXPECT_LT(layout.to_screen(beak).x, arcade.widget("Play again").value_or(Rect{}).x - 18)
        << mode;
    EXPECT_GE(last, std::min(advice.better.last_tick(), world.tick() + 60)) << mode;
  }
}

TEST(FlappyScene, BirdPipeAndGroundAreDrawnWhereTheyKill) {
  FlappyHarness arcade(flappy_launch("flappy-classic"));
  arcade.fly_while([&] { return arcade.world().tick() < 100; });
  arcade.services().settings.high_contrast = true;
  const auto lit = [&](float x, float y) { return color_at(arcade, {x, y}).g > 40; };
  const float top = as_float(arcade.world().course().next_pipe(0).top);
  for (const float inwards : {-2.0F, 2.0F}) {
    EXPECT_EQ(lit(200 + inwards, top - 9), inwards > 0);
    EXPECT_EQ(lit(260 - inwards, top - 9), inwards > 0);
    EXPECT_EQ(lit(230, top - inwards), inwards > 0);
    EXPECT_EQ(lit(230, top + 150 + inwards), inwards > 0);
    EXPECT_EQ(lit(350, 600 + inwards), inwards > 0);
  }
  const float bird_y = arcade.world().birds()[0].flight.y.to_float();
  EXPECT_TRUE(lit(70, bird_y + 2) && lit(70, bird_y + 38));
  EXPECT_FALSE(lit(70, bird_y - 14) || lit(104, bird_y + 20));
}

TEST(FlappyScene, DayTurnsToDuskAndNightWithEverySpriteAndStringPresent) {
  FlappyHarness arcade(flappy_launch());
  const auto sky_at_score = [&](int score) {
    arcade.fly_to_score(score);
    return color_at(arcade, {130, 4});  // no pipe is here as one scores
  };
  const SDL_Color day = sky_at_score(2);
  const SDL_Color dusk = sky_at_score(14);
  const SDL_Color dark = sky_at_score(24);
  EXPECT_GT(day.b, dusk.b + 40);
  EXPECT_GT(dusk.b, dark.b + 40);
  ASSERT_TRUE(arcade.tick_until("game-over"));
  arcade.tick(60);
  arcade.picture();
  EXPECT_TRUE(arcade.arcade().display().sprites().unknown_names().empty());
  EXPECT_TRUE(arcade.services().strings.missing().empty());
}

TEST(FlappyScene, AGhostIsDrawnFaintlyWhereItFlew) {
  FlappyHarness arcade(flappy_launch("flappy-classic"));
  arcade.services().settings.high_contrast = true;
  auto ghost = new_run({"flappy-classic", 7});
  while (!ghost->over()) ghost->step({});
  arcade.game().view().race(std::move(ghost));
  arcade.press(SDL_SCANCODE_SPACE);
  arcade.tick(22);
  // Falling from rest covers 150 px in 24 ticks.
  const SDL_Color body = color_at(arcade, {70, 250 + 150 + 20});
  EXPECT_GT(body.b, 150) << "plain to see against black";
  EXPECT_LT(body.b, 190) << "but not solid";
}

TEST(BirdPicker, AMedalUnlocksABirdAndTheChoiceIsKept) {
  FlappyHarness arcade(flappy_launch());
  arcade.fly_to_score(10);
  ASSERT_TRUE(arcade.tick_until("game-over"));
  EXPECT_THAT(arcade.services().notices.waiting(),
              Contains(::testing::Field(&Notice::title, "New bird: Sky")));
  arcade.restart();
  arcade.tick(2);
  arcade.click_widget("menu.birds");
  ASSERT_EQ(arcade.scene(), "birds");

  arcade.click_widget("bird.berry");
  EXPECT_EQ(arcade.services().settings.bird, "sunny");
  arcade.press(SDL_SCANCODE_LEFT);
  arcade.press(SDL_SCANCODE_RETURN);
  arcade.restart();
  EXPECT_EQ(arcade.services().settings.bird, "sky");
}

}  // namespace
}  // namespace sky::testing
