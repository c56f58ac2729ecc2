// The cost of the shooter's rules, without drawing. Run it from the repository's root.

#include <benchmark/benchmark.h>

#include "shooter/edited_rules.hpp"
#include "sky/shooter/run.hpp"

namespace {

using namespace sky;
using namespace sky::shooter;

Replay blank_campaign() {
  return {.setup = {.mode = "shooter-campaign", .seed = 1}, .rules = sky::testing::source_rules()};
}

void report_ticks(benchmark::State& state, double ticks) {
  using Counter = benchmark::Counter;
  state.counters["per_tick"] = {ticks, Counter::kIsIterationInvariantRate | Counter::kInvert};
  state.counters["game_seconds"] = {ticks / ticks_per_second, Counter::kIsIterationInvariantRate};
}

Replay flown_campaign() {
  ShooterRun run(blank_campaign());
  while (!run.over()) run.step(run.pilot_input());
  return run.replay();
}

void load_campaign(benchmark::State& state) {
  const Replay blank = blank_campaign();
  while (state.KeepRunning()) benchmark::DoNotOptimize(World(blank.rules, blank.setup));
}

void piloted_campaign(benchmark::State& state) {
  int ticks = 0;
  while (state.KeepRunning()) ticks = flown_campaign().result.ticks;
  report_ticks(state, ticks);
}

void recorded_campaign(benchmark::State& state) {
  const Replay replay = flown_campaign();
  while (state.KeepRunning()) {
    ShooterRun run(replay);
    while (run.step_recorded()) {
    }
  }
  report_ticks(state, replay.result.ticks);
}

void stress_stage(benchmark::State& state, Difficulty difficulty) {
  constexpr int ticks = 10 * ticks_per_second;
  World full(stress_rules(), {.mode = "shooter-campaign", .difficulty = difficulty});
  std::vector<Event> events;
  const auto play = [&events](World& world) {
    for (int tick = 0; tick < ticks; ++tick) {
      events.clear();
      world.step({}, events);
    }
  };
  play(full);
  while (state.KeepRunning()) {
    World world = full;
    play(world);
  }
  state.counters["bullets"] = static_cast<double>(full.bullets().size());
  report_ticks(state, ticks);
}

}  // namespace

BENCHMARK(load_campaign)->Unit(benchmark::kMillisecond);
BENCHMARK(piloted_campaign)->Unit(benchmark::kMillisecond);
BENCHMARK(recorded_campaign)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stress_stage, tenth, Difficulty::easy)->Unit(benchmark::kMillisecond);
BENCHMARK_CAPTURE(stress_stage, whole, Difficulty::normal)->Unit(benchmark::kMillisecond);
BENCHMARK_MAIN();
