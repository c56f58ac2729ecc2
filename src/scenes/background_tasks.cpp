#include "sky/scenes/background_tasks.hpp"

#include <algorithm>

namespace sky {
namespace {

struct Cancelled {};

}  // namespace

void BackgroundTasks::load(RunLoader loader, std::shared_ptr<TaskStatus> status,
                           std::function<void(std::future<LoadedRun>&)> done) {
  auto work = [this, loader = std::move(loader), status = std::move(status)] {
    return loader([&](int percent) {
      if (closing_ || status->cancelled) throw Cancelled{};
      status->percent = percent;
    });
  };
  start(std::move(work), std::move(done));
}

void BackgroundTasks::collect() {
  // By index, since handing one over may start another.
  for (std::size_t index = 0; index < tasks_.size();) {
    if (!tasks_[index].ends_within({})) {
      ++index;
      continue;
    }
    const Task task = std::move(tasks_[index]);
    tasks_.erase(tasks_.begin() + static_cast<std::ptrdiff_t>(index));
    try {
      task.hand_over();
    } catch (const Cancelled&) {
      continue;
    }
  }
}

void BackgroundTasks::finish() {
  while (!idle()) {
    tasks_.front().ends_within(std::chrono::seconds(1));
    collect();
  }
}

}  // namespace sky
