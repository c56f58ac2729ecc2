#include "sky/app/arcade.hpp"

#include <future>
#include <random>

#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/platform/assets.hpp"
#include "sky/run/replay_file.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/loading_scene.hpp"
#include "sky/scenes/menu/menu_scene.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/play/viewer_scene.hpp"
#include "sky/scenes/words.hpp"

namespace sky {
namespace {

Window::Options window_options(const Launch& launch, const Settings& settings) {
  Window::Options options{
      .title = "Sky Arcade", .saved = settings.window, .fullscreen = settings.fullscreen};
  if (launch.window) options.size = SDL_Point{launch.window->width, launch.window->height};
  options.maximised = settings.maximised && !launch.window;
  return options;
}

}  // namespace

Arcade::Arcade(const Launch& launch)
    : keeper_(launch),
      profile_(launch.data_dir, shipped_rules(), {.now_ms = launch.now_ms}),
      display_(window_options(launch, keeper_.settings())),
      services_{{keeper_.settings(), input_, audio_, display_.graphics().font,
                 Strings(keeper_.settings().language)},
                profile_,
                launch.data_dir,
                Rng(launch.seeds_from.value_or(std::random_device{}()))},
      stack_([this, tracing = launch.trace](const Scene& top) {
        if (tracing) trace_.print(scene_line(top.name()));
      }),
      keeps_window_place_(!launch.window),
      fullscreen_(keeper_.settings().fullscreen),
      day_and_revision_(profile_.today(), 0) {
  fit_to_window();
  apply_settings();
  services_.log_failure = print_error_line;
  if (launch.trace) {
    services_.trace_tick = [this](const Run& run) { trace_.print(tick_line(run)); };
    // A program may end the game on reading this line, so the score must be on disk by then.
    services_.trace_result = [this](const Run& run) { trace_.hold(result_line(run)); };
  }
  for (const SettingsProblem& problem : keeper_.problems()) {
    constexpr std::array kinds{"bad_value", "set_aside", "unreadable"};
    services_.report_failure(
        Phrase("settings_problem.{}", kinds.at(static_cast<std::size_t>(problem.kind))),
        problem.error);
  }
  open_first_scene(launch);
}

void Arcade::open_first_scene(const Launch& launch) {
  stack_.underlay(make_menu_scene(services_));
  if (launch.play) {
    std::unique_ptr<PlayScene> game = play(services_, open_run(*launch.play));
    game->keeps_seed = launch.seed_chosen;
    if (launch.record) {
      game->record_with([this, path = *launch.record](const Replay& run) { record(path, run); });
    }
    stack_.apply(Transition::push(std::move(game)));
  } else if (launch.watch) {
    open_replay(*launch.watch, [this] { exit_status_ = exit_bad_file; });
  } else {
    if (launch.error) exit_status_ = exit_bad_file;
    stack_.apply(Transition::home());
  }
  if (launch.error) {
    services_.show_failure("notice.cannot_open", *launch.error);
  }
  stack_.skip_fade();
}

void Arcade::open_replay(const std::string& path, std::function<void()> failed) {
  auto load = [path](const ProgressListener& progress) {
    return LoadedRun{load_verified_replay(path, shipped_rules(), progress)};
  };
  auto watch = [this](LoadedRun loaded) {
    const Strings& strings = services_.strings;
    const Replay& replay = loaded.run->replay();
    const Phrase score = grouped(replay.result.score);
    services_.notices.show({std::string(strings.format("viewer.verified", std::string_view(score))),
                            std::string(replay_words(strings, replay)), "check", theme::good});
    return Transition::home(make_viewer_scene(services_, std::move(loaded.run)));
  };
  stack_.apply(Transition::push(make_loading_scene(
      services_, {load, watch, "loading.replay", "notice.cannot_open", std::move(failed)})));
}

void Arcade::record(const std::string& path, const Replay& replay) {
  const auto check = [this](std::future<void>& saved) {
    const bool written = services_.attempt("notice.cannot_record", [&] { saved.get(); });
    if (!written) exit_status_ = exit_bad_file;
  };
  services_.tasks.start([path, replay] { save_replay(path, replay); }, check);
}

void Arcade::handle(const SDL_Event& event) {
  input_.handle(event);
  audio_.handle(event);
  switch (event.type) {
    case SDL_QUIT:
      stack_.apply(Transition::quit());
      break;
    case SDL_WINDOWEVENT:
      handle_window(event.window);
      break;
    case SDL_RENDER_DEVICE_RESET:  // no picture is a render target, so their reset loses nothing
      display_.graphics().forget_pictures();
      break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const Owned<char, SDL_free> dropped(event.drop.file);
      if (event.type == SDL_DROPFILE && running()) {
        interrupt();
        open_replay(dropped.get());
      }
      [[fallthrough]];
    }
    case SDL_KEYDOWN:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_FINGERDOWN:
    case SDL_JOYBUTTONDOWN:
      unfocused_ticks_.reset();
      break;
    default:
      break;
  }
}

void Arcade::handle_window(const SDL_WindowEvent& event) {
  switch (event.event) {
    case SDL_WINDOWEVENT_SIZE_CHANGED:
      fit_to_window();
      display_.graphics().repaint_all();
      [[fallthrough]];
    case SDL_WINDOWEVENT_MOVED:
      remember_window();
      break;
    case SDL_WINDOWEVENT_MINIMIZED:
      minimised_ = true;
      break;
    case SDL_WINDOWEVENT_RESTORED:
    case SDL_WINDOWEVENT_MAXIMIZED:
      remember_window();
      minimised_ = false;
      break;
    case SDL_WINDOWEVENT_FOCUS_GAINED:
      unfocused_ticks_.reset();
      [[fallthrough]];
    case SDL_WINDOWEVENT_EXPOSED:
      minimised_ = false;
      break;
    case SDL_WINDOWEVENT_FOCUS_LOST:
      unfocused_ticks_ = 0;
      break;
    default:
      break;
  }
}

void Arcade::remember_window() {
  if (!keeps_window_place_ || fullscreen_) return;
  Settings& settings = keeper_.settings();
  settings.maximised = display_.window().maximised().value_or(settings.maximised);
  if (const auto place = display_.window().place()) settings.window = place;
}

void Arcade::tick() {
  if (!running()) return;
  catch_up();
  if (input_.take_interruption()) interrupt();
  if (input_.take_fullscreen_toggle()) keeper_.settings().fullscreen = !fullscreen_;
  stack_.tick(input_.take());
  const bool playing = running() && stack_.top().form() == nullptr;
  services_.notices.tick(playing);
  input_.update_cursor(playing);
  // Desktops do not count a gamepad as someone being there.
  display_.window().keep_screen_awake(playing && input_.has_pad());
  if (unfocused_ticks_) ++*unfocused_ticks_;
  if (keeper_.take_change()) apply_settings();
  if (keeper_.due()) keeper_.save(services_);
}

void Arcade::interrupt() {
  if (running()) stack_.apply(stack_.top().interrupt());
}

void Arcade::compose(float blend) {
  const Canvas canvas = display_.begin_frame();
  const Rect area = services_.screen.area;
  stack_.draw(canvas, area, blend);
  services_.notices.draw(canvas, services_);
  if (keeper_.settings().show_frame_rate) {
    // In the strip that screens leave free below their buttons, and between the gauges.
    canvas.text(Phrase("{} fps", frame_rate_), {area.centre().x, area.bottom() - 7},
                theme::caption.in(theme::good).centred().outlined());
  }
}

void Arcade::order_sprites() {
  compose(1);
  display_.sprites().send_orders();
}

bool Arcade::draw(float blend) {
  Graphics& graphics = display_.graphics();
  compose(blend);
  opening_ = (stack_.take_ground_change() || opening_) && !graphics.sprites.complete();
  const bool waits = !opening_ && !graphics.sprites.complete();
  if (opening_) {
    graphics.batch.keep_first(0);
    Canvas(graphics).fill(graphics.batch.clip(), night);
  }
  // More than once, since a part that waited for its large sprites may now want its small ones.
  while (waits && !graphics.sprites.complete()) {
    graphics.sprites.finish(Sprites::Urgency::now);
    compose(blend);
  }
  display_.end_frame();
  return waits;
}

void Arcade::present() { SDL_RenderPresent(&display_.window().renderer()); }

void Arcade::start_devices() {
  display_.window().show_icon();
  input_.start_pads();
  audio_.start();  // last: it starts an SDL subsystem on another thread
}

int Arcade::close() {
  stack_.apply(Transition::quit());
  services_.tasks.cancel_simulations();
  services_.tasks.finish();
  keeper_.take_change();
  keeper_.save(services_);
  services_.tasks.finish();
  profile_.wait_until_written();
  catch_up();
  return exit_status_;
}

bool Arcade::resting() const {
  if (!input_.quiet() || keeper_.settling() || !services_.tasks.idle() || trace_.holding()) {
    return false;
  }
  // In the background even the menu's pilots stop, once any pause screen has slid in.
  const bool unwatched = unfocused_ticks_ > ticks_per_second;
  if (minimised_) return true;
  return !opening_ && (unwatched || (stack_.still() && services_.notices.waiting().empty()));
}

void Arcade::fit_to_window() {
  const Window& window = display_.window();
  services_.screen = Screen::of(window.pixels());
  input_.set_window_size(window.size(), window.pixels());
}

void Arcade::apply_settings() {
  const Settings& settings = keeper_.settings();
  if (settings.language != services_.strings.language()) {
    services_.strings = Strings(settings.language);
  }
  display_.window().set_title(std::string(services_.strings("language.title")));
  if (std::exchange(fullscreen_, settings.fullscreen) != settings.fullscreen) {
    display_.window().set_fullscreen(fullscreen_);
  }
  input_.apply(settings);
  audio_.set_volumes(settings.mute ? 0 : settings.music_percent,
                     settings.mute ? 0 : settings.effects_percent);
}

void Arcade::catch_up() {
  services_.tasks.collect();
  report_profile_problems();
  if (trace_.holding() && profile_.written() && services_.tasks.idle()) trace_.release();
  const std::pair now(profile_.today(), profile_.revision());
  const bool stale = std::exchange(day_and_revision_, now) != now;
  if (!(std::exchange(services_.records_changed, false) || stale) || !running()) return;
  stack_.top().reload();
  if (unfocused_ticks_) unfocused_ticks_ = 0;  // so that it is drawn
}

void Arcade::report_profile_problems() {
  constexpr std::array kinds{"rescued", "damaged", "newer", "locked", "cannot_read", "cannot_save"};
  while (const std::optional<ProfileProblem> problem = profile_.next_problem()) {
    services_.report_failure(
        Phrase("profile_problem.{}", kinds.at(static_cast<std::size_t>(problem->kind))),
        problem->error);
  }
}

}  // namespace sky
