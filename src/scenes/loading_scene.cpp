#include "sky/scenes/loading_scene.hpp"

#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/records/pieces.hpp"

namespace sky {
namespace {

constexpr int unseen_ticks = 10;  // most loads are done by then, and a panel would only flicker

class LoadingScene final : public FormScene {
 public:
  LoadingScene(Services& services, Loading loading)
      : FormScene(services), loading_(std::move(loading)) {
    services.tasks.load(loading_.load, status_,
                        [this, status = status_](std::future<LoadedRun>& result) {
                          if (!status->cancelled) result_ = std::move(result);
                        });
  }

  [[nodiscard]] std::string_view name() const override { return "loading"; }
  [[nodiscard]] bool is_overlay() const override { return true; }
  void leave() override { status_->cancelled = true; }

  Transition tick(const SceneInput& input) override {
    if (!result_.valid()) return FormScene::tick(input);
    Transition next;
    const bool loaded =
        services().attempt(loading_.failure_key, [&] { next = loading_.then(result_.get()); });
    if (!loaded && loading_.failed) loading_.failed();
    ++next.pops;
    return next;
  }

 private:
  [[nodiscard]] bool animating() const override { return true; }
  void draw_behind(const Canvas& canvas, float blend) const override {
    if (age_ticks() >= unseen_ticks) FormScene::draw_behind(canvas, blend);
  }

  Transition lay_out(Form& form, const SceneInput& input) override {
    if (input.has(Command::back)) return Transition::pop();
    if (age_ticks() < unseen_ticks) return Transition::stay();
    Column rows(form);
    rows.line(strings()(loading_.title_key), theme::heading);
    const auto progress = rows.add(services().line_height(theme::body), space::lg);
    const auto button = rows.add(theme::button_height, space::lg);
    rows.place_on_panel(dialog_area(420));

    Rect meter = rows[progress];
    const int percent = status_->percent;
    form.label(meter.cut_right(services().text_width("100%", theme::body), space::md),
               Phrase("{}%", percent), theme::body.in(theme::gold).right());
    records::show_bar(form, meter.at_most(meter.w, space::lg), as_float(percent) / 100,
                      theme::accent);
    const bool cancel = form.button(rows[button].at_most(200, theme::button_height),
                                    {strings()("controls.cancel"), "close"});
    return cancel ? Transition::pop() : Transition::stay();
  }

  Loading loading_;
  std::shared_ptr<TaskStatus> status_ = std::make_shared<TaskStatus>();
  std::future<LoadedRun> result_;
};

}  // namespace

std::unique_ptr<Scene> make_loading_scene(Services& services, Loading loading) {
  return std::make_unique<LoadingScene>(services, std::move(loading));
}

}  // namespace sky
