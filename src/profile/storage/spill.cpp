#include "sky/profile/storage/spill.hpp"

#include <array>

#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/profile/run_table.hpp"
#include "sky/profile/stats.hpp"
#include "sky/profile/storage/salvage.hpp"
#include "sky/profile/storage/schema.hpp"
#include "sky/profile/suspended_table.hpp"

namespace sky {
namespace {

constexpr std::string_view spill_extension = ".sky-unsaved";
constexpr std::array<Table, 1> erased_table{{{"erased"}}};

Database empty_spill() {
  Database database = empty_profile();
  database.run_script("CREATE TABLE erased(run INTEGER PRIMARY KEY); PRAGMA foreign_keys = ON");
  return database;
}

// Doing this twice, after a crash or in two copies at once, changes nothing more.
void merge(Database& spilled, Database& profile) {
  bool any_new_run = false;
  for (const RunRecord& run : run_table::all(spilled)) {
    any_new_run = any_new_run || run_table::with_id(profile, run.id).empty();
    run_table::insert(profile, run, run_table::replay_file(spilled, run.id).value_or(""));
  }
  const Stats stats = Stats::load(spilled);
  if (any_new_run || stats.total("", "runs").sum == 0) stats.add_to(profile);

  for (Query row = spilled.query("SELECT run FROM erased UNION SELECT id FROM suspended");
       row.next();) {
    suspended_table::erase(profile, row.number(0));
  }
  if (!salvage(spilled, waiting_run_tables(), profile)) {
    throw DatabaseError(DatabaseError::Kind::other, {cause::unwritable});
  }
}

}  // namespace

void apply(const Change& change, Database& profile) {
  if (change.erases != 0) suspended_table::erase(profile, change.erases);
  if (change.write) change.write(profile);
}

void spill(std::span<const Change> changes, OpenCopies& copies) {
  const std::string path = copies.own_file(spill_extension);
  // Or another copy would take this one for closed, and merge what it may yet write itself.
  if (!copies.join()) throw FileError(path, cause::unwritable);
  Database spilled = empty_spill();
  for (const Change& change : changes) {
    apply(change, spilled);
    spilled.run("INSERT OR IGNORE INTO erased VALUES(?)", change.erases);
  }
  spilled.save_as(path);
}

void discard_spill(const OpenCopies& copies) {
  std::error_code absent;
  std::filesystem::remove(to_path(copies.own_file(spill_extension)), absent);
}

bool any_spills(const OpenCopies& copies) { return !copies.files(spill_extension).empty(); }

bool merge_spills(Database& profile, const OpenCopies& copies) {
  bool merged = false;
  for (const auto& file : copies.files(spill_extension)) {
    if (file.first == copies.own_id() || copies.others().contains(file.first)) continue;
    // Through a sound copy, so that damage in it is never taken for the profile's.
    Database spilled = empty_spill();
    salvage(file.second, finished_run_tables(), spilled);
    salvage(file.second, waiting_run_tables(), spilled);
    salvage(file.second, erased_table, spilled);
    profile.transact([&] { merge(spilled, profile); });
    std::error_code merged_again_later;
    std::filesystem::remove(to_path(file.second), merged_again_later);
    merged = true;
  }
  return merged;
}

}  // namespace sky
