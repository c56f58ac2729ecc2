// Flies the pilot over many courses of every mode, and reports how it and the generator did.
// Usage: flappy_pilot [SEEDS [PIPES [FIRST_SEED]]]
#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <limits>
#include <string>

#include "flappy/flying.hpp"

namespace {

using namespace sky;
using namespace sky::flappy;

struct Report {
  int failures = 0;
  int open_gates = 0;
  int closest_flaps = std::numeric_limits<int>::max();
  long pipes = 0;
  long centre_passes = 0;
  long ticks = 0;
};

void fly_course(const RunSetup& setup, int pipes, Report& report) {
  World world(testing::source_rules(), setup);
  Pilot pilot;
  std::vector<Event> events;
  while (world.outcome() == Outcome::running && world.score() < pipes) {
    const int previous_flap = world.birds()[0].last_flap_tick;
    events.clear();
    world.step(pilot.fly(world), events);
    if (world.birds()[0].last_flap_tick != previous_flap) {
      report.closest_flaps = std::min(report.closest_flaps, world.tick() - previous_flap);
    }
    const Pipe& next = world.course().next_pipe(world.tick());
    if (next.arrive_tick == world.tick() && next.gap == world.rules().height) ++report.open_gates;
  }
  report.failures += world.outcome() == Outcome::running ? 0 : 1;
  report.pipes += world.score();
  report.centre_passes += stat(world, "centre_passes");
  report.ticks += world.tick();
}

}  // namespace

int main(int argc, char** argv) {
  const int seeds = argc > 1 ? std::stoi(argv[1]) : 200;
  const int pipes = argc > 2 ? std::stoi(argv[2]) : 500;
  const auto first_seed = static_cast<std::uint32_t>(argc > 3 ? std::stoul(argv[3]) : 1);
  bool flawless = true;
  for (RunSetup setup : every_tuning()) {
    Report report;
    const std::clock_t start = std::clock();
    for (int index = 0; index < seeds; ++index) {
      setup.seed = first_seed + static_cast<std::uint32_t>(index);
      fly_course(setup, pipes, report);
    }
    const double cpu_us = 1e6 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
    fmt::print(
        "{:14} {:6} {} of {} failed, {} open gates, flaps at least {} ticks apart, "
        "{}% through the centre, {:.1f} us of CPU a tick\n",
        setup.mode, name_of(setup.difficulty), report.failures, seeds, report.open_gates,
        report.closest_flaps, 100 * report.centre_passes / std::max(report.pipes, 1L),
        cpu_us / static_cast<double>(report.ticks));
    flawless = flawless && report.failures == 0 && report.open_gates == 0;
  }
  return flawless ? 0 : 1;
}
