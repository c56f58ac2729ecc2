#include <nlohmann/json.hpp>
#include <set>

#include "shooter/arena.hpp"

namespace sky::shooter {
namespace {

Match classic(std::uint32_t seed = 1) { return shipped({.mode = "shooter-classic", .seed = seed}); }

// Classic with one text of its rules replaced.
Match classic_with(const std::string& before, const std::string& after) {
  RulesData rules = source_rules();
  std::string& text = rules.files.at("shooter-classic.toml");
  text.replace(text.find(before), before.size(), after);
  return {World(rules, {.mode = "shooter-classic", .seed = 1})};
}

// Flies into the oldest enemy without firing.
void ram(Match& match) {
  match.step_until([&match, lives = match.plane().lives] {
    const Vec way =
        match.world.enemies().empty() ? Vec{} : match.enemy().position - match.plane().position;
    match.input[0] = {};
    match.input[0].set(way.x < 0 ? Button::left : Button::right, abs(way.x) > 5);
    return match.plane().lives < lives;
  });
}

TEST(Classic, StartsAsTheTableSays) {
  const Match match = classic();
  EXPECT_EQ(match.world.rules().field, (Vec{420, 600}));
  EXPECT_EQ(match.plane().box(), (Aabb{192, 510, 36, 44}));
  EXPECT_EQ(match.plane().lives, 3);
}

TEST(Classic, FliesAt300AlsoDiagonallyAndHasNoSlowModeOrBombs) {
  Match match = classic();
  match.input[0] = holding({Button::left, Button::slow, Button::bomb});
  match.step();
  EXPECT_EQ(match.plane().box(), (Aabb{187, 510, 36, 44}));
  EXPECT_EQ(match.count(Kind::bombed), 0);
  match.input[0] = holding({Button::right, Button::up});
  match.step();
  EXPECT_NEAR(per_second(match.plane().travel()), 300, 0.01);
  EXPECT_EQ(match.plane().travel().x, -match.plane().travel().y);
}

TEST(Classic, AStickIsAnalogueButNoFasterThanKeys) {
  Match match = classic();
  match.input[0] = {.stick_x = PlayerInput::full_stick / 2};
  match.step();
  EXPECT_EQ(per_second(match.plane().travel()), 150);
  match.input[0] = {.stick_x = 127, .stick_y = -128};
  match.step();
  EXPECT_NEAR(per_second(match.plane().travel()), 300, 0.01);
}

TEST(Classic, KeepsThePlaneInsideTheField) {
  Match match = classic();
  match.input[0] = holding({Button::right, Button::down});
  match.step(60);
  EXPECT_EQ(match.plane().box(), (Aabb{384, 556, 36, 44}));
  match.input[0] = pointing_at(-30000, -30000);
  match.step(30);
  EXPECT_EQ(match.plane().box(), (Aabb{0, 0, 36, 44}));
}

TEST(Classic, FiresFromTheMovedPlaneAndMovesTheShotInTheSameTick) {
  Match match = classic();
  match.input[0] = holding({Button::fire, Button::left});
  match.step();
  ASSERT_EQ(match.world.shots().size(), 1U);
  EXPECT_EQ(match.world.shots()[0].box(), (Aabb{187 + 15, 510 - 10 - 8, 6, 16}));
  match.step();
  EXPECT_EQ(match.world.shots()[0].travel(), (Vec{0, -8}));
}

TEST(Classic, FiresEvery11TicksWhileFireOrThePointerIsHeld) {
  for (const PlayerInput held : {holding({Button::fire}), pointing_at(210, 532)}) {
    Match match = classic();
    match.input[0] = held;
    for (const int tick : {1, 12, 23, 34}) {
      match.step_to(Kind::fired);
      EXPECT_EQ(match.tick, tick);
    }
  }
}

TEST(Classic, TappingNeverFiresFasterThanHolding) {
  for (const PlayerInput& trigger : {holding({Button::fire}), pointing_at(210, 532)}) {
    Match match = classic();
    std::vector<int> shots;
    while (match.tick < 40) {
      const int before = match.count(Kind::fired);
      match.input[0] = match.tick % 2 == 0 ? trigger : PlayerInput{};
      match.step();
      if (match.count(Kind::fired) > before) shots.push_back(match.tick);
    }
    EXPECT_EQ(shots, (std::vector{1, 13, 25, 37}));
  }
}

TEST(Classic, ThePointerMovesThePlaneAtMost1800) {
  Match match = classic();
  match.input[0] = pointing_at(210, 482);
  match.step();
  EXPECT_EQ(match.plane().position, (Vec{210, 502}));
  match.step(2);
  EXPECT_EQ(match.plane().position, (Vec{210, 482}));
}

TEST(Classic, EnemiesAreBornAndTimedAsTheTableSaysAtEveryScore) {
  std::set<int> sides;
  double slowest = 1000;
  double fastest = 0;
  Match match = classic_with("lives = 3", "lives = 99");
  Pilot pilot;
  Id newest = 0;
  for (int due = 1; match.tick < 150 * ticks_per_second;) {
    const int score = match.world.score();
    match.input = pilot.fly(match.world);
    match.step();
    const bool born = !match.world.enemies().empty() && match.world.enemies().back().id > newest;
    if (match.tick != due) {
      ASSERT_FALSE(born) << "on tick " << match.tick;
      continue;
    }
    due += std::max(18, (5100 - 12 * score + 99) / 100);
    if (!born && match.world.score() > score) continue;  // shot down as it entered
    ASSERT_TRUE(born) << "on tick " << match.tick;
    const Enemy& enemy = match.world.enemies().back();
    const Aabb start = Aabb::around(enemy.previous, enemy.size);
    newest = enemy.id;
    EXPECT_EQ(start.w, start.h);
    EXPECT_EQ(start.y, -start.h);
    EXPECT_TRUE(start.x >= 0 && start.right() <= 420) << start;
    EXPECT_EQ(enemy.travel().x, 0);
    sides.insert(start.w.floor());
    slowest = std::min(slowest, per_second(enemy.travel()) - 0.3 * score);
    fastest = std::max(fastest, per_second(enemy.travel()) - 0.3 * score);
  }
  EXPECT_GT(match.world.score(), 275);  // where the interval reaches its floor
  EXPECT_EQ(*sides.begin(), 28);
  EXPECT_EQ(*sides.rbegin(), 46);
  EXPECT_TRUE(slowest > 89.98 && slowest < 91) << slowest;
  EXPECT_TRUE(fastest > 174 && fastest < 175.02) << fastest;
}

TEST(Classic, AnEnemyIsGoneOnceItsTopIsItsSideBelowTheField) {
  Match match = classic_with("lives = 3", "lives = 99");
  match.step();
  Enemy last = match.enemy();
  match.input[0] = holding({last.position.x < 210 ? Button::right : Button::left});
  for (; match.enemy().id == last.id; match.step()) last = match.enemy();
  EXPECT_LT(last.box().y, 600 + last.size.y);
  EXPECT_GE(last.box().y + last.travel().y, 600 + last.size.y);
}

TEST(Classic, OneShotDestroysOneEnemyForTenPointsAndIsSpent) {
  Match match = classic();
  match.step();
  const Id target = match.enemy().id;
  const Fixed x = match.enemy().position.x;
  match.input[0] = holding({x < 210 ? Button::left : Button::right});
  match.step_until([&] { return abs(match.plane().position.x - x) < 8; });
  match.input[0] = {};
  match.tap(Button::fire);
  match.step_to(Kind::enemy_destroyed);
  EXPECT_EQ(match.world.score(), 10);
  EXPECT_TRUE(match.world.shots().empty());
  EXPECT_EQ(std::ranges::count(match.world.enemies(), target, &Enemy::id), 0);
}

TEST(Classic, AShotOverSeveralEnemiesTakesTheNewest) {
  RulesData rules = source_rules();
  std::string& text = rules.files.at("shooter-classic.toml");
  text = text.substr(0, text.find("smallest")) +
         "smallest = 200\nlargest = 200\nslowest = 10\nfastest = 10\nspeed_per_point = 0\n"
         "interval_ms = 1\nms_sooner_per_point = 0\nshortest_ms = 1\n";
  Match match{World(rules, {.mode = "shooter-classic", .seed = 1})};
  match.tap(Button::fire);
  std::vector<Enemy> before;
  match.step_until([&] {
    if (match.world.score() == 0) {
      before.assign(match.world.enemies().begin(), match.world.enemies().end());
    }
    return match.world.score() > 0;
  });
  // They creep in, so the shot meets the older ones' noses and some of the newer ones' at once.
  const Aabb shot{207, Fixed(500) - 8 * match.tick, 6, 16};
  std::vector<Id> touched;
  for (Enemy& enemy : before) {
    enemy.move_to(enemy.position + enemy.travel());
    if (overlap(enemy.box(), shot)) touched.push_back(enemy.id);
  }
  ASSERT_GT(touched.size(), 1U);
  for (const Id id : touched) {
    EXPECT_EQ(std::ranges::count(match.world.enemies(), id, &Enemy::id),
              id == touched.back() ? 0 : 1);
  }
}

TEST(Classic, ACrashRemovesTheEnemyForNoPointsAndThreeEndTheRun) {
  Match match = classic();
  for (const int lives : {2, 1, 0}) {
    EXPECT_EQ(match.world.outcome(), Outcome::running);
    ram(match);
    EXPECT_EQ(match.plane().lives, lives);
    EXPECT_EQ(match.count(Kind::enemy_destroyed), 3 - lives);
  }
  EXPECT_EQ(match.world.score(), 0);
  EXPECT_EQ(match.world.outcome(), Outcome::dead);
}

TEST(Classic, EnemiesPassThroughFor90TicksAfterACrash) {
  Match match = classic_with("interval_ms = 850\nms_sooner_per_point = 2\nshortest_ms = 300",
                             "interval_ms = 30\nms_sooner_per_point = 0\nshortest_ms = 30");
  match.input[0] = holding({Button::up});
  match.step_to(Kind::life_lost);
  const int crash = match.tick;
  match.step_to(Kind::life_lost);
  EXPECT_EQ(match.tick - crash, 90);
}

TEST(Classic, TracesItsHitboxes) {
  Match match = classic();
  match.tap(Button::fire);
  nlohmann::ordered_json line;
  match.world.describe(line);
  const Aabb box = match.enemy().box();
  const nlohmann::ordered_json enemy{{"id", match.enemy().id}, {"kind", "raider"},
                                     {"boss", false},          {"x", box.x.to_double()},
                                     {"y", box.y.to_double()}, {"w", box.w.to_double()},
                                     {"h", box.h.to_double()}};
  EXPECT_EQ(line.dump(),
            R"({"stage":1,"players":[{"x":192.0,"y":510.0,"w":36.0,"h":44.0,"lives":3}],)"
            R"("shots":[{"id":2,"x":207.0,"y":492.0,"w":6.0,"h":16.0}],)"
            R"("bullets":[],"pickups":[],"enemies":[)" +
                enemy.dump() + "]}");
}

}  // namespace
}  // namespace sky::shooter
