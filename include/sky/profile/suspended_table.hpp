#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "sky/profile/records.hpp"
#include "sky/profile/storage/database.hpp"
#include "sky/profile/storage/open_copies.hpp"
#include "sky/run/run.hpp"

// The SQL of runs in progress. Each is stored as its start and a list of pieces of input that only
// grows.
namespace sky::suspended_table {

struct Row {
  RunId id = 0;
  RunId owner = 0;  // the copy of the game that plays it
  std::int64_t saved_at_ms = 0;
  std::shared_ptr<const Replay> ghost;  // may be null
};

// Writes whatever the file lacks, so it also mends a failed save or another copy's erasing.
void write_what_is_new(Database& database, const Row& row, const Replay& saved);
void erase(Database& database, RunId id);

// The latest first, without those of other open copies.
[[nodiscard]] std::vector<SuspendedRun> list(Database& database, const OpenCopies& copies);

// These throw FileError if the run is damaged.
[[nodiscard]] std::optional<Replay> read_start(Database& database, RunId id);
[[nodiscard]] std::optional<Replay> read_ghost(Database& database, RunId id);
[[nodiscard]] std::optional<Replay> read(Database& database, RunId id);
[[nodiscard]] std::unique_ptr<Run> play_up_to_the_present(const Replay& saved,
                                                          const ProgressListener& progress);

}  // namespace sky::suspended_table
