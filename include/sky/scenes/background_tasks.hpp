#pragma once

#include <atomic>
#include <functional>
#include <future>
#include <memory>
#include <vector>

#include "sky/profile/records.hpp"

namespace sky {

// How far a long simulation has got. Its own thread and the main one share it.
struct TaskStatus {
  std::atomic<int> percent = 0;
  std::atomic<bool> cancelled = false;
};

// Work that the window must not wait for: writing a file, or simulating a whole run.
class BackgroundTasks {
 public:
  BackgroundTasks() = default;
  BackgroundTasks(const BackgroundTasks&) = delete;
  BackgroundTasks& operator=(const BackgroundTasks&) = delete;
  ~BackgroundTasks() { cancel_simulations(); }

  // Runs `work` on a thread of its own. `collect` later hands `done` a future that holds what it
  // returned or threw, unless it was cancelled.
  template <class Work, class Done>
  void start(Work work, Done done) {
    const auto result = std::make_shared<std::future<decltype(work())>>(
        std::async(std::launch::async, std::move(work)));
    tasks_.push_back({[result](std::chrono::milliseconds patience) {
                        return result->wait_for(patience) == std::future_status::ready;
                      },
                      [result, done = std::move(done)] { done(*result); }});
  }
  // The same for a simulation, which reports to `status` and stops once that is cancelled.
  void load(RunLoader loader, std::shared_ptr<TaskStatus> status,
            std::function<void(std::future<LoadedRun>&)> done);

  void collect();
  // Waits for every task, and collects it.
  void finish();
  void cancel_simulations() { closing_ = true; }
  [[nodiscard]] bool idle() const { return tasks_.empty(); }

 private:
  struct Task {
    std::function<bool(std::chrono::milliseconds)> ends_within;
    std::function<void()> hand_over;
  };

  std::atomic<bool> closing_ = false;
  std::vector<Task> tasks_;
};

}  // namespace sky
