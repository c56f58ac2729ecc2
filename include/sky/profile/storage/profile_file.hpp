#pragma once

#include <atomic>
#include <deque>
#include <mutex>
#include <optional>
#include <shared_mutex>
#include <string>

#include "sky/profile/storage/open_copies.hpp"

namespace sky {

// What the threads that use the profile's file share. Any thread may call these functions.
class ProfileFile {
 public:
  ProfileFile(std::string_view folder, RunId copy_id);

  void report(ProfileProblem::Kind kind, const std::exception& failure);
  [[nodiscard]] std::optional<ProfileProblem> next_problem();
  // True, and reported once, if the file is another program's or a newer version's.
  bool rule_out(const DatabaseError& error);

  const std::string path;
  OpenCopies copies;
  std::atomic<bool> off_limits = false;
  std::atomic<bool> read_missed = false;
  std::atomic<bool> needs_checking = false;
  // Rises when the file holds more than reads have shown.
  std::atomic<int> revision = 0;

  // Readers share this lock. The worker takes it for a rescue, and closes `reader` meanwhile.
  std::shared_mutex readers_mutex;
  std::optional<Database> reader;  // the main thread's

 private:
  std::mutex problems_mutex_;
  std::deque<ProfileProblem> problems_;
};

}  // namespace sky
