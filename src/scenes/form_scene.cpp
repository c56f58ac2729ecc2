#include "sky/scenes/form_scene.hpp"

#include "sky/platform/input/bindings.hpp"

namespace sky {
namespace {

constexpr int slide_ticks = 10;

// As the bits of SceneInput::commands.
unsigned directions_in(const PlayerInput& held) {
  const auto bit_if = [](bool is_held, Command command) { return is_held ? bit_of(command) : 0U; };
  return bit_if(held.holds(Button::left) || held.stick_x < 0, Command::left) |
         bit_if(held.holds(Button::right) || held.stick_x > 0, Command::right) |
         bit_if(held.holds(Button::up) || held.stick_y < 0, Command::up) |
         bit_if(held.holds(Button::down) || held.stick_y > 0, Command::down);
}

}  // namespace

Transition FormScene::tick(const SceneInput& input) {
  ++age_ticks_;
  animate();
  const unsigned held = directions_in(input.solo);
  if (!accepts_input()) {
    stale_directions_ = held;
    return run_layout({});
  }
  // A direction held since the scene was locked still repeats, but was not meant for it.
  stale_directions_ &= held;
  SceneInput fresh = input;
  fresh.commands &= ~stale_directions_;
  return run_layout(fresh);
}

void FormScene::draw(const Canvas& canvas, float blend) const {
  draw_behind(canvas, blend);
  form_.draw(canvas.placed(slide()));
}

void FormScene::enter() {
  reload();
  // Again, since the first pass may move the focus to a widget after drawing an earlier one.
  run_layout({});
}

void FormScene::reload() {
  refresh();
  form_.begin_again();
  lay_out(form_, {});
  form_.end();
}

bool FormScene::still() const { return age_ticks_ > slide_ticks && form_.still() && !animating(); }

void FormScene::draw_behind(const Canvas& canvas, float /*blend*/) const {
  const Rect area = screen().area;
  if (is_overlay()) {
    canvas.dim(area, ease_out(as_float(age_ticks_ + 1), slide_ticks));
  } else {
    canvas.tile("ui/backdrop", area, {}, {.size = area.h / canvas.sprite_size("ui/backdrop").y});
  }
}

Point FormScene::slide() const {
  return {0, 22 * (1 - ease_out(as_float(age_ticks_), slide_ticks))};
}

Transition FormScene::run_layout(const SceneInput& input) {
  form_.begin(input);
  Transition transition = lay_out(form_, input);
  form_.end();
  return transition;
}

void PageScene::show_footnote(Form& form, Rect& body, std::string_view words) {
  const float height = form.context().text_height(words, theme::note, body.w);
  form.label(body.cut_bottom(height, space::md), words, theme::note.centred());
}

Transition PageScene::lay_out(Form& form, const SceneInput& input) {
  Rect page = screen().area.inset(space::md).at_most(940, screen().upright() ? 900 : 680);
  Rect header = page.cut_top(theme::tile_height, space::sm);
  form.plate(page);
  Transition transition =
      lay_out_body(form, page.inset(screen().upright() ? space::md : space::lg, space::lg), input);

  // Last, so that the focus starts in the body.
  const Rect back = header.cut_left(header.h, space::sm).inset(0, space::xs);
  header.cut_right(back.w, space::sm);
  form.label(header, strings()(title_key_), theme::title.outlined());
  const bool pressed = form.button(back, {strings()("common.back"), "back", ButtonStyle::icon});
  if (transition || !(pressed || input.has(Command::back))) return transition;
  if (!pressed) services().audio.play("menu-back");
  return go_back();
}

}  // namespace sky
