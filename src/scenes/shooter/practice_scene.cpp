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
    show_footnote(form, body, strings()("practice.hint"));
    std::optional<int> chosen;
    const Grid grid{body, 2, rules_->stages.size()};
    for (std::size_t cell = 0; cell < grid.columns * grid.rows; ++cell) {
      const int checkpoint = static_cast<int>(cell);
      if (lay_out_checkpoint(form, grid[cell], checkpoint)) chosen = checkpoint;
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

    box = box.inset(space::md, space::xs);
    const std::string& picture = at_boss ? stage.boss->body.looks.front()->sprite
                                         : shooter::shipped_themes().named(stage.theme).landmark();
    const Rect frame = box.cut_left(std::min(110.0F, box.w * 0.4F), space::sm);
    // Scenery is drawn dark so as not to distract, and needs a light ground here.
    if (open && !at_boss) form.plate(frame, {rgb(0x7dd3fc), rgb(0x3b82f6), {}, 8, 0});
    form.image(frame, picture, {.tint = open ? white : (at_boss ? night : white.faded(0.6F))});
    if (!open) form.icon(frame.at_most(theme::icon_size, theme::icon_size), "lock", theme::muted);
    box = box.at_most(box.w, 62);
    form.label(box.cut_top(24),
               at_boss ? Phrase("{}", strings()("practice.boss"))
                       : strings().format("practice.stage", checkpoint / 2 + 1),
               theme::note.in(open ? theme::accent : theme::faint));
    form.label(box, open ? title : "? ? ?",
               theme::subheading.in(open ? theme::text : theme::faint));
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
