#include "sky/profile/storage/salvage.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <fstream>
#include <limits>
#include <numeric>
#include <optional>
#include <vector>

#include "sky/files/files.hpp"

namespace sky {
namespace {

constexpr auto finished_tables = std::to_array<Table>({
    {"boards"},
    {"runs", "UPDATE SET name = excluded.name, pinned = excluded.pinned"},
    {"replays"},
    {"unpinned"},
    {"totals", "UPDATE SET sum = max(sum, excluded.sum), most = max(most, excluded.most)", false},
    {"dailies", "NOTHING", false},
});
constexpr auto waiting_tables =
    std::to_array<Table>({{"suspended"}, {"suspended_starts"}, {"suspended_inputs"}});

class TableCopier {
 public:
  TableCopier(Database& from, const Table& table, Database& into)
      : from_(from), table_(table), into_(into) {}

  bool copy() {
    if (table_.has_rowid) {
      copy_between(0, std::numeric_limits<std::int64_t>::max() - 1, most_halvings);
    } else if (!copy_rows(fmt::format("SELECT 0, * FROM {}", table_.name))) {
      copy_rows(fmt::format("SELECT 0, * FROM {} ORDER BY 2 DESC, 3 DESC", table_.name));
    }
    // Every run needs its board, and this index has them all a second time.
    if (table_.name == "boards") {
      copy_rows(
          "SELECT 0, id, mode, difficulty, players, speed_percent, daily, rules, 0"
          " FROM boards INDEXED BY sqlite_autoindex_boards_1 ORDER BY mode");
    }
    return whole_;
  }

 private:
  static constexpr int most_halvings = 10;

  // Reads in from both ends until it meets damage, and then looks for rows between the two places.
  void copy_between(std::int64_t low, std::int64_t high, int halvings_left) {
    const std::int64_t width = high - low;
    const auto rows_in_order = [&](std::string_view order) {
      return fmt::format("SELECT rowid, * FROM {} WHERE rowid BETWEEN {} AND {} ORDER BY rowid {}",
                         table_.name, low, high, order);
    };
    if (copy_rows(rows_in_order("ASC"))) return;
    if (last_key_) low = std::clamp(*last_key_, low, high) + 1;
    if (low > high || copy_rows(rows_in_order("DESC"))) return;
    if (last_key_) high = std::clamp(*last_key_, low, high) - 1;

    if (high - low < width) halvings_left = most_halvings;
    if (halvings_left == 0 || low >= high) return;
    const std::int64_t middle = std::midpoint(low, high);
    copy_between(low, middle, halvings_left - 1);
    copy_between(middle + 1, high, halvings_left - 1);
  }

  // `sql` gives a key and then the table's columns. False if it stopped short.
  bool copy_rows(const std::string& sql) {
    last_key_.reset();
    try {
      for (Query row = from_.query(sql); row.next(); last_key_ = row.number(0)) insert(row);
      return true;
    } catch (const DatabaseError& error) {
      if (error.kind() == DatabaseError::Kind::busy) throw;
      whole_ = false;
      return false;
    }
  }

  void insert(const Query& row) {
    std::string blanks = "?";
    for (int column = 2; column < row.columns(); ++column) blanks += ", ?";
    Query insertion =
        into_.query(fmt::format("INSERT OR IGNORE INTO {} VALUES({}) ON CONFLICT DO {}",
                                table_.name, blanks, table_.on_conflict));
    for (int column = 1; column < row.columns(); ++column) insertion.bind(row, column);
    insertion.next();
  }

  Database& from_;
  const Table& table_;
  Database& into_;
  std::optional<std::int64_t> last_key_;
  bool whole_ = true;
};

}  // namespace

std::span<const Table> finished_run_tables() { return finished_tables; }

std::span<const Table> waiting_run_tables() { return waiting_tables; }

bool salvage(Database& from, std::span<const Table> tables, Database& into) {
  bool whole = true;
  for (const Table& table : tables) whole = TableCopier(from, table, into).copy() && whole;
  return whole;
}

void salvage(std::string_view path, std::span<const Table> tables, Database& into) {
  std::error_code unreachable;
  if (!std::filesystem::exists(to_path(path), unreachable)) return;
  Database from(path, Database::Access::existing, 1000);
  // With this, SQLite reads on in a file that is cut short or has a bad table definition.
  from.run("PRAGMA writable_schema = ON");
  salvage(from, tables, into);
}

void salvage_stray_replays(const std::string& scratch_path, Database& into) {
  constexpr char table_leaf = 13;  // the first byte of a page of rows
  std::array<char, 4096> page{};
  std::vector<std::int64_t> leaves;
  std::ifstream file(to_path(scratch_path), std::ios::binary);
  for (std::int64_t number = 1; file.read(page.data(), page.size()); ++number) {
    if (page[0] == table_leaf) leaves.push_back(number);
  }
  file.close();

  Database scratch(scratch_path, Database::Access::existing, 0);
  for (const std::int64_t leaf : leaves) {
    try {
      // SQLite reads any one page as a whole table, if told that the table begins there.
      scratch.run_script(
          fmt::format("PRAGMA synchronous = OFF; PRAGMA writable_schema = ON;"
                      " DELETE FROM sqlite_schema WHERE name != 'replays';"
                      " UPDATE sqlite_schema SET rootpage = {}; PRAGMA writable_schema = RESET",
                      leaf));
      for (Query row = scratch.query("SELECT run, file FROM replays WHERE typeof(file) = 'blob'");
           row.next();) {
        into.run("INSERT OR IGNORE INTO replays SELECT id, ? FROM runs WHERE id = ?",
                 Blob{row.bytes(1)}, row.number(0));
      }
    } catch (const DatabaseError&) {
      continue;  // that page is damaged too
    }
  }
}

}  // namespace sky
