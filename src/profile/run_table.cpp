#include "sky/profile/run_table.hpp"

#include <algorithm>

namespace sky::run_table {
namespace {

template <class Enum>
Enum enum_up_to(Enum last, std::int64_t stored) {
  return static_cast<Enum>(std::clamp<std::int64_t>(stored, 0, static_cast<std::int64_t>(last)));
}

// The `ranking` column holds the chief reason why a run is not ranked, plus any lesser ones.
enum Ranking : std::uint8_t {
  ranked,
  practice,
  autopilot,
  edited,
  also_practice = 4,
  also_edited = 8
};

int ranking_of(const RunMarks& marks) {
  const int lesser = marks.practice ? also_practice : 0;
  if (marks.autopilot) return autopilot + lesser + (marks.edited_rules ? also_edited : 0);
  if (marks.edited_rules) return edited + lesser;
  return marks.practice ? practice : ranked;
}

RunMarks marks_from(const Query& row) {
  const int ranking = row.integer(7);
  const int chief = ranking % also_practice;
  return {.practice = chief == practice || (ranking & also_practice) != 0,
          .autopilot = chief == autopilot,
          .edited_rules = chief == edited || (ranking & also_edited) != 0,
          .speed_percent = row.integer(4),
          .daily = std::string(row.bytes(5))};
}

RunRecord run_from(const Query& row) {
  return {.id = row.number(0),
          .board = {.mode = std::string(row.bytes(1)),
                    .difficulty = enum_up_to(Difficulty::hard, row.number(2)),
                    .players = row.integer(3),
                    .speed_percent = row.integer(4),
                    .daily = std::string(row.bytes(5)),
                    .rules = static_cast<std::uint64_t>(row.number(6))},
          .marks = marks_from(row),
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

void put(Database& database, const RunRecord& run) {
  ask_about(database, "INSERT OR IGNORE INTO boards VALUES(NULL, ?, ?, ?, ?, ?, ?, 0)", run.board);
  const std::int64_t board = id_of_board(database, run.board);
  database.run(
      "INSERT INTO runs VALUES(?, ?, ?, ?, ?, ?, ?, ?, ?, ?)"
      " ON CONFLICT DO UPDATE SET name = excluded.name, pinned = excluded.pinned",
      run.id, board, run.board.mode, ranking_of(run.marks), run.name, run.score, run.ticks,
      static_cast<int>(run.outcome), run.finished_at_ms, run.pinned);
  if (!run.marks.ranked()) return;
  database.run("UPDATE boards SET latest_ranked_run = max(latest_ranked_run, ?) WHERE id = ?",
               run.id, board);
}

void insert(Database& database, const RunRecord& run, std::string_view replay_file) {
  put(database, run);
  if (!replay_file.empty()) {
    database.run("INSERT OR IGNORE INTO replays VALUES(?, ?)", run.id, Blob{replay_file});
  }

  const RunId off_the_board = database.number(
      "SELECT id FROM runs WHERE ranking = 0 AND board = ? ORDER BY score DESC, id"
      " LIMIT 1 OFFSET ?",
      id_of_board(database, run.board), int{board_size});
  const RunId no_longer_recent = database.number(
      "SELECT id FROM runs ORDER BY id DESC LIMIT 1 OFFSET ?", int{recent_runs_kept});
  for (const RunId id : {off_the_board, no_longer_recent}) drop_replay_unless_wanted(database, id);
  for (Query unpinned = database.query("DELETE FROM unpinned RETURNING run"); unpinned.next();) {
    drop_replay_unless_wanted(database, unpinned.number(0));
  }
}

void set_pinned(Database& database, const RunRecord& run) {
  put(database, run);
  // Its replay stays until the next run is stored, so a slip of the finger can be undone.
  if (!run.pinned) database.run("INSERT OR IGNORE INTO unpinned VALUES(?)", run.id);
}

std::vector<RunRecord> all(Database& database) { return select_runs(database, "ORDER BY runs.id"); }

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
