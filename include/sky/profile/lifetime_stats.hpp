#pragma once

#include <mutex>
#include <optional>

#include "sky/profile/stats.hpp"

namespace sky {

// What the file held at launch, and all that has been added since.
class LifetimeStats {
 public:
  // Any thread may call this, before anything added here is written. The main thread reads at
  // launch, and the worker again once the file has been unlocked, rescued or brought up to date.
  void read(Database& database);

  // For the main thread.
  void add(const Stats& more);
  [[nodiscard]] const Stats& so_far();

 private:
  Stats added_;
  Stats so_far_;
  std::mutex mutex_;
  std::optional<Stats> newly_read_;  // guarded by mutex_
};

}  // namespace sky
