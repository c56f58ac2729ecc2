#pragma once

#include <span>
#include <string>
#include <string_view>

#include "sky/profile/storage/database.hpp"

// Copies rows out of a profile that may be damaged.
namespace sky {

struct Table {
  std::string_view name;
  std::string_view on_conflict = "NOTHING";  // what to do where a row is there already
  bool has_rowid = true;
};

[[nodiscard]] std::span<const Table> finished_run_tables();
[[nodiscard]] std::span<const Table> waiting_run_tables();

// Every row of the `tables` that can be read. False if that may not be all of them.
bool salvage(Database& from, std::span<const Table> tables, Database& into);
// The same from a file, which may be missing or no database at all.
void salvage(std::string_view path, std::span<const Table> tables, Database& into);

// The replays of runs in `into`, from pages that no longer hang from their table. It spoils the
// file at `scratch_path`, which is a copy of the damaged one.
void salvage_stray_replays(const std::string& scratch_path, Database& into);

}  // namespace sky
