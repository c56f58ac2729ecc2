#include "sky/profile/run_list.hpp"

#include <algorithm>
#include <cstdint>

#include "sky/core/daily.hpp"
#include "sky/profile/run_table.hpp"

namespace sky {
namespace {

std::vector<RunRecord> newest_first(std::vector<RunRecord> runs, std::size_t most = SIZE_MAX) {
  std::ranges::reverse(runs);
  runs.resize(std::min(runs.size(), most));
  return runs;
}

auto ranked_in_mode(std::string_view mode) {
  return [mode](const RunRecord& run) { return run.marks.ranked() && run.board.mode == mode; };
}

}  // namespace

std::string RunRecord::date() const { return date_of(day_at(finished_at_ms)); }

std::vector<RunRecord> RunList::overlay(const Stored& stored, const Wanted& wanted) {
  std::vector<RunRecord> runs;
  storage_.read([&](Database& database) { runs = stored(database); });
  std::erase_if(runs, [this](const RunRecord& run) { return changed_.contains(run.id); });
  for (const auto& [id, run] : changed_) {
    if (wanted(run)) runs.push_back(run);
  }
  std::ranges::sort(runs, {}, &RunRecord::id);
  return runs;
}

std::optional<RunRecord> RunList::find(RunId id) {
  const auto runs = overlay([id](Database& database) { return run_table::with_id(database, id); },
                            [id](const RunRecord& run) { return run.id == id; });
  return runs.empty() ? std::nullopt : std::optional(runs.front());
}

std::vector<RunRecord> RunList::top_ten(const Board& board) {
  auto runs =
      overlay([&](Database& database) { return run_table::top_ten(database, board); },
              [&](const RunRecord& run) { return run.marks.ranked() && run.board == board; });
  std::ranges::stable_sort(runs, std::greater{}, &RunRecord::score);
  runs.resize(std::min(runs.size(), board_size));
  return runs;
}

std::vector<RunRecord> RunList::recent() {
  return newest_first(overlay(run_table::recent, [](const RunRecord&) { return true; }),
                      recent_runs_kept);
}

std::vector<RunRecord> RunList::pinned() {
  return newest_first(overlay(run_table::pinned, &RunRecord::pinned));
}

std::vector<RunRecord> RunList::latest_ranked(std::string_view mode, std::size_t most) {
  const auto stored = [&](Database& database) {
    return run_table::latest_ranked(database, mode, most);
  };
  return newest_first(overlay(stored, ranked_in_mode(mode)), most);
}

std::vector<Board> RunList::boards(std::string_view mode) {
  const auto stored = [&](Database& database) {
    return run_table::latest_of_each_board(database, mode);
  };
  std::vector<Board> boards;
  for (const RunRecord& run : newest_first(overlay(stored, ranked_in_mode(mode)))) {
    if (!std::ranges::contains(boards, run.board)) boards.push_back(run.board);
  }
  return boards;
}

}  // namespace sky
