#include "sky/scenes/play/play_scene.hpp"

#include "sky/scenes/games.hpp"
#include "sky/scenes/play/game_over_scene.hpp"
#include "sky/scenes/play/pause_scene.hpp"
#include "sky/scenes/words.hpp"
#include "sky/ui/theme.hpp"

namespace sky {
namespace {

// Often enough that a crash loses under five seconds even at half speed.
constexpr int autosave_ticks = 2 * ticks_per_second;
constexpr int countdown_beat_ticks = 24;

void draw_marks(const Canvas& canvas, const UiContext& context, const FieldLayout& layout,
                const RunMarks& run_marks) {
  const Rect area = layout.area;
  const Phrase marks = marks_words(context.strings, run_marks);
  const float height = context.line_height(theme::caption) + space::sm;
  // One fits under the pause button. More go below any card in that margin.
  const bool several = std::string_view(marks).contains(dot);
  float top = area.y + (several && layout.roomy() ? 200.0F : 66.0F);
  for (std::string_view rest = marks; !rest.empty(); top += height + space::xs) {
    const std::string_view mark = rest.substr(0, rest.find(dot));
    rest.remove_prefix(std::min(rest.size(), mark.size() + dot.size()));
    const float width = context.text_width(mark, theme::caption) + 2 * space::sm;
    const Rect tag{area.right() - 10 - width, top, width, height};
    canvas.plate(tag, theme::glass);
    canvas.text(mark, tag.centre(), context.enlarged(theme::caption.in(theme::text).centred()));
  }
}

void draw_countdown(const Canvas& canvas, Rect area, int ticks_left) {
  const int beat = (ticks_left - 1) / countdown_beat_ticks + 1;
  const float age = as_float(beat * countdown_beat_ticks - ticks_left);
  const Point at{area.centre().x, area.h * 0.36F - 16 * (1 - ease_out(age, 8))};
  // On a dial, since a bare number looks like Flappy Bird's score.
  canvas.plate(Rect::around(at, 112, 112),
               {night.faded(0.6F), night.faded(0.6F), theme::gold, 56, 4});
  canvas.text(Phrase("{}", beat), at, theme::giant.in(theme::gold));
}

}  // namespace

PlayScene::PlayScene(Services& services, std::unique_ptr<GameView> view,
                     std::unique_ptr<Controls> controls)
    : services_(&services),
      view_(std::move(view)),
      controls_(controls ? std::move(controls) : screens_of(run()).make_controls(services, *view_)),
      tapping_(services) {}

std::string_view PlayScene::name() const { return game_of(run().setup().mode).id; }

void PlayScene::enter() {
  if (!run().marks().autopilot) {
    services_->settings.last_played.try_emplace(
        std::string(name()),
        GameChoice{run().setup().mode, std::string(name_of(run().setup().difficulty))});
  }
  reload();
  services_->audio.duck(false);
  services_->audio.play_music(view_->music());
}

void PlayScene::reload() {
  Board board = services_->profile.board_of(run().replay());
  board.speed_percent = marks().speed_percent;
  view_->show_best(services_->profile.best(board), run().marks().ranked());
}

void PlayScene::leave() {
  save_progress();
  write_record();
}

Transition PlayScene::tick(const SceneInput& input) {
  if (run().finished()) return finish();
  const bool button_pressed = std::ranges::any_of(input.pointers, [this](const Pointer& pointer) {
    return pointer.pressed && on_pause_button(services_->screen, pointer);
  });
  if (state_ == State::pause_due || button_pressed || input.has(Command::pause)) {
    tapping_.forget();
    return pause();
  }
  tapping_.note(input);

  const std::optional<TickInput> held =
      run().marks().autopilot ? run().pilot_input() : controls_->read(input, countdown_ticks_ > 0);
  if (countdown_ticks_ > 0) {
    if (countdown_ticks_ % countdown_beat_ticks == 0) feedback().sound("countdown");
    if (--countdown_ticks_ == 0) feedback().sound("go");
    return Transition::stay();
  }
  if (!held) {
    view_->step_effects(feedback());
    return Transition::stay();
  }
  run().marks().speed_percent = marks().speed_percent;
  view_->step(*held, feedback());
  if (run().finished()) return finish();
  if (run().tick() % autosave_ticks == 0) save_progress();
  return Transition::stay();
}

void PlayScene::draw(const Canvas& canvas, float blend) const {
  const Rect area = services_->screen.area;
  if (state_ == State::paused || state_ == State::stored) return view_->draw(canvas, area, blend);

  const auto prompts = [&](const FieldLayout& layout) {
    if (!run().marks().autopilot) controls_->draw(canvas, layout);
    draw_marks(canvas, *services_, layout, marks());
  };
  if (countdown_ticks_ > 0) {
    view_->draw(canvas, area, 1, prompts);
  } else {
    view_->draw(canvas, area, blend, prompts, controls_->dragged_to());
  }
  const Rect button = view_->layout(area).pause_button();
  canvas.plate(button, theme::glass);
  canvas.sprite_in("ui/icon/pause", button.inset(space::md));
  if (countdown_ticks_ > 0) draw_countdown(canvas, area, countdown_ticks_);
}

int PlayScene::speed_percent() const {
  return countdown_ticks_ > 0 || run().marks().autopilot ? 100 : services_->settings.speed_percent;
}

RunMarks PlayScene::marks() const {
  RunMarks coming = run().marks();
  if (coming.autopilot) return coming;
  coming.speed_percent = std::min(coming.speed_percent, services_->settings.speed_percent);
  return coming;
}

Feedback PlayScene::feedback() const { return {services_, !run().marks().autopilot}; }

Replay PlayScene::signed_replay() const {
  Replay replay = run().replay();
  replay.player_name = services_->settings.player_name;
  return replay;
}

void PlayScene::resume() {
  state_ = State::playing;
  if (run().tick() == 0 || (!run().marks().autopilot && controls_->wait_for_player())) return;
  countdown_ticks_ = 3 * countdown_beat_ticks;
}

void PlayScene::abandon() {
  if (std::exchange(state_, State::stored) == State::stored || run().tick() == 0) return;
  store_run(*services_, run());
}

Transition PlayScene::pause() {
  state_ = State::paused;
  countdown_ticks_ = 0;
  save_progress();
  return Transition::push(make_pause_scene(*services_, *this));
}

Transition PlayScene::finish() {
  state_ = State::stored;
  Standing standing = store_run(*services_, run());
  write_record();
  if (services_->trace_result) services_->trace_result(run());
  return Transition::push(make_game_over_scene(*services_, *this, std::move(standing)));
}

void PlayScene::save_progress() {
  if (state_ == State::stored || run().tick() == 0 || run().marks().autopilot) return;
  Run* ghost = view_->ghost();
  services_->profile.suspend(run(), ghost != nullptr ? &ghost->replay() : nullptr);
}

void PlayScene::write_record() {
  if (recorder_) std::exchange(recorder_, nullptr)(signed_replay());
}

}  // namespace sky
