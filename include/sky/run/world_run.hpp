#pragma once

#include <span>
#include <utility>
#include <vector>

#include "sky/run/run.hpp"

namespace sky {

// A Run of one game. A World is copyable, shares its rules between copies, and has:
//   using Event
//   World(const RulesData&, const RunSetup&)      throws FileError
//   void step(const TickInput&, std::vector<Event>&)
//   score(), outcome(), stats(), work(), digest(Digest&), describe(nlohmann::ordered_json&)
// A Pilot has `TickInput fly(const World&)`.
template <class World, class Pilot>
class WorldRun final : public Run {
 public:
  using Event = World::Event;

  explicit WorldRun(Replay record)
      : WorldRun(World(record.rules, record.setup), std::move(record)) {}

  [[nodiscard]] const World& world() const { return world_; }
  // What happened in the latest tick.
  [[nodiscard]] std::span<const Event> events() const { return events_; }

  [[nodiscard]] int score() const override { return world_.score(); }
  [[nodiscard]] Outcome outcome() const override { return world_.outcome(); }
  [[nodiscard]] std::vector<Stat> stats() const override { return world_.stats(); }
  [[nodiscard]] int work() const override { return world_.work(); }
  void describe(nlohmann::ordered_json& line) const override { world_.describe(line); }
  TickInput pilot_input() override { return pilot_.fly(world_); }

 private:
  WorldRun(World start, Replay&& record)
      : Run(std::move(record)), world_(std::move(start)), snapshots_{world_} {
    events_.reserve(256);
  }

  void step_world(const TickInput& input) override {
    events_.clear();
    world_.step(input, events_);
  }
  void digest_world(Digest& digest) const override { world_.digest(digest); }
  void save_world(std::size_t slot) override {
    if (slot < snapshots_.size()) {
      snapshots_[slot] = world_;
    } else {
      snapshots_.push_back(world_);
    }
  }
  void restore_world(std::size_t slot) override {
    world_ = snapshots_[slot];
    events_.clear();
    pilot_ = Pilot{};
  }

  World world_;
  std::vector<World> snapshots_;
  std::vector<Event> events_;
  Pilot pilot_;
};

}  // namespace sky
