#include "sky/profile/lifetime_progress.hpp"

#include <atomic>

namespace sky {

struct LifetimeProgress::LateReading {
  Progress stored;  // the worker's until it is done
  std::atomic<bool> done = false;
};

LifetimeProgress::LifetimeProgress(Storage& storage, bool read_only) {
  bool loaded = false;
  storage.read([&](Database& database) {
    progress_ = Progress::load(database);
    loaded = true;
  });
  if (loaded || read_only) return;

  // Changes are carried out in order, so this sees none that `progress_` already counts.
  late_ = std::make_shared<LateReading>();
  auto read = [late = late_](Database& database) {
    if (late->done) return;
    late->stored = Progress::load(database);
    late->done = true;
  };
  constexpr std::int64_t own_series = -1;
  storage.write({.write = std::move(read), .series = own_series});
}

Progress& LifetimeProgress::so_far() {
  if (late_ && late_->done) {
    progress_.add(late_->stored);
    late_.reset();
  }
  return progress_;
}

}  // namespace sky
