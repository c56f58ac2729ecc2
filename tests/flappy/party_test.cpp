#include <gtest/gtest.h>

#include <nlohmann/json.hpp>

#include "flying.hpp"

namespace sky::flappy {
namespace {

// Only `flier`, if anyone, flaps. Returns with the next round about to start, or the match over.
void play_round(World& world, std::optional<std::size_t> flier) {
  Pilot pilot;
  while (world.match().phase == Phase::flying) {
    TickInput input{};
    if (flier) input[*flier] = pilot.fly(world)[*flier];
    step(world, input);
  }
  while (running(world) && world.match().phase != Phase::flying) step(world, false);
}

TEST(Party, EachPlayerFlapsTheirOwnBird) {
  World world = world_of(arcade(Difficulty::normal, 1, 3));
  TickInput input{};
  input[1].set(Button::fire);
  input[3].set(Button::fire);  // not playing
  const std::vector<Event> events = step(world, input);
  ASSERT_EQ(events.size(), 1U);
  EXPECT_EQ(events[0].player, 1U);
  ASSERT_EQ(world.birds().size(), 3U);
  EXPECT_GT(world.birds()[0].flight.velocity, 0);
  EXPECT_LT(world.birds()[1].flight.velocity, 0);
  EXPECT_GT(world.birds()[2].flight.velocity, 0);
}

TEST(Party, LastFlyingWinsTheRoundAndFirstToThreeTheMatch) {
  World world = world_of(arcade(Difficulty::normal, 1, 4));
  for (const std::size_t winner : {2U, 0U, 2U, 3U, 0U, 2U}) {
    ASSERT_TRUE(running(world));
    play_round(world, winner);
    EXPECT_EQ(world.match().round_winner, winner);
  }
  EXPECT_EQ(world.match().wins, (std::array{2, 0, 3, 1}));
  EXPECT_EQ(world.match().leader(), 2U);
  EXPECT_EQ(world.outcome(), Outcome::cleared);
  EXPECT_EQ(stat(world, "party_rounds"), 6);
}

TEST(Party, ARoundGoesOnWhileTwoAreFlying) {
  World world = world_of(arcade(Difficulty::normal, 1, 3));
  Pilot pilot;
  while (world.tick() < 600 && world.match().phase == Phase::flying) {
    TickInput input = pilot.fly(world);
    input[0] = {};
    step(world, input);
  }
  EXPECT_FALSE(world.birds()[0].alive);
  EXPECT_EQ(world.match().phase, Phase::flying);
  EXPECT_EQ(world.score(), 5);
}

TEST(Party, CrashingTogetherIsADrawAndDrawsDoNotGoOnForEver) {
  World world = world_of(arcade(Difficulty::normal, 1, 2));
  for (int round = 1; round <= 15; ++round) {
    ASSERT_TRUE(running(world));
    play_round(world, std::nullopt);
    EXPECT_EQ(world.match().round_winner, std::nullopt);
  }
  EXPECT_EQ(world.outcome(), Outcome::dead);
}

TEST(Party, EachRoundHasANewCourseNewIdsAndOpensWithAFlap) {
  World world = world_of(arcade(Difficulty::normal, 1, 2));
  const int first_top = world.course().next_pipe(0).top;
  play_round(world, 0);
  EXPECT_NE(world.course().next_pipe(0).top, first_top);
  EXPECT_EQ(step(world, false).size(), 2U);
  nlohmann::ordered_json line;
  world.describe(line);
  EXPECT_EQ(line["round"], 2);
  EXPECT_EQ(line["players"][0]["wins"], 1);
  EXPECT_EQ(line["players"][1]["y"], 246.5);
  EXPECT_EQ(line["players"][1]["lives"], 1);
  EXPECT_GT(line["pipes"][0]["id"], 1);
}

}  // namespace
}  // namespace sky::flappy
