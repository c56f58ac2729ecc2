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
    body = body.at_most(680, screen().upright() ? 660 : 480);
    const float line = screen().upright() ? 44 : 29;
    const auto paragraph = [&](float lines, std::string_view key, Color color) {
      form.label(body.cut_top(lines * line, 6), strings()(key), {20, color, Align::centre});
    };
    form.image(body.cut_top(112, 6), strings()("language.logo"));
    paragraph(2, "credits.game", theme::text);
    paragraph(1, "credits.font", theme::accent);
    paragraph(2, "credits.font_names", theme::muted);
    paragraph(1, "credits.libraries", theme::accent);
    paragraph(3, "credits.library_names", theme::muted);
    form.label(body, strings()("credits.thanks"), {28, theme::gold, Align::centre});
    return Transition::stay();
  }
};

}  // namespace

std::unique_ptr<Scene> make_credits_scene(Services& services) {
  return std::make_unique<CreditsScene>(services);
}

}  // namespace sky
