#pragma once

#include <condition_variable>
#include <functional>
#include <mutex>
#include <thread>
#include <vector>

#include "sky/profile/storage/writer.hpp"

namespace sky {

// The profile's file: read on the caller's thread and written on a worker. Trouble with either
// becomes a ProfileProblem.
class Storage {
 public:
  using Reading = std::function<void(Database&)>;

  // `at_launch` reads the file at once if it can, and again on the worker once that is up to date.
  // A `read_only` one writes only to merge what other copies spilled.
  Storage(std::string_view folder, RunId copy_id, bool read_only, const Reading& at_launch);
  Storage(const Storage&) = delete;
  Storage& operator=(const Storage&) = delete;
  ~Storage();

  // For the main thread. Does nothing if there is no file, or it is locked or being rescued.
  void read(const Reading& reading);
  // For a background task, since it waits for the worker. Throws DatabaseError.
  void read_when_written(const Reading& reading);

  // Any thread may call these.
  void write(Change change);
  // Until the worker has written each change so far, or spilled it, or failed to.
  void wait_until_written();
  [[nodiscard]] bool written();
  [[nodiscard]] ProfileFile& file() { return file_; }

 private:
  void work();
  void wake_worker();
  void note_failed_read(const DatabaseError& error);

  ProfileFile file_;
  Writer writer_;
  bool read_only_;
  bool locked_out_ = false;  // the main thread's latest read was

  std::mutex mutex_;  // guards the four below
  std::vector<Change> queued_;
  std::uint64_t requests_ = 0;
  std::uint64_t requests_done_ = 0;
  bool closing_ = false;
  std::condition_variable changed_;

  std::thread worker_;
};

}  // namespace sky
