// The CPU time of the dearest things that Flappy's rules do within one frame.
#include <benchmark/benchmark.h>

#include "flappy/flying.hpp"
#include "sky/flappy/coach.hpp"

namespace {

using namespace sky;
using namespace sky::flappy;

RunSetup tuning(benchmark::State& state) {
  RunSetup setup = every_tuning()[static_cast<std::size_t>(state.range())];
  state.SetLabel(setup.mode + " " + std::string(name_of(setup.difficulty)));
  return setup;
}

void start_a_run(benchmark::State& state) {
  const RunSetup setup = tuning(state);
  while (state.KeepRunning()) benchmark::DoNotOptimize(world_of(setup));
}

void lay_a_pipe(benchmark::State& state) {
  const World world = world_of(tuning(state));
  Course course = world.course();
  while (state.KeepRunning()) {
    course.lay_ahead_of(course.pipes().back().clear_tick - Course::sight_ticks);
  }
}

void chart_the_pilots_route(benchmark::State& state) {
  World world = world_of(tuning(state));
  pilot_to_score(world, 30);
  while (state.KeepRunning()) benchmark::DoNotOptimize(Pilot{}.fly(world));
}

void coach_a_crash(benchmark::State& state) {
  World world = world_of(tuning(state));
  pilot_to_score(world, 30);
  while (running(world)) step(world, world.tick() % 2 == 0);
  while (state.KeepRunning()) benchmark::DoNotOptimize(advise(world));
}

void in_every_tuning(benchmark::internal::Benchmark* benchmark) {
  benchmark->DenseRange(0, static_cast<int>(every_tuning().size()) - 1)
      ->Unit(benchmark::kMicrosecond)
      ->MinTime(0.1);
}

BENCHMARK(start_a_run)->Apply(in_every_tuning);
BENCHMARK(lay_a_pipe)->Apply(in_every_tuning);
BENCHMARK(chart_the_pilots_route)->Apply(in_every_tuning);
BENCHMARK(coach_a_crash)->Apply(in_every_tuning);

}  // namespace

BENCHMARK_MAIN();
