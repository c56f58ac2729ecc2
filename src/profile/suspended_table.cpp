#include "sky/profile/suspended_table.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

#include "sky/core/text.hpp"
#include "sky/files/file_error.hpp"
#include "sky/modes/verify.hpp"
#include "sky/run/input_text.hpp"
#include "sky/run/replay_file.hpp"

namespace sky::suspended_table {
namespace {

constexpr std::string_view suspended_name = "the suspended run";

Replay without_inputs(const Replay& saved) {
  return {.setup = saved.setup, .rules = saved.rules, .marks = saved.marks};
}

std::optional<Replay> replay_in(Query file) {
  if (!file.next()) return std::nullopt;
  return decode_replay(file.bytes(0), suspended_name);
}

void write_start(Database& database, const Row& row, const Replay& saved) {
  database.run("INSERT INTO suspended VALUES(?, ?, ?, 0, 0, 0, 0)", row.id, row.owner,
               saved.setup.mode);
  database.run("INSERT INTO suspended_starts(run, file) VALUES(?, ?)", row.id,
               Blob{encode_replay(without_inputs(saved), suspended_name)});
  if (!row.ghost) return;
  try {
    database.run("UPDATE suspended_starts SET ghost = ? WHERE run = ?",
                 Blob{encode_replay(*row.ghost, suspended_name)}, row.id);
  } catch (const FileError&) {
    return;  // a ghost at the very limit of a replay's size must not cost the run
  }
}

}  // namespace

void write_what_is_new(Database& database, const Row& row, const Replay& saved) {
  const auto stored_ticks =
      static_cast<int>(database.number("SELECT ticks FROM suspended WHERE id = ?", row.id));
  const RunResult& now = saved.result;
  if (stored_ticks == now.ticks) return;
  if (stored_ticks == 0) write_start(database, row, saved);
  const auto lines = inputs_to_text(saved.inputs, saved.setup.players, stored_ticks);
  database.run("INSERT INTO suspended_inputs VALUES(?, ?, ?)", row.id, now.ticks,
               fmt::format("{}", fmt::join(lines, "\n")));
  database.run(
      "UPDATE suspended SET (saved_at_ms, ticks, score, digest) = (?, ?, ?, ?) WHERE id = ?",
      row.saved_at_ms, now.ticks, now.score, static_cast<std::int64_t>(now.digest), row.id);
}

void erase(Database& database, RunId id) { database.run("DELETE FROM suspended WHERE id = ?", id); }

std::vector<SuspendedRun> list(Database& database, const OpenCopies& copies) {
  Query row = database.query(
      "SELECT id, mode, score, ticks, owner FROM suspended ORDER BY saved_at_ms DESC, id DESC");
  std::vector<SuspendedRun> runs;
  bool more = row.next();
  // Asked once the rows are fixed: a copy joins before it writes one.
  const std::set<RunId> others = copies.others();
  for (; more; more = row.next()) {
    if (others.contains(row.number(4))) continue;
    runs.push_back({row.number(0), std::string(row.bytes(1)), row.integer(2), row.integer(3)});
  }
  return runs;
}

std::optional<Replay> read_start(Database& database, RunId id) {
  return replay_in(database.query("SELECT file FROM suspended_starts WHERE run = ?", id));
}

std::optional<Replay> read_ghost(Database& database, RunId id) {
  return replay_in(
      database.query("SELECT ghost FROM suspended_starts WHERE run = ? AND ghost NOT NULL", id));
}

std::optional<Replay> read(Database& database, RunId id) {
  // While this statement is open, the next ones see the same version of the file.
  Query present = database.query("SELECT digest FROM suspended WHERE id = ?", id);
  if (!present.next()) return std::nullopt;
  std::optional<Replay> saved = read_start(database, id);
  if (!saved) throw FileError(suspended_name, "has no start");
  saved->result.digest = static_cast<std::uint64_t>(present.number(0));
  Query piece = database.query(
      "SELECT last_tick, lines FROM suspended_inputs WHERE run = ? ORDER BY last_tick", id);
  while (piece.next()) {
    const int ticks = std::clamp(piece.integer(0), 0, Replay::max_ticks) - saved->inputs.ticks();
    append_inputs_from_text(saved->inputs, split(piece.bytes(1), "\n"), saved->setup.players, ticks,
                            suspended_name);
  }
  return saved;
}

std::unique_ptr<Run> play_up_to_the_present(const Replay& saved, const ProgressListener& progress) {
  std::unique_ptr<Run> run = open_replay(without_inputs(saved), suspended_name);
  for (int tick = 1; tick <= saved.inputs.ticks(); ++tick) {
    run->step(saved.inputs.at(tick));
    report_progress(progress, tick, saved.inputs.ticks());
  }
  if (run->result().digest != saved.result.digest) {
    throw FileError(suspended_name, "does not play back to where it stopped");
  }
  return run;
}

}  // namespace sky::suspended_table
