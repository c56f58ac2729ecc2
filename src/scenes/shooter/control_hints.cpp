#include "sky/platform/input_map.hpp"
#include "sky/scenes/shooter/hud.hpp"
#include "sky/ui/control_words.hpp"

namespace sky::shooter {
namespace {

constexpr int hint_fade_ticks = 40;
constexpr int hint_patience_ticks = 12 * ticks_per_second;

// One line of key caps and what they do.
void draw_key_hint(const HudView& view, Rect row, std::span<const Action> actions,
                   std::string_view meaning, float opacity) {
  const UiContext& context = view.context;
  view.text(row.cut_right(row.w * 0.3F, 10), meaning,
            theme::outlined(21, white.faded(opacity), Align::left));
  const std::size_t players = view.world.planes().size();
  // One player may steer with either set of keys, so both are shown.
  const std::size_t key_sets = actions.size() > 1 ? bound_players : players;
  for (std::size_t player = key_sets; player-- > 0; row.cut_right(12)) {
    for (auto action = actions.rbegin(); action != actions.rend(); ++action) {
      const std::string label = players > 1 ? context.input.coop_label(player, *action)
                                            : context.input.label(player, *action);
      const Phrase words = control_words(context.strings, label);
      const Rect cap = row.cut_right(std::max(26.0F, view.canvas.text_width(words, 17) + 14), 3);
      const float stepped = std::ceil(opacity * 4) / 4;
      view.canvas.plate(
          cap, {white.faded(stepped), rgb(0xb9cdf0).faded(stepped), night.faded(stepped), 6, 1});
      view.canvas.text(words, cap.centre(), {17, night.faded(opacity), Align::centre});
    }
  }
}

}  // namespace

void ControlHints::note(const PlayerInput& input) {
  const bool pointer = input.holds(Button::pointer);
  const bool steers = input.holds(Button::left) || input.holds(Button::right) ||
                      input.holds(Button::up) || input.holds(Button::down) || input.stick_x != 0 ||
                      input.stick_y != 0;
  const std::array used{pointer || steers, pointer || input.holds(Button::fire),
                        input.holds(Button::bomb), input.holds(Button::slow)};
  ++ticks_;
  for (std::size_t hint = 0; hint < used.size(); ++hint) {
    int& ticks = ticks_since_use_[hint];
    if (used[hint] || ticks > 0 || ticks_ > hint_patience_ticks)
      ticks = std::min(ticks + 1, hint_fade_ticks);
  }
}

void ControlHints::draw(const HudView& view) const {
  const Strings& strings = view.context.strings;
  const auto opacity = [this](std::size_t hint) {
    return 1 - as_float(ticks_since_use_[hint]) / hint_fade_ticks;
  };
  const Rect& field = view.layout.field;
  const bool together = view.world.planes().size() > 1;
  Rect box = Rect::around({field.centre().x, field.y + field.h * 0.64F}, 400, 136);

  const Device device = view.context.input.last_device();
  if (!together && (device == Device::touch || device == Device::mouse)) {
    const float sway = 40 * std::sin(as_float(ticks_) * 0.05F);
    view.canvas.sprite_in(device == Device::touch ? "ui/drag-hand" : "ui/mouse",
                          box.cut_top(56, 8).moved({sway, 0}), {.opacity = opacity(0)});
    view.text(box.cut_top(56), strings(device == Device::touch ? "shooter.drag" : "shooter.hold"),
              theme::outlined(21, white.faded(opacity(0))));
    return;
  }

  const auto row = [&](std::size_t hint, std::initializer_list<Action> actions,
                       std::string_view key) {
    const Rect line = box.cut_top(28, 8);
    if (opacity(hint) > 0) draw_key_hint(view, line, actions, strings(key), opacity(hint));
  };
  if (device != Device::pad)
    row(0, {Action::up, Action::left, Action::down, Action::right}, "shooter.move");
  row(1, {Action::fire}, "shooter.fire");
  if (view.world.rules().bombs.most > 0) row(2, {Action::bomb}, "shooter.bomb");
  if (view.world.rules().plane.slow_speed > 0) row(3, {Action::slow}, "shooter.slow");
}

}  // namespace sky::shooter
