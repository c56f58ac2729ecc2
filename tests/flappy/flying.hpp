#pragma once

#include <algorithm>
#include <string>
#include <string_view>
#include <vector>

#include "sky/flappy/run.hpp"
#include "support/source_rules.hpp"

// What the Flappy tests and measurements share.
namespace sky::flappy {

inline RunSetup classic(std::uint32_t seed = 1) { return {"flappy-classic", seed}; }
inline RunSetup wide(Difficulty difficulty, std::uint32_t seed = 1) {
  return {"flappy-wide", seed, difficulty};
}
inline RunSetup arcade(Difficulty difficulty, std::uint32_t seed = 1, int players = 1) {
  return {"flappy-arcade", seed, difficulty, players};
}

inline std::vector<RunSetup> every_tuning(std::uint32_t seed = 1) {
  return {classic(seed),
          wide(Difficulty::normal, seed),
          wide(Difficulty::hard, seed),
          arcade(Difficulty::easy, seed),
          arcade(Difficulty::normal, seed),
          arcade(Difficulty::hard, seed)};
}

inline World world_of(const RunSetup& setup) { return {sky::testing::source_rules(), setup}; }

// The shipped rules with the first `from` in one mode's file replaced.
inline RulesData edited(const std::string& mode, std::string_view from, std::string_view to) {
  RulesData data = sky::testing::source_rules();
  std::string& text = data.files.at(mode + ".toml");
  text.replace(text.find(from), from.size(), to);
  return data;
}

inline std::vector<Event> step(World& world, const TickInput& input) {
  std::vector<Event> events;
  world.step(input, events);
  return events;
}

inline std::vector<Event> step(World& world, bool fire) {
  TickInput input{};
  input[0].set(Button::fire, fire);
  return step(world, input);
}

inline bool running(const World& world) { return world.outcome() == Outcome::running; }

inline void pilot_to_score(World& world, int score) {
  Pilot pilot;
  while (running(world) && world.score() < score) step(world, pilot.fly(world));
}

inline int stat(const World& world, std::string_view name) {
  const std::vector<Stat> stats = world.stats();
  return stats
      .at(static_cast<std::size_t>(std::ranges::find(stats, name, &Stat::name) - stats.begin()))
      .amount;
}

}  // namespace sky::flappy
