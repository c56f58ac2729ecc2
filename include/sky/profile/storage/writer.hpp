#pragma once

#include <chrono>
#include <optional>
#include <vector>

#include "sky/profile/storage/change.hpp"
#include "sky/profile/storage/profile_file.hpp"

namespace sky {

// Gets changes into the profile, whatever state that is in. For the worker thread.
class Writer {
 public:
  // `opened` is called once, when the file is sound and up to date but has none of the changes.
  Writer(ProfileFile& file, std::function<void(Database&)> opened)
      : file_(file), opened_(std::move(opened)) {}

  void add(Change change);
  // Writes all the changes as one transaction, or else spills them and keeps them for next time.
  void save();
  void back_up_if_due();
  void close();
  // Another program holds the file, so saving is worth trying again soon.
  [[nodiscard]] bool locked_out() const { return locked_since_.has_value(); }

 private:
  using Clock = std::chrono::steady_clock;

  void open();
  void rescue();
  void write_changes();
  void note_failure(const std::exception& failure);
  void keep_aside();

  ProfileFile& file_;
  std::function<void(Database&)> opened_;
  std::optional<Database> database_;
  std::vector<Change> unsaved_;
  bool spill_is_behind_ = false;
  bool beyond_rescue_ = false;
  bool failure_reported_ = false;
  std::optional<Clock::time_point> locked_since_;
  bool backup_is_behind_ = false;
  Clock::time_point next_backup_ = Clock::now();
};

}  // namespace sky
