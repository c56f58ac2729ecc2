#include "shooter/arena.hpp"

namespace sky::shooter {
namespace {

const std::string sharpshooter =
    turret("{ bullet = 'round', aimed = true, speed = 300, delay = 1, every = 0.5 }");

const std::string dummy =
    "[enemies.dummy]\nsprite = 'a'\nsize = [200, 20]\nhealth = 100000\npoints = 0\n"
    "movement = { type = 'hover', speed = 390, stop = 300, wait = 600 }\n";

Match under_fire(int players = 1) { return arena("{ enemy = 'turret' }", sharpshooter, players); }

// A plane that has collected `pickups` of `loot`; `later` groups enter after 20 s.
Match equipped(const std::string& loot, int pickups, const std::string& later = "") {
  Match match =
      arena("{ enemy = 'crate', every = 1, count = " + std::to_string(pickups) + " }, " + later,
            crate(loot) + sharpshooter + dummy);
  collect(match, pickups);
  match.step_until([&] { return match.world.shots().empty(); });
  match.events.clear();
  return match;
}

TEST(Plane, HasAnEightPixelCoreAndASlowMode) {
  Match match = arena("");
  EXPECT_EQ(match.plane().size, (Vec{8, 8}));
  for (PlayerInput input : {holding({Button::up, Button::left}), pointing_at(400, 20)}) {
    input.set(Button::slow);
    match.input[0] = input;
    match.step();
    EXPECT_NEAR(per_second(match.plane().travel()), 130, 0.01);
  }
}

TEST(Plane, MashingFireIsNoFasterThanHoldingIt) {
  Match match = arena("");
  for (int press = 0; press < 35; ++press) {
    match.tap(Button::fire);
    match.step();
  }
  EXPECT_LE(match.count(Kind::fired), 10);
}

TEST(Plane, ThePointerCannotJumpOverABullet) {
  Match match = arena("{ enemy = 'turret' }",
                      turret("{ bullet = 'round', speed = 60, delay = 1, every = 60 }"));
  match.input[0] = pointing_at(195, 300);
  match.step_to(Kind::enemy_fired);
  match.step_until([&] { return match.world.bullets()[0].position.y >= 299; });
  ASSERT_EQ(match.count(Kind::plane_hit), 0);
  match.input[0] = pointing_at(225, 300);
  match.step();
  EXPECT_EQ(match.plane().position, (Vec{225, 300}));
  EXPECT_EQ(match.count(Kind::plane_hit), 1);
}

TEST(Plane, ALostLifeClearsBulletsCostsALevelAndGivesTwoSeconds) {
  Match match = equipped("gun", 2, "{ enemy = 'turret', delay = 20 }");
  match.step_to(Kind::life_lost);
  EXPECT_EQ(match.plane().lives, 2);
  EXPECT_EQ(match.plane().level, 2);
  EXPECT_GT(match.count(Kind::bullet_cleared), 0);
  EXPECT_TRUE(match.world.bullets().empty());
  const int lost = match.tick;
  match.step_to(Kind::plane_hit);
  EXPECT_GE(match.tick - lost, 120);
}

TEST(Bombs, OneWithinTenTicksOfAHitSavesTheLife) {
  for (const int late : {1, 10, 11}) {
    Match match = under_fire();
    match.step_to(Kind::plane_hit);
    match.step(late - 1);
    match.tap(Button::bomb);
    match.step(30);
    EXPECT_EQ(match.plane().lives, late <= 10 ? 3 : 2) << late;
    EXPECT_EQ(match.stat("last_moment_bombs"), late <= 10 ? 1 : 0) << late;
  }
}

TEST(Bombs, OneClearsBulletsAndSmallEnemiesAndIsNotRepeatedWhileHeld) {
  Match match = arena(
      "{ enemy = 'turret' }, { enemy = 'scout', x = 40, count = 3, step = [40, 0] }", sharpshooter);
  match.step_to(Kind::enemy_fired);
  match.input[0] = holding({Button::bomb});
  match.step();
  EXPECT_TRUE(match.world.bullets().empty());
  EXPECT_EQ(match.stat("kills"), 3);
  EXPECT_LT(match.enemy().health, match.enemy().full_health);
  match.step(30);
  EXPECT_EQ(match.plane().bombs, 1);
  EXPECT_EQ(match.stat("bombs_used"), 1);
}

TEST(Weapons, EachLevelOfEachWeaponHitsHarder) {
  for (const std::string weapon : {"gun", "laser", "missile"}) {
    int last_damage = 0;
    for (int pickups = 1; pickups <= 3; ++pickups) {
      Match match = equipped(weapon, pickups, "{ enemy = 'dummy', delay = 20 }");
      EXPECT_EQ(match.plane().weapon->name, weapon);
      EXPECT_EQ(match.stat("best_weapon_level"), pickups + 1);
      match.step_until([&] { return match.tick == 23 * ticks_per_second; });
      match.input[0] = holding({Button::fire});
      match.step(90);
      const int damage = match.enemy().full_health - match.enemy().health;
      EXPECT_GT(damage, last_damage) << weapon << " after " << pickups;
      last_damage = damage;
    }
  }
}

TEST(Weapons, TheGunGoesFromSingleToDoubleToWider) {
  const auto volley = [](Match match) {
    match.tap(Button::fire);
    match.step(20);
    const auto [left, right] =
        std::ranges::minmax(match.world.shots(), {}, [](const Shot& it) { return it.position.x; });
    return std::pair(match.world.shots().size(), right.position.x - left.position.x);
  };
  EXPECT_EQ(volley(arena("")).first, 1U);
  EXPECT_EQ(volley(equipped("gun", 1)).first, 2U);
  EXPECT_GT(volley(equipped("gun", 2)).second, volley(equipped("gun", 1)).second);
  EXPECT_GT(volley(equipped("gun", 3)).second, volley(equipped("gun", 2)).second);
}

TEST(Weapons, ALaserPiercesAColumnAndHitsEachEnemyOnce) {
  Match match = equipped("laser", 1,
                         "{ enemy = 'turret', delay = 20 }, "
                         "{ enemy = 'scout', count = 3, every = 0.3, delay = 19.5 }");
  match.step_until([&] { return match.tick == 21 * ticks_per_second; });
  match.tap(Button::fire);
  match.step(30);
  EXPECT_EQ(match.count("scout"), 0);
  EXPECT_EQ(match.count(Kind::enemy_hit), 1);
}

TEST(Weapons, ALaserPassesThroughAShield) {
  Match match = equipped("laser", 1, "{ enemy = 'aegis', delay = 20 }");
  match.input[0] = holding({Button::fire});
  match.step_to(Kind::enemy_hit);
  EXPECT_TRUE(match.enemy().shield_up);
  EXPECT_EQ(match.count(Kind::shot_blocked), 0);
}

TEST(Weapons, MissilesFindAnEnemyThatTheGunMisses) {
  for (const std::string weapon : {"gun", "missile"}) {
    Match match = equipped(weapon, 1, "{ enemy = 'scout', x = 30, delay = 20 }");
    match.input[0] = holding({Button::fire});
    match.step_until([&] { return match.tick == 30 * ticks_per_second; });
    EXPECT_EQ(match.count(Kind::enemy_destroyed), weapon == "missile" ? 1 : 0);
  }
}

TEST(Pickups, AreCollectedWithin28Pixels) {
  Match match = arena("{ enemy = 'crate' }", crate("bomb"));
  match.input[0] = holding({Button::fire});
  match.step_to(Kind::enemy_destroyed);
  Pickup last;
  for (; !match.world.pickups().empty(); match.step()) last = match.world.pickups()[0];
  EXPECT_GT(length(last.position - match.plane().position), 28);
  const auto taken = std::ranges::find(match.events, Kind::collected, &Event::kind);
  ASSERT_NE(taken, match.events.end());
  EXPECT_LE(length(taken->position - match.plane().position), 28);
}

TEST(Pickups, LivesAndBombsAddUpAndSparesBecomePoints) {
  EXPECT_EQ(equipped("life", 1).plane().lives, 4);
  EXPECT_EQ(equipped("bomb", 3).world.score(), 0);
  const Match full = equipped("bomb", 4);
  EXPECT_EQ(full.plane().bombs, 5);
  EXPECT_EQ(full.world.score(), 1000);
  EXPECT_EQ(equipped("gun", 4).plane().level, 4);
}

TEST(Pickups, AShieldStopsBulletsForEightSeconds) {
  Match match =
      arena("{ enemy = 'crate' }, { enemy = 'turret', delay = 7 }", crate("shield") + sharpshooter);
  collect(match);
  match.step(8 * ticks_per_second - 1);
  EXPECT_GT(match.count(Kind::shield_hit), 3);
  EXPECT_EQ(match.count(Kind::plane_hit), 0);
  match.step(40);
  EXPECT_EQ(match.count(Kind::plane_hit), 1);
}

TEST(Scoring, AGrazeCountsOnceForEachBullet) {
  for (const int x : {225, 240}) {
    Match match = arena("{ enemy = 'turret', x = " + std::to_string(x) + " }",
                        turret("{ bullet = 'round', speed = 100, delay = 1, every = 60 }"));
    match.step(600);
    EXPECT_EQ(match.stat("grazes"), x == 225 ? 1 : 0);
    EXPECT_EQ(match.world.score(), x == 225 ? 20 : 0);
  }
}

TEST(Scoring, AChainRaisesTheMultiplierAndLastsTwoSeconds) {
  Match match = arena("{ enemy = 'scout', count = 9, every = 1.5 }");
  match.input[0] = holding({Button::fire});
  match.step_until([&] { return match.stat("kills") == 9; });
  EXPECT_EQ(match.world.score(), 7 * 100 + 2 * 200);
  match.step(119);
  EXPECT_EQ(match.world.chain().multiplier, 2);
  match.step();
  EXPECT_EQ(match.world.chain().multiplier, 1);
  EXPECT_EQ(match.stat("best_chain"), 9);
}

TEST(CoOp, EachPlayerSteersOnePlaneAndTheRunLastsWhileEitherDoes) {
  Match match = under_fire(2);
  match.input[1] = holding({Button::right});
  match.step();
  EXPECT_EQ(match.world.planes()[0].travel(), Vec{});
  EXPECT_EQ(match.world.planes()[1].travel(), (Vec{5, 0}));
  match.step_until([&] { return !std::ranges::all_of(match.world.planes(), &Plane::alive); });
  EXPECT_EQ(match.world.outcome(), Outcome::running);
  match.step_until([&] { return match.world.outcome() == Outcome::dead; });
  EXPECT_EQ(match.count(Kind::life_lost), 6);
}

TEST(CoOp, ALifeBringsBackAFallenPartner) {
  Match match = arena(
      "{ enemy = 'dart', count = 3, every = 3 }, { enemy = 'crate', x = 160, twin = true, delay = "
      "9 }",
      crate("life"), 2);
  match.input[1] = holding({Button::left});
  match.step(10);
  match.input[1] = {};
  match.step_until([&] { return !match.world.planes()[1].alive(); });
  collect(match);
  EXPECT_EQ(match.world.planes()[0].lives, 3);
  EXPECT_EQ(match.world.planes()[1].lives, 1);
}

}  // namespace
}  // namespace sky::shooter
