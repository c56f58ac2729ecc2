#pragma once

#include <condition_variable>
#include <deque>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <thread>

#include "sky/profile/database.hpp"
#include "sky/profile/records.hpp"

namespace sky {

// The profile's file: read on the caller's thread and written on a worker. Trouble with either
// becomes a ProfileProblem.
class Storage {
 public:
  struct Change {
    std::function<void()> prepare;         // optional; runs once on the worker, and may be slow
    std::function<void(Database&)> write;  // runs as one transaction
    // A change that the file refuses is tried again with the next, and on closing. Among those of
    // one series each does the work of the ones before it, so only the latest is kept.
    std::optional<std::int64_t> series;
  };

  Storage(std::string_view folder, bool read_only);
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  ~Storage();

  // Does nothing if there is no file to read.
  void read(const std::function<void(Database&)>& reading);
  void write(Change change);
  void wait_until_written();

  void report(ProfileProblem::Kind kind, std::string_view cause);
  [[nodiscard]] std::optional<ProfileProblem> next_problem();

 private:
  void work();
  [[nodiscard]] std::optional<Change> next_change();
  void carry_out(Change change);
  // False if it is worth trying again.
  [[nodiscard]] bool try_to_write(const Change& change);
  void report_failure(const std::exception& failure, ProfileProblem::Kind otherwise);
  [[nodiscard]] bool off_limits();
  [[nodiscard]] bool being_made();

  std::string path_;
  std::optional<Database> reader_;

  // The worker's alone.
  std::optional<Database> writer_;
  std::deque<Change> failed_;
  bool failure_reported_ = false;

  std::mutex mutex_;
  std::condition_variable changed_;
  std::deque<Change> queued_;
  std::deque<ProfileProblem> problems_;
  std::size_t unfinished_ = 0;
  bool off_limits_ = false;  // damaged or newer
  bool being_made_ = false;  // the worker locks a new file while it sets it up
  bool closing_ = false;

  std::thread worker_;
};

}  // namespace sky
