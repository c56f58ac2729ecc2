#include "sky/app/loop.hpp"

#include <chrono>
#include <cstdlib>
#include <future>
#include <thread>

#include "sky/app/trace.hpp"

namespace sky {
namespace {

// Every file is written so as to survive a kill, which is better than a program that never ends.
void exit_unless(std::future<void> closed) {
  if (closed.wait_for(std::chrono::milliseconds(4500)) == std::future_status::ready) return;
  print_error_line("the data folder does not answer; the latest changes may not be saved");
  std::_Exit(exit_bad_file);
}

// MinGW's std::chrono::steady_clock can be the time of day, which jumps when it is set.
Nanoseconds steady_now() {
  const auto rate = static_cast<std::int64_t>(SDL_GetPerformanceFrequency());
  const auto count = static_cast<std::int64_t>(SDL_GetPerformanceCounter());
  return count / rate * nanoseconds_per_second + count % rate * nanoseconds_per_second / rate;
}

}  // namespace

Timing Timing::real() {
  return {
      .now = steady_now,
      .sleep_until =
          [](Nanoseconds time) {
            std::this_thread::sleep_for(std::chrono::nanoseconds(time - steady_now()));
          },
      .wait_for_event = [](int ms) { return SDL_WaitEventTimeout(nullptr, ms) == 1; },
  };
}

Loop::Loop(Arcade& arcade, Timing timing)
    : arcade_(&arcade), timing_(std::move(timing)), pacer_(ticks_per_second, 0) {
  arcade.order_sprites();  // they bake while the window system shows the window
  arcade.display().window().show();
  arcade.draw(1);
  arcade.present();
  arcade.start_devices();
  restart_pacing(timing_.now());
}

void Loop::run_frame() {
  if (arcade_->resting() && !wait_while_resting()) return;
  const FramePacer::Frame frame = pacer_.next(timing_.now());
  timing_.sleep_until(frame.start);

  const Scene* const top_before = &arcade_->stack().top();
  // After the sleep, so that the frame shows the latest input.
  bool on_another_display = false;
  for (SDL_Event event; SDL_PollEvent(&event) == 1;) {
    on_another_display |=
        event.type == SDL_WINDOWEVENT && event.window.event == SDL_WINDOWEVENT_DISPLAY_CHANGED;
    arcade_->handle(event);
  }
  // Not every change of rate has an event: Windows sends none when a laptop is unplugged.
  if (on_another_display || display_hz() != paced_hz_) restart_pacing(frame.start);
  if (frame.stalled) arcade_->interrupt();
  if (!arcade_->running()) return;

  const int ticks = arcade_->opening()
                        ? 0
                        : clock_.advance(frame.elapsed, arcade_->stack().top().speed_percent());
  for (int tick = 0; tick < ticks; ++tick) arcade_->tick();
  if (!arcade_->running() || !arcade_->visible()) return;
  const bool baked = arcade_->draw(clock_.blend());
  present();
  count_frame(frame.start);
  // Loading a scene, or baking for a new size of window, is not time to catch up on.
  if (baked || &arcade_->stack().top() != top_before) pacer_.skip_to(timing_.now());
}

void Loop::present() {
  const Nanoseconds began = timing_.now();
  arcade_->present();
  if (timing_.vsync) timing_.vsync();
  pacer_.presented(began, timing_.now());
}

bool Loop::wait_while_resting() {
  constexpr int pad_poll_ms = 25;
  constexpr int longest_rest_ms = 500;  // a failed save is reported no later than this
  bool woken = false;
  if (arcade_->services().input.has_pad()) {
    // With a pad attached, SDL's own waiting wakes every millisecond.
    timing_.sleep_until(timing_.now() + pad_poll_ms * (nanoseconds_per_second / 1000));
    woken = timing_.wait_for_event(0);
  } else {
    woken = timing_.wait_for_event(longest_rest_ms);
  }
  arcade_->catch_up();
  pacer_.skip_to(timing_.now());
  clock_ = {};
  return woken;
}

int Loop::display_hz() const {
  return timing_.display_hz ? timing_.display_hz() : arcade_->display().window().refresh_rate();
}

void Loop::restart_pacing(Nanoseconds from) {
  paced_hz_ = display_hz();
  pacer_ = FramePacer(frames_per_second_for(paced_hz_), from,
                      timing_.vsync || arcade_->display().graphics().atlas.on_gpu());
}

void Loop::count_frame(Nanoseconds start) {
  ++frames_counted_;
  const Nanoseconds span = start - counting_since_;
  if (span < nanoseconds_per_second / 2) return;
  if (span < nanoseconds_per_second) {
    arcade_->show_frame_rate(
        static_cast<int>((frames_counted_ * nanoseconds_per_second + span / 2) / span));
  }
  counting_since_ = start;
  frames_counted_ = 0;
}

int run_window(const Launch& launch) {
  std::jthread watchdog;
  std::promise<void> closed;  // broken, and so ready, once the arcade is gone
  Arcade arcade(launch);
  Loop loop(arcade, Timing::real());
  while (arcade.running()) loop.run_frame();
  SDL_HideWindow(&arcade.display().window().handle());
  watchdog = std::jthread(exit_unless, closed.get_future());
  return arcade.close();
}

}  // namespace sky
