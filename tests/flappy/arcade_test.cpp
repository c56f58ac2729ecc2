#include <gtest/gtest.h>

#include <cstdlib>

#include "flying.hpp"
#include "sky/flappy/medals.hpp"

namespace sky::flappy {
namespace {

std::vector<Pipe> first_pipes(const World& world, std::size_t count) {
  Course course = world.course();
  std::vector<Pipe> pipes{course.next_pipe(0)};
  while (pipes.size() < count) {
    course.lay_ahead_of(pipes.back().clear_tick);
    pipes.push_back(course.next_pipe(pipes.back().clear_tick));
  }
  return pipes;
}

TEST(Arcade, StartingNumbers) {
  for (const auto& [difficulty, gap] :
       {std::pair(Difficulty::easy, 170), {Difficulty::normal, 150}, {Difficulty::hard, 135}}) {
    const World world = world_of(arcade(difficulty));
    const Rules& rules = world.rules();
    EXPECT_EQ(std::pair(rules.width, rules.height), std::pair(400, 600));
    EXPECT_EQ(std::pair(rules.bird_size, rules.bird_drawn_size), std::pair(32, 40));
    EXPECT_EQ(rules.distance(400), 800);
    for (const Pipe& pipe : first_pipes(world, 5)) {
      EXPECT_EQ(pipe.gap, gap);
      EXPECT_EQ(pipe.enter_tick, 100 * pipe.number - 99);
      EXPECT_EQ(pipe.arrive_tick - pipe.enter_tick, 150);
    }
  }
}

TEST(Arcade, TheBirdFallsNoFasterThanTen) {
  World world = world_of(arcade(Difficulty::normal));
  step(world, true);
  EXPECT_EQ(world.birds()[0].flight.velocity, Fixed::ratio(-15, 2));
  while (running(world)) step(world, false);
  EXPECT_EQ(world.birds()[0].flight.velocity, 10);
}

TEST(Arcade, MashingRidesTheCeilingIntoTheFirstPipe) {
  for (std::uint32_t seed = 0; seed < 10; ++seed) {
    for (const int flap_every : {2, 6, 10}) {
      World world = world_of(arcade(Difficulty::easy, seed));
      while (running(world)) step(world, world.tick() % flap_every == 0);
      EXPECT_EQ(world.tick(), 151);
      EXPECT_EQ(world.score(), 0);
    }
  }
}

TEST(Arcade, ItSpeedsUpAndNarrowsOverAboutSixtyPipes) {
  const World world = world_of(arcade(Difficulty::normal));
  const Rules& rules = world.rules();
  const std::vector<Pipe> pipes = first_pipes(world, 200);
  const auto speed_at = [&](std::size_t pipe) {
    return rules.distance(pipes[pipe].enter_tick + 1) - rules.distance(pipes[pipe].enter_tick);
  };
  EXPECT_GT(speed_at(20), speed_at(1));
  EXPECT_GT(speed_at(50), speed_at(20));
  EXPECT_LT(speed_at(50), rules.scroll.end);
  EXPECT_EQ(speed_at(75), rules.scroll.end);
  EXPECT_EQ(speed_at(199), rules.scroll.end);
  EXPECT_EQ(std::ranges::min(pipes, {}, &Pipe::gap).gap, rules.gap.end);
  EXPECT_LT(rules.gap.end, rules.gap.start);
}

TEST(Arcade, PatternsComeLaterAndNeighboursStayWithinReach) {
  const World world = world_of(arcade(Difficulty::normal));
  const std::vector<Pipe> pipes = first_pipes(world, 300);
  int moving = 0;
  int tunnel = 0;
  int stairs = 0;
  int breather = 0;
  for (std::size_t index = 2; index < pipes.size(); ++index) {
    const Pipe& pipe = pipes[index];
    const Pipe& last = pipes[index - 1];
    const int step = pipe.top - last.top;
    EXPECT_LE(std::abs(step), 140);
    EXPECT_GE(pipe.arrive_tick, last.clear_tick);
    moving += pipe.moves() ? 1 : 0;
    tunnel += pipe.position - last.position < 120 ? 1 : 0;
    stairs += std::abs(step) == 45 && step == last.top - pipes[index - 2].top ? 1 : 0;
    breather += pipe.gap > 165 && pipe.enter_tick - last.enter_tick > 100 ? 1 : 0;
    if (pipe.number < 10) {
      EXPECT_EQ(moving + tunnel + stairs + breather, 0);
    }
  }
  EXPECT_GT(std::min({moving, tunnel, stairs, breather}), 5);
}

TEST(Arcade, AMovingGapSwaysSmoothlyAndKeepsItsSize) {
  const Pipe pipe{.top = 200, .gap = 150, .sway = 32, .sway_ticks = 200};
  EXPECT_EQ(pipe.gap_top(50), 232);
  EXPECT_EQ(pipe.gap_bottom(150), 318);
  for (int tick = 1; tick <= 400; ++tick) {
    EXPECT_LT(abs(pipe.gap_top(tick) - pipe.gap_top(tick - 1)), Fixed::ratio(11, 10));
  }
}

TEST(Arcade, StreaksCountCentrePassesInARowAndLeaveTheScoreAlone) {
  World world = world_of(arcade(Difficulty::normal));
  Pilot pilot;
  std::vector<int> streaks{0};
  int moving = 0;
  while (running(world) && world.score() < 60) {
    step(world, pilot.fly(world));
    const Pipe& pipe = world.course().next_pipe(world.tick() - 1);
    const Bird& bird = world.birds()[0];
    if (world.tick() == pipe.middle_tick) {
      const bool centred = abs(bird.flight.y + 16 - pipe.gap_centre(world.tick())) <= 25;
      streaks.push_back(centred ? streaks.back() + 1 : 0);
      moving += pipe.moves() ? 1 : 0;
    } else if (world.tick() == pipe.clear_tick) {
      EXPECT_EQ(bird.streak, streaks.back());
    }
  }
  EXPECT_EQ(streaks.size(), 61U);
  EXPECT_EQ(stat(world, "pipes"), 60);
  EXPECT_EQ(stat(world, "best_streak"), std::ranges::max(streaks));
  EXPECT_EQ(stat(world, "centre_passes"), 61 - std::ranges::count(streaks, 0));
  EXPECT_EQ(stat(world, "moving_pipes"), moving);
  EXPECT_EQ(stat(world, "party_rounds"), 0);
  EXPECT_GT(std::ranges::max(streaks), 2);
}

TEST(Medals, ComeEveryTenPipesAndUnlockFiveBirds) {
  EXPECT_EQ(medal_for(9), Medal::none);
  EXPECT_EQ(medal_for(10), Medal::bronze);
  EXPECT_EQ(medal_for(29), Medal::silver);
  EXPECT_EQ(medal_for(30), Medal::gold);
  EXPECT_EQ(medal_for(4000), Medal::platinum);
  EXPECT_EQ(next_medal(39), Medal::platinum);
  EXPECT_EQ(next_medal(40), std::nullopt);
  const auto birds_at = [](int best) {
    return std::ranges::count_if(plumages, [=](const Plumage& p) { return p.unlocked(best); });
  };
  EXPECT_EQ(birds_at(9), 1);
  EXPECT_EQ(birds_at(10), 2);
  EXPECT_EQ(birds_at(40), 6);
}

}  // namespace
}  // namespace sky::flappy
