#include "sky/scenes/menu/game_card.hpp"

#include "sky/scenes/play/derived_runs.hpp"
#include "sky/ui/layout.hpp"

namespace sky {
namespace {

constexpr int demo_head_start_ticks = 330;  // past the empty sky that a run begins with
constexpr int demo_length_ticks = 180 * ticks_per_second;
constexpr float card_radius = 13;
constexpr float card_border = 4;

}  // namespace

GameCard::GameCard(Services& services, const Game& game) : services_(&services), game_(&game) {
  const auto& played = services.settings.last_played;
  const auto last = played.find(game.id);
  for (const Mode& mode : game.modes) {
    if (last != played.end() && last->second.mode == mode.id) last_mode_ = rows_.size();
    rows_.push_back({&mode, std::nullopt});
  }
  for (const Difficulty difficulty : rows_[0].mode->difficulties) {
    if (last != played.end() && last->second.difficulty == name_of(difficulty)) {
      difficulty_ = difficulty;
    }
  }
}

void GameCard::refresh() {
  Profile& profile = services_->profile;
  const RunMarks marks{.speed_percent = services_->settings.speed_percent};
  for (ModeRow& row : rows_) {
    row.best = profile.best(profile.board_for(setup_for(*row.mode), marks));
  }
  daily_ = profile.daily(game_->id, marks.speed_percent);
}

bool GameCard::animate() {
  // Not until the first tick, so that the window need not wait for the demo and its sprites.
  const bool starts = !demo_ || demo_->run().over() || demo_->run().tick() > demo_length_ticks;
  if (starts) {
    start_demo();
    fade_in_ticks_ = fade_in_length_ticks;
  } else {
    demo_->step(demo_->run().pilot_input(), {});
    fade_in_ticks_ = std::max(0, fade_in_ticks_ - 1);
  }
  return starts;
}

void GameCard::start_demo() {
  std::unique_ptr<Run> run = new_run({.mode = std::string(rows_[0].mode->id),
                                      .seed = services_->next_seed(),
                                      .checkpoint = game_->demo_checkpoint},
                                     {.autopilot = true});
  while (run->tick() < demo_head_start_ticks && !run->over()) run->step(run->pilot_input());
  demo_ = make_view(*services_, std::move(run));
}

Transition GameCard::lay_out(Form& form, Rect box, bool selected) {
  box_ = box;
  form.plate(box, {.border = selected ? rgb(game_->color) : theme::panel.border,
                   .radius = card_radius,
                   .border_width = card_border + 1});
  Rect controls = box.inset(card_border);
  preview_ = controls.cut_left(std::min({controls.w * 0.5F, controls.w - 196, controls.h * 0.6F}));
  controls = controls.inset(space::sm);

  const std::string_view title = services_->strings("game", game_->id);
  const bool roomy = controls.h > 340;
  if (roomy) {
    form.label(controls.cut_top(theme::touch_size, space::xs), title,
               theme::heading.in(rgb(game_->color)));
  } else {
    const Rect band = Rect(preview_).cut_bottom(32);
    form.fill(band, night.faded(0.8F));
    form.label(band, title, theme::subheading.in(rgb(game_->color)).centred());
  }

  // The three modes get the height that the two rows of small buttons leave.
  const Rect extras = controls.cut_bottom(
      theme::touch_size + (roomy ? theme::button_height + space::xs : 0), space::sm);
  const Rect choices = controls.cut_bottom(theme::touch_size, roomy ? space::md : space::sm);
  first_widget_ = form.next_widget();
  Transition transition;
  for (std::size_t index = 0; index < rows_.size(); ++index) {
    if (lay_out_mode(form, controls.row(index, rows_.size(), space::sm), index)) {
      transition = start(index);
    }
  }
  lay_out_choices(form, choices);
  if (Transition extra = lay_out_extras(form, extras, roomy)) transition = std::move(extra);
  end_widget_ = form.next_widget();

  if (!transition && form.pressed_beside_widgets(preview_)) transition = start(last_mode_);
  return transition;
}

bool GameCard::lay_out_mode(Form& form, Rect box, std::size_t index) {
  const Strings& strings = services_->strings;
  const ModeRow& row = rows_[index];
  const std::string_view name = strings("mode", row.mode->id);
  const bool last = index == last_mode_;
  const bool pressed =
      form.button(box, {.text = name, .style = ButtonStyle::blank, .selected = last});

  box = box.inset(space::md, space::xs).at_most(box.w, theme::button_height);
  form.icon(box.cut_right(space::lg), "play", last ? white : theme::faint);
  form.line(box.cut_top(box.h * 0.57F), name, theme::subheading);
  if (const int best = row.best.value_or(0); best > 0) {
    form.line(box, strings.format("menu.best", std::string_view(grouped(best))),
              theme::caption.in(theme::bright_gold));
  } else {
    form.line(box, strings("mode_hint", row.mode->id),
              theme::caption.in(last ? theme::text : theme::muted));
  }
  return pressed;
}

void GameCard::lay_out_choices(Form& form, Rect box) {
  const Strings& strings = services_->strings;
  const Grid choices{box, 2};
  if (form.button(choices[0],
                  {strings("difficulty", name_of(difficulty_)), "flame", ButtonStyle::tile})) {
    difficulty_ = static_cast<Difficulty>((static_cast<std::size_t>(difficulty_) + 1) %
                                          difficulty_names.size());
    refresh();
  }
  const std::string_view players =
      together_ ? strings("together", game_->id) : strings("common.one_player");
  if (form.button(choices[1], {players, together_ ? "players" : "player", ButtonStyle::tile})) {
    together_ = !together_;
    if (rows_[last_mode_].mode->most_players == 1) last_mode_ = 0;
    refresh();
  }
}

Transition GameCard::lay_out_extras(Form& form, Rect box, bool roomy) {
  const Strings& strings = services_->strings;
  Phrase standing("{}", strings("menu.daily_new"));
  if (daily_.best) {
    standing = strings.format("menu.daily_best", std::string_view(grouped(*daily_.best)));
  }

  Rect daily = roomy ? box.cut_top(box.h - theme::touch_size - space::sm, space::sm)
                     : box.cut_left(box.w * 0.68F, space::sm);
  const bool daily_pressed =
      form.button(daily, {.text = strings("menu.daily"), .style = ButtonStyle::blank});
  daily = daily.inset(space::sm, 2);
  form.icon(daily.cut_left(theme::icon_size, space::sm), "calendar");
  Rect heading = daily.cut_top(daily.h * 0.55F);
  if (daily_.streak_days > 0) {
    form.label(heading.cut_right(24), Phrase("{}", daily_.streak_days),
               theme::note.in(theme::gold).centred());
    form.icon(heading.cut_right(15), "flame", theme::gold);
  }
  form.label(heading, strings("menu.daily"), theme::note.in(theme::text));
  form.label(daily, standing, theme::caption.in(daily_.best ? theme::gold : theme::muted));

  if (form.button(box, {strings(screens_of(*game_).extra_key), screens_of(*game_).extra_icon,
                        roomy ? ButtonStyle::row : ButtonStyle::tile})) {
    return Transition::push(screens_of(*game_).make_extra(*services_, setup_for(*rows_[0].mode)));
  }
  return daily_pressed ? start_daily() : Transition::stay();
}

void GameCard::draw(const Canvas& canvas, float blend) const {
  Rect controls = box_.inset(card_border);
  controls.cut_left(preview_.w);
  constexpr Color ground = rgb(0x0f1e40);
  canvas.fill(controls, ground);
  const auto draw_demo = [&](const Canvas& on) {
    if (demo_) demo_->draw_preview(on, preview_, blend);
  };
  if (fade_in_ticks_ == 0) return draw_demo(canvas);
  canvas.fill(preview_, ground);
  canvas.once_baked(draw_demo);
  canvas.fill(preview_, ground.faded(as_float(fade_in_ticks_) / fade_in_length_ticks));
}

RunSetup GameCard::setup_for(const Mode& mode) const {
  const bool offered = std::ranges::contains(mode.difficulties, difficulty_);
  return {.mode = std::string(mode.id),
          .seed = services_->next_seed(),
          .difficulty = offered ? difficulty_ : Difficulty::normal,
          .players = together_ ? std::min(2, mode.most_players) : 1};
}

Transition GameCard::start(std::size_t index) {
  last_mode_ = index;
  const RunSetup setup = setup_for(*rows_[index].mode);
  std::unique_ptr<Run> run = new_run(setup);
  std::unique_ptr<Scene> scene =
      needs_lobby(*run) ? make_lobby(*services_, std::move(run)) : play(*services_, std::move(run));
  services_->settings.last_played[std::string(game_->id)] = {setup.mode,
                                                             std::string(name_of(difficulty_))};
  return Transition::push(std::move(scene));
}

Transition GameCard::start_daily() const {
  const auto row =
      std::ranges::find_if(rows_, [](const ModeRow& each) { return each.mode->daily; });
  return Transition::push(play(*services_, daily_run(*services_, {std::string(row->mode->id)})));
}

}  // namespace sky
