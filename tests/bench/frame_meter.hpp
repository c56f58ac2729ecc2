#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <ctime>
#include <fstream>
#include <numeric>

#include "bench/allocation_count.hpp"
#include "support/headless.hpp"
#include "support/scratch_folder.hpp"

namespace sky::testing {

// The whole game in a window that nobody sees, with the cost of each frame to its main thread.
class FrameMeter {
 public:
  FrameMeter(Launch launch, WindowSize size) : arcade_(in_window(std::move(launch), size)) {
    arcade_.draw_complete();
    arcade_.start_devices();
    frames_.reserve(200'000);
  }
  FrameMeter(const FrameMeter&) = delete;
  FrameMeter& operator=(const FrameMeter&) = delete;
  ~FrameMeter() { arcade_.close(); }

  [[nodiscard]] Arcade& arcade() { return arcade_; }
  [[nodiscard]] std::string_view scene() { return arcade_.stack().top().name(); }

  // `first` counts as part of the frame.
  void frame(auto first) {
    const int allocated = allocations;
    const double began = thread_ms();
    first();
    arcade_.tick();
    arcade_.draw(1);
    arcade_.present();
    frames_.push_back({thread_ms() - began, allocations - allocated});
    // Frames follow without the wait in which the second thread would have caught up.
    if (!arcade_.display().sprites().complete()) SDL_Delay(12);
  }
  void frames(int count) {
    for (; count > 0; --count) frame([] {});
  }
  void forget() { frames_.clear(); }

  static void print_heading(std::string_view title) {
    fmt::print("\n{:<44}{:>8}{:>8}{:>8}{:>12}{:>6}\n", title, "median", "99%", "worst",
               "allocating", "MiB");
  }
  void report(std::string_view name) { print(name, frames_); }
  // The stretch of that many frames that cost most.
  void report_heaviest(std::string_view name, std::ptrdiff_t length) {
    const auto cost = [&](auto first) {
      return std::accumulate(first, first + length, 0.0,
                             [](double sum, Frame each) { return sum + each.ms; });
    };
    auto heaviest = frames_.begin();
    for (auto first = frames_.begin(); frames_.end() - first > length + 30; first += 30) {
      if (cost(first) > cost(heaviest)) heaviest = first;
    }
    print(name, {heaviest, heaviest + length});
  }

 private:
  struct Frame {
    double ms;
    int allocations;
  };

  Launch in_window(Launch launch, WindowSize size) {
    run_without_devices();
    if (launch.data_dir.empty()) launch.data_dir = folder_.path();
    launch.window = size;
    return launch;
  }

  static double thread_ms() {
    timespec now{};
    clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
    return static_cast<double>(now.tv_sec) * 1e3 + static_cast<double>(now.tv_nsec) / 1e6;
  }

  static int peak_resident_mib() {
    std::ifstream status("/proc/self/status");
    for (std::string word; status >> word && word != "VmHWM:";) {
    }
    int kib = 0;
    status >> kib;
    return kib / 1024;
  }

  static void print(std::string_view name, std::vector<Frame> frames) {
    std::ranges::sort(frames, {}, &Frame::ms);
    const auto allocating =
        std::ranges::count_if(frames, [](Frame each) { return each.allocations > 0; });
    fmt::print("{:<44}{:8.2f}{:8.2f}{:8.2f}{:11.1f}%{:6}\n", name, frames[frames.size() / 2].ms,
               frames[frames.size() * 99 / 100].ms, frames.back().ms,
               100.0 * static_cast<double>(allocating) / static_cast<double>(frames.size()),
               peak_resident_mib());
    std::fflush(stdout);
  }

  ScratchFolder folder_;
  Arcade arcade_;
  std::vector<Frame> frames_;
};

}  // namespace sky::testing
