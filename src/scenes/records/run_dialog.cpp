#include "sky/scenes/records/run_dialog.hpp"

#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/loading_scene.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/play/viewer_scene.hpp"
#include "sky/scenes/records/pieces.hpp"
#include "sky/scenes/records/sharing.hpp"
#include "sky/scenes/words.hpp"

namespace sky::records {
namespace {

class RunDialog final : public FormScene {
 public:
  RunDialog(Services& services, const RunRecord& run)
      : FormScene(services), entry_(listed(services, {run}).front()) {}

  [[nodiscard]] std::string_view name() const override { return "run-actions"; }
  [[nodiscard]] bool is_overlay() const override { return true; }

 private:
  Transition lay_out(Form& form, const SceneInput& input) override {
    const Rect panel = screen().area.inset(16).at_most(430, 392 + marks_height());
    form.plate(panel);
    Rect inside = panel.inset(18);
    const Rect tiles = inside.cut_bottom(60, 10);
    const Rect main = inside.cut_bottom(56, 14);
    const Rect corner = Rect(inside).cut_top(theme::touch_size).cut_right(theme::touch_size);
    show_summary(form, inside);

    const bool watch =
        form.button(main, {strings()("records.watch"), "play", ButtonStyle::primary});
    const bool race = form.button(tiles.column(0, 3, gap),
                                  {strings()("records.race"), "ghost", ButtonStyle::tile});
    lay_out_pin(form, tiles.column(1, 3, gap));
    const bool share = form.button(tiles.column(2, 3, gap),
                                   {strings()("records.share"), "share", ButtonStyle::tile});
    if (form.button(corner, {strings()("common.back"), "close", ButtonStyle::icon})) {
      return Transition::pop();
    }
    if (input.has(Command::back) ||
        (form.pressed_beside_widgets(screen().area) && !form.pressed_beside_widgets(panel))) {
      services().audio.play("menu-back");
      return Transition::pop();
    }

    if (!watch && !race && !share) return Transition::stay();
    auto use = [this, watch, race](LoadedRun loaded) {
      if (watch) return Transition::replace(make_viewer_scene(services(), std::move(loaded.run)));
      if (race) return Transition::replace(sky::race(services(), std::move(loaded.run)));
      share_replay(services(), loaded.run->replay());
      return Transition::stay();
    };
    return Transition::push(
        make_loading_scene(services(), {services().profile.replay_loader(entry_.run.id), use}));
  }

  [[nodiscard]] float marks_height() const {
    return std::string_view(marks_words(strings(), entry_.marks)).empty() ? 0 : 44;
  }

  void show_summary(Form& form, Rect area) const {
    Rect heading = area.cut_top(theme::touch_size, 12);
    show_emblem(form, heading.cut_left(48, gap).inset(0, -4), entry_.run.board.mode);
    heading.cut_right(48 + gap);
    form.label(heading, entry_.title, {26, theme::text, Align::centre});

    form.plate(area, theme::well);
    Rect inside = area.inset(12, 10);
    form.label(inside.cut_bottom(marks_height()), marks_words(strings(), entry_.marks),
               {18, theme::accent, Align::centre});
    form.label(inside.cut_bottom(26), entry_.details, theme::centred_note);
    form.label(inside.cut_bottom(32, 6), name_words(strings(), entry_.run.name),
               {24, theme::text, Align::centre});
    form.label(inside, grouped(entry_.run.score), {58, theme::gold, Align::centre});
  }

  void lay_out_pin(Form& form, Rect box) {
    bool& pinned = entry_.run.pinned;
    if (!form.button(box, {.text = strings()(pinned ? "records.unpin" : "records.pin"),
                           .icon = "pin",
                           .style = ButtonStyle::tile,
                           .selected = pinned})) {
      return;
    }
    pinned = !pinned;
    services().profile.pin(entry_.run.id, pinned);
  }

  ListedRun entry_;
};

}  // namespace

std::unique_ptr<Scene> make_run_dialog(Services& services, const RunRecord& run) {
  return std::make_unique<RunDialog>(services, run);
}

}  // namespace sky::records
