#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include "support/toy_run.hpp"
#include "support/wandering_hands.hpp"

namespace sky {
namespace {

using testing::ToyRun;
using testing::ToyWorld;
using testing::WanderingHands;

Replay toy_record(int ticks) {
  ToyRun run({});
  WanderingHands(1, 1).play(run, ticks);
  return run.replay();
}

std::optional<int> first_desync(Replay replay) {
  ToyRun run(std::move(replay));
  run.seek(run.recorded_ticks());
  return run.desync_tick();
}

RC_GTEST_PROP(InputLog, GivesBackWhatWasAppendedAndKept, (std::uint32_t seed)) {
  WanderingHands hands(seed, 4);
  std::vector<TickInput> inputs(200);
  InputLog log;
  for (TickInput& input : inputs) log.append(input = hands.next());
  const int kept = *rc::gen::inRange(0, 201);
  log.truncate(kept);

  InputLog shorter;
  for (int tick = 1; tick <= kept; ++tick) {
    const TickInput& input = inputs[static_cast<std::size_t>(tick) - 1];
    RC_ASSERT(log.at(tick) == input);
    shorter.append(input);
  }
  RC_ASSERT(log == shorter);
}

RC_GTEST_PROP(Runs, AnyMixOfPlayingAndSeekingEqualsPlayingStraight, (std::uint32_t seed)) {
  WanderingHands hands(seed, 2);
  Rng choices(seed);
  ToyRun run({});
  std::vector<TickInput> history;
  for (int move = 0; move < 8; ++move) {
    if (choices.chance(50)) {
      run.seek(choices.between(0, run.recorded_ticks()));
    } else {
      history.resize(static_cast<std::size_t>(run.tick()));
      for (int left = choices.between(1, 1200); left > 0; --left) {
        run.step(history.emplace_back(hands.next()));
      }
    }
    ToyRun straight({});
    for (const TickInput& input : std::span(history).first(static_cast<std::size_t>(run.tick()))) {
      straight.step(input);
    }
    RC_ASSERT(run.result() == straight.result());
  }
  RC_ASSERT(!run.desync_tick());
  RC_ASSERT(!first_desync(run.replay()));
}

TEST(Runs, NothingIsRecordedAfterTheEnd) {
  ToyRun run({});
  run.step({ToyWorld::ending});
  run.step({ToyWorld::scoring});
  EXPECT_TRUE(run.over());
  EXPECT_EQ(run.recorded_ticks(), 1);
  EXPECT_EQ(run.replay().result.score, 0);
}

TEST(Runs, SeekingStopsAtTheEnds) {
  ToyRun run(toy_record(100));
  run.seek(500);
  EXPECT_EQ(run.tick(), 100);
  run.seek(-5);
  EXPECT_EQ(run.tick(), 0);
}

TEST(Runs, ADesyncIsFoundAtTheFirstTickThatShowsIt) {
  Replay wrong_digest = toy_record(200);
  wrong_digest.digests[1] ^= 1U;
  EXPECT_EQ(first_desync(wrong_digest), 120);
  Replay wrong_score = toy_record(200);
  ++wrong_score.result.score;
  EXPECT_EQ(first_desync(wrong_score), 200);
  Replay few_digests = toy_record(200);
  few_digests.digests.pop_back();
  EXPECT_EQ(first_desync(few_digests), 180);
}

TEST(Runs, TheBranchChangesOnlyWhenHistoryIsRewritten) {
  ToyRun run({});
  const std::uint64_t first = run.branch();
  EXPECT_NE(ToyRun({}).branch(), first);
  WanderingHands(1, 1).play(run, 50);
  run.seek(20);
  EXPECT_EQ(run.branch(), first);
  run.step({});
  EXPECT_NE(run.branch(), first);
}

}  // namespace
}  // namespace sky
