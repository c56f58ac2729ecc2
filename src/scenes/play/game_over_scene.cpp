#include "sky/scenes/play/game_over_scene.hpp"

#include "sky/modes/mode.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/loading_scene.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/scenes/play/name_scene.hpp"
#include "sky/scenes/play/particles.hpp"
#include "sky/scenes/play/viewer_scene.hpp"
#include "sky/scenes/records/sharing.hpp"
#include "sky/scenes/words.hpp"
#include "sky/ui/sprite_names.hpp"

namespace sky {
namespace {

constexpr int count_up_ticks = 40;
constexpr int rewind_ticks = 3 * ticks_per_second;

constexpr std::array<std::string_view, 1> confetti_frames{"ui/confetti"};
constexpr ParticleKind confetti{.frames = confetti_frames,
                                .life_ticks = 96,
                                .drag = 0.04F,
                                .gravity = 0.11F,
                                .spin_degrees = 11};

class GameOverScene final : public FormScene {
 public:
  GameOverScene(Services& services, PlayScene& game, Standing standing)
      : FormScene(services),
        game_(&game),
        standing_(std::move(standing)),
        verdict_(game.view().judge()) {
    if (game.run().outcome() == Outcome::dead) services.audio.play("game-over");
    if (const std::optional<int> rival = game.view().score_to_beat()) {
      verdict_.aim = lead_words(strings(), game.run().score() - *rival);
      verdict_.triumph = game.run().score() > *rival;
    }
  }

  [[nodiscard]] std::string_view name() const override { return "game-over"; }
  [[nodiscard]] bool is_overlay() const override { return true; }
  void leave() override { services().audio.duck(false); }
  Transition tick(const SceneInput& input) override {
    if (age_ticks() < verdict_.input_lock_ticks) {
      game_->tapping().note(input);
    } else if (game_->tapping().carries_on(input)) {
      return Transition::replace(sky::retry(services(), *game_), 2);
    }
    return FormScene::tick(input);
  }

 private:
  void refresh() override { services().audio.duck(true); }
  [[nodiscard]] bool accepts_input() const override {
    return age_ticks() > verdict_.input_lock_ticks;
  }
  [[nodiscard]] bool animating() const override {
    return age_ticks() <= count_up_ticks || !accepts_input() || particles_.count() > 0 ||
           !game_->view().settled() || game_->tapping().recent();
  }

  void animate() override {
    if (!game_->view().settled()) game_->view().step_effects(game_->feedback());
    particles_.tick();
    const bool counting = age_ticks() < count_up_ticks && game_->run().score() > 0;
    if (counting && age_ticks() % 4 == 0) services().audio.play("tally");
    if (age_ticks() != count_up_ticks) return;
    if (!standing_.earned.empty()) services().audio.play("achievement");
    if (!celebrates()) return;
    services().audio.play("record");
    for (const Color color : {theme::gold, theme::accent, theme::danger, theme::good}) {
      for (const float side : {-1.0F, 1.0F}) {
        particles_.emit(
            confetti, {panel().centre().x + side * panel().w * 0.4F, panel().y + 24},
            {.count = 16, .slowest = 1, .fastest = 7, .drift = {side * 3, -5}, .tint = color});
      }
    }
  }

  void draw_behind(const Canvas& canvas, float blend) const override {
    if (!verdict_.drawn_on_field) FormScene::draw_behind(canvas, blend);
    particles_.draw(canvas, blend);
  }

  [[nodiscard]] bool celebrates() const { return standing_.new_best || verdict_.triumph; }
  // A score of nothing may fill an empty place on a board, but that is not worth saying.
  [[nodiscard]] bool placed() const { return standing_.rank && game_->run().score() > 0; }

  [[nodiscard]] Rect panel() const {
    const float height = 330 + marks_height() + (verdict_.aim.empty() ? 0.0F : 26.0F) +
                         (verdict_.advice.empty() ? 0.0F : 58.0F) + (placed() ? 52.0F : 0.0F);
    const Rect area = screen().area.inset(10);
    Rect box = area.at_most(screen().upright() ? 420 : 350, height);
    if (!verdict_.drawn_on_field) return box;
    if (screen().upright()) {
      box.y = area.bottom() - box.h;
    } else {
      box.x = area.right() - box.w;
    }
    return box;
  }

  Transition lay_out(Form& form, const SceneInput& input) override {
    Rect box = panel();
    form.plate(box);
    box = box.inset(18, 14);
    form.label(box.cut_top(44), title(),
               {34, celebrates() ? theme::gold : theme::text, Align::centre});
    form.label(box.cut_top(24), setup_words(strings(), game_->run().setup()), theme::centred_note);
    form.label(box.cut_top(marks_height(), 6), marks(), {18, theme::accent, Align::centre});
    lay_out_score(form, box.cut_top(98, 6));
    if (!verdict_.aim.empty()) form.label(box.cut_top(24, 2), verdict_.aim, theme::centred_note);
    if (!verdict_.advice.empty()) {
      form.label(box.cut_top(54, 4), verdict_.advice, {20, theme::good, Align::centre});
    }
    return lay_out_buttons(form, box, input);
  }

  [[nodiscard]] std::string_view title() const {
    if (!verdict_.title.empty()) return verdict_.title;
    if (standing_.new_best) return strings()("game_over.new_best");
    const bool cleared = game_->run().outcome() == Outcome::cleared;
    return strings()(cleared ? "game_over.cleared" : "game_over.title");
  }

  [[nodiscard]] Phrase marks() const {
    return dotted(marks_words(strings(), game_->run().marks()),
                  standing_.ranked ? "" : strings()("game_over.unranked"));
  }
  [[nodiscard]] float marks_height() const {
    const std::size_t letters = std::string_view(marks()).size();
    return letters == 0 ? 0 : letters < 32 ? 24 : 46;
  }

  void lay_out_score(Form& form, Rect box) const {
    form.plate(box, theme::well);
    box = box.inset(14, 6);
    if (!verdict_.medal.empty()) {
      const Rect medal = box.cut_left(84, 4);
      if (celebrates()) form.image(medal.at_most(84, 84).inset(-8), "ui/burst");
      const bool only_a_record = standing_.new_best && verdict_.medal == no_medal_sprite;
      form.image(medal.at_most(only_a_record ? 52 : 72, 72),
                 only_a_record ? "flappy/crown" : std::string_view(verdict_.medal));
    }
    if (!verdict_.tally.empty()) {
      form.label(box, verdict_.tally, {54, theme::gold, Align::centre});
      return;
    }
    const int score = game_->run().score();
    const double counted = ease_out(as_float(age_ticks()), count_up_ticks);
    const bool has_best = standing_.ranked || standing_.previous_best;
    form.label(has_best ? box.cut_top(60) : box, grouped(std::llround(score * counted)),
               {54, theme::gold, Align::centre});

    if (!has_best) return;
    const int best = std::max(standing_.ranked ? score : 0, standing_.previous_best.value_or(0));
    Phrase line = strings().format("menu.best", std::string_view(grouped(best)));
    if (placed()) {
      line = dotted(line, strings().format("game_over.rank", *standing_.rank));
    }
    form.label(box, line, {19, theme::text, Align::centre});
  }

  Transition lay_out_buttons(Form& form, Rect box, const SceneInput& input) {
    const Rect tiles = box.cut_bottom(58, 8);
    const Rect name_row = placed() ? box.cut_bottom(44, 8) : Rect{};
    const bool flapped = verdict_.up_retries && form.focus() == form.next_widget() &&
                         input.has(Command::up) && !input.presses.empty();
    const bool retry = form.button(box.cut_bottom(54, 8),
                                   {strings()("game_over.retry"), "restart", ButtonStyle::primary});
    const bool rename =
        placed() &&
        form.button(name_row, {.text = strings()("game_over.name"),
                               .icon = "edit",
                               .style = ButtonStyle::row,
                               .detail = name_words(strings(), services().settings.player_name)});
    const auto tile = [&](int index, std::string_view key, std::string_view icon) {
      return form.button(tiles.column(index, 4, 8), {strings()(key), icon, ButtonStyle::tile});
    };
    const bool rewind = tile(0, "game_over.rewind", "rewind");
    const bool watch = tile(1, "game_over.replay", "film");
    const bool share = tile(2, "game_over.share", "share");
    const bool menu = tile(3, "common.menu", "home");

    if (share) share_replay(services(), game_->signed_replay());
    if (menu || input.has(Command::back)) return Transition::home();
    // Whoever has bound the rewinding key to fire presses it to play again.
    const bool fired = input.has(Command::erase) &&
                       std::ranges::any_of(input.presses, [this](const Control& press) {
                         return services().input.fires(press);
                       });
    if (rewind || (input.has(Command::erase) && !fired)) return go_back_in_time();
    if (watch) return watch_again();
    if (rename) {
      return Transition::push(make_name_scene(services(), [this] {
        services().profile.rename(standing_.id, services().settings.player_name);
      }));
    }
    const Rect buttons{box.x, box.bottom(), box.w, tiles.bottom() - box.bottom()};
    const bool pressed_elsewhere = form.pressed_beside_widgets(screen().area) &&
                                   !form.pressed_beside_widgets(buttons.inset(-10));
    if (retry || flapped || fired || pressed_elsewhere) {
      return Transition::replace(sky::retry(services(), *game_), 2);
    }
    return Transition::stay();
  }

  // Playing it through first leaves the snapshots that make seeking quick.
  Transition watch_again() {
    auto load = [replay = game_->signed_replay()](const ProgressListener& progress) {
      return LoadedRun{verify_replay(replay, "the replay", Source::profile, progress)};
    };
    auto watch = [this](LoadedRun loaded) {
      return Transition::push(make_viewer_scene(services(), std::move(loaded.run)));
    };
    return Transition::push(make_loading_scene(services(), {std::move(load), watch}));
  }

  Transition go_back_in_time() {
    services().audio.play("rewind");
    sky::rewind(*game_, rewind_ticks);
    return Transition::pop();
  }

  PlayScene* game_;
  Standing standing_;
  Verdict verdict_;
  Particles particles_;
};

}  // namespace

std::unique_ptr<Scene> make_game_over_scene(Services& services, PlayScene& game,
                                            Standing standing) {
  return std::make_unique<GameOverScene>(services, game, std::move(standing));
}

}  // namespace sky
