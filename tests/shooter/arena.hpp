#pragma once

#include <gtest/gtest.h>

#include <algorithm>
#include <initializer_list>
#include <ostream>
#include <string>
#include <vector>

#include "sky/shooter/pilot/pilot.hpp"
#include "support/source_rules.hpp"

namespace sky {

inline std::ostream& operator<<(std::ostream& out, Fixed value) { return out << value.to_double(); }
inline std::ostream& operator<<(std::ostream& out, Vec v) { return out << v.x << ", " << v.y; }
inline std::ostream& operator<<(std::ostream& out, const Aabb& box) {
  return out << Vec{box.w, box.h} << " at " << Vec{box.x, box.y};
}

}  // namespace sky

namespace sky::shooter {

using Kind = Event::Kind;
using sky::testing::source_rules;

inline PlayerInput holding(std::initializer_list<Button> buttons) {
  PlayerInput input;
  for (const Button button : buttons) input.set(button);
  return input;
}

inline PlayerInput pointing_at(int x, int y) {
  PlayerInput input = holding({Button::pointer});
  input.pointer_x = static_cast<std::int16_t>(x);
  input.pointer_y = static_cast<std::int16_t>(y);
  return input;
}

inline double per_second(Vec travel) { return length(travel).to_double() * ticks_per_second; }

inline std::uint64_t digest_of(const World& world) {
  Digest digest;
  digest.add(world.score());
  world.digest(digest);
  return digest.value();
}

// A world, what its players are holding, and everything that has happened in it.
struct Match {
  World world;
  TickInput input{};
  std::vector<Event> events;
  int tick = 0;

  void step(int ticks = 1) {
    for (; ticks > 0; --ticks, ++tick) world.step(input, events);
  }
  void tap(Button button) {
    input[0].set(button);
    step();
    input[0].set(button, false);
  }
  // Fails the test if that takes more than two minutes of play.
  void step_until(auto done) {
    for (const int last = tick + 120 * ticks_per_second; !done(); step()) {
      if (tick == last) throw std::runtime_error("what the test waits for never happened");
    }
  }
  void step_to(Kind kind) {
    step_until([this, kind, before = count(kind)] { return count(kind) > before; });
  }

  [[nodiscard]] int count(Kind kind) const {
    return static_cast<int>(std::ranges::count(events, kind, &Event::kind));
  }
  [[nodiscard]] int count(std::string_view enemy) const {
    return static_cast<int>(std::ranges::count_if(
        world.enemies(), [enemy](const Enemy& it) { return it.kind->name == enemy; }));
  }
  [[nodiscard]] int stat(std::string_view name) const {
    const std::vector<Stat> stats = world.stats();
    const auto found = std::ranges::find(stats, name, &Stat::name);
    return found == stats.end() ? -1 : found->amount;
  }
  [[nodiscard]] const Plane& plane() const { return world.planes()[0]; }
  [[nodiscard]] const Enemy& enemy() const {
    if (world.enemies().empty()) throw std::runtime_error("there is no enemy");
    return world.enemies()[0];
  }
};

inline Match shipped(const RunSetup& setup) { return {World(source_rules(), setup)}; }

// The shipped plane and enemies in a stage of one long wave of `groups`, with no title card and no
// timed supplies. `more` may define further enemies or replace whole sections.
inline RulesData arena_rules(const std::string& groups, const std::string& more = "") {
  RulesData rules = source_rules();
  rules.files["quiet.toml"] =
      "pacing = { title = 0, boss_warning = 0, boss_rest = 0, boss_patience = 600, "
      "boss_dying = 0, tally = 0, ending = 0 }\n"
      "supply = { soonest = 600, latest = 600, bag = ['bomb'], fall_speed = 80, reach = 28, "
      "shield = 8 }\n";
  rules.files["more.toml"] = more;
  rules.files["arena.toml"] =
      "include = ['shooter/plane.toml', 'shooter/enemies.toml', 'shooter/formations.toml', "
      "'quiet.toml', 'more.toml']\n"
      "stages = [{ name = 'a', theme = 'a', music = 'a', timeline = ['only'] }]\n"
      "waves.only = { seconds = 600, groups = [" +
      groups + "] }\n";
  return rules;
}

inline Match arena(const std::string& groups, const std::string& more = "", int players = 1) {
  Match match{World(arena_rules(groups, more), {.mode = "arena", .players = players})};
  match.step();
  return match;
}

// An enemy "turret" that stops at y = 100, cannot be worn down, and has these attacks.
inline std::string turret(const std::string& attacks) {
  return "[enemies.turret]\nsprite = 'a'\nsize = [20, 20]\nhealth = 100000\npoints = 0\n"
         "movement = { type = 'hover', speed = 390, stop = 120, wait = 600 }\nattacks = [" +
         attacks + "]\n";
}

// An enemy "crate" that drops `loot` when shot.
inline std::string crate(const std::string& loot) {
  return "[enemies.crate]\nsprite = 'a'\nsize = [40, 20]\nhealth = 1\npoints = 0\nharmless = true\n"
         "movement = { speed = 300 }\ndrops = ['" +
         loot + "']\n";
}

// Shoots crates from where the plane is until it has collected this many of their pickups.
inline void collect(Match& match, int pickups = 1) {
  match.input[0].set(Button::fire);
  for (; pickups > 0; --pickups) match.step_to(Kind::collected);
  match.input[0].set(Button::fire, false);
}

}  // namespace sky::shooter
