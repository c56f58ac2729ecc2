#include "sky/scenes/menu/menu_scene.hpp"

#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/menu/continue_scene.hpp"
#include "sky/scenes/menu/credits_scene.hpp"
#include "sky/scenes/menu/game_card.hpp"
#include "sky/scenes/records/records_scene.hpp"
#include "sky/scenes/settings/settings_scene.hpp"

namespace sky {
namespace {

class MenuScene final : public FormScene {
 public:
  explicit MenuScene(Services& services) : FormScene(services) {}

  [[nodiscard]] std::string_view name() const override { return "menu"; }

  void enter() override {
    services().audio.play_music("menu");
    refocus_ = true;
    FormScene::enter();
  }

 private:
  [[nodiscard]] bool animating() const override { return true; }

  void refresh() override {
    while (const auto run = services().profile.suspended_to_end()) {
      end_waiting_run(services(), *run);
    }
    // Made on first showing, which a launch straight into a game may never reach.
    if (cards_.empty()) {
      for (const Game* game : all_games()) cards_.emplace_back(services(), *game);
      select_last_game();
    }
    for (GameCard& card : cards_) card.refresh();
    suspended_ = services().profile.suspended();
  }

  void select_last_game() {
    const std::vector<RunRecord> recent = services().profile.recent_runs();
    const Mode* mode = recent.empty() ? nullptr : find_mode(recent.front().board.mode);
    for (std::size_t index = 0; mode != nullptr && index < all_games().size(); ++index) {
      if (all_games()[index]->id == mode->game) selected_ = index;
    }
  }

  void animate() override {
    for (GameCard& card : cards_) {
      if (card.animate()) break;
    }
  }

  void draw_behind(const Canvas& canvas, float blend) const override {
    FormScene::draw_behind(canvas, blend);
    for (const GameCard& card : cards_) card.draw(canvas.placed(slide()), blend);
  }

  Transition lay_out(Form& form, const SceneInput& input) override {
    const bool upright = screen().upright();
    Rect page = screen()
                    .area.inset(space::md, space::sm)
                    .at_most(upright ? 560 : 1020, upright ? 960 : 680);
    Rect header = page.cut_top(upright ? 84 : 92, space::sm);
    const Rect footer =
        page.cut_bottom(upright ? theme::tile_height : theme::button_height, space::sm);

    follow_focus(form, input);
    Transition transition;
    for (std::size_t index = 0; index < cards_.size(); ++index) {
      const Rect box = upright ? page.row(index, cards_.size(), space::md)
                               : page.column(index, cards_.size(), space::md);
      if (Transition chosen = cards_[index].lay_out(form, box, index == selected_)) {
        selected_ = index;
        transition = std::move(chosen);
      }
    }
    if (std::exchange(refocus_, false)) form.set_focus(cards_[selected_].last_mode_widget());
    if (Transition chosen = lay_out_footer(form, footer)) transition = std::move(chosen);
    lay_out_header(form, header);
    return transition;
  }

  // Crossing to another card by keys lands on its last mode, so that Enter starts that.
  void follow_focus(Form& form, const SceneInput& input) {
    for (std::size_t index = 0; index < cards_.size() && !refocus_; ++index) {
      if (index == selected_ || !cards_[index].has_widget(form.focus())) continue;
      selected_ = index;
      if (crossed_by_keys_) form.set_focus(cards_[index].last_mode_widget());
    }
    crossed_by_keys_ = input.has(Command::left) || input.has(Command::right);
  }

  void lay_out_header(Form& form, Rect box) {
    Settings& settings = services().settings;
    const auto corner = [](Rect strip) { return strip.at_most(strip.w, theme::button_height); };
    if (form.button(corner(box.cut_left(theme::button_height, space::sm)),
                    {strings()("language.short"), "globe", ButtonStyle::tile})) {
      settings.language = language_after(strings().language());
    }
    if (form.button(corner(box.cut_right(theme::button_height, space::sm)),
                    {strings()(settings.mute ? "menu.unmute" : "menu.mute"),
                     settings.mute ? "mute" : "sound", ButtonStyle::icon})) {
      settings.mute = !settings.mute;
    }
    form.image(box.inset(0, -space::xs), strings()("language.logo"));
  }

  Transition lay_out_footer(Form& form, Rect box) {
    const bool upright = screen().upright();
    bool resume = false;
    if (!suspended_.empty()) {
      const SuspendedRun& latest = suspended_.front();
      const Phrase words = upright || suspended_.size() > 1
                               ? Phrase("{}", strings()("menu.continue"))
                               : strings().format("menu.continue_run",
                                                  strings()("game", find_mode(latest.mode)->game),
                                                  std::string_view(grouped(latest.score)));
      resume = form.button(box.cut_left(box.w * (upright ? 0.34F : 0.42F), space::sm),
                           {words, "play", ButtonStyle::primary});
    } else {
      box = box.at_most(640, box.h);
    }
    const ButtonStyle style =
        upright || !suspended_.empty() ? ButtonStyle::tile : ButtonStyle::plain;
    const auto button = [&](std::size_t index, std::string_view key, std::string_view icon) {
      return form.button(Grid{box, 4}[index], {strings()(key), icon, style});
    };
    Transition transition;
    if (button(0, "menu.records", "trophy")) {
      transition = Transition::push(make_records_scene(services()));
    }
    if (button(1, "menu.settings", "settings")) {
      transition = Transition::push(make_settings_scene(services()));
    }
    if (button(2, "menu.credits", "info")) {
      transition = Transition::push(make_credits_scene(services()));
    }
    if (button(3, "menu.quit", "exit")) transition = Transition::quit();
    return resume ? continue_run() : std::move(transition);
  }

  Transition continue_run() {
    std::unique_ptr<Scene> next = make_continue_scene(services());
    if (!next) suspended_ = services().profile.suspended();
    return Transition::push(std::move(next));
  }

  std::vector<GameCard> cards_;
  std::vector<SuspendedRun> suspended_;
  std::size_t selected_ = 0;
  bool refocus_ = false;
  bool crossed_by_keys_ = false;
};

}  // namespace

std::unique_ptr<Scene> make_menu_scene(Services& services) {
  return std::make_unique<MenuScene>(services);
}

}  // namespace sky
