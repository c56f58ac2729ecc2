#include "sky/profile/storage/writer.hpp"

#include <thread>
#include <utility>

#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/profile/storage/rescue.hpp"
#include "sky/profile/storage/schema.hpp"
#include "sky/profile/storage/spill.hpp"

namespace sky {
namespace {

using namespace std::chrono_literals;

constexpr int writer_patience_ms = 250;
constexpr std::size_t most_unsaved_changes = 400;
constexpr auto lock_worth_telling_of = 5s;
constexpr auto last_chance_on_closing = 2500ms;
constexpr auto time_between_backups = 10min;
// A larger one would hold up closing, and is backed up at the next launch instead.
constexpr std::uintmax_t largest_backup_on_closing_bytes = std::uintmax_t{32} << 20U;

bool is_kind(const std::exception& failure, DatabaseError::Kind kind) {
  const auto* error = dynamic_cast<const DatabaseError*>(&failure);
  return error != nullptr && error->kind() == kind;
}

}  // namespace

void Writer::add(Change change) {
  try {
    if (change.prepare) std::exchange(change.prepare, nullptr)();
  } catch (const FileError& error) {
    file_.report(ProfileProblem::Kind::cannot_save, error);
  }
  // Every finished run that cannot be saved is reported, but autosaves only as they start to fail.
  if (change.autosave_of == 0 && !locked_out()) failure_reported_ = false;
  if (change.autosave_of != 0) {
    std::erase_if(unsaved_,
                  [&](const Change& old) { return old.autosave_of == change.autosave_of; });
  }
  if (unsaved_.size() < most_unsaved_changes) unsaved_.push_back(std::move(change));
  spill_is_behind_ = true;
}

void Writer::save() {
  if (file_.off_limits) return;
  if (beyond_rescue_) return keep_aside();
  try {
    if (file_.needs_checking.exchange(false)) database_.reset();
    try {
      write_changes();
    } catch (const DatabaseError& error) {
      if (error.kind() != DatabaseError::Kind::damaged) throw;
      rescue();
      write_changes();
    }
    failure_reported_ = false;
    locked_since_.reset();
    if (file_.read_missed.exchange(false)) ++file_.revision;
  } catch (const std::exception& failure) {
    note_failure(failure);
    if (!file_.off_limits) keep_aside();
  }
}

void Writer::open() {
  Database database = open_profile_to_write(file_.path, writer_patience_ms);
  if (merge_spills(database, file_.copies)) file_.read_missed = true;
  if (opened_) opened_(database);
  opened_ = nullptr;
  backup_is_behind_ = backup_is_behind(database, file_.path);
  database_ = std::move(database);
}

void Writer::rescue() {
  const FileLock turn = file_.copies.lock_folder();
  const std::unique_lock no_readers(file_.readers_mutex);
  file_.reader.reset();
  database_.reset();
  file_.read_missed = true;
  try {
    std::ignore = open_profile_to_write(file_.path, writer_patience_ms);
    return;  // another copy has rescued it
  } catch (const DatabaseError& error) {
    if (error.kind() != DatabaseError::Kind::damaged) throw;
  }
  if (!turn.held() && file_.copies.folder_is_locked()) {
    throw DatabaseError(DatabaseError::Kind::busy, {cause::locked});
  }
  beyond_rescue_ = true;
  const Rescued kept = rescue_profile(file_.path);
  beyond_rescue_ = false;
  file_.report(
      ProfileProblem::Kind::rescued,
      Error({cause::rescued(kept.runs, kept.replays, kept.waiting_runs, kept.damaged_copy)}));
}

void Writer::write_changes() {
  if (!database_) open();
  if (unsaved_.empty()) return;
  std::ignore = file_.copies.join();  // a run is worth saving even if this fails
  database_.value().transact([this] {
    for (const Change& change : unsaved_) apply(change, *database_);
  });
  unsaved_.clear();
  discard_spill(file_.copies);
  backup_is_behind_ = true;
}

void Writer::note_failure(const std::exception& failure) {
  const auto* error = dynamic_cast<const DatabaseError*>(&failure);
  if (error != nullptr && file_.rule_out(*error)) return database_.reset();
  if (is_kind(failure, DatabaseError::Kind::busy)) {
    beyond_rescue_ = false;
    if (!locked_since_) locked_since_ = Clock::now();
    const bool lasting = Clock::now() - *locked_since_ >= lock_worth_telling_of;
    if (lasting && !std::exchange(failure_reported_, true)) {
      file_.report(ProfileProblem::Kind::locked, failure);
    }
    return;
  }
  database_.reset();
  locked_since_.reset();
  if (std::exchange(failure_reported_, true) && !beyond_rescue_) return;
  file_.report(beyond_rescue_ ? ProfileProblem::Kind::damaged : ProfileProblem::Kind::cannot_save,
               failure);
}

void Writer::keep_aside() {
  if (unsaved_.empty() || !spill_is_behind_) return;
  try {
    spill(unsaved_, file_.copies);
    spill_is_behind_ = false;
  } catch (const std::exception& failure) {
    if (!std::exchange(failure_reported_, true)) {
      file_.report(ProfileProblem::Kind::cannot_save, failure);
    }
  }
}

void Writer::back_up_if_due() {
  if (!database_ || !backup_is_behind_ || locked_out() || Clock::now() < next_backup_) return;
  next_backup_ = Clock::now() + time_between_backups;
  try {
    const FileLock turn = file_.copies.lock_folder();
    if (turn.held()) back_up(*database_, file_.path);
    backup_is_behind_ = !turn.held();
  } catch (const std::exception& failure) {
    // Nothing is lost by any other failure, and the profile's own writes will tell of its cause.
    if (is_kind(failure, DatabaseError::Kind::damaged)) file_.needs_checking = true;
  }
}

void Writer::close() {
  const Clock::time_point deadline = Clock::now() + last_chance_on_closing;
  while (!unsaved_.empty() && locked_out() && Clock::now() < deadline) {
    std::this_thread::sleep_for(50ms);
    save();
  }
  std::error_code missing;
  if (std::filesystem::file_size(to_path(file_.path), missing) <= largest_backup_on_closing_bytes) {
    next_backup_ = Clock::now();
    back_up_if_due();
  }
}

}  // namespace sky
