#include "sky/app/arcade.hpp"

#include <future>
#include <random>

#include "sky/app/trace.hpp"
#include "sky/core/file_error.hpp"
#include "sky/core/replay_file.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/platform/assets.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/menu_scene.hpp"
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

// Right unless the display is scaled, or no longer has room for the window.
std::optional<SDL_Point> likely_pixels(const Window::Options& options) {
  if (options.fullscreen || options.maximised) return std::nullopt;
  if (options.size || !options.saved) return options.size;
  constexpr int largest_likely_side = 4096;  // the file may have been edited
  const SDL_Point saved{options.saved->width, options.saved->height};
  return std::max(saved.x, saved.y) <= largest_likely_side ? std::optional(saved) : std::nullopt;
}

}  // namespace

Arcade::Arcade(const Launch& launch)
    : keeper_(launch),
      profile_(launch.data_dir, shipped_rules()),
      services_{{keeper_.settings(), input_, audio_, Strings(keeper_.settings().language), {}},
                profile_,
                launch.data_dir,
                Rng(launch.seeds_from.value_or(std::random_device{}()))},
      stack_([this](const Scene& top) { trace(top); }),
      keeps_window_place_(!launch.window),
      fullscreen_(keeper_.settings().fullscreen) {
  // Opening a window takes about as long as making the first picture, so they go side by side.
  const Window::Options options = window_options(launch, keeper_.settings());
  const std::optional<SDL_Point> guess = likely_pixels(options);
  auto prepared = std::async(std::launch::async, [&] { prepare_first_scene(launch, guess); });
  display_.open_window(options);
  prepared.get();

  input_.start_keyboard();
  fit_to_window();
  apply_settings();
  const SDL_Point pixels = display_.window().pixels();
  if (!guess || guess->x != pixels.x || guess->y != pixels.y) {
    display_.forget_pictures();
    stack_.top().enter();  // which lays it out again
    rehearse(pixels);
  }
  display_.hand_pictures_to_window();
  tracing_scenes_ = launch.trace;
  trace(stack_.top());
}

// On a second thread, and so without a word to SDL's video or events.
void Arcade::prepare_first_scene(const Launch& launch, std::optional<SDL_Point> pixels) {
  services_.screen = Screen::of(pixels.value_or(smallest_window));
  services_.log_failure = print_error_line;
  if (launch.trace) {
    services_.trace_tick = print_tick_line;
    // A program may end the game on reading this line, so the score must be on disk by then.
    services_.trace_result = [this](const Run& run) {
      profile_.wait_until_written();
      print_result_line(run);
    };
  }
  for (const SettingsProblem& problem : keeper_.problems()) {
    constexpr std::array kinds{"bad_value", "set_aside", "unreadable"};
    services_.report_failure(
        Phrase("settings_problem.{}", kinds.at(static_cast<std::size_t>(problem.kind))),
        problem.message);
  }
  input_.apply(keeper_.settings());
  open_first_scene(launch);
  if (pixels) rehearse(*pixels);
}

void Arcade::rehearse(SDL_Point pixels) {
  stack_.draw(display_.begin_rehearsal(pixels), services_.screen.area, 1);
}

void Arcade::trace(const Scene& top) const {
  if (tracing_scenes_) print_scene_line(top.name());
}

void Arcade::open_first_scene(const Launch& launch) {
  stack_.underlay(make_menu_scene(services_));
  if (launch.play) {
    std::unique_ptr<GameScene> game = make_game_scene(services_, open_run(*launch.play));
    if (launch.seed_chosen) game->keep_seed_on_retry();
    if (launch.record) {
      game->record_with([this, path = *launch.record](const Replay& run) { record(path, run); });
    }
    stack_.apply(Transition::push(std::move(game)));
  } else if (!launch.watch || !open_replay(*launch.watch)) {
    if (launch.watch || launch.error) exit_status_ = exit_bad_file;
    stack_.apply(Transition::home());
  }
  if (launch.error) {
    services_.show_failure("notice.cannot_open", *launch.error);
  }
  stack_.skip_fade();
}

bool Arcade::open_replay(std::string_view path) {
  try {
    std::unique_ptr<Run> run = load_verified_replay(path);
    run->marks().edited_rules |= !profile_.has_shipped_rules(*run);
    const Strings& strings = services_.strings;
    services_.notices.show(
        {std::string(strings.format("viewer.verified", std::string_view(grouped(run->score())))),
         std::string(replay_words(strings, run->replay())), "check", theme::good});
    stack_.apply(Transition::home(watch_replay(services_, std::move(run))));
    return true;
  } catch (const FileError& error) {
    services_.report_failure("notice.cannot_open", error.what());
    return false;
  }
}

void Arcade::record(std::string_view path, const Replay& replay) {
  if (!display_.has_window()) return;  // nothing was played, so an older file stays
  try {
    save_replay(path, replay);
  } catch (const FileError& error) {
    services_.report_failure("notice.cannot_record", error.what());
    exit_status_ = exit_bad_file;
  }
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
      display_.forget_pictures();
      break;
    case SDL_DROPFILE:
    case SDL_DROPTEXT: {
      const Owned<char, SDL_free> dropped(event.drop.file);
      if (event.type == SDL_DROPFILE && running()) open_replay(dropped.get());
      [[fallthrough]];
    }
    case SDL_KEYDOWN:
    case SDL_MOUSEBUTTONDOWN:
    case SDL_FINGERDOWN:
    case SDL_CONTROLLERBUTTONDOWN:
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
  if (input_.take_interruption()) interrupt();
  if (input_.take_fullscreen_toggle()) keeper_.settings().fullscreen = !fullscreen_;
  stack_.tick(input_.take());
  const bool playing = running() && stack_.top().form() == nullptr;
  services_.notices.tick(playing);
  // Desktops do not count a gamepad as someone being there.
  display_.window().keep_screen_awake(playing && input_.has_pad());
  if (unfocused_ticks_) ++*unfocused_ticks_;
  report_profile_problems();
  if (keeper_.take_change()) apply_settings();
  if (keeper_.due()) save_settings();
}

void Arcade::interrupt() {
  if (running()) stack_.apply(stack_.top().interrupt());
}

void Arcade::draw(float blend) {
  const Canvas canvas = display_.begin_frame();
  const Rect area = services_.screen.area;
  stack_.draw(canvas, area, blend);
  services_.notices.draw(canvas, services_);
  if (keeper_.settings().show_frame_rate) {
    // In the strip that screens leave free below their buttons, and between the gauges.
    canvas.text(Phrase("{} fps", frame_rate_), {area.centre().x, area.bottom() - 7},
                theme::outlined(13, theme::good));
  }
  display_.end_frame();
}

void Arcade::draw_complete() {
  draw(1);
  if (display_.sprites().complete()) return;
  display_.sprites().finish();
  draw(1);
}

void Arcade::present() { SDL_RenderPresent(&display_.window().renderer()); }

void Arcade::start_devices() {
  display_.window().show_icon();
  input_.start_pads();
  audio_.start();  // last: it starts an SDL subsystem on another thread
}

int Arcade::close() {
  stack_.apply(Transition::quit());
  keeper_.take_change();
  if (keeper_.unsaved() || keeper_.last_save_failed()) save_settings();
  profile_.wait_until_written();
  report_profile_problems();
  return exit_status_;
}

bool Arcade::resting() const {
  if (!input_.quiet() || keeper_.unsaved()) return false;
  // In the background even the menu's pilots stop, once any pause screen has slid in.
  const bool unwatched = unfocused_ticks_ > ticks_per_second;
  if (minimised_) return true;
  return display_.sprites().complete() &&
         (unwatched || (stack_.still() && services_.notices.waiting().empty()));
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

void Arcade::save_settings() {
  try {
    keeper_.save();
  } catch (const FileError& error) {
    services_.report_failure("notice.cannot_save_settings", error.what());
  }
}

void Arcade::report_profile_problems() {
  constexpr std::array kinds{"damaged", "newer", "cannot_read", "cannot_save"};
  while (const std::optional<ProfileProblem> problem = profile_.next_problem()) {
    services_.report_failure(
        Phrase("profile_problem.{}", kinds.at(static_cast<std::size_t>(problem->kind))),
        problem->file + ": " + problem->cause);
  }
}

}  // namespace sky
