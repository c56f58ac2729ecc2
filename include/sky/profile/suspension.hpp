#pragma once

#include <memory>
#include <set>
#include <vector>

#include "sky/profile/storage/storage.hpp"
#include "sky/run/run.hpp"

namespace sky {

// Runs in progress. What this copy of the game has saved or erased is laid over what the file
// shows, so no answer depends on how far the worker has got. The runs of another open copy are left
// to it, or one run could be finished twice.
class Suspension {
 public:
  Suspension(Storage& storage, const RulesData& shipped) : storage_(storage), shipped_(shipped) {}

  void save(const Run& run, const Replay* ghost, std::int64_t now_ms);
  [[nodiscard]] std::vector<SuspendedRun> waiting();
  [[nodiscard]] std::optional<SuspendedRun> one_too_many();
  [[nodiscard]] RunStart start_of(const SuspendedRun& run);
  [[nodiscard]] RunLoader loader_of(const SuspendedRun& waiting);
  void resume(const SuspendedRun& waiting, const Run& loaded);
  void forget(RunId id);
  // Lets go of `run`, if it is suspended. Returns the id to erase, in the same transaction as its
  // score, so that a crash can neither lose the run nor count it twice.
  [[nodiscard]] RunId release(const Run& run);

 private:
  // A run that this copy of the game has saved or loaded.
  struct Followed {
    SuspendedRun summary;
    RunStart start;
    std::uint64_t branch = 0;
    RunId earlier_id = 0;  // before it was loaded, or its marks changed
    std::shared_ptr<const Replay> ghost;
    // All that was saved of it; only the worker changes it. Null until a loaded run is saved
    // again.
    std::shared_ptr<Replay> saved;
  };

  [[nodiscard]] Followed* followed(RunId id);
  [[nodiscard]] Followed* followed(const Run& run);
  Followed& follow_anew(const Run& run, std::int64_t now_ms);

  Storage& storage_;
  const RulesData& shipped_;
  RunId latest_id_ = 0;
  std::vector<Followed> followed_;  // the latest last
  std::set<RunId> gone_;            // rows to ignore, though the file may still show them
};

}  // namespace sky
