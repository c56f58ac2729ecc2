#include <rapidcheck.h>

#include <map>
#include <set>

#include "shooter/arena.hpp"
#include "shooter/edited_rules.hpp"

namespace sky::shooter {
namespace {

// Lets the pilot fly until the run is over or `done()`.
void fly_until(Match& match, auto done) {
  Pilot pilot;
  while (match.world.outcome() == Outcome::running && !done()) {
    match.input = pilot.fly(match.world);
    match.step();
  }
}

using Entry = std::tuple<int, std::int64_t, std::string>;

// Where and when each enemy and supply enters in the first half minute, and with what loot.
std::vector<Entry> course_of(Match match, bool piloted) {
  std::vector<Entry> course;
  Pilot pilot;
  while (match.tick < 30 * ticks_per_second) {
    match.input = piloted ? pilot.fly(match.world) : TickInput{};
    match.step();
    for (const Enemy& enemy : match.world.enemies()) {
      if (enemy.age_ticks != 1) continue;
      course.emplace_back(match.tick, enemy.position.x.raw(),
                          enemy.cargo ? enemy.cargo->name() : "");
    }
    for (const Pickup& pickup : match.world.pickups()) {
      if (pickup.age_ticks != 0) continue;
      course.emplace_back(match.tick, pickup.position.x.raw(), pickup.loot.name());
    }
  }
  return course;
}

TEST(Determinism, OneSeedAndInputGiveOneDigestAlsoAfterACopy) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed, std::uint32_t hand) {
    const auto mode =
        *rc::gen::element<std::string>("shooter-classic", "shooter-campaign", "shooter-endless");
    const RunSetup setup{.mode = mode, .seed = seed, .players = *rc::gen::inRange(1, 3)};
    Match first = shipped(setup);
    Match second = shipped(setup);
    Rng rng(hand);
    for (int turn = 0; turn < 30; ++turn) {
      for (PlayerInput& input : first.input) {
        input = pointing_at(rng.between(-50, 470), 400);
        input.buttons = static_cast<std::uint8_t>(rng.next());
      }
      second = {second.world, first.input};
      first.step(20);
      second.step(20);
      RC_ASSERT(digest_of(first.world) == digest_of(second.world));
    }
  }));
}

TEST(Determinism, ASeedIsOneCourseHoweverItIsFlownAndSeedsDiffer) {
  for (const std::string mode : {"shooter-campaign", "shooter-endless"}) {
    const auto seeded = [&mode](std::uint32_t seed) {
      return Match{World(rules_with_lives_to_spare(), {.mode = mode, .seed = seed})};
    };
    const auto course = course_of(seeded(1), true);
    EXPECT_GT(course.size(), 30U);
    EXPECT_EQ(course, course_of(seeded(1), false));
    EXPECT_NE(course, course_of(seeded(2), true));
  }
}

TEST(Campaign, HasFiveStagesOf90To120SecondsWithBossesOfThreePhases) {
  Match match = shipped({.mode = "shooter-campaign", .seed = 3});
  std::map<int, std::vector<Phase>> phases;
  std::map<int, int> wave_ticks;
  std::set<std::pair<std::string, int>> boss_phases;
  std::set<std::string> kinds;
  fly_until(match, [&] {
    const StageProgress& progress = match.world.progress();
    if (progress.phase_ticks == 0) phases[progress.stage].push_back(progress.phase);
    if (progress.phase == Phase::waves) ++wave_ticks[progress.stage];
    if (const auto& fight = match.world.fight()) {
      boss_phases.emplace(fight->boss->name, fight->phase);
    }
    for (const Enemy& enemy : match.world.enemies()) {
      if (enemy.role == Role::minion) kinds.insert(enemy.kind->name);
    }
    return false;
  });
  EXPECT_EQ(match.world.outcome(), Outcome::cleared);
  for (int stage = 1; stage <= 5; ++stage) {
    std::vector order{Phase::title, Phase::waves,      Phase::boss_warning,
                      Phase::boss,  Phase::boss_dying, Phase::tally};
    if (stage == 5) order.push_back(Phase::ending);
    EXPECT_EQ(phases[stage], order);
    EXPECT_NEAR(wave_ticks[stage], 105 * ticks_per_second, 15 * ticks_per_second);
  }
  EXPECT_EQ(boss_phases.size(), 15U);
  EXPECT_EQ(kinds.size(), 21U);
  EXPECT_EQ(match.stat("bosses"), 5);
  EXPECT_EQ(match.stat("checkpoint"), 9);
  EXPECT_GT(match.stat("parts"), 5);

  int announced = 0;
  for (const Event& event : match.events) announced += event.points;
  EXPECT_GT(match.world.score(), announced);  // the tallies add the rest
}

TEST(Campaign, NeverOutgrowsTheRoomThatItStartsWith) {
  Match match = shipped(
      {.mode = "shooter-campaign", .difficulty = Difficulty::hard, .players = 2, .checkpoint = 8});
  const Bullet* room = match.world.bullets().data();
  std::size_t most_events = 0;
  fly_until(match, [&] {
    most_events = std::max(most_events, std::exchange(match.events, {}).size());
    return false;
  });
  EXPECT_EQ(match.world.outcome(), Outcome::cleared);
  EXPECT_EQ(match.world.bullets().data(), room);
  EXPECT_LE(most_events, 256U);
}

TEST(Campaign, ACheckpointStartsAtItsStageOrBossWithAFittingWeapon) {
  constexpr std::array levels{1, 2, 2, 3, 3, 4, 3, 4, 3, 4};
  for (int checkpoint = 0; checkpoint < 10; ++checkpoint) {
    const Match match = shipped({.mode = "shooter-campaign", .checkpoint = checkpoint});
    EXPECT_EQ(match.world.progress().stage, checkpoint / 2 + 1);
    EXPECT_EQ(match.world.progress().phase,
              checkpoint % 2 == 0 ? Phase::title : Phase::boss_warning);
    EXPECT_EQ(match.plane().level, levels[static_cast<std::size_t>(checkpoint)]);
    EXPECT_EQ(match.stat("checkpoint"), checkpoint);
    EXPECT_EQ(match.world.next_stage() == nullptr, checkpoint >= 8);
  }
}

TEST(Campaign, TheTallyPaysForKillsAndForAFlawlessStage) {
  Match match = shipped({.mode = "shooter-campaign", .seed = 1, .difficulty = Difficulty::easy});
  fly_until(match, [&] { return match.world.progress().phase == Phase::tally; });
  const Tally& tally = match.world.progress().tally;
  int in_play = 0;
  for (const Event& event : match.events) in_play += event.points;
  EXPECT_EQ(tally.kills, match.stat("kills"));
  EXPECT_EQ(tally.kill_percent, 100 * tally.kills / tally.enemies);
  EXPECT_EQ(match.world.score(), in_play + 100 * tally.kill_percent + 10'000);
  EXPECT_EQ(match.stat("flawless_stages"), 1);
}

TEST(Bosses, DifficultyChangesTheirPatterns) {
  std::size_t last = 0;
  for (const Difficulty difficulty : {Difficulty::easy, Difficulty::normal, Difficulty::hard}) {
    Match match = shipped({.mode = "shooter-campaign", .difficulty = difficulty, .checkpoint = 1});
    match.step_to(Kind::enemy_fired);
    EXPECT_GT(match.world.bullets().size(), last);
    last = match.world.bullets().size();
  }
}

TEST(Bosses, APartThatIsShotOffStopsFiring) {
  Match match = shipped({.mode = "shooter-campaign", .checkpoint = 1});
  const auto is_needle = [](const Bullet& it) {
    return it.look->sprite == "shooter/bullet-needle";
  };
  const auto needles = [&] { return std::ranges::any_of(match.world.bullets(), is_needle); };
  match.step_until(needles);
  match.tap(Button::bomb);
  match.step();
  match.tap(Button::bomb);
  EXPECT_EQ(match.stat("parts"), 2);
  const int volleys = match.count(Kind::enemy_fired);
  match.step_until([&] { return needles() || match.count(Kind::enemy_fired) > volleys + 8; });
  EXPECT_FALSE(needles());
}

TEST(Bosses, APhaseThatDragsOnBurnsItselfOut) {
  Match match =
      shipped({.mode = "shooter-campaign", .difficulty = Difficulty::easy, .checkpoint = 1});
  Pilot pilot;
  match.step_until([&] {
    match.input = pilot.fly(match.world);
    match.input[0].set(Button::fire, false);
    match.input[0].set(Button::bomb, false);
    return match.count(Kind::boss_phase_ended) == 1;
  });
  EXPECT_GT(match.tick, 40 * ticks_per_second);
  EXPECT_LT(match.tick, 62 * ticks_per_second);
}

TEST(Endless, RisesEachRoundAndItsBossesReturn) {
  Match match = shipped({.mode = "shooter-endless", .seed = 2, .difficulty = Difficulty::easy});
  std::map<int, BossFight> fights;
  std::map<int, StageProgress> rounds;
  fly_until(match, [&] {
    const int round = match.world.progress().stage;
    rounds.try_emplace(round, match.world.progress());
    if (const auto& fight = match.world.fight()) fights.try_emplace(round, *fight);
    return fights.size() == 6;
  });
  ASSERT_EQ(fights.size(), 6U);
  EXPECT_EQ(fights[6].boss, fights[1].boss);
  EXPECT_GT(fights[6].full_health, fights[1].full_health);
  for (int round = 2; round <= 6; ++round) {
    EXPECT_GT(rounds[round].pressure.fire_rate, rounds[round - 1].pressure.fire_rate);
    EXPECT_GT(rounds[round].pace, rounds[round - 1].pace);
  }
}

TEST(Pilot, ClearsHardWithAStickFireAndBombAlone) {
  Match match = shipped({.mode = "shooter-campaign", .seed = 4, .difficulty = Difficulty::hard});
  const std::uint8_t allowed = holding({Button::fire, Button::bomb}).buttons;
  fly_until(match, [&] {
    const PlayerInput& input = match.input[0];
    return (input.buttons & ~allowed) != 0 ||
           std::max(std::abs(input.stick_x), std::abs(input.stick_y)) > PlayerInput::full_stick;
  });
  EXPECT_EQ(match.world.outcome(), Outcome::cleared);
}

TEST(StressStage, KeepsFiveThousandBulletsAlive) {
  Match match{World(stress_rules(), {.mode = "shooter-campaign"})};
  match.step(8 * ticks_per_second);
  for (int second = 0; second < 4; ++second) {
    match.step(ticks_per_second);
    EXPECT_GE(match.world.bullets().size(), 5000U);
    EXPECT_LE(match.world.bullets().size(), 5400U);
  }
}

}  // namespace
}  // namespace sky::shooter
