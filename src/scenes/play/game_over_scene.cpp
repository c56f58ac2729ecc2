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

constexpr float medal_size = 88;  // with the rays round it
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
            confetti, {panel_.centre().x + side * panel_.w * 0.4F, panel_.y + 24},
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

  Rect place(Column& rows) const {
    const bool upright = screen().upright();
    Rect area = dialog_area(upright ? 420 : game_over_room.x - space::sm);
    if (!verdict_.drawn_on_field) return rows.place_on_panel(area);
    if (upright) {
      return rows.place_on_panel(area.cut_bottom(game_over_room.y - space::sm),
                                 Column::Anchor::bottom);
    }
    area.x = screen().area.right() - game_over_room.x;
    return rows.place_on_panel(area);
  }

  Transition lay_out(Form& form, const SceneInput& input) override {
    Column rows(form);
    rows.line(title(), theme::title.in(celebrates() ? theme::gold : theme::text));
    rows.line(setup_words(strings(), game_->run().setup()), theme::note.centred());
    rows.text(marks(), theme::note.in(theme::accent).centred());
    const auto score = rows.add(medal_size + space::sm);
    rows.line(verdict_.aim, theme::note.centred(), space::sm);
    rows.text(verdict_.advice, theme::body.in(theme::good).centred(), space::xs);
    const auto again = rows.add(theme::button_height, space::md);
    const auto name_row = rows.add(placed() ? theme::touch_size : 0);
    const auto tiles = rows.add(theme::tile_height);
    panel_ = place(rows);
    lay_out_score(form, rows[score]);
    return lay_out_buttons(form, rows[again], rows[name_row], rows[tiles], input);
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

  void lay_out_score(Form& form, Rect box) const {
    form.plate(box, theme::well);
    box = box.inset(space::md, 0);
    if (!verdict_.medal.empty()) {
      const Rect medal = box.cut_left(medal_size);
      if (celebrates()) form.image(medal.inset(-space::xs), "ui/burst");
      const bool only_a_record = standing_.new_best && verdict_.medal == no_medal_sprite;
      form.image(medal.inset(only_a_record ? space::lg : space::sm),
                 only_a_record ? "flappy/crown" : std::string_view(verdict_.medal));
    }
    const double counted = ease_out(as_float(age_ticks()), count_up_ticks);
    Column figures(form);
    if (verdict_.tally.empty()) {
      figures.line(grouped(std::llround(game_->run().score() * counted)),
                   theme::banner.in(theme::gold));
      figures.line(best_words(), theme::note.in(theme::text).centred());
    } else {
      figures.line(verdict_.tally, theme::banner.in(theme::gold));
    }
    figures.place(box);
  }

  [[nodiscard]] Phrase best_words() const {
    if (!standing_.ranked && !standing_.previous_best) return Phrase("");
    const int best =
        std::max(standing_.ranked ? game_->run().score() : 0, standing_.previous_best.value_or(0));
    const Phrase words = strings().format("menu.best", std::string_view(grouped(best)));
    return placed() ? dotted(words, strings().format("game_over.rank", standing_.rank.value()))
                    : words;
  }

  Transition lay_out_buttons(Form& form, Rect again, Rect name_row, Rect tiles,
                             const SceneInput& input) {
    const bool flapped = verdict_.up_retries && form.focus() == form.next_widget() &&
                         input.has(Command::up) && !input.presses.empty();
    const bool retry =
        form.button(again, {strings()("game_over.retry"), "restart", ButtonStyle::primary});
    const bool rename =
        placed() &&
        form.button(name_row, {.text = strings()("game_over.name"),
                               .icon = "edit",
                               .style = ButtonStyle::row,
                               .detail = name_words(strings(), services().settings.player_name)});
    const auto tile = [&](std::size_t index, std::string_view key, std::string_view icon) {
      return form.button(Grid{tiles, 4}[index], {strings()(key), icon, ButtonStyle::tile});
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
    const Rect buttons{again.x, again.y, again.w, tiles.bottom() - again.y};
    const bool pressed_elsewhere = form.pressed_beside_widgets(screen().area) &&
                                   !form.pressed_beside_widgets(buttons.inset(-space::lg));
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
  Rect panel_;
};

}  // namespace

std::unique_ptr<Scene> make_game_over_scene(Services& services, PlayScene& game,
                                            Standing standing) {
  return std::make_unique<GameOverScene>(services, game, std::move(standing));
}

}  // namespace sky
