#include "sky/scenes/menu/credits_scene.hpp"

#include "sky/scenes/form_scene.hpp"

namespace sky {
namespace {

class CreditsScene final : public PageScene {
 public:
  explicit CreditsScene(Services& services) : PageScene(services, "credits.title") {}

  [[nodiscard]] std::string_view name() const override { return "credits"; }

 private:
  Transition lay_out_body(Form& form, Rect body, const SceneInput& /*input*/) override {
    const float section_gap = space::lg * (screen().upright() ? 2.0F : 1.25F);
    Column rows(form);
    const auto paragraph = [&](std::string_view key, Color color, float gap_above) {
      rows.text(strings()(key), theme::body.in(color).centred(), gap_above);
    };
    const auto logo = rows.add(112);
    paragraph("credits.game", theme::text, space::md);
    paragraph("credits.font", theme::accent, section_gap);
    paragraph("credits.font_names", theme::muted, space::xs);
    paragraph("credits.libraries", theme::accent, section_gap);
    paragraph("credits.library_names", theme::muted, space::xs);
    rows.line(strings()("credits.thanks"), theme::heading.in(theme::gold), section_gap);
    rows.place(body.at_most(740, body.h));
    form.image(rows[logo], strings()("language.logo"));
    return Transition::stay();
  }
};

}  // namespace

std::unique_ptr<Scene> make_credits_scene(Services& services) {
  return std::make_unique<CreditsScene>(services);
}

}  // namespace sky
