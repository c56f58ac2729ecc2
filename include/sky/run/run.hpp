#pragma once

#include <nlohmann/json_fwd.hpp>
#include <optional>
#include <vector>

#include "sky/core/digest.hpp"
#include "sky/run/replay.hpp"

namespace sky {

// A world and the record of its inputs. Playing, watching, seeking, rewinding and verifying are
// written here once; WorldRun supplies a game's world.
class Run {
 public:
  Run(const Run&) = delete;
  Run& operator=(const Run&) = delete;
  virtual ~Run() = default;

  // Plays one tick from here, dropping whatever was recorded after it. Does nothing once over.
  void step(const TickInput& input);
  // Plays the next recorded tick. False at the end of the record.
  bool step_recorded();
  // Goes to any recorded tick by re-simulating from the nearest snapshot.
  void seek(int tick);
  // Drops whatever was recorded after the present tick.
  void take_over();

  [[nodiscard]] int tick() const { return tick_; }
  [[nodiscard]] int recorded_ticks() const { return replay_.inputs.ticks(); }
  [[nodiscard]] bool over() const { return outcome() != Outcome::running; }
  // Over, or as long as a replay can be.
  [[nodiscard]] bool finished() const { return over() || tick_ >= Replay::max_ticks; }
  // The first tick at which playing the record disagreed with what it claims.
  [[nodiscard]] std::optional<int> desync_tick() const { return desync_tick_; }
  [[nodiscard]] RunResult result() const;
  [[nodiscard]] const RunSetup& setup() const { return replay_.setup; }
  [[nodiscard]] const RunMarks& marks() const { return replay_.marks; }
  RunMarks& marks() { return replay_.marks; }
  [[nodiscard]] const InputLog& inputs() const { return replay_.inputs; }
  // While this stays the same, the inputs have only been added to. No two runs share one.
  [[nodiscard]] std::uint64_t branch() const { return branch_; }
  [[nodiscard]] const RulesData& rules() const { return replay_.rules; }
  // The whole record, with its result brought up to date.
  const Replay& replay();

  [[nodiscard]] virtual int score() const = 0;
  [[nodiscard]] virtual Outcome outcome() const = 0;
  [[nodiscard]] virtual std::vector<Stat> stats() const = 0;
  // A measure of what the latest tick cost to simulate, in which moving one bullet is 1.
  [[nodiscard]] virtual int work() const = 0;
  // Adds the game's own fields to a trace line.
  virtual void describe(nlohmann::ordered_json& line) const = 0;
  // What the built-in pilot would press next.
  virtual TickInput pilot_input() = 0;

 protected:
  // Starts at tick 0. `replay` has no inputs for a new run.
  explicit Run(Replay replay);

  virtual void step_world(const TickInput& input) = 0;
  virtual void digest_world(Digest& digest) const = 0;
  // Slots are first used in rising order.
  virtual void save_world(std::size_t slot) = 0;
  virtual void restore_world(std::size_t slot) = 0;

 private:
  void advance(const TickInput& input);
  void take_snapshot();
  [[nodiscard]] std::uint64_t digest() const;

  Replay replay_;
  std::uint64_t branch_;
  int tick_ = 0;
  bool result_is_stale_;
  std::optional<int> desync_tick_;
  int snapshot_interval_ticks_;
  std::size_t snapshot_ring_size_;
  std::vector<int> snapshot_ticks_;  // slot 0 is the start; the rest are a ring
};

}  // namespace sky
