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
    Column summary(form);
    summary.line(grouped(entry_.run.score), theme::banner.in(theme::gold));
    summary.line(name_words(strings(), entry_.run.name), theme::subheading.centred(), space::sm);
    summary.line(entry_.details, theme::note.centred(), space::xs);
    summary.text(marks_words(strings(), entry_.marks), theme::note.in(theme::accent).centred(),
                 space::xs);

    const Rect area = dialog_area(430);
    Column rows(form);
    const auto top = rows.add(theme::touch_size);
    const auto well =
        rows.add(summary.height(area.inset(2 * space::lg).w) + 2 * space::lg, space::md);
    const auto main = rows.add(theme::button_height, space::md);
    const auto bottom = rows.add(theme::tile_height);
    const Rect panel = rows.place_on_panel(area);

    Rect heading = rows[top];
    const Rect corner = heading.cut_right(heading.h, space::sm);
    show_emblem(form, heading.cut_left(heading.h, space::sm).inset(-space::xs),
                entry_.run.board.mode);
    form.label(heading, entry_.title, theme::subheading.centred());
    form.plate(rows[well], theme::well);
    summary.place(rows[well].inset(space::lg, 0));
    const Grid tiles{rows[bottom], 3};

    const bool watch =
        form.button(rows[main], {strings()("records.watch"), "play", ButtonStyle::primary});
    const bool race =
        form.button(tiles[0], {strings()("records.race"), "ghost", ButtonStyle::tile});
    lay_out_pin(form, tiles[1]);
    const bool share =
        form.button(tiles[2], {strings()("records.share"), "share", ButtonStyle::tile});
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
