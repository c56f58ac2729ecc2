#pragma once

#include <mutex>
#include <optional>

#include "sky/profile/progress.hpp"

namespace sky {

// What the file held at launch, and all that has been added since.
class LifetimeProgress {
 public:
  // Any thread may call this, before anything added here is written. The main thread reads at
  // launch, and the worker again once the file has been unlocked, rescued or brought up to date.
  void read(Database& database);

  // For the main thread.
  void add(const Progress& more);
  [[nodiscard]] const Progress& so_far();

 private:
  Progress added_;
  Progress so_far_;
  std::mutex mutex_;
  std::optional<Progress> newly_read_;  // guarded by mutex_
};

}  // namespace sky
