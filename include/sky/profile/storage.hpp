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
    // A change that fails is tried again with the next and on closing, unless it is one of a
    // series in which each does the work of those before it.
    bool one_of_a_series = false;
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
  [[nodiscard]] const std::string& path() const { return path_; }

 private:
  void work();
  [[nodiscard]] std::optional<Change> next_change();
  void carry_out(Change change);
  bool try_to_write(const Change& change);
  void report_failure(const std::exception& failure, ProfileProblem::Kind otherwise);
  [[nodiscard]] bool off_limits();
  [[nodiscard]] bool being_made();

  std::string path_;
  std::optional<Database> reader_;

  // The worker's alone.
  std::optional<Database> writer_;
  std::deque<Change> failed_;
  bool failing_ = false;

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
