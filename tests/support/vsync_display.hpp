#pragma once

#include <deque>

#include "sky/app/loop.hpp"
#include "sky/core/rng.hpp"
#include "support/headless.hpp"
#include "support/scratch_folder.hpp"

namespace sky::testing {

// The real loop before a stand-in display, in simulated time. Each refresh shows the oldest frame
// in its queue, and presenting blocks while that is full.
class VsyncDisplay {
 public:
  struct Figures {
    double worst_lag_ms = 0;  // from just after a tick read the input to the next one's showing
    int refreshes = 0;
    int uneven = 0;  // refreshes that moved the picture by over a tenth more or less than is due
  };

  // With a queue of 0, presenting waits until its own frame shows.
  VsyncDisplay(double hz, std::size_t queue_length) : queue_length_(queue_length) {
    set_rate(hz);
    run_without_devices();
    arcade_.emplace(Launch{.window = WindowSize{480, 360}, .data_dir = folder_.path()});
    arcade_->stack().apply(Transition::push(std::make_unique<Probe>(*this)));
    loop_.emplace(*arcade_, Timing{.now = [this] { return now_; },
                                   .sleep_until = [this](Nanoseconds time) { wake_at(time); },
                                   .display_hz = [this] { return static_cast<int>(hz_); },
                                   .vsync = [this] { present(); }});
  }
  VsyncDisplay(const VsyncDisplay&) = delete;
  VsyncDisplay& operator=(const VsyncDisplay&) = delete;
  ~VsyncDisplay() { arcade_->close(); }

  void set_rate(double hz) { hz_ = hz; }
  // The bound on lag that the game keeps to.
  [[nodiscard]] double two_refreshes_and_a_tick_ms() const { return 2000 / hz_ + 1000.0 / 60; }
  void hold_up(Nanoseconds time) { now_ += time; }

  Figures run_for(double seconds) {
    figures_ = {};
    for (const Nanoseconds end = now_ + std::llround(seconds * 1e9); now_ < end;) {
      loop_->run_frame();
    }
    return figures_;
  }

  Nanoseconds frame_cost = 500'000;
  int latest_waking_us = 150;  // after a sleep or a block

 private:
  struct Frame {
    double moment = 0;                               // in ticks
    std::optional<Nanoseconds> input_waiting_since;  // if it is the first to show a tick
  };
  struct Probe final : Scene {
    explicit Probe(VsyncDisplay& owner) : display(&owner) {}
    [[nodiscard]] std::string_view name() const override { return "probe"; }
    Transition tick(const SceneInput& /*input*/) override {
      ++ticks;
      std::optional<Nanoseconds>& since = display->drawn_.input_waiting_since;
      since = since.value_or(ticked_at);
      ticked_at = display->now_;
      return Transition::stay();
    }
    void draw(const Canvas& /*canvas*/, float blend) const override {
      display->drawn_.moment = ticks + double{blend};
      display->now_ += display->frame_cost;
    }
    VsyncDisplay* display;
    int ticks = 0;
    Nanoseconds ticked_at = 0;
  };

  void wake_at(Nanoseconds time) {
    if (time > now_) now_ = time + Nanoseconds{1000} * dice_.between(0, latest_waking_us);
  }
  void present() {
    refresh_until_now();
    queue_.push_back(std::exchange(drawn_, {}));
    while (queue_.size() > queue_length_) {
      wake_at(std::llround(next_refresh_) + 1);
      refresh_until_now();
    }
  }
  void refresh_until_now() {
    for (; next_refresh_ <= static_cast<double>(now_); next_refresh_ += 1e9 / hz_) {
      const Frame frame = queue_.empty() ? Frame{shown_moment_} : queue_.front();
      if (!queue_.empty()) queue_.pop_front();
      const double moved = frame.moment - std::exchange(shown_moment_, frame.moment);
      ++figures_.refreshes;
      if (std::abs(moved * hz_ / ticks_per_second - 1) > 0.1) ++figures_.uneven;
      if (!frame.input_waiting_since) continue;
      const double lag_ms = (next_refresh_ - static_cast<double>(*frame.input_waiting_since)) / 1e6;
      figures_.worst_lag_ms = std::max(figures_.worst_lag_ms, lag_ms);
    }
  }

  double hz_ = 0;
  std::size_t queue_length_;
  Rng dice_{1};
  Nanoseconds now_ = 0;
  double next_refresh_ = 3e6;
  std::deque<Frame> queue_;
  Frame drawn_;
  double shown_moment_ = 0;
  Figures figures_;
  ScratchFolder folder_;
  std::optional<Arcade> arcade_;
  std::optional<Loop> loop_;
};

}  // namespace sky::testing
