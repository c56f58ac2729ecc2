#include <fmt/format.h>

#include <nlohmann/json.hpp>

#include "sky/app/commands.hpp"
#include "sky/app/trace.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/modes/mode.hpp"
#include "sky/platform/assets.hpp"
#include "sky/profile/profile.hpp"

namespace sky {
namespace {

struct Leaderboard {
  Board board;
  bool current_rules = true;
  std::vector<RunRecord> runs;
};

std::vector<Leaderboard> read_leaderboards(std::string_view data_dir) {
  std::error_code missing;
  if (std::filesystem::is_regular_file(to_path(data_dir), missing)) {
    throw FileError(data_dir, "is a file; --data-dir takes the folder that holds profile.sqlite3");
  }
  Profile profile(data_dir, shipped_rules(), {.read_only = true});
  profile.wait_until_written();  // it merges any scores that were kept aside
  std::vector<Leaderboard> found;
  for (const Mode& mode : all_modes()) {
    for (const Board& board : profile.boards_with_scores(mode.id)) {
      const bool current = board.rules == profile.board_for({.mode = board.mode}).rules;
      found.push_back({board, current, profile.top_ten(board)});
    }
  }
  if (const auto problem = profile.next_problem()) throw Error(problem->error);
  return found;
}

std::string scores_as_json(const std::vector<Leaderboard>& leaderboards) {
  auto list = nlohmann::ordered_json::array();
  for (const auto& [board, current_rules, runs] : leaderboards) {
    int rank = 0;
    for (const RunRecord& run : runs) {
      list.push_back({{"mode", board.mode},
                      {"difficulty", name_of(board.difficulty)},
                      {"players", board.players},
                      {"speed_percent", board.speed_percent},
                      {"daily", board.daily},
                      {"current_rules", current_rules},
                      {"rank", ++rank},
                      {"score", run.score},
                      {"name", run.name},
                      {"date", run.date()},
                      {"ticks", run.ticks}});
    }
  }
  return list.dump(-1, ' ', false, nlohmann::ordered_json::error_handler_t::replace);
}

std::string heading_of(const Leaderboard& leaderboard) {
  const Board& board = leaderboard.board;
  std::string heading = fmt::format("{}, {}", board.mode, name_of(board.difficulty));
  if (board.players > 1) heading += fmt::format(", {} players", board.players);
  if (board.speed_percent < 100) heading += fmt::format(", {}% speed", board.speed_percent);
  if (!board.daily.empty()) heading += fmt::format(", daily {}", board.daily);
  if (!leaderboard.current_rules) heading += ", earlier rules";
  return heading;
}

std::string scores_as_text(const std::vector<Leaderboard>& leaderboards) {
  if (leaderboards.empty()) return "No scores yet.";
  std::string text;
  for (const Leaderboard& leaderboard : leaderboards) {
    text += (text.empty() ? "" : "\n\n") + heading_of(leaderboard);
    int rank = 0;
    for (const RunRecord& run : leaderboard.runs) {
      text += fmt::format("\n{:3} {:10}  {}", ++rank, run.score, run.date());
      if (!run.name.empty()) text += "  " + run.name;
    }
  }
  return text;
}

}  // namespace

void print_scores(std::string_view data_dir, bool as_json) {
  const std::vector<Leaderboard> leaderboards = read_leaderboards(data_dir);
  print_line(as_json ? scores_as_json(leaderboards) : scores_as_text(leaderboards));
}

}  // namespace sky
