#include "sky/profile/storage/rescue.hpp"

#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/profile/judging.hpp"
#include "sky/profile/run_table.hpp"
#include "sky/profile/storage/salvage.hpp"
#include "sky/profile/storage/schema.hpp"
#include "sky/run/replay_file.hpp"

namespace sky {
namespace {

RunId newest_id(Database& profile) {
  return profile.number(
      "SELECT max(id) FROM (SELECT max(id) AS id FROM runs UNION SELECT max(run) FROM replays"
      " UNION SELECT max(id) FROM suspended UNION SELECT max(run) FROM suspended_starts)");
}

RunId newest_id_in_backup(const std::string& path) {
  try {
    Database backup(backup_path(path), Database::Access::frozen, 0);
    return newest_id(backup);
  } catch (const DatabaseError&) {
    return 0;
  }
}

// A copy rather than a move, since another copy of the game may have the file open.
std::string copy_aside(const std::string& path) {
  std::string copy = unused_name(path + ".damaged");
  for (const std::string suffix : {"-wal", ""}) {
    const std::filesystem::path original = to_path(path + suffix);
    const std::filesystem::path draft = to_path(path + ".damaged.tmp");
    std::error_code error;
    if (!std::filesystem::exists(original, error)) continue;
    std::filesystem::remove(draft, error);
    if (!std::filesystem::copy_file(original, draft, error)) {
      const Cause reason = cause::from_system(error);
      std::filesystem::remove(draft, error);
      throw FileError(copy, cause::unwritable, reason);
    }
    replace_with_draft(copy + suffix, draft);
  }
  return copy;
}

void salvage_lost_replays(const std::string& path, Database& rescued) {
  const std::string scratch = path + ".scratch.tmp";
  std::error_code no_room;
  std::filesystem::remove(to_path(scratch), no_room);
  if (std::filesystem::copy_file(to_path(path), to_path(scratch), no_room)) {
    salvage_stray_replays(scratch, rescued);
  }
  std::filesystem::remove(to_path(scratch), no_room);
}

void salvage_waiting_runs(const std::string& path, Database& rescued) {
  salvage(path, waiting_run_tables(), rescued);
  // After any play since the backup, a run of which the file has no trace may have been finished.
  const bool played_since = newest_id(rescued) > newest_id_in_backup(path);
  rescued.run(
      "CREATE TEMP TABLE traces AS SELECT id FROM suspended"
      " UNION SELECT run FROM suspended_starts UNION SELECT run FROM suspended_inputs");
  salvage(backup_path(path), waiting_run_tables(), rescued);
  if (played_since) rescued.run("DELETE FROM suspended WHERE id NOT IN traces");
  rescued.run_script(R"sql(
    DELETE FROM suspended WHERE id NOT IN (SELECT run FROM suspended_starts)
      OR (id, ticks) NOT IN (SELECT run, last_tick FROM suspended_inputs);
    DELETE FROM suspended_starts WHERE run NOT IN (SELECT id FROM suspended);
    DELETE FROM suspended_inputs
      WHERE last_tick > coalesce((SELECT ticks FROM suspended WHERE id = run), 0);
  )sql");
}

// Every run on a leaderboard has a replay, which says all that its row did.
void rebuild_runs_from_replays(Database& rescued) {
  rescued.run("DELETE FROM runs WHERE board NOT IN (SELECT id FROM boards)");
  for (Query row =
           rescued.query("SELECT run, file FROM replays WHERE run NOT IN (SELECT id FROM runs)");
       row.next();) {
    try {
      const Replay replay = decode_replay(row.bytes(1), "");
      const std::uint64_t rules = rules_version(replay.setup, replay.rules);
      run_table::put(rescued, record_of(replay, row.number(0), rules, time_of(row.number(0))));
    } catch (const FileError&) {
      continue;  // it is cleared away below
    }
  }
  rescued.run_script(R"sql(
    DELETE FROM replays WHERE run NOT IN (SELECT id FROM runs);
    DELETE FROM unpinned WHERE run NOT IN (SELECT id FROM runs);
    UPDATE boards SET latest_ranked_run =
      coalesce((SELECT max(id) FROM runs WHERE ranking = 0 AND board = boards.id), 0);
  )sql");
}

// The worlds' own counts are gone, but best scores, and so the birds, are not.
void rebuild_lost_totals(Database& rescued) {
  if (rescued.number("SELECT count(*) FROM totals") > 0) return;
  Stats stats;
  for (const RunRecord& run : run_table::all(rescued)) count_result(run, stats);
  stats.add_to(rescued);
}

}  // namespace

bool backup_is_behind(Database& profile, const std::string& path) {
  return newest_id(profile) > newest_id_in_backup(path);
}

void back_up(Database& profile, const std::string& path) {
  check_every_page(profile);  // or a good backup could give way to a bad one
  profile.save_as(backup_path(path));
}

Rescued rescue_profile(const std::string& path) {
  Database rescued = empty_profile();
  // The backup first: where both have a row, the backup's is known to be sound.
  salvage(backup_path(path), finished_run_tables(), rescued);
  salvage(path, finished_run_tables(), rescued);
  salvage_lost_replays(path, rescued);
  salvage_waiting_runs(path, rescued);
  rebuild_runs_from_replays(rescued);
  rebuild_lost_totals(rescued);

  // In this order, a crash at any point leaves enough to do it all again.
  const std::string damaged_copy = copy_aside(path);
  rescued.save_as(backup_path(path));
  Database(path, Database::Access::existing, 1000).replace_with(rescued);
  return {.runs = rescued.number("SELECT count(*) FROM runs"),
          .replays = rescued.number("SELECT count(*) FROM replays"),
          .waiting_runs = rescued.number("SELECT count(*) FROM suspended"),
          .damaged_copy = to_utf8(to_path(damaged_copy).filename())};
}

}  // namespace sky
