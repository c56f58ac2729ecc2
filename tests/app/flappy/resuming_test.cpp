#include "app/flappy/flappy_harness.hpp"

namespace sky::testing {
namespace {

class ResumingFlappy : public ::testing::Test {
 protected:
  ResumingFlappy() { game.fly_to_score(2); }

  void expect_to_wait_for_a_flap() {
    ASSERT_EQ(game.scene(), "flappy");
    const int tick = game.world().tick();
    game.tick(600);
    ASSERT_EQ(game.scene(), "flappy");
    EXPECT_EQ(game.world().tick(), tick);
    game.press(SDL_SCANCODE_SPACE);
    EXPECT_EQ(game.world().tick(), tick + 2);
  }

  FlappyHarness game{launch_into({.mode = "flappy-arcade", .seed = 7})};
};

TEST_F(ResumingFlappy, AfterAPauseWaitsForAFlap) {
  game.press(SDL_SCANCODE_ESCAPE);
  game.press(SDL_SCANCODE_SPACE);
  expect_to_wait_for_a_flap();
  EXPECT_LT(game.world().birds()[0].flight.velocity, 0);
}

TEST_F(ResumingFlappy, AfterContinuingWaitsForAFlap) {
  game.restart();
  game.click_widget_starting("Continue");
  game.click_widget("pause.resume");
  expect_to_wait_for_a_flap();
}

TEST_F(ResumingFlappy, AfterRewindingWaitsForAFlap) {
  ASSERT_TRUE(game.tick_until("game-over"));
  game.tick(45);
  game.click_widget("game_over.rewind");
  expect_to_wait_for_a_flap();
}

TEST_F(ResumingFlappy, NeverCostsTheRunWhereverThePauseFell) {
  int spared = 0;
  for (int pause = 0; pause < 40; ++pause) {
    const int until = game.world().tick() + 7;
    game.fly_while([&] { return game.world().tick() < until; });
    ASSERT_EQ(game.scene(), "flappy") << pause;
    spared += flappy::must_not_flap(game.world(), 0) ? 1 : 0;
    game.press(SDL_SCANCODE_ESCAPE);
    game.press(SDL_SCANCODE_ESCAPE);
    game.send(key_event(SDL_SCANCODE_SPACE, true));
    game.send(key_event(SDL_SCANCODE_SPACE, false));
    game.tick();
  }
  game.fly_to_score(game.world().score() + 2);
  EXPECT_EQ(game.scene(), "flappy");
  EXPECT_GT(spared, 0) << "a flap would have been fatal at some of them";
}

TEST(ResumingAParty, CountsDownAndThenOneFlapLaunchesEveryBird) {
  FlappyHarness game(launch_into({.mode = "flappy-arcade", .seed = 7, .players = 2}));
  while (game.world().tick() < 20) game.tick();
  game.press(SDL_SCANCODE_ESCAPE);
  game.press(SDL_SCANCODE_ESCAPE);
  game.press(SDL_SCANCODE_SPACE);
  game.tick(600);
  EXPECT_EQ(game.world().tick(), 20);
  game.press(SDL_SCANCODE_SPACE);
  for (const flappy::Bird& bird : game.world().birds()) EXPECT_EQ(bird.last_flap_tick, 21);
}

}  // namespace
}  // namespace sky::testing
