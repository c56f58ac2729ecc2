#pragma once

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <string_view>

#include "sky/files/causes.hpp"

struct sqlite3;
struct sqlite3_stmt;

namespace sky {

class DatabaseError : public Error {
 public:
  enum class Kind : std::uint8_t { damaged, foreign, newer, busy, other };

  DatabaseError(Kind kind, std::vector<Cause> causes) : Error(std::move(causes)), kind_(kind) {}
  [[nodiscard]] Kind kind() const { return kind_; }

 private:
  Kind kind_;
};

struct Blob {
  std::string_view bytes;
};

// A statement and its present row.
class Query {
 public:
  Query(sqlite3* connection, std::string_view sql);

  void bind(std::int64_t number);
  void bind(std::string_view text);
  void bind(Blob blob);
  void bind(const Query& row, int column);
  // Goes to the next row, if there is one.
  bool next();

  [[nodiscard]] int columns() const;
  [[nodiscard]] std::int64_t number(int column) const;
  [[nodiscard]] int integer(int column) const { return static_cast<int>(number(column)); }
  // Valid until `next`.
  [[nodiscard]] std::string_view bytes(int column) const;

 private:
  void check(int status) const;

  std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_;
  int bound_ = 0;
};

// One SQLite connection, for one thread. Everything here throws DatabaseError.
class Database {
 public:
  enum class Access : std::uint8_t {
    create,
    existing,
    frozen,  // for reading where not even lock files can be made
    memory,  // with no file
  };

  Database(std::string_view path, Access access, int patience_ms);

  // How long to wait for another connection's lock.
  void set_patience(int patience_ms);

  // `values` fill its question marks.
  template <class... Values>
  [[nodiscard]] Query query(std::string_view sql, const Values&... values) {
    Query prepared(connection_.get(), sql);
    (prepared.bind(values), ...);
    return prepared;
  }
  template <class... Values>
  void run(std::string_view sql, const Values&... values) {
    query(sql, values...).next();
  }
  // The first value of the first row, or 0 if there is none.
  template <class... Values>
  [[nodiscard]] std::int64_t number(std::string_view sql, const Values&... values) {
    Query rows = query(sql, values...);
    return rows.next() ? rows.number(0) : 0;
  }
  void run_script(const std::string& statements);
  // All that `changes` does is stored, or none of it.
  void transact(const std::function<void()>& changes);

  // Writes a copy of itself, which takes the place of any file at `path` only once it is whole.
  // Also throws FileError.
  void save_as(const std::string& path);
  // However damaged it was. Other connections to the file see the new content.
  void replace_with(Database& source);

 private:
  std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_;
};

}  // namespace sky
