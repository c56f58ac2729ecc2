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
    const Phrase marks = marks_words(strings(), game_->run().marks());
    const float marks_height = std::string_view(marks).empty() ? 0 : 44;
    Rect panel = screen().area.at_most(340, (kept ? 410 : 366) + marks_height);
    form.plate(panel);
    panel = panel.inset(22, 16);
    form.label(panel.cut_top(50), strings()("pause.title"), theme::title);
    form.label(panel.cut_top(28 + marks_height, 12),
               Phrase("{}\n{}", std::string_view(setup_words(strings(), game_->run().setup())),
                      std::string_view(marks)),
               theme::centred_note);

    const auto button = [&](std::string_view key, std::string_view icon, ButtonStyle style) {
      return form.button(panel.cut_top(50, 10), {strings()(key), icon, style});
    };
    const bool resume = button("pause.resume", "play", ButtonStyle::primary);
    const bool restart = button("pause.restart", "restart", ButtonStyle::plain);
    const bool settings = button("menu.settings", "settings", ButtonStyle::plain);
    const bool menu = button("common.menu", "home", ButtonStyle::plain);
    if (kept) form.label(panel, strings()("pause.kept"), {16, theme::muted, Align::centre});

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
