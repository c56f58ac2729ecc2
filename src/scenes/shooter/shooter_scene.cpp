#include "sky/scenes/shooter/shooter_scene.hpp"

#include "sky/scenes/shooter/backdrop.hpp"
#include "sky/scenes/shooter/effects.hpp"
#include "sky/scenes/shooter/feedback.hpp"
#include "sky/scenes/shooter/field_painter.hpp"
#include "sky/scenes/shooter/hud.hpp"
#include "sky/scenes/shooter/steering.hpp"
#include "sky/shooter/run.hpp"
#include "sky/ui/sprite_names.hpp"

namespace sky::shooter {
namespace {

// A mode with bosses gives its medals for those; one without, for points.
constexpr std::array<int, 4> bosses_for_medal{1, 2, 4, 5};
constexpr std::array<int, 4> points_for_medal{200, 500, 1000, 2000};

constexpr std::string_view ending_theme = "dawn";

class ShooterScene final : public GameScene {
 public:
  ShooterScene(Services& services, std::unique_ptr<Run> run)
      : GameScene(services, std::move(run)),
        painter_(world().rules()),
        effects_(services),
        steering_(services) {
    backdrop_.set_theme(theme(), true);
  }

  [[nodiscard]] bool settled() const override { return effects_.settled(); }

  Verdict judge() override {
    const Strings& strings = services().strings;
    const bool by_points = world().stage().boss == nullptr;
    const std::vector<Stat> stats = world().stats();
    const int reached =
        by_points ? world().score() : std::ranges::find(stats, "bosses", &Stat::name)->amount;
    const std::array<int, 4>& goals = by_points ? points_for_medal : bosses_for_medal;
    const auto medals =
        static_cast<std::size_t>(std::ranges::upper_bound(goals, reached) - goals.begin());

    Verdict verdict{.medal = std::string(medal_sprites[medals])};
    if (by_points && medals < goals.size()) {
      verdict.aim = strings.format("shooter.next_medal", goals[medals]);
    } else if (!by_points && world().outcome() == Outcome::dead) {
      verdict.aim = strings.format("shooter.reached", world().progress().stage,
                                   stage_words(strings, "shooter_stage", world().stage().name));
    }
    return verdict;
  }

 private:
  [[nodiscard]] const ShooterRun& shooter_run() const {
    return static_cast<const ShooterRun&>(run());
  }
  [[nodiscard]] const World& world() const { return shooter_run().world(); }
  [[nodiscard]] std::string_view theme() const {
    return world().progress().phase == Phase::ending ? ending_theme : world().stage().theme;
  }

  [[nodiscard]] std::unique_ptr<GameScene> sibling(std::unique_ptr<Run> other) const override {
    return make_shooter_scene(services(), std::move(other));
  }
  [[nodiscard]] Point field_size() const override { return to_point(world().rules().field); }
  [[nodiscard]] Point player_position() const override {
    return to_point(world().planes().front().position);
  }
  [[nodiscard]] std::string_view music() const override { return music_of(world()); }

  std::optional<TickInput> read_controls(const SceneInput& input) override {
    if (std::exchange(tick_last_read_, run().tick()) == run().tick()) steering_.let_go();
    const TickInput controls = steering_.read(input, world(), layout(services().screen.area));
    hints_.note(controls, !world().bullets().empty());
    return controls;
  }

  void animate(bool world_moved) override {
    effects_.tick(world(), world_moved);
    if (!world_moved) return;
    backdrop_.set_theme(theme(), false);
    backdrop_.tick();
    painter_.tick(world());
  }

  void react() override {
    if (hurried()) effects_.hold_off_flashes();
    for (const Event& event : shooter_run().events()) {
      effects_.show(event);
      const Feedback feedback = feedback_of(event, world());
      const bool placed = event.kind != Event::Kind::phase_began;
      if (!feedback.sound.empty()) {
        sound(feedback.sound, placed ? event.position.x.to_float() : field_size().x / 2,
              feedback.step);
      }
      if (feedback.shake_pixels > 0) {
        shake(feedback.shake_pixels);
        rumble(feedback.shake_pixels / 6, nearest_int(feedback.shake_pixels * 40));
      }
    }
  }

  void reset_effects() override {
    effects_.clear();
    backdrop_.set_theme(theme(), true);
  }

  void draw_backdrop(const Canvas& field, Rect visible, Color tint, Blend blend) const override {
    if (services().settings.high_contrast) {
      field.fill(visible, tint == white ? rgb(0x000000) : night);
      return;
    }
    backdrop_.draw(field, field_size(), visible, tint, blend.world);
    if (world().progress().phase >= Phase::boss_dying) {
      const Stage* next = world().next_stage();
      Backdrop::prefetch(field, next != nullptr ? next->theme : ending_theme, tint);
    } else {
      Backdrop::prefetch(field, theme(), tint);
    }
  }

  void draw_field(const Canvas& field, Blend blend) const override {
    const Phase phase = world().progress().phase;
    if ((phase == Phase::boss_warning || phase == Phase::boss) && world().stage().boss != nullptr) {
      painter_.prefetch_boss(field, *world().stage().boss);
    }
    painter_.draw_craft(field, world(), blend.world, services().settings.flashes);
    effects_.draw(field, field_size(), blend.effects);
  }

  void draw_over_hud(const Canvas& field, Blend blend) const override {
    painter_.draw_dangers(field, world(), blend.world);
  }

  void draw_hud(const Canvas& canvas, const FieldLayout& placed, Blend /*blend*/) const override {
    HudView view{canvas, services(), placed, world(), best_so_far()};
    if (ghost() != nullptr) view.ghost_score = ghost()->score();
    draw_banners(view);
    draw_gauges(view);
    if (!in_players_hands()) return;
    if (world().rules().bombs.most > 0 && steering_.pointer_in_use()) draw_bomb_button(view);
    if (first_run() || world().planes().size() > 1) hints_.draw(view);
  }

  Backdrop backdrop_;
  FieldPainter painter_;
  Effects effects_;
  Steering steering_;
  ControlHints hints_;
  int tick_last_read_ = -1;
};

}  // namespace
}  // namespace sky::shooter

std::unique_ptr<sky::GameScene> sky::make_shooter_scene(Services& services,
                                                        std::unique_ptr<Run> run) {
  return std::make_unique<shooter::ShooterScene>(services, std::move(run));
}
