#pragma once

#include <fmt/format.h>

#include <algorithm>
#include <chrono>
#include <ctime>
#include <fstream>
#include <numeric>
#include <thread>

#include "bench/allocation_count.hpp"
#include "support/headless.hpp"
#include "support/scratch_folder.hpp"

namespace sky::testing {

inline Renderer measured_renderer = Renderer::software;

// The whole game in a window that nobody sees, with the cost of each frame to its main thread.
class FrameMeter {
 public:
  FrameMeter(Launch launch, WindowSize size) : arcade_(in_window(std::move(launch), size)) {
    arcade_.draw(1);
    arcade_.present();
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
    Graphics& graphics = arcade_.display().graphics();
    const int allocated = allocations;
    const std::uint64_t pages = graphics.atlas.pages_made();
    const double began = thread_ms();
    const auto began_by_clock = std::chrono::steady_clock::now();
    first();
    if (!arcade_.opening()) arcade_.tick();
    arcade_.draw(1);
    const int allocated_before_driver = allocations;
    arcade_.present();
    const std::chrono::duration<double, std::milli> taken =
        std::chrono::steady_clock::now() - began_by_clock;
    frames_.push_back(
        {.cpu_ms = thread_ms() - began,
         .taken_ms = taken.count(),
         .allocates = (graphics.atlas.on_gpu() ? allocated_before_driver : allocations) > allocated,
         .draw_calls = graphics.draw_calls(),
         .new_textures = graphics.atlas.pages_made() - pages,
         .dark = arcade_.opening()});
    // The baker gets the time that it would have between frames, when it has any use for it.
    if (graphics.sprites.deferred() > 0 || arcade_.opening()) {
      std::this_thread::sleep_until(began_by_clock + std::chrono::microseconds(16'667));
    }
  }
  void frames(int count) {
    for (; count > 0; --count) frame([] {});
  }
  void forget() { frames_.clear(); }

  static void print_heading(std::string_view title) {
    fmt::print("\n{:<44}{:>8}{:>8}{:>8}{:>12}{:>7}{:>10}{:>6}{:>6}\n", title, "median", "99%",
               "worst", "allocating", "calls", "textures", "dark", "MiB");
  }
  void report(std::string_view name) { print(name, frames_); }
  // The stretch of that many frames that cost most.
  void report_heaviest(std::string_view name, std::ptrdiff_t length) {
    const auto cost = [&](auto first) {
      return std::accumulate(first, first + length, 0.0,
                             [](double sum, Frame each) { return sum + each.cpu_ms; });
    };
    auto heaviest = frames_.begin();
    for (auto first = frames_.begin(); frames_.end() - first > length + 30; first += 30) {
      if (cost(first) > cost(heaviest)) heaviest = first;
    }
    print(name, {heaviest, heaviest + length});
  }

 private:
  struct Frame {
    double cpu_ms;
    double taken_ms;  // with any wait for the baker
    bool allocates;
    int draw_calls;
    std::uint64_t new_textures;
    bool dark;
  };

  Launch in_window(Launch launch, WindowSize size) {
    run_without_devices(measured_renderer);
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
    const auto percentile = [&](auto figure, std::size_t percent) {
      std::ranges::sort(frames, {}, figure);
      return frames[(frames.size() - 1) * percent / 100].*figure;
    };
    std::uint64_t textures = 0;
    for (const Frame& each : frames) textures += each.new_textures;
    const double allocating = static_cast<double>(std::ranges::count_if(frames, &Frame::allocates));
    fmt::print("{:<44}{:8.2f}{:8.2f}{:8.2f}{:11.1f}%{:7}{:10}{:6}{:6}\n", name,
               percentile(&Frame::cpu_ms, 50), percentile(&Frame::taken_ms, 99),
               percentile(&Frame::taken_ms, 100),
               100 * allocating / static_cast<double>(frames.size()),
               percentile(&Frame::draw_calls, 50), textures,
               std::ranges::count_if(frames, &Frame::dark), peak_resident_mib());
    std::fflush(stdout);
  }

  ScratchFolder folder_;
  Arcade arcade_;
  std::vector<Frame> frames_;
};

}  // namespace sky::testing
