#include "sky/scenes/flappy/bird_picker.hpp"

#include "sky/flappy/medals.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/flappy/bird_actor.hpp"
#include "sky/scenes/flappy/sprite_names.hpp"
#include "sky/scenes/form_scene.hpp"

namespace sky {
namespace {

class BirdPicker final : public PageScene {
 public:
  explicit BirdPicker(Services& services) : PageScene(services, "birds.title") {}

  [[nodiscard]] std::string_view name() const override { return "birds"; }

 private:
  void refresh() override { best_score_ = services().profile.best_of_game("flappy"); }

  Transition lay_out_body(Form& form, Rect body, const SceneInput& /*input*/) override {
    show_footnote(form, body, strings().format("birds.hint", best_score_));
    const std::size_t columns = screen().upright() ? 2 : 3;
    const Grid cards{body, columns, flappy::plumages.size() / columns, space::md};
    for (std::size_t index = 0; index < flappy::plumages.size(); ++index) {
      lay_out_card(form, cards[index], index);
    }
    return Transition::stay();
  }

  void lay_out_card(Form& form, Rect card, std::size_t index) {
    const flappy::Plumage& plumage = flappy::plumages[index];
    const bool unlocked = plumage.unlocked(best_score_);
    const bool chosen = flappy::chosen_plumage(services().settings.bird) == index;
    const std::string_view bird_name = strings()("bird", plumage.name);
    if (form.button(card, {.text = bird_name,
                           .style = ButtonStyle::blank,
                           .selected = chosen,
                           .enabled = unlocked,
                           .first_focus = chosen})) {
      services().settings.bird = plumage.name;
    }

    Rect inside = card.inset(space::sm);
    const Rect corner{inside.right() - 26, inside.y, 26, 26};
    if (chosen || !unlocked) {
      form.icon(corner, chosen ? "check" : "lock", chosen ? white : theme::muted);
    }
    if (plumage.unlocked_by != flappy::Medal::none) {
      form.image({inside.x, inside.y, 40, 40}, medal_sprite(plumage.unlocked_by));
    }
    Column lines(form);
    lines.line(bird_name, theme::subheading.in(unlocked ? theme::text : theme::muted).centred());
    if (unlocked) {
      lines.line(strings()("bird_note", plumage.name),
                 theme::note.in(chosen ? white : theme::muted).centred(), space::xs);
    } else {
      lines.line(strings().format("birds.locked", score_for(plumage.unlocked_by)),
                 theme::note.in(theme::gold).centred(), space::xs);
    }
    inside.cut_bottom(lines.place(inside, Column::Anchor::bottom).h, space::xs);
    form.image(inside.at_most(140, 140), bird_sprite(plumage, chosen ? 0 : 1),
               {.degrees = chosen ? -11.0F : 0.0F, .tint = unlocked ? white : theme::silhouette});
  }

  int best_score_ = 0;
};

}  // namespace

std::unique_ptr<Scene> make_bird_picker(Services& services, const RunSetup& /*setup*/) {
  return std::make_unique<BirdPicker>(services);
}

void announce_new_birds(Services& services, int best_before, int best) {
  const Strings& strings = services.strings;
  for (const flappy::Plumage& plumage : flappy::plumages) {
    if (plumage.unlocked(best_before) || !plumage.unlocked(best)) continue;
    services.notices.show({std::string(strings.format("birds.new", strings("bird", plumage.name))),
                           std::string(strings("birds.where")), "bird", theme::gold});
  }
}

}  // namespace sky
