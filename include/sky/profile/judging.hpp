#pragma once

#include "sky/profile/profile.hpp"
#include "sky/profile/stats.hpp"

// What a run amounts to. Nothing here touches the file.
namespace sky {

[[nodiscard]] Board board_of(const RunSetup& setup, const RunMarks& marks, std::uint64_t rules);
// `rules` is the version of the board that it goes on.
[[nodiscard]] RunRecord record_of(const Replay& replay, RunId id, std::uint64_t rules,
                                  std::int64_t finished_at_ms);
// The world's own counts. Practice adds only the checkpoint that it reached.
[[nodiscard]] Stats stats_of(const Run& run, const RunMarks& marks);
// The rest of a run's progress: what follows from its record.
void count_result(const RunRecord& run, Stats& stats);
[[nodiscard]] Standing standing_among(const RunRecord& run, const std::vector<RunRecord>& top_ten);
// One line, cut between two characters.
[[nodiscard]] std::string storable_name(std::string_view name);

// Ids that follow the clock, but always rise, and differ between copies of the game.
[[nodiscard]] RunId id_after(RunId latest, std::int64_t now_ms);
[[nodiscard]] std::int64_t time_of(RunId id);

}  // namespace sky
