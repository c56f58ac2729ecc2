// The numbers of the two classic modes.
#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "flying.hpp"

namespace sky::flappy {
namespace {

Aabb bird_box(const World& world) { return hitbox(world.rules(), world.birds()[0].flight); }

int ticks_to_crash(World world, int flap_every) {
  while (running(world)) step(world, flap_every > 0 && world.tick() % flap_every == 0);
  return world.tick();
}

struct Extremes {
  Range gap_top{1000, 0};
  Range gap{1000, 0};
  Range spacing{1000, 0};
};

Extremes extremes_of(const RunSetup& setup, int pipes) {
  const auto widen = [](Range& range, int value) {
    range = {std::min(range.low, value), std::max(range.high, value)};
  };
  const World world = world_of(setup);
  Course course = world.course();
  Extremes found;
  for (Pipe last = course.next_pipe(0); last.number < pipes;) {
    course.lay_ahead_of(last.clear_tick);
    const Pipe pipe = course.next_pipe(last.clear_tick);
    widen(found.gap_top, pipe.top);
    widen(found.gap, pipe.gap);
    widen(found.spacing, pipe.enter_tick - last.enter_tick);
    last = pipe;
  }
  return found;
}

TEST(Classic, FirstTickOfTheTrace) {
  World world = world_of(classic());
  EXPECT_EQ(bird_box(world), (Aabb{50, 250, 40, 40}));
  step(world, true);
  nlohmann::ordered_json line;
  world.describe(line);
  EXPECT_EQ(line["players"].dump(), R"([{"x":50,"y":242.5,"w":40,"h":40,"lives":1}])");
  ASSERT_EQ(line["pipes"].size(), 1U);
  const auto& pipe = line["pipes"][0];
  EXPECT_EQ(pipe["id"], 1);
  EXPECT_EQ(pipe["x"], 398);
  EXPECT_EQ(pipe["w"], 60);
  EXPECT_EQ(pipe["gap_bottom"].get<double>() - pipe["gap_top"].get<double>(), 150);
}

TEST(Classic, HoldingFireFlapsOnceAndGravityAddsHalfAPixel) {
  World world = world_of(classic());
  for (int tick = 1; tick <= 50; ++tick) {
    step(world, true);
    EXPECT_EQ(world.birds()[0].flight.velocity, Fixed::ratio(tick, 2) - 8);
  }
  EXPECT_EQ(stat(world, "flaps"), 1);
}

TEST(Classic, FloorAndCeilingKill) {
  // 290 + t(t + 1) / 4 first passes 600 at t = 35.
  EXPECT_EQ(ticks_to_crash(world_of(classic()), 0), 35);
  // Every two ticks rise 14.5 px, from 250.
  EXPECT_EQ(ticks_to_crash(world_of(classic()), 2), 35);
}

TEST(Classic, TouchingTheFloorOrCeilingIsNotACrash) {
  // Falling from rest covers 3 px in three ticks, and a flap rises 60.
  World low(edited("flappy-classic", "y = 250", "y = 557"), classic());
  EXPECT_EQ(ticks_to_crash(low, 0), 4);
  World high(edited("flappy-classic", "y = 250", "y = 60"), classic());
  for (int tick = 1; tick <= 16; ++tick) step(high, true);
  EXPECT_EQ(bird_box(high).y, 0);
  EXPECT_TRUE(running(high));
}

TEST(Classic, PipesUseTheirWholeRanges) {
  const Extremes found = extremes_of(classic(), 2500);
  EXPECT_EQ(std::pair(found.gap_top.low, found.gap_top.high), std::pair(50, 449));
  EXPECT_EQ(std::pair(found.gap.low, found.gap.high), std::pair(150, 150));
  EXPECT_EQ(std::pair(found.spacing.low, found.spacing.high), std::pair(102, 132));
}

TEST(Classic, EveryPipeMovesTwoPixelsEveryTickAndScoresOnceWhenWhollyBehind) {
  for (const RunSetup& setup : {classic(), wide(Difficulty::normal), wide(Difficulty::hard)}) {
    World world = world_of(setup);
    const Rules& rules = world.rules();
    Pilot pilot;
    int behind = 0;
    while (world.tick() < 1500) {
      step(world, pilot.fly(world));
      for (const Pipe& pipe : world.course().in_field(world.tick())) {
        const Fixed x = pipe.x(rules, world.tick());
        ASSERT_EQ(x, rules.width - 2 * (world.tick() - pipe.enter_tick + 1));
        ASSERT_GT(x + 60, 0);
        if (x + 60 <= rules.bird_x) behind = pipe.number;
      }
      ASSERT_EQ(world.score(), behind);
    }
    EXPECT_GT(behind, 8);
  }
}

TEST(Classic, APipeThatOnlyTouchesDoesNotHit) {
  const World world = world_of(classic());
  const Rules& rules = world.rules();
  const Pipe& pipe = world.course().next_pipe(0);
  const Fixed half = Fixed::ratio(1, 2);
  const auto hits = [&](int tick, Fixed y) { return pipe.hits(rules, tick, hitbox(rules, {y})); };
  EXPECT_FALSE(hits(155, 0));  // its left edge is at 90
  EXPECT_TRUE(hits(156, 0));
  EXPECT_TRUE(hits(204, 0));
  EXPECT_FALSE(hits(205, 0));  // its right edge is at 50
  EXPECT_FALSE(hits(180, pipe.top));
  EXPECT_TRUE(hits(180, pipe.top - half));
  EXPECT_FALSE(hits(180, pipe.top + 110));
  EXPECT_TRUE(hits(180, pipe.top + 110 + half));
}

TEST(Wide, FieldBirdAndFlaps) {
  World normal = world_of(wide(Difficulty::normal));
  EXPECT_EQ(std::pair(normal.rules().width, normal.rules().height), std::pair(480, 270));
  EXPECT_EQ(bird_box(normal), (Aabb{35, 120, 30, 30}));
  step(normal, true);
  EXPECT_EQ(bird_box(normal).y, 113);

  World hard = world_of(wide(Difficulty::hard));
  for (int tick = 1; tick <= 20; ++tick) step(hard, true);
  EXPECT_EQ(hard.birds()[0].flight, (Flight{120 - 95, 0}));
}

TEST(Wide, CeilingStopsTheBirdAndTheFloorKillsIt) {
  World world = world_of(wide(Difficulty::normal));
  while (bird_box(world).y > 0) step(world, world.tick() % 2 == 0);
  EXPECT_EQ(world.birds()[0].flight, (Flight{0, 0}));
  EXPECT_TRUE(running(world));
  // 150 + t(t + 1) / 4 first passes 270 at t = 22.
  EXPECT_EQ(ticks_to_crash(world_of(wide(Difficulty::normal)), 0), 22);
}

TEST(Wide, PipesUseTheirWholeRanges) {
  for (const Difficulty difficulty : {Difficulty::normal, Difficulty::hard}) {
    const Extremes found = extremes_of(wide(difficulty), 400);
    EXPECT_EQ(std::pair(found.gap_top.low, found.gap_top.high), std::pair(50, 100));
    EXPECT_EQ(std::pair(found.gap.low, found.gap.high), std::pair(120, 120));
    EXPECT_EQ(std::pair(found.spacing.low, found.spacing.high), std::pair(120, 120));
  }
}

}  // namespace
}  // namespace sky::flappy
