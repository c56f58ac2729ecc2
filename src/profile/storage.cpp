#include "sky/profile/storage.hpp"

#include <algorithm>
#include <utility>

#include "sky/core/files.hpp"
#include "sky/profile/schema.hpp"

namespace sky {
namespace {

constexpr std::size_t most_failed_changes_kept = 400;
constexpr std::int64_t opening = 0;  // the series of changes that only open the file

void change_nothing(Database& /*database*/) {}

}  // namespace

Storage::Storage(std::string_view folder, bool read_only)
    : path_(to_utf8(to_path(folder) / "profile.sqlite3")) {
  if (folder.empty()) {
    off_limits_ = true;
    report(ProfileProblem::Kind::cannot_save, "there is no data folder; name one with --data-dir");
  }
  read(change_nothing);
  being_made_ = !read_only && !reader_;
  // Making or checking the file now leaves the first score nothing to wait for.
  if (!read_only) write({.write = change_nothing, .series = opening});
  worker_ = std::thread(&Storage::work, this);
}

Storage::~Storage() {
  {
    const std::lock_guard lock(mutex_);
    closing_ = true;
  }
  changed_.notify_all();
  worker_.join();
}

void Storage::read(const std::function<void(Database&)>& reading) {
  if (off_limits() || being_made()) return;
  try {
    if (!reader_) reader_ = open_profile_to_read(path_);
    if (reader_) reading(*reader_);
  } catch (const std::exception& failure) {
    reader_.reset();
    report_failure(failure, ProfileProblem::Kind::cannot_read);
  }
}

void Storage::write(Change change) {
  {
    const std::lock_guard lock(mutex_);
    queued_.push_back(std::move(change));
    ++unfinished_;
  }
  changed_.notify_all();
}

void Storage::wait_until_written() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return unfinished_ == 0; });
}

void Storage::report(ProfileProblem::Kind kind, std::string_view cause) {
  const std::lock_guard lock(mutex_);
  if (std::ranges::count(problems_, kind, &ProfileProblem::kind) > 0) return;
  problems_.push_back({kind, path_, std::string(cause)});
}

std::optional<ProfileProblem> Storage::next_problem() {
  const std::lock_guard lock(mutex_);
  if (problems_.empty()) return std::nullopt;
  ProfileProblem problem = std::move(problems_.front());
  problems_.pop_front();
  return problem;
}

void Storage::work() {
  while (std::optional<Change> change = next_change()) {
    carry_out(*std::move(change));
    {
      const std::lock_guard lock(mutex_);
      --unfinished_;
      being_made_ = false;
    }
    changed_.notify_all();
  }
  if (!failed_.empty()) carry_out({.write = change_nothing, .series = opening});
}

std::optional<Storage::Change> Storage::next_change() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this] { return closing_ || !queued_.empty(); });
  if (queued_.empty()) return std::nullopt;
  Change change = std::move(queued_.front());
  queued_.pop_front();
  return change;
}

void Storage::carry_out(Change change) {
  try {
    if (change.prepare) std::exchange(change.prepare, nullptr)();
  } catch (const std::exception& failure) {
    report(ProfileProblem::Kind::cannot_save, failure.what());
  }
  // Every finished run that cannot be saved is reported, but a series only when it starts to fail.
  if (!change.series) failure_reported_ = false;
  std::erase_if(failed_,
                [&](const Change& old) { return old.series && old.series == change.series; });
  failed_.push_back(std::move(change));
  while (!failed_.empty() && try_to_write(failed_.front())) failed_.pop_front();
  if (failed_.size() > most_failed_changes_kept) failed_.pop_back();
}

bool Storage::try_to_write(const Change& change) {
  if (off_limits()) return false;
  try {
    if (!writer_) writer_ = open_profile_to_write(path_);
    writer_->transact([&] { change.write(*writer_); });
    failure_reported_ = false;
    return true;
  } catch (const std::exception& failure) {
    writer_.reset();
    if (!std::exchange(failure_reported_, true)) {
      report_failure(failure, ProfileProblem::Kind::cannot_save);
    }
    // Any other fault is the change's own, and must not hold up those behind it for ever.
    return dynamic_cast<const DatabaseError*>(&failure) == nullptr;
  }
}

void Storage::report_failure(const std::exception& failure, ProfileProblem::Kind otherwise) {
  const auto* error = dynamic_cast<const DatabaseError*>(&failure);
  const auto kind = error != nullptr ? error->kind() : DatabaseError::Kind::other;
  const bool newer = kind == DatabaseError::Kind::newer;
  if (!newer && kind != DatabaseError::Kind::damaged) return report(otherwise, failure.what());
  {
    const std::lock_guard lock(mutex_);
    if (std::exchange(off_limits_, true)) return;
  }
  report(newer ? ProfileProblem::Kind::newer : ProfileProblem::Kind::damaged, failure.what());
}

bool Storage::being_made() {
  const std::lock_guard lock(mutex_);
  return being_made_;
}

bool Storage::off_limits() {
  const std::lock_guard lock(mutex_);
  return off_limits_;
}

}  // namespace sky
