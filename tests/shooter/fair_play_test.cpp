#include <map>

#include "shooter/arena.hpp"
#include "shooter/clumsy_pilot.hpp"
#include "shooter/edited_rules.hpp"

namespace sky::shooter {
namespace {

// Judges a run from outside, by where things are from tick to tick.
class Referee {
 public:
  explicit Referee(Difficulty difficulty) : difficulty_(difficulty) {}

  void watch(const World& before, const World& world, const std::vector<Event>& events) {
    ++tick_;
    for (const Enemy& enemy : world.enemies()) {
      check_speed(enemy);
      if (overlap(enemy.box(), {0, 0, 420, 600})) first_seen_.try_emplace(enemy.id, tick_);
    }
    for (const Bullet& bullet : world.bullets()) {
      check_speed(bullet);
      if (first_seen_.try_emplace(bullet.id, tick_).second) check_muzzle(world, bullet);
    }
    for (const Beam& beam : world.beams()) {
      const int since = first_seen_.try_emplace(beam.id, tick_).first->second;
      EXPECT_TRUE(beam.warning_ticks > 0 || tick_ - since >= 42) << tick_;
    }
    watch_dives(world);
    watch_supplies(world);
    for (const Event& event : events) {
      const bool at_once = event.kind == Kind::life_lost && before.planes()[0].doom_ticks == 0;
      if (event.kind == Kind::plane_hit || at_once) check_hit(before, world);
      if (event.kind == Kind::life_lost) {
        EXPECT_TRUE(world.bullets().empty());
      }
    }
  }

  int hits = 0;
  int dives = 0;
  int supplies = 0;

 private:
  void check_speed(const Body& body) const {
    EXPECT_LE(per_second(body.travel()), difficulty_ == Difficulty::hard ? 461 : 400) << tick_;
  }

  void check_muzzle(const World& world, const Bullet& bullet) const {
    EXPECT_TRUE(overlap(Aabb::around(bullet.position, {}), {0, 0, 420, 600})) << tick_;
    for (const Plane& plane : world.planes()) {
      const Fixed distance = length(bullet.position - plane.position);
      EXPECT_GE(distance, 80) << tick_;
      EXPECT_GE(distance, length(bullet.velocity) * 42) << tick_;
    }
  }

  void watch_dives(const World& world) {
    for (const Warning& warning : world.warnings()) first_warned_.try_emplace(warning.owner, tick_);
    for (const Enemy& enemy : world.enemies()) {
      if (enemy.kind->movement != Movement::dive || per_second(enemy.travel()) < 250) continue;
      ++dives;
      ASSERT_TRUE(first_warned_.contains(enemy.id)) << tick_;
      EXPECT_GE(tick_ - first_warned_[enemy.id], 36);
    }
  }

  void watch_supplies(const World& world) {
    const auto from_above = [](const Pickup& it) { return it.age_ticks == 0; };
    EXPECT_LE(tick_ - last_supply_, 30 * ticks_per_second);
    if (std::ranges::none_of(world.pickups(), from_above)) return;
    EXPECT_GE(tick_ - last_supply_, 20 * ticks_per_second);
    last_supply_ = tick_;
    ++supplies;
  }

  // Something that had been in sight for 0.7 s was within a tick's flight of the core.
  void check_hit(const World& before, const World& world) {
    ++hits;
    const Aabb reach = Aabb::around(world.planes()[0].position, {24, 24});
    const auto guilty = [&](const Body& body) {
      const auto seen = first_seen_.find(body.id);
      return overlap(body.box(), reach) && seen != first_seen_.end() && tick_ - seen->second >= 42;
    };
    EXPECT_TRUE(std::ranges::any_of(before.enemies(), guilty) ||
                std::ranges::any_of(before.bullets(), guilty) ||
                std::ranges::any_of(before.beams(), guilty))
        << tick_;
  }

  Difficulty difficulty_;
  int tick_ = 0;
  int last_supply_ = 0;
  std::map<Id, int> first_seen_;
  std::map<Id, int> first_warned_;
};

// Flies at random all over the field, into places that no pilot would go.
struct Daredevil {
  Rng rng;
  TickInput input{};

  TickInput fly(const World& world) {
    if (rng.chance(3)) {
      input[0] = holding({Button::fire});
      input[0].stick_x = static_cast<std::int8_t>(rng.between(-16, 16));
      input[0].stick_y = static_cast<std::int8_t>(rng.between(-16, 16));
    }
    input[0].set(Button::bomb, world.planes()[0].doom_ticks == 1);
    return input;
  }
};

Referee judge_campaign(World& world, Difficulty difficulty, auto&& flier) {
  Referee referee(difficulty);
  World before = world;
  std::vector<Event> events;
  while (world.outcome() == Outcome::running && !::testing::Test::HasFailure()) {
    before = world;
    events.clear();
    world.step(flier.fly(world), events);
    referee.watch(before, world, events);
  }
  return referee;
}

TEST(FairPlay, HoldsOverWholeCampaigns) {
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
    World world(rules_with_lives_to_spare(),
                {.mode = "shooter-campaign", .seed = 11, .difficulty = difficulty});
    const Referee referee = judge_campaign(world, difficulty, ClumsyPilot(world, 1, {}));
    EXPECT_EQ(world.outcome(), Outcome::cleared);
    EXPECT_GT(referee.dives, 0);
    EXPECT_GT(referee.supplies, 20);
  }
}

TEST(FairPlay, HoldsForAPlaneThatFliesAnywhere) {
  for (const RunSetup& setup :
       {RunSetup{.mode = "shooter-campaign"}, RunSetup{.mode = "shooter-campaign", .checkpoint = 6},
        RunSetup{.mode = "shooter-endless"}}) {
    World world(rules_with_lives_to_spare(), setup);
    EXPECT_GT(judge_campaign(world, setup.difficulty, Daredevil{Rng(5)}).hits, 50);
  }
}

TEST(FairPlay, HoldsWhateverAStageAsksFor) {
  const std::string unfair = turret(
      "{ shape = 'ring', bullet = 'round', count = 20, speed = 3000, speed_gain = 6, "
      "bend = 2, every = 0.3 }");
  World world(
      arena_rules("{ enemy = 'turret', x = -20, step = [100, 0], count = 5, stop = 400 }, "
                  "{ enemy = 'dart', speed = 3000, count = 60, every = 0.2, scatter = 200 }",
                  unfair + "[supply]\nsoonest = 20\nlatest = 30\nbag = ['bomb']\n"
                           "fall_speed = 80\nreach = 28\nshield = 8\n"),
      {.mode = "arena"});
  EXPECT_GE(judge_campaign(world, Difficulty::normal, Daredevil{Rng(6)}).hits, 3);
}

TEST(FairPlay, AThreatThatAppearsOnThePlaneIsHarmlessForSevenTenthsOfASecond) {
  Match match = arena("{ enemy = 'cruiser', y = 500, speed = 10 }");
  const int appeared = match.tick;
  match.step_to(Kind::plane_hit);
  EXPECT_EQ(match.tick - appeared, 42);
}

TEST(FairPlay, APlaneThatSitsAndFiresDiesInTheFirstStage) {
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
    for (const PlayerInput seat :
         {pointing_at(210, 520), pointing_at(210, 300), pointing_at(0, 0), pointing_at(420, 0),
          pointing_at(0, 600), pointing_at(420, 600)}) {
      const auto seed = static_cast<std::uint32_t>(seat.pointer_x + seat.pointer_y);
      Match match = shipped({.mode = "shooter-campaign", .seed = seed, .difficulty = difficulty});
      match.input[0] = seat;
      match.step(240 * ticks_per_second);
      EXPECT_EQ(match.world.outcome(), Outcome::dead);
      EXPECT_EQ(match.stat("bosses"), 0);
    }
  }
}

}  // namespace
}  // namespace sky::shooter
