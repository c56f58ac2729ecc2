

#include "shooter/arena.hpp"
#include "shooter/new_content.hpp"

namespace sky::shooter {
namespace {

TEST(Content, EachPlayerFliesThePlaneThatTheLineupNames) {
  Match match = arena("", "lineup = ['fighter', 'wasp']\n" + wasp_and_plasma, 2);
  const Plane& wasp = match.world.planes()[1];
  EXPECT_EQ(match.plane().lives, 3);
  EXPECT_EQ(wasp.lives, 7);
  EXPECT_EQ(wasp.size, (Vec{4, 4}));
  match.input = {holding({Button::left, Button::fire}), holding({Button::right, Button::fire})};
  match.step();
  EXPECT_NEAR(per_second(match.plane().travel()), 300, 0.1);
  EXPECT_NEAR(per_second(wasp.travel()), 480, 0.1);
  ASSERT_EQ(match.world.shots().size(), 2U);
  EXPECT_EQ(match.world.shots()[0].weapon->name, "gun");
  EXPECT_EQ(match.world.shots()[1].damage, 40);
  match.step(60);
  EXPECT_EQ(match.plane().position.x, 18);
  EXPECT_EQ(wasp.position.x, 410);
}

TEST(Content, WithoutALineupEveryoneFliesTheFirstPlane) {
  const Match match = arena("", wasp_and_plasma, 2);
  EXPECT_EQ(match.world.planes()[0].kind->name, "fighter");
  EXPECT_EQ(match.world.planes()[1].kind->name, "fighter");
}

TEST(Content, ANewWeaponIsLootAndIsDigestedByItsNameAlone) {
  const auto armed_with = [](const std::string& name, const std::string& weapons) {
    Match match = arena("{ enemy = 'crate' }", weapons + crate(name));
    collect(match);
    EXPECT_EQ(match.plane().weapon->name, name);
    return digest_of(match.world);
  };
  const auto weapon = [](const std::string& name) {
    return "[weapons." + name +
           "]\nsize = [4, 4]\nspeed = 600\n"
           "levels = [{ cooldown_ticks = 9, damage = 1, barrels = [{ at = [0, 0] }] }]\n";
  };
  const std::uint64_t first = armed_with("a", weapon("a") + weapon("b"));
  EXPECT_EQ(armed_with("a", weapon("b") + weapon("a")), first);
  EXPECT_NE(armed_with("b", weapon("b") + weapon("a")), first);
}

const std::string unnamed_plane =
    "[plane]\nsize = [36, 44]\nstart = [210, 520]\nspeed = 300\npointer_speed = 1800\n"
    "lives = 9\nsafety = 2\n";

TEST(Content, AnUnnamedPlaneReplacesTheFirst) {
  const Match match = arena("", unnamed_plane);
  EXPECT_EQ(match.world.rules().planes.size(), 1U);
  EXPECT_EQ(match.plane().lives, 9);
  EXPECT_EQ(match.plane().weapon->name, "gun");
}

TEST(Content, RulesInTheShapeOfTheFirstReleasePlayAndLookTheSame) {
  RulesData old_rules = source_rules();
  std::string& text = old_rules.files.at("shooter/plane.toml");
  text.replace(text.find("[planes.fighter]"), 16, "[plane]");
  for (const std::string key : {"sprite", "weapon", "pickup", "sound", "trail"}) {
    for (std::size_t at = 0; (at = text.find("\n" + key + " = ")) != std::string::npos;) {
      text.insert(at + 1, "# ");
    }
  }
  const RunSetup setup{.mode = "shooter-campaign", .seed = 3, .players = 2};
  Match old{World(old_rules, setup)};
  Match today = shipped(setup);
  Pilot pilot;
  while (today.count(Kind::collected) < 2) {
    old.input = today.input = pilot.fly(today.world);
    old.step();
    today.step();
    ASSERT_EQ(digest_of(old.world), digest_of(today.world));
    ASSERT_LT(today.tick, 120 * ticks_per_second);
  }
  EXPECT_EQ(old.plane().kind->sprites, today.plane().kind->sprites);
  const auto looks_of = [](const Match& match) {
    std::vector<std::string> all;
    for (const WeaponKind& weapon : match.world.rules().weapons) {
      const WeaponLooks& looks = weapon.looks;
      all.insert(all.end(), {looks.shot, looks.pickup, looks.spark, looks.trail, looks.sound});
    }
    return all;
  };
  EXPECT_EQ(looks_of(old), looks_of(today));
}

TEST(Content, AnUnnamedPlaneMayComeInAFileBeforeItsGun) {
  RulesData rules = source_rules();
  std::string& text = rules.files.at("shooter-classic.toml");
  text = "include = ['first.toml']\nfield = [420, 600]\n" + text.substr(text.find("[weapons.gun]"));
  rules.files["first.toml"] = unnamed_plane;
  EXPECT_EQ(World(rules, {.mode = "shooter-classic"}).planes()[0].weapon->name, "gun");
}

}  // namespace
}  // namespace sky::shooter
