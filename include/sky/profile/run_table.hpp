#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "sky/profile/records.hpp"
#include "sky/profile/storage/database.hpp"

// The SQL of finished runs. Each takes the same time however many runs are stored.
namespace sky::run_table {

// Adds the run or, if it is there, updates its name and pin.
void put(Database& database, const RunRecord& run);
// The same with its replay. Drops any replay that this run pushes out of its board's top ten or the
// recent runs.
void insert(Database& database, const RunRecord& run, std::string_view replay_file);
void set_pinned(Database& database, const RunRecord& run);

// Oldest first. This one alone grows with the table.
[[nodiscard]] std::vector<RunRecord> all(Database& database);
[[nodiscard]] std::vector<RunRecord> with_id(Database& database, RunId id);
[[nodiscard]] std::vector<RunRecord> top_ten(Database& database, const Board& board);
// Each of these is newest first.
[[nodiscard]] std::vector<RunRecord> recent(Database& database);
[[nodiscard]] std::vector<RunRecord> pinned(Database& database);
[[nodiscard]] std::vector<RunRecord> latest_ranked(Database& database, std::string_view mode,
                                                   std::size_t most);
[[nodiscard]] std::vector<RunRecord> latest_of_each_board(Database& database,
                                                          std::string_view mode);
[[nodiscard]] std::optional<std::string> replay_file(Database& database, RunId id);

}  // namespace sky::run_table
