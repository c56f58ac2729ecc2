#pragma once

#include <memory>
#include <set>
#include <vector>

#include "sky/core/run.hpp"
#include "sky/profile/open_copies.hpp"
#include "sky/profile/storage.hpp"

namespace sky {

// Runs in progress. What this copy of the game has saved or erased is laid over what the file
// shows, so no answer depends on how far the worker has got. The runs of another open copy are left
// to it, or one run could be finished twice.
class Suspension {
 public:
  Suspension(Storage& storage, std::string_view folder, std::int64_t now_ms);

  void save(const Run& run, const Replay* ghost, std::int64_t now_ms);
  [[nodiscard]] std::vector<SuspendedRun> waiting();
  [[nodiscard]] std::optional<SuspendedRun> one_too_many();
  [[nodiscard]] RunStart start_of(const SuspendedRun& run);
  [[nodiscard]] std::unique_ptr<Run> load(const SuspendedRun& waiting);
  [[nodiscard]] std::unique_ptr<Run> load_ghost(const SuspendedRun& run);
  // Lets go of `run`, if it is suspended. Returns the id to erase, in the same transaction as its
  // score, so that a crash can neither lose the run nor count it twice.
  [[nodiscard]] RunId release(const Run& run);

 private:
  // A run that this copy of the game has saved or loaded.
  struct Followed {
    SuspendedRun summary;
    RunStart start;
    std::uint64_t branch = 0;
    RunId earlier_self = 0;
    std::shared_ptr<const Replay> ghost;
    // All that was saved of it; the worker's until it is idle. Null until a loaded run is saved
    // again.
    std::shared_ptr<Replay> saved;
  };

  [[nodiscard]] Followed* followed(RunId id);
  [[nodiscard]] Followed* followed(const Run& run);
  Followed& follow_anew(const Run& run, std::int64_t now_ms);
  void erase_if_damaged(RunId id);
  void forget(RunId id);

  Storage& storage_;
  std::shared_ptr<OpenCopies> copies_;  // held by each save until it is written
  RunId latest_id_ = 0;
  std::vector<Followed> followed_;  // the latest last
  std::set<RunId> gone_;            // rows to ignore, though the file may still show them
};

}  // namespace sky
