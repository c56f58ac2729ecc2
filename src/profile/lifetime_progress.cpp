#include "sky/profile/lifetime_progress.hpp"

namespace sky {

void LifetimeProgress::read(Database& database) {
  Progress stored = Progress::load(database);
  const std::lock_guard lock(mutex_);
  newly_read_ = std::move(stored);
}

void LifetimeProgress::add(const Progress& more) {
  added_.add(more);
  so_far_.add(more);
}

const Progress& LifetimeProgress::so_far() {
  const std::lock_guard lock(mutex_);
  if (newly_read_) {
    so_far_ = *std::exchange(newly_read_, std::nullopt);
    so_far_.add(added_);
  }
  return so_far_;
}

}  // namespace sky
