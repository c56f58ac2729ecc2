#include "sky/scenes/play/viewer_scene.hpp"

#include <SDL_scancode.h>

#include "sky/modes/mode.hpp"
#include "sky/platform/input/bindings.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/words.hpp"

namespace sky {
namespace {

constexpr std::array<float, 6> viewing_speeds{0.25F, 0.5F, 1, 2, 4, 8};
constexpr int normal_viewing_speed = 2;
constexpr int skip_ticks = 5 * ticks_per_second;

class ViewerScene final : public FormScene {
 public:
  ViewerScene(Services& services, std::unique_ptr<GameView> view)
      : FormScene(services), view_(std::move(view)) {}

  [[nodiscard]] std::string_view name() const override { return "replay"; }
  // Space pauses wherever the focus is, as in any player of videos.
  Transition tick(const SceneInput& input) override {
    if (!std::ranges::contains(input.presses, Control{.code = SDL_SCANCODE_SPACE})) {
      return FormScene::tick(input);
    }
    SceneInput pausing = input;
    pausing.commands = bit_of(Command::pause);
    return FormScene::tick(pausing);
  }
  Transition interrupt() override {
    playing_ = false;
    return Transition::stay();
  }

 private:
  [[nodiscard]] Run& run() const { return view_->run(); }
  [[nodiscard]] bool at_end() const {
    return run().tick() >= run().recorded_ticks() || run().over();
  }
  [[nodiscard]] float speed() const {
    return viewing_speeds[static_cast<std::size_t>(speed_step_)];
  }
  [[nodiscard]] Feedback feedback() const { return {&services(), false, speed() > 1}; }
  [[nodiscard]] bool advancing() const { return playing_ && !scrubbing_; }
  [[nodiscard]] bool animating() const override { return playing_; }

  void refresh() override { services().audio.duck(false); }

  void animate() override {
    if (!advancing()) return;
    for (lead_ticks_ -= speed(); lead_ticks_ < 0; lead_ticks_ += 1) {
      if (!view_->step_recorded(feedback())) view_->step_effects(feedback());
    }
    if (at_end() && view_->settled()) playing_ = false;
  }

  void draw_behind(const Canvas& canvas, float blend) const override {
    Rect area = screen().area;
    const Rect controls = area.cut_bottom(controls_height_);
    const float between = advancing() ? 1 - lead_ticks_ - (1 - blend) * speed() : 1;
    view_->draw(canvas, area, std::clamp(between, 0.0F, 1.0F));
    canvas.fill(controls, theme::panel.bottom);
    canvas.fill({controls.x, controls.y, controls.w, 2}, theme::panel.border);
  }

  Transition lay_out(Form& form, const SceneInput& input) override {
    Column rows(form);
    const auto caption = rows.add(services().line_height(theme::note));
    // The marks have a line to themselves, which no name can crowd.
    rows.line(marks_words(strings(), run().replay().marks), theme::note.in(theme::accent));
    const auto seeking = rows.add(theme::touch_size);
    const auto buttons = rows.add(theme::button_height);
    controls_height_ =
        rows.place(dialog_area(900), Column::Anchor::bottom).h + space::sm + space::md;
    lay_out_caption(form, rows[caption]);
    lay_out_seeking(form, rows[seeking]);
    return lay_out_buttons(form, rows[buttons], input);
  }

  Transition lay_out_buttons(Form& form, Rect bar, const SceneInput& input) {
    const bool wide = !screen().upright();
    const float gap = wide ? space::sm : space::xs;
    const auto icon_button = [&](std::string_view key, std::string_view icon, bool first = false) {
      return form.button(
          bar.cut_left(wide ? theme::tile_height : theme::touch_size, gap),
          {.text = strings()(key), .icon = icon, .style = ButtonStyle::icon, .first_focus = first});
    };
    const bool back = icon_button("common.back", "back");
    if (icon_button(playing_ ? "viewer.pause" : "viewer.play", playing_ ? "pause" : "play", true) ||
        (input.has(Command::pause) && !input.has(Command::back))) {
      toggle_playing();
    }
    if (icon_button("viewer.step", "step")) {
      playing_ = false;
      view_->step_recorded(feedback());
    }
    // Buttons rather than a chooser, so that left and right still move along the bar.
    if (icon_button("viewer.slower", "left")) speed_step_ = std::max(speed_step_ - 1, 0);
    form.label(bar.cut_left(48, gap), Phrase("{}×", speed()),
               theme::body.in(theme::gold).centred());
    if (icon_button("viewer.faster", "right")) {
      speed_step_ = std::min(speed_step_ + 1, static_cast<int>(viewing_speeds.size()) - 1);
    }

    const Grid actions{bar.cut_right(std::min(bar.w, 380.0F)), 2};
    const ButtonStyle style = wide ? ButtonStyle::plain : ButtonStyle::tile;
    const bool take_over = form.button(actions[0], {.text = strings()("viewer.take_over"),
                                                    .icon = "takeover",
                                                    .style = style,
                                                    .enabled = !run().finished()});
    const bool race = form.button(actions[1], {strings()("viewer.race"), "ghost", style});
    if (take_over) {
      return Transition::home(sky::take_over(services(), std::move(view_)));
    }
    if (race) {
      return Transition::home(sky::race(services(), open_run(run().replay())));
    }
    return back || input.has(Command::back) ? Transition::pop() : Transition::stay();
  }

  void lay_out_caption(Form& form, Rect box) const {
    const Replay& replay = run().replay();
    const Phrase score("{} {}", strings()("common.score"),
                       std::string_view(grouped(replay.result.score)));
    form.line(box.cut_right(services().text_width(score, theme::note), space::sm), score,
              theme::note.in(theme::gold).right());
    form.line(
        box,
        dotted(setup_words(strings(), replay.setup), name_words(strings(), replay.player_name)),
        theme::note);
  }

  void lay_out_seeking(Form& form, Rect box) {
    const int length = std::max(1, run().recorded_ticks());
    const Rect clock = box.cut_right(118, space::sm);
    const Form::Scrub scrub =
        form.track(box, strings()("viewer.seek"), as_float(run().tick()) / as_float(length));
    scrubbing_ = scrub.share.has_value();
    const int wanted = scrub.share
                           ? nearest_int(*scrub.share * as_float(length))
                           : run().tick() + scrub.step * std::min(skip_ticks, length / 10 + 1);
    if (wanted != run().tick()) view_->seek(wanted);
    form.label(clock,
               Phrase("{} / {}", std::string_view(minutes_and_seconds(run().tick())),
                      std::string_view(minutes_and_seconds(length))),
               theme::body.centred());
  }

  void toggle_playing() {
    playing_ = !playing_;
    if (playing_ && at_end()) view_->seek(0);
  }

  std::unique_ptr<GameView> view_;
  int speed_step_ = normal_viewing_speed;
  float lead_ticks_ = 0;  // how far the run is ahead of the picture
  float controls_height_ = 0;
  bool playing_ = true;
  bool scrubbing_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_viewer_scene(Services& services, std::unique_ptr<Run> replay) {
  replay->seek(0);
  return std::make_unique<ViewerScene>(services, make_view(services, std::move(replay)));
}

}  // namespace sky
