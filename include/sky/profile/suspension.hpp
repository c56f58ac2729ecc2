#pragma once

#include <memory>
#include <optional>
#include <set>

#include "sky/core/run.hpp"
#include "sky/profile/storage.hpp"

namespace sky {

// Runs in progress, each stored as its start and a list of pieces of input that only grows.
class Suspension {
 public:
  // Called on the worker, within a transaction, with a run that a new one is about to replace.
  using Retire = std::function<void(Database&, Run&, std::int64_t now_ms)>;

  Suspension(Storage& storage, std::int64_t now_ms, Retire retire);

  void save(const Run& run, std::int64_t now_ms);
  [[nodiscard]] std::optional<SuspendedRun> on_offer();
  [[nodiscard]] std::vector<SuspendedChoice> choices(std::size_t most);
  [[nodiscard]] std::unique_ptr<Run> load(std::optional<RunId> chosen);
  void give_up();
  // Lets go of `run`, if it is suspended. Returns the id to erase, in the same transaction as its
  // score, so that a crash can neither lose the run nor count it twice.
  [[nodiscard]] RunId release(const Run& run);
  static void erase(Database& database, RunId id);

 private:
  struct Offer {
    RunId id = 0;
    SuspendedRun summary;
  };
  // The run that this copy of the game played last.
  struct Followed {
    Offer offer;
    RunId earlier_self = 0;
    std::uint64_t branch = 0;
    RunMarks marks;
    // All that was saved of it; the worker's alone. Null until a loaded run is saved again.
    std::shared_ptr<Replay> saved;
  };

  // `row` starts with the id and the mode.
  [[nodiscard]] bool can_offer(Query& row) const;
  [[nodiscard]] std::optional<Offer> offer(std::optional<RunId> chosen = {});
  void start_following(const Run& run, std::int64_t now_ms);
  [[nodiscard]] std::optional<Replay> read_offered(RunId id);

  Storage& storage_;
  Retire retire_;
  std::int64_t opened_at_ms_;
  RunId owner_;
  RunId latest_id_ = 0;
  std::optional<Followed> followed_;
  std::set<RunId> gone_;  // erased, though perhaps not yet on the disk
};

}  // namespace sky
