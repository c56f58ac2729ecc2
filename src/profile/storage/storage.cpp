#include "sky/profile/storage/storage.hpp"

#include <utility>

#include "sky/files/file_error.hpp"
#include "sky/profile/storage/schema.hpp"
#include "sky/profile/storage/spill.hpp"

namespace sky {
namespace {

// Enough for another copy of the game to tidy its log away as it closes.
constexpr int reader_patience_ms = 100;

}  // namespace

Storage::Storage(std::string_view folder, RunId copy_id, bool read_only, const Reading& at_launch)
    : file_(folder, copy_id), writer_(file_, at_launch), read_only_(read_only) {
  read(at_launch);
  // Making or checking the file now leaves the first score nothing to wait for.
  if (!read_only || any_spills(file_.copies)) wake_worker();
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

void Storage::read(const Reading& reading) {
  const std::shared_lock lock(file_.readers_mutex, std::try_to_lock);
  if (!lock) file_.read_missed = true;
  if (!lock || file_.off_limits) return;
  // A file that the worker is still making is locked, but has nothing in it.
  const bool impatient = locked_out_ || (!file_.reader && !written());
  try {
    std::optional<Database>& reader = file_.reader;
    if (!reader) reader = open_profile_to_read(file_.path, impatient ? 0 : reader_patience_ms);
    if (!reader) return;
    reader->set_patience(reader_patience_ms);
    reading(*reader);
    locked_out_ = false;
  } catch (const DatabaseError& error) {
    file_.reader.reset();
    note_failed_read(error);
  } catch (const FileError& error) {
    file_.report(ProfileProblem::Kind::cannot_read, error);
  }
}

void Storage::note_failed_read(const DatabaseError& error) {
  if (file_.rule_out(error)) return;
  const bool damaged = error.kind() == DatabaseError::Kind::damaged;
  locked_out_ = error.kind() == DatabaseError::Kind::busy;
  if (read_only_ || !(damaged || locked_out_)) {
    return file_.report(ProfileProblem::Kind::cannot_read, error);
  }
  // The worker mends the file or waits for it, and then has the screen read again.
  file_.read_missed = true;
  file_.needs_checking = true;
  wake_worker();
}

void Storage::read_when_written(const Reading& reading) {
  wait_until_written();
  const std::shared_lock lock(file_.readers_mutex);
  if (file_.off_limits) return;
  try {
    std::optional<Database> own = open_profile_to_read(file_.path, 10 * reader_patience_ms);
    if (own) reading(*own);
  } catch (const DatabaseError& error) {
    file_.needs_checking = true;
    wake_worker();
    throw DatabaseError(error.kind(), FileError(file_.path, 0, error.causes()).causes());
  }
}

void Storage::write(Change change) {
  {
    const std::lock_guard lock(mutex_);
    queued_.push_back(std::move(change));
  }
  wake_worker();
}

void Storage::wake_worker() {
  const std::lock_guard lock(mutex_);
  ++requests_;
  changed_.notify_all();
}

void Storage::wait_until_written() {
  std::unique_lock lock(mutex_);
  changed_.wait(lock, [this, wanted = requests_] { return requests_done_ >= wanted; });
}

bool Storage::written() {
  const std::lock_guard lock(mutex_);
  return requests_done_ == requests_;
}

void Storage::work() {
  const auto wanted = [this] { return closing_ || requests_done_ < requests_; };
  std::unique_lock lock(mutex_);
  for (bool last = false; !last;) {
    if (writer_.locked_out()) {
      changed_.wait_for(lock, std::chrono::milliseconds(500), wanted);
    } else {
      changed_.wait(lock, wanted);
    }
    if (read_only_ && requests_done_ == requests_) return;
    last = closing_;
    const std::uint64_t request = requests_;
    std::vector<Change> arrived = std::exchange(queued_, {});

    lock.unlock();
    for (Change& change : arrived) writer_.add(std::move(change));
    writer_.save();
    lock.lock();
    requests_done_ = request;
    changed_.notify_all();

    lock.unlock();
    last ? writer_.close() : writer_.back_up_if_due();
    lock.lock();
  }
}

}  // namespace sky
