#include "sky/scenes/game_scene.hpp"

#include "sky/modes/mode.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/game_over_scene.hpp"
#include "sky/scenes/play/pause_scene.hpp"

namespace sky {
namespace {

// Often enough that a crash loses under five seconds even at half speed.
constexpr int autosave_ticks = 2 * ticks_per_second;
constexpr int ticks_to_learn_controls = 20 * ticks_per_second;

}  // namespace

GameScene::GameScene(Services& services, std::unique_ptr<Run> run)
    : services_(&services),
      run_(std::move(run)),
      tapping_(services),
      first_run_(services.profile.total(name(), "ticks").sum < ticks_to_learn_controls),
      watched_(run_->tick() < run_->recorded_ticks()) {
  look_up_best_score();  // the viewer never enters it
}

std::string_view GameScene::name() const { return find_mode(run_->setup().mode)->game; }

void GameScene::enter() {
  on_top_ = true;
  if (!run_->marks().autopilot) {
    services_->settings.last_played.try_emplace(
        std::string(name()),
        GameChoice{run_->setup().mode, std::string(name_of(run_->setup().difficulty))});
  }
  look_up_best_score();
  services_->audio.duck(false);
  services_->audio.play_music(music());
}

void GameScene::look_up_best_score() {
  Board board = services_->profile.board_of(run_->replay());
  board.speed_percent = slowest_speed_percent();
  best_score_ = services_->profile.best(board);
}

std::optional<int> GameScene::best_so_far() const {
  const bool ranked = !watched_ && run_->marks().ranked();
  return ranked && best_score_ ? std::max(*best_score_, run_->score()) : best_score_;
}

void GameScene::leave() {
  save_progress();
  write_record();
}

Transition GameScene::tick(const SceneInput& input) {
  if (run_->finished()) return finish();
  const bool button_pressed = std::ranges::any_of(input.pointers, [this](const Pointer& pointer) {
    return pointer.pressed && on_pause_button(pointer);
  });
  if (pause_due_ || button_pressed || input.has(Command::pause)) {
    tapping_.forget();
    return pause();
  }
  tapping_.note(input);

  const std::optional<TickInput> controls =
      run_->marks().autopilot ? run_->pilot_input() : read_controls(input);
  if (counting_down()) {
    if (countdown_ticks_ % countdown_beat_ticks == 0) sound("countdown");
    if (--countdown_ticks_ == 0) sound("go");
    return Transition::stay();
  }
  if (!controls) {
    step_effects_only();
    return Transition::stay();
  }
  run_->marks().speed_percent = slowest_speed_percent();
  step(*controls);
  if (run_->finished()) return finish();
  if (run_->tick() % autosave_ticks == 0) save_progress();
  return Transition::stay();
}

Transition GameScene::interrupt() { return pause(); }

int GameScene::speed_percent() const {
  return counting_down() || run_->marks().autopilot ? 100 : services_->settings.speed_percent;
}

int GameScene::slowest_speed_percent() const {
  const RunMarks& marks = run_->marks();
  return std::min(marks.speed_percent, marks.autopilot ? 100 : services_->settings.speed_percent);
}

Replay GameScene::signed_replay() const {
  Replay replay = run_->replay();
  replay.player_name = services_->settings.player_name;
  return replay;
}

void GameScene::race(std::unique_ptr<Run> ghost) {
  ghost_ = std::move(ghost);
  ghost_->seek(run_->tick());
  keeps_seed_ = true;
}

std::optional<int> GameScene::score_to_beat() const {
  return ghost_ ? std::optional(ghost_->replay().result.score) : std::nullopt;
}

void GameScene::step(const TickInput& input) {
  run_->step(input);
  after_step();
}

bool GameScene::step_recorded() {
  if (!run_->step_recorded()) return false;
  after_step();
  return true;
}

void GameScene::step_effects_only() {
  world_moved_ = false;
  shake_pixels_ *= 0.85F;
  animate(false);
}

void GameScene::after_step() {
  if (ghost_) ghost_->step_recorded();
  world_moved_ = true;
  shake_pixels_ *= 0.85F;
  camera_x_ = mix(camera_x_, player_position().x - field_size().x / 2, 0.04F);
  animate(true);
  react();
  if (silent_) return;
  services_->audio.play_music(music());
  if (services_->trace_tick) services_->trace_tick(*run_);
}

void GameScene::seek(int tick) {
  run_->seek(tick);
  if (ghost_) ghost_->seek(run_->tick());
  world_moved_ = false;
  shake_pixels_ = 0;
  reset_effects();
}

void GameScene::resume() {
  if (run_->tick() == 0 || (!run_->marks().autopilot && wait_for_player())) return;
  countdown_ticks_ = 3 * countdown_beat_ticks;
}

void GameScene::take_over() {
  run_->take_over();
  run_->marks().practice = true;
  run_->marks().autopilot = false;
  stored_ = false;
  silent_ = false;
  hurried_ = false;
  world_moved_ = false;
  resume();
}

void GameScene::abandon() {
  if (std::exchange(stored_, true) || run_->tick() == 0) return;
  store_run(*services_, *run_);
}

std::unique_ptr<GameScene> GameScene::retry() {
  // A race that an update overtook cannot be run again, since its ghost flew by the old rules.
  if (run_->marks().old_rules && !run_->marks().practice) ghost_.reset();
  Replay fresh = ghost_ ? rematch_of(*services_, *run_) : retry_of(*services_, *run_, keeps_seed_);
  std::unique_ptr<GameScene> next = sibling(open_run(std::move(fresh)));
  next->keeps_seed_ = keeps_seed_;
  if (ghost_) next->race(std::move(ghost_));
  return next;
}

Transition GameScene::pause() {
  pause_due_ = false;
  on_top_ = false;
  world_moved_ = false;
  countdown_ticks_ = 0;
  save_progress();
  return Transition::push(make_pause_scene(*services_, *this));
}

Transition GameScene::finish() {
  on_top_ = false;
  stored_ = true;
  Standing standing = store_run(*services_, *run_);
  write_record();
  if (services_->trace_result) services_->trace_result(*run_);
  return Transition::push(make_game_over_scene(*services_, *this, std::move(standing)));
}

void GameScene::save_progress() {
  if (stored_ || run_->tick() == 0 || run_->marks().autopilot) return;
  services_->profile.suspend(*run_, ghost_ ? &ghost_->replay() : nullptr);
}

void GameScene::write_record() {
  if (recorder_) std::exchange(recorder_, nullptr)(signed_replay());
}

void GameScene::sound(std::string_view name, std::optional<float> x, int step) const {
  if (!silent_) services_->audio.play(name, {x ? 2 * *x / field_size().x - 1 : 0, step});
}

void GameScene::rumble(float strength, int ms) const {
  if (in_players_hands()) services_->input.rumble(strength, ms);
}

void GameScene::shake(float pixels) {
  if (services_->settings.shake) shake_pixels_ = std::clamp(pixels, shake_pixels_, 6.0F);
}

bool GameScene::on_pause_button(const Pointer& pointer) const {
  const Screen& screen = services_->screen;
  return layout(screen.area).pause_button().inset(-4).contains(screen.to_units(pointer.start));
}

}  // namespace sky
