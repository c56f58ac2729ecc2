#include "sky/scenes/shooter/shooter_controls.hpp"

#include "sky/profile/profile.hpp"
#include "sky/scenes/shooter/hud.hpp"
#include "sky/scenes/shooter/steering.hpp"
#include "sky/shooter/run.hpp"

namespace sky::shooter {
namespace {

constexpr int ticks_to_learn_controls = 20 * ticks_per_second;

class ShooterControls final : public Controls {
 public:
  ShooterControls(Services& services, const GameView& view)
      : services_(&services),
        view_(&view),
        steering_(services),
        first_run_(services.profile.total("shooter", "ticks").sum < ticks_to_learn_controls) {}

  std::optional<TickInput> read(const SceneInput& input, bool /*counting_down*/) override {
    const int tick = view_->run().tick();
    if (std::exchange(tick_last_read_, tick) == tick) steering_.let_go();
    const TickInput held = steering_.read(input, world(), view_->layout(services_->screen.area));
    hints_.note(held, !world().bullets().empty());
    return held;
  }

  [[nodiscard]] std::optional<Point> dragged_to() const override {
    return steering_.dragged_to(world(), view_->layout(services_->screen.area));
  }

  void draw(const Canvas& canvas, const FieldLayout& layout) const override {
    const HudView view{canvas, *services_, layout, world()};
    if (world().rules().bombs.most > 0 && steering_.pointer_in_use()) draw_bomb_button(view);
    if (first_run_ || world().planes().size() > 1) hints_.draw(view);
  }

  [[nodiscard]] std::unique_ptr<Controls> handed_on_to(GameView& next) const override {
    return make_shooter_controls(*services_, next);
  }

 private:
  [[nodiscard]] const World& world() const {
    return static_cast<const ShooterRun&>(view_->run()).world();
  }

  Services* services_;
  const GameView* view_;
  Steering steering_;
  ControlHints hints_;
  bool first_run_;
  int tick_last_read_ = -1;
};

}  // namespace

std::unique_ptr<Controls> make_shooter_controls(Services& services, GameView& view) {
  return std::make_unique<ShooterControls>(services, view);
}

}  // namespace sky::shooter
