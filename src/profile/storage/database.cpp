#include "sky/profile/storage/database.hpp"

#include <fmt/format.h>
#include <sqlite3.h>

#include <system_error>

#include "sky/files/files.hpp"

namespace sky {
namespace {

[[noreturn]] void throw_last_error(sqlite3* connection) {
  using Kind = DatabaseError::Kind;
  const int code = sqlite3_errcode(connection);
  if (code == SQLITE_CORRUPT) throw DatabaseError(Kind::damaged, {cause::damaged});
  if (code == SQLITE_NOTADB) throw DatabaseError(Kind::damaged, {cause::not_a_database});
  if (code == SQLITE_BUSY) throw DatabaseError(Kind::busy, {cause::locked});
  if (code == SQLITE_FULL) throw DatabaseError(Kind::other, {cause::disk_full});
  if (code == SQLITE_READONLY) throw DatabaseError(Kind::other, {cause::read_only});
  if (code == SQLITE_CANTOPEN) throw DatabaseError(Kind::other, {cause::unwritable});
  // SQLite's own words for this hide the reason, such as a full disk.
  const std::error_condition reason =
      std::system_category().default_error_condition(sqlite3_system_errno(connection));
  const bool has_reason =
      code == SQLITE_IOERR && reason && reason.category() == std::generic_category();
  throw DatabaseError(Kind::other,
                      {has_reason ? cause::from_system(reason) : sqlite3_errmsg(connection)});
}

// Every byte is escaped, so that nothing in a folder's name is read as an option.
std::string uri_of(std::string_view path, Database::Access access) {
  if (access == Database::Access::memory) return ":memory:";
  std::string uri = "file:";
  for (const char letter : path) uri += fmt::format("%{:02x}", static_cast<unsigned char>(letter));
  if (access == Database::Access::frozen) return uri + "?mode=ro&immutable=1";
  return uri + (access == Database::Access::create ? "?mode=rwc" : "?mode=rw");
}

// SQLite would store a null pointer as NULL.
const char* start_of(std::string_view bytes) { return bytes.empty() ? "" : bytes.data(); }

}  // namespace

Query::Query(sqlite3* connection, std::string_view sql) : statement_(nullptr, sqlite3_finalize) {
  sqlite3_stmt* statement = nullptr;
  if (sqlite3_prepare_v2(connection, sql.data(), static_cast<int>(sql.size()), &statement,
                         nullptr) != SQLITE_OK) {
    throw_last_error(connection);
  }
  statement_.reset(statement);
}

void Query::check(int status) const {
  if (status != SQLITE_OK && status != SQLITE_ROW && status != SQLITE_DONE) {
    throw_last_error(sqlite3_db_handle(statement_.get()));
  }
}

void Query::bind(std::int64_t number) {
  check(sqlite3_bind_int64(statement_.get(), ++bound_, number));
}

void Query::bind(std::string_view text) {
  check(sqlite3_bind_text64(statement_.get(), ++bound_, start_of(text), text.size(),
                            SQLITE_TRANSIENT, SQLITE_UTF8));
}

void Query::bind(Blob blob) {
  check(sqlite3_bind_blob64(statement_.get(), ++bound_, start_of(blob.bytes), blob.bytes.size(),
                            SQLITE_TRANSIENT));
}

void Query::bind(const Query& row, int column) {
  check(sqlite3_bind_value(statement_.get(), ++bound_,
                           sqlite3_column_value(row.statement_.get(), column)));
}

int Query::columns() const { return sqlite3_column_count(statement_.get()); }

bool Query::next() {
  const int status = sqlite3_step(statement_.get());
  check(status);
  return status == SQLITE_ROW;
}

std::int64_t Query::number(int column) const {
  return sqlite3_column_int64(statement_.get(), column);
}

std::string_view Query::bytes(int column) const {
  const auto* start = static_cast<const char*>(sqlite3_column_blob(statement_.get(), column));
  return {start, static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column))};
}

Database::Database(std::string_view path, Access access, int patience_ms)
    : connection_(nullptr, sqlite3_close_v2) {
  sqlite3* connection = nullptr;
  const int status =
      sqlite3_open_v2(uri_of(path, access).c_str(), &connection,
                      SQLITE_OPEN_URI | SQLITE_OPEN_READWRITE | SQLITE_OPEN_CREATE, nullptr);
  connection_.reset(connection);
  if (status != SQLITE_OK) throw_last_error(connection);
  set_patience(patience_ms);
}

void Database::set_patience(int patience_ms) {
  sqlite3_busy_timeout(connection_.get(), patience_ms);
}

void Database::run_script(const std::string& statements) {
  if (sqlite3_exec(connection_.get(), statements.c_str(), nullptr, nullptr, nullptr) != SQLITE_OK) {
    throw_last_error(connection_.get());
  }
}

void Database::transact(const std::function<void()>& changes) {
  run("BEGIN IMMEDIATE");
  try {
    changes();
    run("COMMIT");
  } catch (...) {
    sqlite3_exec(connection_.get(), "ROLLBACK", nullptr, nullptr, nullptr);
    throw;
  }
}

void Database::save_as(const std::string& path) {
  const std::string draft = path + ".tmp";
  std::error_code absent;
  std::filesystem::remove(to_path(draft), absent);
  try {
    run("VACUUM INTO ?", uri_of(draft, Access::create));
  } catch (const DatabaseError&) {
    std::filesystem::remove(to_path(draft), absent);
    throw;
  }
  replace_with_draft(path, to_path(draft));
}

void Database::replace_with(Database& source) {
  sqlite3* connection = connection_.get();
  // Reading first, if it can, lets SQLite keep the write-ahead log that others are using.
  sqlite3_exec(connection, "PRAGMA schema_version", nullptr, nullptr, nullptr);
  sqlite3_db_config(connection, SQLITE_DBCONFIG_RESET_DATABASE, 1, nullptr);
  run("VACUUM");
  sqlite3_db_config(connection, SQLITE_DBCONFIG_RESET_DATABASE, 0, nullptr);

  sqlite3_backup* copy = sqlite3_backup_init(connection, "main", source.connection_.get(), "main");
  if (copy == nullptr) throw_last_error(connection);
  sqlite3_backup_step(copy, -1);
  if (sqlite3_backup_finish(copy) != SQLITE_OK) throw_last_error(connection);
}

}  // namespace sky
