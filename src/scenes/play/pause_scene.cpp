#include "sky/scenes/play/pause_scene.hpp"

#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/settings/settings_scene.hpp"
#include "sky/scenes/words.hpp"

namespace sky {
namespace {

class PauseScene final : public FormScene {
 public:
  PauseScene(Services& services, PlayScene& game) : FormScene(services), game_(&game) {
    services.audio.play("pause");
  }

  [[nodiscard]] std::string_view name() const override { return "pause"; }
  [[nodiscard]] bool is_overlay() const override { return true; }
  void leave() override { services().audio.duck(false); }
  Transition tick(const SceneInput& input) override {
    return game_->tapping().carries_on(input) ? resume_play() : FormScene::tick(input);
  }

 private:
  [[nodiscard]] bool animating() const override { return game_->tapping().recent(); }
  void refresh() override { services().audio.duck(true); }

  Transition lay_out(Form& form, const SceneInput& input) override {
    const bool kept = game_->run().tick() > 0 && !game_->run().marks().autopilot;
    Column rows(form);
    rows.line(strings()("pause.title"), theme::title);
    rows.line(setup_words(strings(), game_->run().setup()), theme::note.centred(), space::xs);
    rows.text(marks_words(strings(), game_->marks()), theme::note.centred());
    const std::array buttons{rows.add(theme::button_height, space::lg),
                             rows.add(theme::button_height), rows.add(theme::button_height),
                             rows.add(theme::button_height)};
    if (kept) rows.text(strings()("pause.kept"), theme::caption.centred(), space::lg);
    rows.place_on_panel(dialog_area(340));

    const bool resume =
        form.button(rows[buttons[0]], {strings()("pause.resume"), "play", ButtonStyle::primary});
    const bool restart = form.button(rows[buttons[1]], {strings()("pause.restart"), "restart"});
    const bool settings = form.button(rows[buttons[2]], {strings()("menu.settings"), "settings"});
    const bool menu = form.button(rows[buttons[3]], {strings()("common.menu"), "home"});

    if (settings) return Transition::push(make_settings_scene(services()));
    if (menu) return Transition::home();
    if (restart) {
      game_->abandon();
      return Transition::replace(retry(services(), *game_), 2);
    }
    if (resume || input.has(Command::pause) || input.has(Command::back)) {
      return resume_play();
    }
    return Transition::stay();
  }

  Transition resume_play() {
    game_->resume();
    return Transition::pop();
  }

  PlayScene* game_;
};

}  // namespace

std::unique_ptr<Scene> make_pause_scene(Services& services, PlayScene& game) {
  return std::make_unique<PauseScene>(services, game);
}

}  // namespace sky
