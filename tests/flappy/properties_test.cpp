#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "flying.hpp"
#include "sky/files/file_error.hpp"
#include "sky/flappy/coach.hpp"

namespace sky::flappy {
namespace {

int any_up_to(int last) { return *rc::gen::resize(100, rc::gen::inRange(0, last + 1)); }

RunSetup any_setup() { return *rc::gen::elementOf(every_tuning(*rc::gen::arbitrary<unsigned>())); }

// Flies well for a while, then flaps at intervals drawn from `intervals` until it crashes.
std::vector<bool> fly_until_crash(World& world, int good_ticks, Range intervals, Rng rng) {
  std::vector<bool> flaps;
  Pilot pilot;
  for (int flap_tick = 0; running(world);) {
    const int tick = world.tick() + 1;
    flaps.push_back(tick <= good_ticks ? pilot.fly(world)[0].holds(Button::fire)
                                       : tick == flap_tick);
    if (flaps.back()) {
      flap_tick = std::max(good_ticks + 1, tick + rng.between(intervals.low, intervals.high));
    }
    step(world, flaps.back());
  }
  return flaps;
}

std::vector<bool> any_crash(World& world) {
  const int good_ticks = 1 + any_up_to(*rc::gen::element(500, 500, 500, 3500));
  const Range intervals = *rc::gen::element(Range{2, 12}, Range{20, 45}, Range{2, 90});
  return fly_until_crash(world, good_ticks, intervals, Rng(*rc::gen::arbitrary<unsigned>()));
}

std::uint64_t digest_of(const World& world) {
  Digest digest;
  world.digest(digest);
  return digest.value();
}

// What a player who takes the advice presses: only the stated change, up to the old crash.
std::vector<bool> flaps_as_advised(std::vector<bool> flaps, const Advice& advice) {
  const int crash_tick = static_cast<int>(flaps.size());
  flaps.resize(static_cast<std::size_t>(advice.better.last_tick()));
  const auto flap = [&](int tick) { return flaps.at(static_cast<std::size_t>(tick - 1)); };
  const int parting = advice.parting_tick;
  int follow_line_from = crash_tick + 1;
  switch (advice.kind) {
    case Advice::Kind::flap_earlier:
    case Advice::Kind::flap_later:
      flap(parting + advice.ticks) = advice.kind == Advice::Kind::flap_later;
      flap(parting) = advice.kind == Advice::Kind::flap_earlier;
      break;
    case Advice::Kind::one_flap_more:
    case Advice::Kind::one_flap_fewer:
      flap(crash_tick + 1 - advice.ticks) = advice.kind == Advice::Kind::one_flap_more;
      break;
    default:
      follow_line_from = parting;
  }
  for (int tick = follow_line_from; tick <= advice.better.last_tick(); ++tick) {
    flap(tick) = advice.better.at(tick).flapped;
  }
  return flaps;
}

RC_GTEST_PROP(Coach, FollowingTheAdviceSurvivesThePipeThatKilled, ()) {
  const RunSetup setup = any_setup();
  World crashed = world_of(setup);
  const std::vector<bool> flaps = any_crash(crashed);
  const std::optional<Advice> advice = advise(crashed);
  RC_ASSERT(advice.has_value());
  if (!advice) return;

  World retried = world_of(setup);
  for (const bool flap : flaps_as_advised(flaps, *advice)) {
    step(retried, flap);
    if (retried.tick() < advice->better.first_tick) continue;
    RC_ASSERT(retried.birds()[0].flight == advice->better.at(retried.tick()).flight);
  }
  RC_ASSERT(running(retried));
  RC_ASSERT(retried.score() == crashed.score() + 1);
}

TEST(Coach, GivesEveryKindOfAdvice) {
  std::set<Advice::Kind> kinds;
  for (std::uint32_t seed = 0; seed < 150; ++seed) {
    World world = world_of(classic(seed));
    fly_until_crash(world, 220, seed % 2 == 0 ? Range{8, 45} : Range{30, 34}, Rng(seed));
    if (const std::optional<Advice> advice = advise(world)) kinds.insert(advice->kind);
  }
  EXPECT_EQ(kinds.size(), 6U);
}

TEST(Coach, AsksAFallingBirdToFlapInGoodTime) {
  for (std::uint32_t seed = 0; seed < 20; ++seed) {
    World world = world_of(arcade(Difficulty::normal, seed, 1));
    while (running(world)) step(world, world.tick() == 0);
    const Advice advice = advise(world).value_or(Advice{});
    EXPECT_EQ(advice.kind, Advice::Kind::one_flap_more);
    EXPECT_GE(advice.ticks, 6) << "seed " << seed;
  }
}

TEST(Coach, SaysNothingBeforeACrashOrAtAParty) {
  EXPECT_FALSE(advise(world_of(classic())));
  World party = world_of(arcade(Difficulty::normal, 1, 2));
  while (running(party)) step(party, false);
  EXPECT_FALSE(advise(party));
}

RC_GTEST_PROP(Determinism, OneSeedAndInputGiveOneDigestEvenThroughCopies, ()) {
  const RunSetup setup = any_setup();
  World first = world_of(setup);
  const std::vector<bool> flaps = any_crash(first);
  const int copied_at = any_up_to(first.tick());
  auto second = std::make_unique<World>(world_of(setup));
  for (const bool flap : flaps) {
    if (second->tick() == copied_at) second = std::make_unique<World>(*second);
    RC_ASSERT(digest_of(*second) != digest_of(first));
    step(*second, flap);
  }
  RC_ASSERT(digest_of(*second) == digest_of(first));
}

RC_GTEST_PROP(Determinism, TheCourseDependsOnTheSeedAlone, ()) {
  const RunSetup setup = any_setup();
  World flown = world_of(setup);
  const World untouched = flown;
  any_crash(flown);
  Course course = untouched.course();
  course.lay_ahead_of(flown.tick());
  RC_ASSERT(std::ranges::equal(course.pipes(), flown.course().pipes()));
}

// Sets numbers in the file to extreme or arbitrary values.
void scramble_numbers(std::string& text, int count) {
  for (; count > 0; --count) {
    const auto from = static_cast<std::size_t>(any_up_to(static_cast<int>(text.size())));
    const std::size_t start = text.find_first_of("0123456789", from);
    if (start == std::string::npos) continue;
    const int number = *rc::gen::element(0, 1, 6, 20, 30, 100, 200, 600, 640, any_up_to(130));
    text.replace(start, text.find_first_not_of("0123456789.", start) - start,
                 std::to_string(number));
  }
}

RC_GTEST_PROP(EditedRules, AreRefusedByNameOrPlayToAnEnd, ()) {
  const RunSetup setup = any_setup();
  RulesData data = sky::testing::source_rules();
  scramble_numbers(data.files.at(setup.mode + ".toml"), 1 + any_up_to(2));
  try {
    World world(data, setup);
    fly_until_crash(world, 600, {600, 600}, Rng(1));
    const std::optional<Advice> advice = advise(world);
    // RC_ASSERT evaluates both sides of an ||.
    if (advice) RC_ASSERT(advice->better.last_tick() > world.tick());
  } catch (const FileError& error) {
    RC_ASSERT(std::string_view(error.what()).contains(setup.mode + ".toml:"));
  }
}

}  // namespace
}  // namespace sky::flappy
