#include "sky/profile/run_table.hpp"

#include <algorithm>

namespace sky::run_table {
namespace {

template <class Enum>
Enum enum_up_to(Enum last, std::int64_t stored) {
  return static_cast<Enum>(std::clamp<std::int64_t>(stored, 0, static_cast<std::int64_t>(last)));
}

RunRecord run_from(const Query& row) {
  return {.id = row.number(0),
          .board = {.mode = std::string(row.bytes(1)),
                    .difficulty = enum_up_to(Difficulty::hard, row.number(2)),
                    .players = row.integer(3),
                    .speed_percent = row.integer(4),
                    .daily = std::string(row.bytes(5)),
                    .rules = static_cast<std::uint64_t>(row.number(6))},
          .ranking = enum_up_to(Ranking::edited_rules, row.number(7)),
          .name = std::string(row.bytes(8)),
          .score = row.integer(9),
          .ticks = row.integer(10),
          .outcome = enum_up_to(Outcome::cleared, row.number(11)),
          .finished_at_ms = row.number(12),
          .pinned = row.number(13) != 0};
}

template <class... Values>
std::vector<RunRecord> select_runs(Database& database, const std::string& clauses,
                                   const Values&... values) {
  Query rows = database.query(
      "SELECT runs.id, boards.mode, difficulty, players, speed_percent, daily, rules, ranking,"
      " name, score, ticks, outcome, finished_at_ms, pinned"
      " FROM runs JOIN boards ON boards.id = board " +
          clauses,
      values...);
  std::vector<RunRecord> runs;
  while (rows.next()) runs.push_back(run_from(rows));
  return runs;
}

// The first value that `sql` gives for a board, whose six fields are its question marks.
std::int64_t ask_about(Database& database, std::string_view sql, const Board& board) {
  return database.number(sql, board.mode, static_cast<int>(board.difficulty), board.players,
                         board.speed_percent, board.daily, static_cast<std::int64_t>(board.rules));
}

std::int64_t id_of_board(Database& database, const Board& board) {
  return ask_about(database,
                   "SELECT id FROM boards WHERE (mode, difficulty, players, speed_percent, daily,"
                   " rules) = (?, ?, ?, ?, ?, ?)",
                   board);
}

void drop_replay_unless_wanted(Database& database, RunId id) {
  database.run(
      "DELETE FROM replays WHERE run = ?1"
      " AND NOT (SELECT pinned FROM runs WHERE id = ?1)"
      " AND run NOT IN (SELECT id FROM runs ORDER BY id DESC LIMIT ?2)"
      " AND run NOT IN (SELECT id FROM runs WHERE ranking = 0"
      "   AND board = (SELECT board FROM runs WHERE id = ?1) ORDER BY score DESC, id LIMIT ?3)",
      id, int{recent_runs_kept}, int{board_size});
}

}  // namespace

void insert(Database& database, const RunRecord& run, std::string_view replay_file) {
  ask_about(database, "INSERT OR IGNORE INTO boards VALUES(NULL, ?, ?, ?, ?, ?, ?, 0)", run.board);
  const std::int64_t board = id_of_board(database, run.board);
  database.run("INSERT OR IGNORE INTO runs VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)", run.id, board,
               run.board.mode, static_cast<int>(run.ranking), run.name, run.score, run.ticks,
               static_cast<int>(run.outcome), run.finished_at_ms, run.pinned);
  if (!replay_file.empty()) {
    database.run("INSERT OR IGNORE INTO replays VALUES(?, ?)", run.id, Blob{replay_file});
  }
  if (run.ranking == Ranking::ranked) {
    database.run("UPDATE boards SET latest_ranked_run = ? WHERE id = ?", run.id, board);
  }

  const RunId off_the_board = database.number(
      "SELECT id FROM runs WHERE ranking = 0 AND board = ? ORDER BY score DESC, id"
      " LIMIT 1 OFFSET ?",
      board, int{board_size});
  const RunId no_longer_recent = database.number(
      "SELECT id FROM runs ORDER BY id DESC LIMIT 1 OFFSET ?", int{recent_runs_kept});
  for (const RunId id : {off_the_board, no_longer_recent}) drop_replay_unless_wanted(database, id);
  for (Query unpinned = database.query("DELETE FROM unpinned RETURNING run"); unpinned.next();) {
    drop_replay_unless_wanted(database, unpinned.number(0));
  }
}

void set_name(Database& database, RunId id, std::string_view name) {
  database.run("UPDATE runs SET name = ? WHERE id = ?", name, id);
}

void set_pinned(Database& database, RunId id, bool pinned) {
  database.run("UPDATE runs SET pinned = ? WHERE id = ?", pinned, id);
  // Its replay stays until the next run is stored, so a slip of the finger can be undone.
  if (!pinned) database.run("INSERT OR IGNORE INTO unpinned SELECT id FROM runs WHERE id = ?", id);
}

std::vector<RunRecord> with_id(Database& database, RunId id) {
  return select_runs(database, "WHERE runs.id = ?", id);
}

std::vector<RunRecord> top_ten(Database& database, const Board& board) {
  return select_runs(database,
                     "WHERE ranking = 0 AND board = ? ORDER BY score DESC, runs.id LIMIT ?",
                     id_of_board(database, board), int{board_size});
}

std::vector<RunRecord> recent(Database& database) {
  return select_runs(database, "ORDER BY runs.id DESC LIMIT ?", int{recent_runs_kept});
}

std::vector<RunRecord> pinned(Database& database) {
  return select_runs(database, "WHERE pinned ORDER BY runs.id DESC");
}

std::vector<RunRecord> latest_ranked(Database& database, std::string_view mode, std::size_t most) {
  return select_runs(database, "WHERE ranking = 0 AND runs.mode = ? ORDER BY runs.id DESC LIMIT ?",
                     mode, static_cast<std::int64_t>(most));
}

std::vector<RunRecord> latest_of_each_board(Database& database, std::string_view mode) {
  return select_runs(database,
                     "WHERE runs.id IN (SELECT latest_ranked_run FROM boards WHERE mode = ?)"
                     " ORDER BY runs.id DESC",
                     mode);
}

std::optional<std::string> replay_file(Database& database, RunId id) {
  Query row = database.query("SELECT file FROM replays WHERE run = ?", id);
  return row.next() ? std::optional<std::string>(row.bytes(0)) : std::nullopt;
}

}  // namespace sky::run_table
