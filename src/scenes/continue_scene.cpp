#include "sky/scenes/continue_scene.hpp"

#include "sky/modes/mode.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/words.hpp"

namespace sky {
namespace {

constexpr std::size_t most_runs_listed = 7;

std::unique_ptr<Scene> resumed_game(Services& services, std::optional<RunId> chosen) {
  std::unique_ptr<Run> run = services.profile.load_suspended(chosen);
  if (!run) return nullptr;
  std::unique_ptr<GameScene> game = make_game_scene(services, std::move(run));
  game->begin_paused();
  return game;
}

class ContinueScene final : public PageScene {
 public:
  ContinueScene(Services& services, std::vector<SuspendedChoice> runs)
      : PageScene(services, "menu.continue"), runs_(std::move(runs)) {}

  [[nodiscard]] std::string_view name() const override { return "continue"; }

 private:
  Transition lay_out_body(Form& form, Rect body, const SceneInput& /*input*/) override {
    const float height = std::min(84.0F, body.row(0, runs_.size(), 8).h);
    std::optional<RunId> chosen;
    for (const SuspendedChoice& run : runs_) {
      if (lay_out_run(form, body.cut_top(height, 8), run)) chosen = run.id;
    }
    return chosen ? Transition::home(resumed_game(services(), chosen)) : Transition::stay();
  }

  bool lay_out_run(Form& form, Rect box, const SuspendedChoice& run) const {
    const Phrase title = setup_words(strings(), run.setup);
    const bool pressed = form.button(box, {.text = title, .style = ButtonStyle::blank});
    box = box.inset(16, 3).at_most(box.w, 62);
    form.icon(box.cut_right(20, 12).at_most(20, 20), "play");
    form.label(box.cut_right(box.w * 0.25F, 8), grouped(run.score),
               {28, theme::gold, Align::right});
    form.label(box.cut_top(box.h * 0.56F), title, {24, theme::text});

    const std::string_view status = status_words(strings(), run.marks);
    form.label(box,
               Phrase("{} · {}{}{}", strings()("game", find_mode(run.setup.mode)->game),
                      std::string_view(minutes_and_seconds(run.ticks)), status.empty() ? "" : " · ",
                      status),
               theme::note);
    return pressed;
  }

  std::vector<SuspendedChoice> runs_;
};

}  // namespace

std::unique_ptr<Scene> make_continue_scene(Services& services) {
  std::vector<SuspendedChoice> runs = services.profile.suspended_choices(most_runs_listed);
  if (runs.size() < 2) return resumed_game(services, std::nullopt);
  return std::make_unique<ContinueScene>(services, std::move(runs));
}

}  // namespace sky
