#include "sky/scenes/shooter/practice_scene.hpp"

#include "sky/platform/assets.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/shooter/backdrop_themes.hpp"
#include "sky/scenes/shooter/titles.hpp"
#include "sky/shooter/rules.hpp"

namespace sky {
namespace {

class PracticeScene final : public PageScene {
 public:
  PracticeScene(Services& services, const RunSetup& setup)
      : PageScene(services, "practice.title"),
        setup_(setup),
        rules_(shooter::load_rules(shipped_rules(), setup)),
        reached_(services.profile.checkpoint_reached(setup.mode)) {}

  [[nodiscard]] std::string_view name() const override { return "practice"; }

 private:
  Transition lay_out_body(Form& form, Rect body, const SceneInput& /*input*/) override {
    form.label(body.cut_bottom(screen().upright() ? 52 : 28, 8), strings()("practice.hint"),
               theme::centred_note);
    std::optional<int> chosen;
    const int stages = static_cast<int>(rules_->stages.size());
    for (int stage = 0; stage < stages; ++stage) {
      const Rect row = body.row(stage, stages, 8);
      if (lay_out_checkpoint(form, row.column(0, 2, 8), 2 * stage)) chosen = 2 * stage;
      if (lay_out_checkpoint(form, row.column(1, 2, 8), 2 * stage + 1)) chosen = 2 * stage + 1;
    }
    if (!chosen) return Transition::stay();
    setup_.checkpoint = *chosen;
    return Transition::replace(play(services(), new_run(setup_, {.practice = true})));
  }

  bool lay_out_checkpoint(Form& form, Rect box, int checkpoint) {
    const shooter::Stage& stage = rules_->stages[static_cast<std::size_t>(checkpoint / 2)];
    const bool at_boss = checkpoint % 2 == 1 && stage.boss != nullptr;
    const bool open = checkpoint <= reached_;
    const std::string_view title =
        shooter::title_words(strings(), at_boss ? stage.boss->title : stage.title);
    const bool pressed =
        form.button(box, {.text = title, .style = ButtonStyle::blank, .enabled = open});

    box = box.inset(10, 6);
    const std::string& picture = at_boss ? stage.boss->body.looks.front()->sprite
                                         : shooter::shipped_themes().named(stage.theme).landmark();
    const Rect frame = box.cut_left(std::min(110.0F, box.w * 0.4F), 10);
    // Scenery is drawn dark so as not to distract, and needs a light ground here.
    if (open && !at_boss) form.plate(frame, {rgb(0x7dd3fc), rgb(0x3b82f6), {}, 8, 0});
    form.image(frame, picture, {.tint = open ? white : (at_boss ? night : white.faded(0.6F))});
    if (!open) form.icon(frame.at_most(22, 22), "lock", theme::muted);
    box = box.at_most(box.w, 62);
    form.label(box.cut_top(24),
               at_boss ? Phrase("{}", strings()("practice.boss"))
                       : strings().format("practice.stage", checkpoint / 2 + 1),
               {17, open ? theme::accent : theme::faint});
    form.label(box, open ? title : "? ? ?", {25, open ? theme::text : theme::faint});
    return pressed;
  }

  RunSetup setup_;
  std::shared_ptr<const shooter::Rules> rules_;
  int reached_;
};

}  // namespace

std::unique_ptr<Scene> make_practice_scene(Services& services, const RunSetup& setup) {
  return std::make_unique<PracticeScene>(services, setup);
}

}  // namespace sky
