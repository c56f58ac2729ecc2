#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/shooter/hud.hpp"
#include "sky/scenes/shooter/steering.hpp"
#include "sky/ui/control_words.hpp"

namespace sky::shooter {
namespace {

using Hint = ControlHints::Hint;

constexpr float cap_height = 28;
constexpr int hint_fade_ticks = 40;
constexpr int hint_reading_ticks = 3 * ticks_per_second;
constexpr int hint_patience_ticks = 12 * ticks_per_second;
// Longer than the tap or click that started the run, which is still down as it begins.
constexpr int pointer_learnt_ticks = 45;

constexpr std::array<std::string_view, 4> hint_keys{"shooter.move", "shooter.fire", "shooter.bomb",
                                                    "shooter.slow"};

std::span<const Action> actions_of(Hint hint) {
  static constexpr std::array actions{Action::up,   Action::left, Action::down, Action::right,
                                      Action::fire, Action::bomb, Action::slow};
  return hint == Hint::move ? std::span(actions).first(4)
                            : std::span(actions).subspan(3 + static_cast<std::size_t>(hint), 1);
}

// Takes the room for one player's key caps from the `side` of `row`.
void draw_key_caps(const HudView& view, Rect& row, Align side, std::size_t player, Hint hint,
                   float opacity) {
  if (opacity <= 0) return;
  const UiContext& context = view.context;
  const bool together = view.world.planes().size() > 1;
  const Color shade = together ? player_colors[player] : rgb(0xb9cdf0);
  const std::span<const Action> actions = actions_of(hint);
  for (std::size_t index = 0; index < actions.size(); ++index) {
    const Action action = actions[side == Align::left ? index : actions.size() - 1 - index];
    const std::string label =
        together ? context.input.coop_label(player, action) : context.input.label(player, action);
    const Phrase words = control_words(context.strings, label);
    const float width =
        std::max(26.0F, view.canvas.text_width(words, theme::note.size) + space::md);
    const Rect cap =
        side == Align::left ? row.cut_left(width, space::xs) : row.cut_right(width, space::xs);
    const float stepped = std::ceil(opacity * 4) / 4;
    view.canvas.plate(cap,
                      {white.faded(stepped), shade.faded(stepped), night.faded(stepped), 6, 1});
    view.canvas.text(words, cap.centre(), theme::note.in(night.faded(opacity)).centred());
  }
}

}  // namespace

void ControlHints::note(const TickInput& input, bool under_fire) {
  ++ticks_;
  const bool in_the_way = ticks_ > (under_fire ? hint_reading_ticks : hint_patience_ticks);
  for (std::size_t player = 0; player < ticks_since_use_.size(); ++player) {
    const PlayerInput& held = input[player];
    const bool pointer = held.holds(Button::pointer) && ++pointer_ticks_ > pointer_learnt_ticks;
    const std::array used{pointer || pushes_a_direction(held), pointer || held.holds(Button::fire),
                          held.holds(Button::bomb), held.holds(Button::slow)};
    for (std::size_t hint = 0; hint < used.size(); ++hint) {
      int& ticks = ticks_since_use_[player][hint];
      if (used[hint] || ticks > 0 || in_the_way) ticks = std::min(ticks + 1, hint_fade_ticks);
    }
  }
}

float ControlHints::opacity(std::size_t player, Hint hint) const {
  return 1 - as_float(ticks_since_use_[player][static_cast<std::size_t>(hint)]) / hint_fade_ticks;
}

void ControlHints::draw(const HudView& view) const {
  const Rect& field = view.layout.field;
  Rect box = Rect::around({field.centre().x, field.y + field.h * 0.64F}, 400, 136);
  const Device device = view.context.input.last_device();
  if (is_pointer(device) && view.world.planes().size() == 1) return draw_pointer_hint(view, box);
  if (is_pointer(device)) draw_pointer_hint(view, Rect(box).cut_right(box.w * 0.39F));
  if (device != Device::pad) draw_row(view, box.cut_top(cap_height, space::sm), Hint::move);
  draw_row(view, box.cut_top(cap_height, space::sm), Hint::fire);
  if (view.world.rules().bombs.most > 0) {
    draw_row(view, box.cut_top(cap_height, space::sm), Hint::bomb);
  }
  const auto can_slow = [](const Plane& plane) { return plane.kind->slow_speed > 0; };
  if (std::ranges::any_of(view.world.planes(), can_slow)) {
    draw_row(view, box.cut_top(cap_height, space::sm), Hint::slow);
  }
}

void ControlHints::draw_pointer_hint(const HudView& view, Rect box) const {
  const bool touch = view.context.input.last_device() == Device::touch;
  const std::size_t player = view.world.planes().size() - 1;
  const float shown = opacity(player, Hint::move);
  const Color color = player > 0 ? player_colors[player] : white;
  const float sway = box.w / 10 * std::sin(as_float(ticks_) * 0.05F);
  view.canvas.sprite_in(touch ? "ui/drag-hand" : "ui/mouse",
                        box.cut_top(56, space::sm).moved({sway, 0}), {.opacity = shown});
  view.text(box, view.context.strings(touch ? "shooter.drag" : "shooter.hold"),
            theme::body.in(color.faded(shown)).centred().outlined());
}

// Each player's keys are on the side where their plane starts. A lone player may steer with both.
void ControlHints::draw_row(const HudView& view, Rect row, Hint hint) const {
  const bool together = view.world.planes().size() > 1;
  const float first = opacity(0, hint);
  const float second = together ? opacity(1, hint) : first;
  if (first <= 0 && second <= 0) return;
  const bool two_sets =
      together ? !is_pointer(view.context.input.last_device()) : hint == Hint::move;
  Rect left = row.cut_left(row.w * 0.39F, space::xs);
  Rect right = row.cut_right(left.w, space::xs);
  view.text(row, view.context.strings(hint_keys[static_cast<std::size_t>(hint)]),
            theme::body.in(white.faded(std::max(first, second))).centred().outlined());
  draw_key_caps(view, left, Align::right, 0, hint, first);
  if (two_sets) draw_key_caps(view, right, Align::left, 1, hint, second);
}

}  // namespace sky::shooter
