#pragma once

#include "sky/modes/mode.hpp"
#include "support/source_rules.hpp"

namespace sky::testing {

// A classic shooter within every limit on rules, in which 128 enemies meet 192 shots in each tick.
inline Replay heavy_replay(int ticks) {
  RulesData rules = source_rules();
  std::string& text = rules.files.at("shooter-classic.toml");
  const auto set = [&text](const std::string& key, const std::string& value) {
    text.insert(text.find("\n" + key + " = ") + key.size() + 4, value + " # ");
  };
  set("safety", "600");
  set("health", "1000000");
  set("levels",
      "[{ cooldown_ticks = 1, damage = 1, barrels = [{ at = [0, 0], angle = 90 }, "
      "{ at = [0, 0], angle = -90 }, { at = [0, 9], angle = 90 }, "
      "{ at = [0, 9], angle = -90 }] }]");
  text.replace(text.find("speed = 480"), 11, "speed = 60");
  for (const char* key : {"slowest", "fastest"}) set(key, "10");
  for (const char* key : {"interval_ms", "shortest_ms"}) set(key, "1");

  const std::unique_ptr<Run> run = open_run(blank_replay({"shooter-classic", 1}, rules));
  TickInput firing{};
  firing[0].set(Button::fire);
  while (run->tick() < ticks && !run->over()) run->step(firing);
  return run->replay();
}

}  // namespace sky::testing
