#include "sky/profile/storage/schema.hpp"

#include <fmt/format.h>

#include <array>
#include <chrono>
#include <thread>
#include <utility>

#include "sky/files/files.hpp"

namespace sky {
namespace {

constexpr std::array<std::string_view, 1> migration_steps{R"sql(
CREATE TABLE boards(
  id INTEGER PRIMARY KEY, mode TEXT NOT NULL, difficulty INTEGER NOT NULL,
  players INTEGER NOT NULL, speed_percent INTEGER NOT NULL, daily TEXT NOT NULL,
  rules INTEGER NOT NULL, latest_ranked_run INTEGER NOT NULL,
  UNIQUE(mode, difficulty, players, speed_percent, daily, rules));
CREATE TABLE runs(
  id INTEGER PRIMARY KEY, board INTEGER NOT NULL REFERENCES boards, mode TEXT NOT NULL,
  ranking INTEGER NOT NULL, name TEXT NOT NULL, score INTEGER NOT NULL, ticks INTEGER NOT NULL,
  outcome INTEGER NOT NULL, finished_at_ms INTEGER NOT NULL, pinned INTEGER NOT NULL);
CREATE INDEX runs_by_rank ON runs(board, score DESC) WHERE ranking = 0;
CREATE INDEX runs_by_mode ON runs(mode) WHERE ranking = 0;
CREATE INDEX runs_pinned ON runs(id) WHERE pinned;
CREATE TABLE replays(run INTEGER PRIMARY KEY REFERENCES runs, file BLOB NOT NULL);
CREATE TABLE unpinned(run INTEGER PRIMARY KEY REFERENCES runs);

CREATE TABLE totals(
  mode TEXT, feat TEXT, sum INTEGER NOT NULL, most INTEGER NOT NULL,
  PRIMARY KEY(mode, feat)) WITHOUT ROWID;
CREATE TABLE dailies(mode TEXT, day INTEGER, PRIMARY KEY(mode, day)) WITHOUT ROWID;

CREATE TABLE suspended(
  id INTEGER PRIMARY KEY, owner INTEGER NOT NULL, mode TEXT NOT NULL,
  saved_at_ms INTEGER NOT NULL, ticks INTEGER NOT NULL, score INTEGER NOT NULL,
  digest INTEGER NOT NULL);
CREATE TABLE suspended_starts(
  run INTEGER PRIMARY KEY REFERENCES suspended ON DELETE CASCADE, file BLOB NOT NULL, ghost BLOB);
CREATE TABLE suspended_inputs(
  run INTEGER NOT NULL REFERENCES suspended ON DELETE CASCADE, last_tick INTEGER NOT NULL,
  lines TEXT NOT NULL, PRIMARY KEY(run, last_tick));
)sql"};

[[noreturn]] void throw_damaged() {
  throw DatabaseError(DatabaseError::Kind::damaged, {cause::damaged});
}

std::size_t usable_version(Database& database, std::size_t newest) {
  // One statement, because another copy of the game may be making the tables.
  Query state = database.query(
      "SELECT user_version, (SELECT count(*) FROM sqlite_schema),"
      " (SELECT count(*) FROM sqlite_schema WHERE name LIKE 'suspended_%s')"
      " FROM pragma_user_version");
  state.next();
  const std::int64_t version = state.number(0);
  const bool has_tables = state.number(1) > 0;
  if (has_tables && state.number(2) == 0 && std::cmp_less_equal(version, newest)) {
    throw DatabaseError(DatabaseError::Kind::foreign, {cause::not_a_profile});
  }
  if (version < 0 || (version == 0 && has_tables)) throw_damaged();
  if (static_cast<std::size_t>(version) > newest) {
    throw DatabaseError(DatabaseError::Kind::newer, {cause::too_new(version, newest)});
  }
  return static_cast<std::size_t>(version);
}

std::optional<Database> open_to_read_as(std::string_view path, Database::Access access,
                                        int patience_ms) {
  Database database(path, access, patience_ms);
  const std::size_t version = usable_version(database, migration_steps.size());
  if (version == 0) return std::nullopt;
  if (version < migration_steps.size()) return open_profile_to_write(path, patience_ms);
  return database;
}

// With a write-ahead log, the game's reads never wait for the worker's writes. SQLite does not
// wait for a lock while switching to one, so two copies that start together take turns here.
void use_write_ahead_log(Database& database, int patience_ms) {
  constexpr int pause_ms = 10;
  for (int waited_ms = 0;; waited_ms += pause_ms) {
    try {
      return database.run("PRAGMA journal_mode = WAL");
    } catch (const DatabaseError& error) {
      if (error.kind() != DatabaseError::Kind::busy || waited_ms >= patience_ms) throw;
    }
    std::this_thread::sleep_for(std::chrono::milliseconds(pause_ms));
  }
}

// A changed letter in a table's definition passes SQLite's own check.
void check_every_column(Database& database) {
  Database sound = empty_profile();
  for (Query column = sound.query("SELECT t.name, c.name FROM sqlite_schema t,"
                                  " pragma_table_info(t.name) c");
       column.next();) {
    const auto found = database.number("SELECT count(*) FROM pragma_table_info(?) WHERE name = ?",
                                       column.bytes(0), column.bytes(1));
    if (found == 0) throw_damaged();
  }
}

void prepare_for_a_new_profile(std::string_view path) {
  std::error_code absent;
  // Whoever takes the profile away means to start afresh, but may want the old scores one day.
  const std::string backup = backup_path(path);
  std::filesystem::rename(to_path(backup), to_path(unused_name(backup + ".old")), absent);

  // For a data folder on \\server\share, 1.0 put the profile in \server\share on the current drive.
  for (const char* suffix : {"-wal", ""}) {
    const std::filesystem::path file = to_path(std::string(path) + suffix);
    std::filesystem::copy_file(to_path(to_generic_utf8(file)).make_preferred(), file, absent);
  }
}

}  // namespace

std::span<const std::string_view> profile_migrations() { return migration_steps; }

void migrate(Database& database, std::span<const std::string_view> steps) {
  if (usable_version(database, steps.size()) == steps.size()) return;
  database.transact([&] {
    for (const std::string_view step : steps.subspan(usable_version(database, steps.size()))) {
      database.run_script(std::string(step));
    }
    database.run(fmt::format("PRAGMA user_version = {}", steps.size()));
  });
}

Database empty_profile() {
  Database database("", Database::Access::memory, 0);
  migrate(database, migration_steps);
  return database;
}

void check_every_page(Database& database) {
  Query check = database.query("PRAGMA integrity_check(1)");
  if (check.next() && check.bytes(0) != "ok") throw_damaged();
}

std::string backup_path(std::string_view profile_path) {
  return std::string(profile_path) + ".backup";
}

std::optional<Database> open_profile_to_read(std::string_view path, int patience_ms) {
  std::error_code unreachable;
  if (!std::filesystem::exists(to_path(path), unreachable)) return std::nullopt;
  try {
    return open_to_read_as(path, Database::Access::existing, patience_ms);
  } catch (const DatabaseError& error) {
    if (error.kind() != DatabaseError::Kind::other) throw;
    return open_to_read_as(path, Database::Access::frozen,
                           patience_ms);  // a read-only or full disk
  }
}

Database open_profile_to_write(std::string_view path, int patience_ms) {
  std::error_code error;
  std::filesystem::create_directories(to_path(path).parent_path(), error);
  if (error) throw DatabaseError(DatabaseError::Kind::other, {cause::from_system(error)});

  // SQLite gives these the profile's permissions, so they outlast a spell of its being read-only.
  for (const char* suffix : {"-wal", "-shm"}) {
    std::filesystem::permissions(to_path(std::string(path) + suffix),
                                 std::filesystem::perms::owner_write,
                                 std::filesystem::perm_options::add, error);
  }

  if (!std::filesystem::exists(to_path(path), error) && !error) prepare_for_a_new_profile(path);
  Database database(path, Database::Access::create, patience_ms);
  const bool blank = usable_version(database, migration_steps.size()) == 0;
  if (blank && std::filesystem::exists(to_path(backup_path(path)), error)) throw_damaged();
  database.run_script(
      "PRAGMA cache_size = -256; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON");
  check_every_page(database);
  use_write_ahead_log(database, patience_ms);
  migrate(database, migration_steps);
  check_every_column(database);
  return database;
}

}  // namespace sky
