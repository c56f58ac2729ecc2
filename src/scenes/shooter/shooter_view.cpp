#include "sky/scenes/shooter/shooter_view.hpp"

#include "sky/scenes/shooter/backdrop.hpp"
#include "sky/scenes/shooter/effects.hpp"
#include "sky/scenes/shooter/field_painter.hpp"
#include "sky/scenes/shooter/hud.hpp"
#include "sky/scenes/shooter/reactions.hpp"
#include "sky/shooter/run.hpp"
#include "sky/ui/sprite_names.hpp"

namespace sky::shooter {
namespace {

// A mode with bosses gives its medals for those; one without, for points.
constexpr std::array<int, 4> bosses_for_medal{1, 2, 4, 5};
constexpr std::array<int, 4> points_for_medal{200, 500, 1000, 2000};

class ShooterView final : public GameView {
 public:
  ShooterView(const UiContext& context, std::unique_ptr<Run> run)
      : GameView(context, std::move(run)), backdrop_(theme()), effects_(context) {
    set_field_size(to_point(world().rules().field));
  }

  [[nodiscard]] std::string_view music() const override { return music_of(world()); }
  [[nodiscard]] bool settled() const override { return effects_.settled(); }

  Verdict judge() override {
    const Strings& strings = context().strings;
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
                                   title_words(strings, world().stage().title));
    }
    return verdict;
  }

 private:
  [[nodiscard]] const ShooterRun& shooter_run() const {
    return static_cast<const ShooterRun&>(run());
  }
  [[nodiscard]] const World& world() const { return shooter_run().world(); }
  // What follows the last stage is the ending.
  [[nodiscard]] static const BackdropTheme& theme_of(const Stage* stage) {
    return stage != nullptr ? shipped_themes().named(stage->theme) : shipped_themes().ending();
  }
  [[nodiscard]] const BackdropTheme& theme() const {
    return theme_of(world().progress().phase == Phase::ending ? nullptr : &world().stage());
  }

  void animate(bool world_moved, const Feedback& feedback) override {
    effects_.tick(world(), world_moved);
    if (!world_moved) return;
    follow(world().planes().front().position.x.to_float());
    backdrop_.set_theme(theme(), false);
    backdrop_.tick();
    painter_.tick(world());
    if (feedback.hurried) effects_.hold_off_flashes();
    for (const Event& event : shooter_run().events()) show(event, feedback);
  }

  void show(const Event& event, const Feedback& feedback) {
    effects_.show(event);
    const Reaction reaction = reaction_to(event, world());
    const bool placed = event.kind != Event::Kind::phase_began;
    if (!reaction.sound.empty()) {
      feedback.sound(reaction.sound, placed ? pan_at(event.position.x.to_float()) : 0,
                     reaction.step);
    }
    if (reaction.shake_pixels > 0) {
      shake(reaction.shake_pixels);
      feedback.rumble(reaction.shake_pixels / 6, nearest_int(reaction.shake_pixels * 40));
    }
  }

  void reset_effects() override {
    effects_.clear();
    backdrop_.set_theme(theme(), true);
  }

  void draw_backdrop(const Canvas& field, Rect visible, Color tint, float blend) const {
    if (context().settings.high_contrast) {
      field.fill(visible, tint == white ? rgb(0x000000) : night);
      return;
    }
    backdrop_.draw(field, field_size(), visible, tint, blend);
    const bool leaving = world().progress().phase >= Phase::boss_dying;
    Backdrop::prefetch(field, leaving ? theme_of(world().next_stage()) : theme(), tint);
  }

  void draw_field(const Frame& frame) const override {
    frame.draw_backdrop([&](Rect visible, Color tint) {
      draw_backdrop(frame.field(), visible, tint, frame.world_blend);
    });
    const Canvas field = frame.shaken_field();
    if (frame.has_hud) painter_.prefetch_cast(field);
    const Phase phase = world().progress().phase;
    if ((phase == Phase::boss_warning || phase == Phase::boss) && world().stage().boss != nullptr) {
      FieldPainter::prefetch_boss(field, *world().stage().boss);
    }
    frame.canvas.clipped(frame.window, [&] {
      painter_.draw_craft(field, world(), {frame.world_blend, frame.dragged_to},
                          context().settings.flashes);
      effects_.draw(field, field_size(), frame.effects_blend);
      if (!frame.has_hud) {
        painter_.draw_dangers(field, world(), {frame.world_blend, frame.dragged_to});
      }
    });
  }

  void draw_hud(const Frame& frame, const std::function<void()>& prompts) const override {
    HudView view{frame.canvas, context(), frame.layout, world(), best_so_far()};
    if (ghost() != nullptr) view.ghost_score = ghost()->score();
    draw_banners(view);
    draw_gauges(view);
    prompts();
    // Last, since the HUD must not hide them where it lies on the field.
    frame.canvas.clipped(frame.window, [&] {
      painter_.draw_dangers(frame.shaken_field(), world(), {frame.world_blend, frame.dragged_to});
    });
  }

  Backdrop backdrop_;
  FieldPainter painter_;
  Effects effects_;
};

}  // namespace

std::unique_ptr<GameView> make_shooter_view(const UiContext& context, std::unique_ptr<Run> run) {
  return std::make_unique<ShooterView>(context, std::move(run));
}

}  // namespace sky::shooter
