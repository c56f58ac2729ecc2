#include "shooter/arena.hpp"

namespace sky::shooter {
namespace {

Match facing(const std::string& enemy, const std::string& keys = "") {
  return arena("{ enemy = '" + enemy + "'" + keys + " }");
}

// How far from `point` the bullet's line of flight passes.
double miss_distance(const Bullet& bullet, Vec point) {
  const Vec way = point - bullet.position;
  const Vec heading = bullet.velocity / length(bullet.velocity);
  return abs(way.x * heading.y - way.y * heading.x).to_double();
}

TEST(Enemies, AScoutFliesItsPathAtAnEvenSpeedAndLeaves) {
  Match match = facing("scout", ", path = 'hook'");
  Fixed lowest;
  for (; match.count("scout") > 0; match.step()) {
    ASSERT_NEAR(per_second(match.enemy().travel()), 135, 1);
    lowest = std::max(lowest, match.enemy().position.y);
  }
  EXPECT_TRUE(lowest > 350 && lowest < 390) << lowest;
  EXPECT_EQ(match.count(Kind::enemy_fired), 0);
}

TEST(Enemies, AScoutFiresOnHard) {
  Match match{World(arena_rules("{ enemy = 'scout', x = 50 }"),
                    {.mode = "arena", .difficulty = Difficulty::hard})};
  match.step(120);
  EXPECT_EQ(match.count(Kind::enemy_fired), 1);
}

TEST(Enemies, ADartIsTwiceAsFastAsAScout) {
  EXPECT_GT(facing("dart").enemy().travel().y, facing("scout").enemy().travel().y * 2);
}

TEST(Enemies, ARaiderStopsToFireAtThePlaneAndFliesOn) {
  Match match = facing("raider", ", x = 40");
  match.step_to(Kind::enemy_fired);
  EXPECT_LT(miss_distance(match.world.bullets()[0], match.plane().position), 1);
  match.step_until([&] { return match.enemy().travel() == Vec{}; });
  match.step_until([&] { return match.enemy().position.y > 600; });
}

TEST(Enemies, AWeaverSwingsToBothSides) {
  Match match = facing("weaver");
  match.step_until([&] { return match.enemy().position.x < 150; });
  match.step_until([&] { return match.enemy().position.x > 270; });
  EXPECT_GT(match.enemy().travel().y, 0);
}

TEST(Enemies, ACruiserTakesManyHitsAndFlashesForTwoTicks) {
  Match match = facing("cruiser");
  match.input[0] = holding({Button::fire});
  match.step_to(Kind::enemy_hit);
  for (const bool white : {true, true, false}) {
    EXPECT_EQ(match.enemy().flash_ticks > 0, white);
    match.step();
  }
  match.step_to(Kind::enemy_destroyed);
  EXPECT_GT(match.count(Kind::enemy_hit), 25);
}

TEST(Enemies, ASupplyPodIsHarmlessAndDropsAWeapon) {
  Match passing = arena("{ enemy = 'supply', x = 180, step = [20, 0], count = 4 }");
  passing.step_until([&] { return passing.count("supply") == 0; });
  EXPECT_EQ(passing.count(Kind::plane_hit), 0);

  Match shot = facing("supply");
  shot.input[0] = holding({Button::fire});
  shot.step_to(Kind::enemy_destroyed);
  ASSERT_EQ(shot.world.pickups().size(), 1U);
  EXPECT_EQ(shot.world.pickups()[0].loot.kind, Loot::Kind::weapon);
}

TEST(Enemies, ADiverStrikesWhereItMarkedNotWhereThePlaneWent) {
  Match match = facing("diver", ", x = 60");
  match.step_to(Kind::warned);
  const Vec mark = match.world.warnings()[0].target;
  EXPECT_EQ(mark, match.plane().position);
  const int warned = match.tick;
  match.input[0] = holding({Button::up});
  match.step();
  match.step_until([&] { return match.enemy().travel() != Vec{}; });
  EXPECT_GE(match.tick - warned, 36);
  EXPECT_GT(per_second(match.enemy().travel()), 350);
  match.input[0] = holding({mark.x < match.enemy().position.x ? Button::left : Button::right});
  match.step_until([&] { return length(match.enemy().position - mark) < 4; });
}

TEST(Enemies, ASniperFiresDownTheLineItShowedAndBacksAway) {
  Match match = facing("sniper", ", x = 60");
  match.step_to(Kind::warned);
  const Vec mark = match.plane().position;
  match.input[0] = holding({Button::right});
  match.step(36);
  EXPECT_TRUE(match.world.bullets().empty());
  match.step_to(Kind::enemy_fired);
  for (const Bullet& bullet : match.world.bullets()) EXPECT_LT(miss_distance(bullet, mark), 1);
  match.step_until([&] { return match.enemy().position.y < 0; });
}

TEST(Enemies, AWarningGoesWithItsOwner) {
  Match match = facing("sniper");
  match.step_to(Kind::warned);
  match.tap(Button::bomb);
  match.step(120);
  EXPECT_TRUE(match.world.warnings().empty());
  EXPECT_EQ(match.count(Kind::enemy_fired), 0);
}

TEST(Enemies, AFlankerStrafesWhileItCrosses) {
  Match match = facing("flanker", ", path = 'rail'");
  match.step_to(Kind::enemy_fired);
  EXPECT_GT(abs(match.enemy().travel().x), 2);
  EXPECT_LT(miss_distance(match.world.bullets()[0], match.plane().position), 1);
}

TEST(Enemies, AGunshipHosesBothSidesOfThePlane) {
  Match match = facing("gunship");
  match.step_until([&] { return match.world.bullets().size() == 12; });
  const auto [left, right] = std::ranges::minmax(match.world.bullets(), {},
                                                 [](const Bullet& it) { return it.velocity.x; });
  EXPECT_LT(left.velocity.x, -1);
  EXPECT_GT(right.velocity.x, 1);
}

TEST(Enemies, ARockBreaksIntoPebblesThatFlyApart) {
  Match match = facing("rock");
  match.input[0] = holding({Button::fire});
  match.step_to(Kind::enemy_destroyed);
  match.step();
  ASSERT_EQ(match.count("pebble"), 2);
  EXPECT_LT(match.world.enemies()[0].travel().x * match.world.enemies()[1].travel().x, 0);
}

TEST(Enemies, ASplitterBurstsIntoShardsThatCurlTowardsThePlane) {
  Match match = facing("splitter");
  match.input[0] = holding({Button::fire});
  match.step_to(Kind::enemy_destroyed);
  match.input[0] = {};
  match.step(2);
  ASSERT_EQ(match.count("shard"), 4);
  const Fixed falling = match.enemy().travel().y;
  match.step(40);
  EXPECT_GT(match.enemy().travel().y, falling + 1);
}

TEST(Enemies, AMinelayerLeavesMinesBehind) {
  Match match = facing("minelayer", ", path = 'rail'");
  match.step(180);
  EXPECT_EQ(match.count("mine"), 3);
}

TEST(Enemies, AMineBurstsIntoARingUnlessItIsShot) {
  Match left = facing("mine");
  left.step_to(Kind::enemy_destroyed);
  EXPECT_EQ(left.world.bullets().size(), 9U);
  EXPECT_EQ(left.world.score(), 0);

  Match shot = facing("mine");
  shot.input[0] = holding({Button::fire});
  shot.step(300);
  EXPECT_EQ(shot.count(Kind::enemy_fired), 0);
  EXPECT_EQ(shot.stat("kills"), 1);
}

TEST(Enemies, AnAegisBlocksShotsUntilItLowersItsShieldToFire) {
  Match match = facing("aegis");
  match.input[0] = holding({Button::fire});
  match.step_until([&] { return !match.enemy().shield_up; });
  EXPECT_GT(match.count(Kind::shot_blocked), 5);
  EXPECT_LE(match.count(Kind::enemy_hit), 1);
  match.step_to(Kind::enemy_fired);
  EXPECT_FALSE(match.enemy().shield_up);
  match.step_to(Kind::enemy_destroyed);
}

TEST(Enemies, ACarrierLaunchesDronesThatHuntThePlane) {
  Match match = facing("carrier");
  match.step_until([&] { return match.count("drone") == 6; });
  match.step_to(Kind::plane_hit);
  EXPECT_EQ(match.count("carrier"), 1);
}

TEST(Enemies, ADroneTurnsToAPlaneThatIsNotBelowIt) {
  Match match = facing("drone", ", x = 30");
  match.step_to(Kind::plane_hit);
  EXPECT_EQ(match.count("drone"), 0);
}

TEST(Enemies, ALancersBeamIsAnnouncedAndThenBurnsItsLane) {
  Match match = facing("lancer");
  match.step_to(Kind::warned);
  const int warned = match.tick;
  EXPECT_NEAR(match.world.beams()[0].box().bottom().to_double(), 600, 0.001);
  match.step_to(Kind::plane_hit);
  EXPECT_GE(match.tick - warned, 42);
  EXPECT_EQ(match.count(Kind::beam_lit), 1);

  Match beside = facing("lancer", ", x = 190");
  beside.step_until([&] { return beside.count("lancer") == 0; });
  EXPECT_GT(beside.count(Kind::beam_lit), 0);
  EXPECT_EQ(beside.count(Kind::plane_hit), 0);
}

TEST(Enemies, ASpinnerTurnsEachRingOfItsSpiral) {
  Match match = facing("spinner");
  match.step_until([&] { return match.world.bullets().size() == 8; });
  const auto degrees = [&](std::size_t index) {
    return degrees_of(match.world.bullets()[index].velocity).to_double();
  };
  EXPECT_NEAR(std::abs(degrees(4) - degrees(0)), 13, 0.1);
}

TEST(Patterns, AWallSpansTheFieldButForOneGap) {
  Match match = arena("{ enemy = 'turret', x = 60 }",
                      turret("{ shape = 'wall', bullet = 'round', count = 30, gap = 80, "
                             "speed = 100, delay = 1, every = 60 }"));
  match.step_to(Kind::enemy_fired);
  match.step(70);
  std::vector<Fixed> gaps;
  Fixed edge;
  for (const Bullet& bullet : match.world.bullets()) {
    if (bullet.position.x - edge > 15) gaps.push_back(bullet.position.x - edge);
    edge = bullet.position.x;
  }
  EXPECT_GT(edge, 410);
  ASSERT_EQ(gaps.size(), 1U);
  EXPECT_GE(gaps[0], 80);
}

TEST(Patterns, DensityFillsRingsAndFansButLeavesSingleShotsAndMiddleBullets) {
  const auto volley = [](const std::string& keys) {
    Match match =
        arena("{ enemy = 'turret' }",
              "pressure = { density = 2 }\n" +
                  turret("{ bullet = 'round', speed = 50, delay = 1, every = 9, " + keys + " }"));
    match.step_to(Kind::enemy_fired);
    return match.world.bullets().size();
  };
  EXPECT_EQ(volley("shape = 'ring', count = 7"), 14U);
  EXPECT_EQ(volley("count = 3, spread = 40"), 5U);
  EXPECT_EQ(volley("count = 1"), 1U);
}

TEST(Patterns, ABulletCurvesAndSpeedsUpOnlyWhileItBends) {
  Match match = arena("{ enemy = 'turret' }",
                      turret("{ bullet = 'round', speed = 40, curve = 30, speed_gain = 0.7, "
                             "bend = 1, delay = 1, every = 60 }"));
  match.step_to(Kind::enemy_fired);
  match.step(90);
  const Vec travel = match.world.bullets()[0].travel();
  EXPECT_NEAR(abs(degrees_of(travel) - 90).to_double(), 30, 0.2);
  EXPECT_NEAR(per_second(travel), 80, 1);
}

}  // namespace
}  // namespace sky::shooter
