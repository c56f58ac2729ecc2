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
    services.tasks.start([load = loading_.load,
                          progress = services.tasks.listener(status_)] { return load(progress); },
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
    Rect panel = screen().area.at_most(420, 210);
    form.plate(panel);
    panel = panel.inset(24, 18);
    form.label(panel.cut_top(48, 8), strings()(loading_.title_key),
               {28, theme::text, Align::centre});
    Rect meter = panel.cut_top(36);
    const int percent = status_->percent;
    form.label(meter.cut_right(62, 6), Phrase("{}%", percent), {22, theme::gold, Align::right});
    records::show_bar(form, meter.at_most(meter.w, 16), as_float(percent) / 100, theme::accent);
    const bool cancel =
        form.button(panel.cut_bottom(50).at_most(200, 50), {strings()("controls.cancel"), "close"});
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
