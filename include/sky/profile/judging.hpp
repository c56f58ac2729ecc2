#pragma once

#include <span>

#include "sky/profile/profile.hpp"
#include "sky/profile/progress.hpp"

// What a run amounts to. Nothing here touches the file.
namespace sky {

// Of the part of `rules` that the setup's mode reads.
[[nodiscard]] std::uint64_t fingerprint_for(const RunSetup& setup, const RulesData& rules);
[[nodiscard]] bool plays_shipped_rules(const Run& run, const Board& board,
                                       const RulesData& shipped);
[[nodiscard]] Board board_of(const RunSetup& setup, const RunMarks& marks, std::uint64_t rules);
// With no name yet, and an id after those of the `recent` runs.
[[nodiscard]] RunRecord record_of(const Run& run, const Board& board, const RulesData& shipped,
                                  std::span<const RunRecord> recent, std::int64_t now_ms);
[[nodiscard]] Progress progress_made_by(const Run& run, Ranking ranking);
[[nodiscard]] Standing standing_among(const RunRecord& run, const std::vector<RunRecord>& top_ten);
// One line, cut between two characters.
[[nodiscard]] std::string storable_name(std::string_view name);

// Ids that follow the clock, but always rise, and differ between copies of the game.
[[nodiscard]] RunId id_after(RunId latest, std::int64_t now_ms);

}  // namespace sky
