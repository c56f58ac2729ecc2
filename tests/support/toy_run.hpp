#pragma once

#include "sky/run/world_run.hpp"

namespace sky::testing {

// A game whose state depends on every input so far. Fire scores a point a tick, and holding
// nothing but the bomb with the stick at rest ends it.
class ToyWorld {
 public:
  using Event = int;

  ToyWorld(const RulesData& /*rules*/, const RunSetup& setup) { memory_.add(setup.seed); }

  static constexpr PlayerInput ending{.buttons = static_cast<std::uint8_t>(Button::bomb)};
  static constexpr PlayerInput scoring{.buttons = static_cast<std::uint8_t>(Button::fire)};

  void step(const TickInput& input, std::vector<Event>& /*events*/) {
    for (const PlayerInput& one : input) {
      memory_.add(one.buttons, one.stick_x, one.stick_y, one.pointer_x, one.pointer_y);
    }
    if (input[0].holds(Button::fire)) ++score_;
    if (input[0] == ending) outcome_ = Outcome::dead;
  }
  [[nodiscard]] int score() const { return score_; }
  [[nodiscard]] Outcome outcome() const { return outcome_; }
  [[nodiscard]] std::vector<Stat> stats() const {
    return {{"pipes", score_}, {"checkpoint", score_}};
  }
  [[nodiscard]] static int work() { return 1; }
  void digest(Digest& digest) const { digest.add(memory_.value()); }
  void describe(nlohmann::ordered_json& /*line*/) const {}

 private:
  Digest memory_;
  int score_ = 0;
  Outcome outcome_ = Outcome::running;
};

struct ToyPilot {
  static TickInput fly(const ToyWorld& /*world*/) { return {ToyWorld::scoring}; }
};

using ToyRun = WorldRun<ToyWorld, ToyPilot>;

}  // namespace sky::testing
