// Paths that the solver finds are flown in the real world, which has its own collision code.
#include <gtest/gtest.h>

#include <set>

#include "flying.hpp"

namespace sky::flappy {
namespace {

// Follows one chart of everything in sight, which is the first three pipes.
bool solver_passes(World world) {
  RouteMap map;
  map.chart(world.course(), {1, world.course().pipes()[2].clear_tick}, 0);
  std::optional<int> flap_tick = 1;
  while (flap_tick && running(world) && world.score() < 3) {
    const bool flaps = world.tick() + 1 == *flap_tick;
    step(world, flaps);
    if (!flaps) continue;
    flap_tick = map.next_flap(world.rules(), world.birds()[0].flight, world.tick(),
                              world.tick() + flap_interval_ticks);
  }
  return world.score() == 3;
}

TEST(Fairness, TheSolverPassesAThousandCoursesOfEachMode) {
  for (std::uint32_t seed = 0; seed < 1000; ++seed) {
    const Difficulty of_two = seed % 2 == 0 ? Difficulty::normal : Difficulty::hard;
    const auto of_three = static_cast<Difficulty>(seed % 3);
    for (const RunSetup& setup : {classic(seed), wide(of_two, seed), arcade(of_three, seed)}) {
      ASSERT_TRUE(solver_passes(world_of(setup))) << setup.mode << " seed " << seed;
      World further = world_of(setup);
      pilot_to_score(further, 10);
      ASSERT_EQ(further.score(), 10) << setup.mode << " seed " << seed;
    }
  }
}

TEST(Fairness, ThePilotFliesFiveHundredPipesAtTheHumanRate) {
  for (const RunSetup& setup : every_tuning(2027)) {
    SCOPED_TRACE(setup.mode + " " + std::string(name_of(setup.difficulty)));
    World world = world_of(setup);
    Pilot pilot;
    while (running(world) && world.score() < 500) {
      const int last_flap = world.birds()[0].last_flap_tick;
      const TickInput input = pilot.fly(world);
      step(world, input);
      ASSERT_TRUE(!input[0].holds(Button::fire) || world.tick() - last_flap >= 10);
      ASSERT_LT(world.course().pipes().back().gap, world.rules().height);
    }
    EXPECT_EQ(world.score(), 500);
  }
}

// Tries every flap of every bird, one at a time.
bool brute_force_passes(const Rules& rules, const Pipe& pipe) {
  std::set<std::tuple<Fixed, Fixed, int>> birds{{rules.bird_y, 0, flap_interval_ticks}};
  for (int tick = 1; tick < pipe.clear_tick; ++tick) {
    decltype(birds) survivors;
    for (const auto& [y, velocity, since_flap] : birds) {
      for (const bool flap : {false, true}) {
        if (flap ? since_flap < flap_interval_ticks : tick == 1) continue;
        const Flight next = after_tick(rules, {y, velocity}, flap);
        const Aabb box = hitbox(rules, next);
        if (box.y < 0 || box.bottom() > rules.height || pipe.hits(rules, tick, box)) continue;
        survivors.insert(
            {next.y, next.velocity, flap ? 1 : std::min(since_flap + 1, flap_interval_ticks)});
      }
    }
    birds = std::move(survivors);
  }
  return !birds.empty();
}

TEST(Fairness, ReachAgreesWithBruteForceOnWhichGapsCanBePassed) {
  Rules rules = world_of(classic()).rules();
  rules.clearance = 0;
  std::set<bool> verdicts;
  for (int top = 0; top <= 500; top += 20) {
    // So close that only some heights can be reached in time.
    const Pipe pipe{.position = 130, .top = top, .gap = 104, .arrive_tick = 21, .clear_tick = 70};
    Reach reach(rules);
    reach.fly(rules, pipe, pipe.clear_tick - 1);
    EXPECT_EQ(reach.any_alive(), brute_force_passes(rules, pipe)) << "gap top " << top;
    verdicts.insert(reach.any_alive());
  }
  EXPECT_EQ(verdicts.size(), 2U);
}

TEST(Fairness, TheGeneratorTurnsAwayPipesThatCannotBeReached) {
  // With pipes this close, most random heights are out of reach.
  const RulesData crowded = edited("flappy-classic", "[102, 132]", "[70, 70]");
  for (std::uint32_t seed = 0; seed < 5; ++seed) {
    World world(crowded, classic(seed));
    pilot_to_score(world, 40);
    EXPECT_EQ(world.score(), 40);
  }
}

TEST(Fairness, AGapThatNoBirdCouldPassBecomesAnOpenGate) {
  World world(edited("flappy-classic", "gap = 150", "gap = 41"), classic());
  EXPECT_EQ(world.course().next_pipe(0).gap, 600);
  pilot_to_score(world, 3);
  EXPECT_EQ(world.score(), 3);
}

}  // namespace
}  // namespace sky::flappy
