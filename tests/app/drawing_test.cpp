#include "app/tour.hpp"
#include "sky/app/loop.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/derived_runs.hpp"

namespace sky::testing {
namespace {

TEST(OnAGpu, EveryScreenTakesAtMostThirtyDrawCalls) {
  for (const auto& [window, language] :
       {std::pair{WindowSize{780, 585}, "en"}, {WindowSize{480, 800}, "zh"}}) {
    ArcadeHarness game({.window = window, .language = language}, Renderer::gpu);
    Tour(game, Device::mouse, [&game] {
      for (int frame = 0; frame < 2; ++frame) draw_complete(game.arcade());
      const int calls = game.arcade().display().graphics().draw_calls();
      EXPECT_GT(calls, 0) << game.scene();
      EXPECT_LE(calls, 30) << game.scene();
    }).walk();
  }
}

// The mean difference of a channel, from 0 to 255.
double difference(const SDL_Surface& one, const SDL_Surface& other) {
  const auto* const a = static_cast<const std::uint8_t*>(one.pixels);
  const auto* const b = static_cast<const std::uint8_t*>(other.pixels);
  double sum = 0;
  for (int at = 0; at < one.pitch * one.h; ++at) sum += at % 4 == 3 ? 0 : std::abs(a[at] - b[at]);
  return sum / (3.0 * one.w * one.h);
}

TEST(OnAGpu, TheGamesAndTheMenuLookAsTheyDoWithoutOne) {
  const RunMarks piloted{.autopilot = true};
  for (const Launch& launch :
       {Launch{}, launch_into({.mode = "shooter-campaign", .checkpoint = 3}, piloted),
        launch_into({.mode = "flappy-arcade"}, piloted)}) {
    const auto picture = [&launch](Renderer renderer, int ticks) {
      ArcadeHarness game(launch, renderer);
      game.tick(ticks);
      return game.picture();
    };
    const Surface expected = picture(Renderer::software, 500);
    const double between_renderers = difference(*expected, *picture(Renderer::gpu, 500));
    EXPECT_LT(between_renderers, 2);
    EXPECT_LT(between_renderers, difference(*expected, *picture(Renderer::software, 520)) / 1.5);
  }
}

TEST(OnAGpu, AFightMakesNoTexture) {
  Launch launch = launch_into({.mode = "shooter-campaign", .checkpoint = 9}, {.autopilot = true});
  launch.window = {480, 360};
  ArcadeHarness game(launch, Renderer::gpu);
  const Atlas& atlas = game.arcade().display().graphics().atlas;
  draw_complete(game.arcade());
  const std::uint64_t pages = atlas.pages_made();
  for (int step = 0; step < 100; ++step) {
    game.tick(13);
    draw_complete(game.arcade());
  }
  EXPECT_EQ(game.scene(), "shooter");
  EXPECT_EQ(atlas.pages_made(), pages);
}

TEST(NewScene, IsDarkAndStillUntilItsSpritesAreBakedAndThenShownWhole) {
  ArcadeHarness game;
  Arcade& arcade = game.arcade();
  Nanoseconds now = 0;
  Loop loop(arcade, {.now = [&] { return now; }, .sleep_until = [&](Nanoseconds at) { now = at; }});
  arcade.stack().apply(
      Transition::push(play(game.services(), new_run({.mode = "shooter-campaign"}))));
  arcade.draw(1);
  ASSERT_TRUE(arcade.opening());
  EXPECT_FALSE(arcade.resting());
  while (arcade.opening()) {
    ASSERT_EQ(arcade.display().graphics().batch.quads().size(), 1U);
    SDL_Delay(1);
    loop.run_frame();
    ASSERT_EQ(game.game().run().tick(), 0);
  }
  EXPECT_TRUE(arcade.display().sprites().complete());
  loop.run_frame();
  EXPECT_EQ(game.game().run().tick(), 1);
}

// Like a live card, it finds that it needs a second sprite only once the first is there.
class TwoStepScene final : public Scene {
 public:
  [[nodiscard]] std::string_view name() const override { return "two-step"; }
  Transition tick(const SceneInput& /*input*/) override { return Transition::stay(); }
  void draw(const Canvas& canvas, float /*blend*/) const override {
    if (sprites == nullptr) return;
    canvas.sprite("shooter/fx/spark", {100, 100}, {.size = 5});
    if (sprites->complete()) canvas.sprite("shooter/fx/spark", {200, 100}, {.size = 7});
  }

  const Sprites* sprites = nullptr;
};

TEST(AFrame, IsDrawnAgainUntilItLacksNothing) {
  ArcadeHarness game;
  Arcade& arcade = game.arcade();
  arcade.stack().apply(Transition::push(std::make_unique<TwoStepScene>()));
  game.tick(ticks_per_second);  // until it has faded in
  draw_complete(arcade);
  static_cast<TwoStepScene&>(arcade.stack().top()).sprites = &arcade.display().sprites();
  arcade.draw(1);
  EXPECT_TRUE(arcade.display().sprites().complete());
  EXPECT_EQ(arcade.display().graphics().batch.quads().size(), 2U);
}

std::string shown_pixels(ArcadeHarness& game) {
  game.arcade().draw(1);
  Window& window = game.arcade().display().window();
  std::string pixels(static_cast<std::size_t>(4 * window.pixels().x * window.pixels().y), '\0');
  SDL_RenderReadPixels(&window.renderer(), nullptr, SDL_PIXELFORMAT_RGB24, pixels.data(),
                       4 * window.pixels().x);
  return pixels;
}

TEST(Resizing, TheVeryNextFrameIsAsInAWindowThatAlwaysHadThatSize) {
  Launch launch = launch_into({.mode = "shooter-campaign"});
  const auto after_resizes = [&launch](std::initializer_list<WindowSize> sizes) {
    launch.window = *sizes.begin();
    ArcadeHarness game(launch);
    game.tick(60);
    std::string pixels;
    for (const WindowSize size : sizes) {
      SDL_SetWindowSize(&game.arcade().display().window().handle(), size.width, size.height);
      for (SDL_Event event; SDL_PollEvent(&event) == 1;) game.send(event);
      pixels = shown_pixels(game);
    }
    return pixels;
  };
  const std::string expected = after_resizes({{1000, 700}});
  EXPECT_TRUE(after_resizes({{640, 480}, {1000, 700}}) == expected);
  EXPECT_TRUE(after_resizes({{1100, 700}, {1000, 700}}) == expected);
}

}  // namespace
}  // namespace sky::testing
