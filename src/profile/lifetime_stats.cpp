#include "sky/profile/lifetime_stats.hpp"

namespace sky {

void LifetimeStats::read(Database& database) {
  Stats stored = Stats::load(database);
  const std::lock_guard lock(mutex_);
  newly_read_ = std::move(stored);
}

void LifetimeStats::add(const Stats& more) {
  added_.add(more);
  so_far_.add(more);
}

const Stats& LifetimeStats::so_far() {
  const std::lock_guard lock(mutex_);
  if (newly_read_) {
    so_far_ = std::exchange(newly_read_, std::nullopt).value();
    so_far_.add(added_);
  }
  return so_far_;
}

}  // namespace sky
