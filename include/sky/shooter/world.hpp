#pragma once

#include <memory>
#include <nlohmann/json_fwd.hpp>
#include <span>
#include <vector>

#include "sky/core/digest.hpp"
#include "sky/shooter/event.hpp"
#include "sky/shooter/state.hpp"

namespace sky::shooter {

// Every mode of the plane shooter; the rules data decides which.
class World {
 public:
  using Event = shooter::Event;

  // Throws FileError.
  World(const RulesData& data, const RunSetup& setup);

  void step(const TickInput& input, std::vector<Event>& events);

  [[nodiscard]] int score() const { return state_.score; }
  [[nodiscard]] Outcome outcome() const { return state_.outcome; }
  [[nodiscard]] std::vector<Stat> stats() const;
  [[nodiscard]] int work() const;
  void digest(Digest& digest) const;
  void describe(nlohmann::ordered_json& line) const;

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  [[nodiscard]] std::span<const Plane> planes() const { return state_.planes; }
  [[nodiscard]] std::span<const Shot> shots() const { return state_.shots; }
  [[nodiscard]] std::span<const Enemy> enemies() const { return state_.enemies; }
  [[nodiscard]] std::span<const Bullet> bullets() const { return state_.bullets; }
  [[nodiscard]] std::span<const Beam> beams() const { return state_.beams; }
  [[nodiscard]] std::span<const Warning> warnings() const { return state_.warnings; }
  [[nodiscard]] std::span<const Pickup> pickups() const { return state_.pickups; }
  [[nodiscard]] const Chain& chain() const { return state_.chain; }
  [[nodiscard]] const StageProgress& progress() const { return state_.progress; }
  // Present from the boss's arrival to its last blast.
  [[nodiscard]] const std::optional<BossFight>& fight() const { return state_.fight; }
  [[nodiscard]] const Stage& stage() const;
  // None after the last stage of a campaign.
  [[nodiscard]] const Stage* next_stage() const;

 private:
  std::shared_ptr<const Rules> rules_;
  State state_;
};

}  // namespace sky::shooter
