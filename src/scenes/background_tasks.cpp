#include "sky/scenes/background_tasks.hpp"

#include <algorithm>

namespace sky {
namespace {

struct Cancelled {};

}  // namespace

ProgressListener BackgroundTasks::listener(std::shared_ptr<TaskStatus> status) {
  return [this, status = std::move(status)](int percent) {
    if (closing_ || status->cancelled) throw Cancelled{};
    status->percent = percent;
  };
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
