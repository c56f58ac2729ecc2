// What frames cost the main thread, in milliseconds. Run it from the repository's root with one of:
// campaign, flappy, stress, screens, pacing. After that, "gpu" draws through OpenGL.

#include "bench/filled_profile.hpp"
#include "bench/frame_meter.hpp"
#include "shooter/edited_rules.hpp"
#include "sky/app/loop.hpp"
#include "sky/scenes/flappy/bird_picker.hpp"
#include "sky/scenes/flappy/party_lobby.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/menu/credits_scene.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/play/name_scene.hpp"
#include "sky/scenes/play/particles.hpp"
#include "sky/scenes/play/viewer_scene.hpp"
#include "sky/scenes/records/records_scene.hpp"
#include "sky/scenes/settings/settings_scene.hpp"
#include "sky/scenes/shooter/practice_scene.hpp"
#include "support/input_events.hpp"
#include "support/vsync_display.hpp"

namespace sky::testing {
namespace {

constexpr WindowSize full_hd{1920, 1080};
constexpr int ticks_per_minute = 60 * ticks_per_second;

void piloted_run(const RunSetup& setup, int most_ticks) {
  FrameMeter meter(launch_into(setup, {.autopilot = true}), full_hd);
  for (int tick = 0; tick < most_ticks && meter.scene() != "game-over"; ++tick) meter.frames(1);
  FrameMeter::print_heading(setup.mode + " on hard, 1920x1080");
  meter.report("whole run");
  meter.report_heaviest("heaviest five seconds", std::ptrdiff_t{5} * ticks_per_second);
}

// The stress stage under a steady fountain of sparks.
class StressScene final : public Scene {
 public:
  StressScene(std::unique_ptr<GameView> game, Rect area, int particles)
      : game_(std::move(game)), area_(area), sparks_per_tick_(particles / spark.life_ticks) {}

  [[nodiscard]] std::string_view name() const override { return "stress"; }
  Transition tick(const SceneInput& /*input*/) override {
    game_->step({}, {});
    particles_.tick();
    particles_.emit(spark, {210, 300}, {.count = sparks_per_tick_, .fastest = 4});
    return Transition::stay();
  }
  void draw(const Canvas& canvas, float blend) const override {
    game_->draw(canvas, area_, blend);
    const FieldLayout layout = game_->layout(area_);
    particles_.draw(canvas.placed({layout.field.x, layout.field.y}, layout.scale), blend);
  }

 private:
  static constexpr std::array<std::string_view, 1> spark_frames{"shooter/fx/spark"};
  static constexpr ParticleKind spark{
      .frames = spark_frames, .life_ticks = 50, .first_size = 1.2F, .last_size = 0.3F};

  std::unique_ptr<GameView> game_;
  Rect area_;
  int sparks_per_tick_;
  Particles particles_;
};

void stress() {
  FrameMeter::print_heading("stress stage, 1280x720");
  for (const auto& [difficulty, bullets] :
       {std::pair{Difficulty::easy, 500}, {Difficulty::normal, 5000}}) {
    FrameMeter meter({}, {1280, 720});
    Services& services = meter.arcade().services();
    const RunSetup setup{.mode = "shooter-campaign", .difficulty = difficulty};
    auto game = make_view(services, open_run(blank_replay(setup, shooter::stress_rules())));
    meter.arcade().stack().apply(Transition::push(
        std::make_unique<StressScene>(std::move(game), services.screen.area, 2 * bullets)));
    meter.frames(15 * ticks_per_second);
    meter.forget();
    meter.frames(10 * ticks_per_second);
    meter.report(fmt::format("{} bullets, {} particles", bullets, 2 * bullets));
  }
}

// Each line covers the frame that opens a screen and the second after it.
void every_screen(WindowSize size, int stored_runs) {
  FrameMeter::print_heading(
      fmt::format("{}x{}, {} stored runs", size.width, size.height, stored_runs));
  FrameMeter meter({.data_dir = folder_with(stored_runs)}, size);
  Arcade& arcade = meter.arcade();
  Services& services = arcade.services();
  const auto visit = [&](auto open) {
    meter.forget();
    meter.frame(open);
    meter.frames(ticks_per_second);
    meter.report(meter.scene());
  };
  const auto from_menu = [&](auto make) {
    visit([&] { arcade.stack().apply(Transition::home(make())); });
  };
  const auto press = [&](SDL_Scancode key) {
    arcade.handle(key_event(key, true));
    arcade.handle(key_event(key, false));
  };
  const RunSetup campaign{.mode = "shooter-campaign"};
  const RunSetup flappy{.mode = "flappy-arcade"};

  visit([] {});
  from_menu([&] { return make_settings_scene(services); });
  from_menu([&] { return make_records_scene(services); });
  from_menu([&] { return make_credits_scene(services); });
  from_menu([&] { return make_practice_scene(services, campaign); });
  from_menu([&] { return make_bird_picker(services, flappy); });
  from_menu([&] { return make_party_lobby(services, new_run(flappy)); });
  from_menu([&] { return play(services, new_run(campaign)); });
  visit([&] { press(SDL_SCANCODE_ESCAPE); });
  from_menu([&] { return play(services, new_run(flappy)); });
  Run& run = static_cast<PlayScene&>(arcade.stack().top()).run();
  visit([&] {
    press(SDL_SCANCODE_SPACE);
    while (meter.scene() != "game-over") arcade.tick();
  });
  visit([&] { arcade.stack().apply(Transition::push(make_name_scene(services, [] {}))); });
  from_menu([&] { return make_viewer_scene(services, open_run(run.replay())); });
  visit([&] { arcade.stack().apply(Transition::home()); });
  if (measured_renderer == Renderer::gpu) return;  // whose hidden window cannot be resized

  from_menu([&] { return play(services, new_run(campaign)); });
  meter.forget();
  meter.frame([&] {
    SDL_SetWindowSize(&arcade.display().window().handle(), size.width + 8, size.height + 8);
    for (SDL_Event event; SDL_PollEvent(&event) == 1;) arcade.handle(event);
  });
  meter.report("the frame after a resize");
}

// In simulated time: the two minutes after the loop has measured the display, and those seconds.
void vsync() {
  fmt::print("\n{:<10}{:>6}{:>10}{:>14}{:>8}{:>22}\n", "vsync", "queue", "bound ms", "worst lag ms",
             "uneven", "while measuring, ms");
  for (const double hz : {59.94, 60.05, 75.0, 144.0, 165.0}) {
    for (const std::size_t queue : {1U, 3U}) {
      VsyncDisplay display(hz, queue);
      display.run_for(0.1);
      const double at_first = display.run_for(2.4).worst_lag_ms;
      const VsyncDisplay::Figures figures = display.run_for(120);
      fmt::print("{:<10}{:6}{:10.1f}{:14.1f}{:8}{:22.1f}\n", hz, queue,
                 display.two_refreshes_and_a_tick_ms(), figures.worst_lag_ms, figures.uneven,
                 at_first);
    }
  }
}

// Real sleeps and real drawing, with the limiter set as for a display of that rate.
void pacing() {
  fmt::print("\n{:<10}{:>14}{:>18}{:>20}\n", "pacing", "median ms", "99% within ms",
             "scroll error ticks");
  for (const int hz : {60, 120, 144, 240}) {
    FrameMeter meter(launch_into({.mode = "flappy-arcade"}, {.autopilot = true}), {1024, 768});
    const Timing timing = Timing::real();
    FramePacer pacer(hz, timing.now());
    FrameClock clock;
    std::vector<double> intervals;
    std::vector<double> errors;
    std::vector<double> judder;
    Nanoseconds shown_at = 0;
    for (int count = 0; count < 4 * hz; ++count) {
      const FramePacer::Frame frame = pacer.next(timing.now());
      timing.sleep_until(frame.start);
      const float blend_before = clock.blend();
      const int ticks = clock.advance(frame.elapsed);
      for (int tick = 0; tick < ticks; ++tick) meter.arcade().tick();
      meter.arcade().draw(clock.blend());
      meter.arcade().present();
      const Nanoseconds before = std::exchange(shown_at, timing.now());
      if (count < hz) continue;
      intervals.push_back(static_cast<double>(shown_at - before) / 1e6);
      errors.push_back(std::abs(intervals.back() - 1000.0 / hz));
      judder.push_back(std::abs(as_float(ticks) + clock.blend() - blend_before -
                                as_float(ticks_per_second) / as_float(hz)));
    }
    for (std::vector<double>* figures : {&intervals, &errors, &judder}) std::ranges::sort(*figures);
    const std::size_t last_percent = errors.size() * 99 / 100;
    fmt::print("{:<10}{:14.3f}{:18.2f}{:20.3f}\n", fmt::format("{} Hz", hz),
               intervals[intervals.size() / 2], errors[last_percent], judder[last_percent]);
  }
}

}  // namespace
}  // namespace sky::testing

int main(int argc, char* argv[]) try {
  using namespace sky::testing;
  const std::string_view part = argc >= 2 ? argv[1] : "";
  if (argc >= 3 && argv[2] == std::string_view("gpu")) measured_renderer = Renderer::gpu;
  if (part == "campaign") {
    piloted_run({.mode = "shooter-campaign", .seed = 11, .difficulty = sky::Difficulty::hard},
                30 * ticks_per_minute);
  } else if (part == "flappy") {
    piloted_run({.mode = "flappy-arcade", .seed = 11, .difficulty = sky::Difficulty::hard},
                3 * ticks_per_minute);
  } else if (part == "stress") {
    stress();
  } else if (part == "screens") {
    every_screen({480, 360}, 0);
    every_screen(full_hd, 0);
    every_screen(full_hd, 100'000);
    every_screen({3840, 2160}, 0);
  } else if (part == "pacing") {
    pacing();
    vsync();
  } else {
    throw std::runtime_error("usage: frames campaign|flappy|stress|screens|pacing [gpu]");
  }
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
