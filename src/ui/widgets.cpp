#include "sky/platform/input/input_map.hpp"
#include "sky/ui/form.hpp"
#include "sky/ui/sprite_names.hpp"

namespace sky {
namespace {

constexpr Plate resting_plate{rgb(0x263f73), rgb(0x1b2f5a), rgb(0x3a5896), 11};
constexpr Plate focused_plate{rgb(0x3563b8), rgb(0x254a93), rgb(0x7fb1ff), 11};
constexpr Plate selected_plate{rgb(0x1d8fe0), rgb(0x2563d8), rgb(0x8fdcff), 11};
constexpr Plate primary_plate{theme::bright_gold, rgb(0xf7a81b), rgb(0xfff6c2), 11};
constexpr Plate disabled_plate{theme::dim, theme::dim, rgb(0x22376a), 11};
constexpr Plate focus_ring{.border = white, .radius = 14, .border_width = 2};
constexpr Plate groove_plate{night, night, theme::panel.border, 16, 1};
constexpr Plate filled_plate{rgb(0x7dd8ff), rgb(0x2f8cf5), {}, 16};
constexpr Plate knob_plate{white, theme::pale, rgb(0x1b2f5a), 16, 1};
constexpr Color primary_ink = rgb(0x3a2100);

const Plate& plate_of(const ButtonSpec& spec, bool focused) {
  if (!spec.enabled) return disabled_plate;
  if (spec.style == ButtonStyle::primary) return primary_plate;
  if (spec.selected) return selected_plate;
  return focused ? focused_plate : resting_plate;
}

}  // namespace

void Form::image(Rect box, std::string_view sprite, const SpriteStyle& sprite_style) {
  shown_.image(box, sprite, sprite_style);
}

void Form::icon(Rect box, std::string_view name, Color color) {
  image(box, icon_sprite(name), {.tint = color});
}

void Form::badge(Rect box, std::string_view name, bool earned) {
  image(box, earned ? "ui/badge" : "ui/badge-locked");
  icon(box.inset(std::min(box.w, box.h) * 0.28F), name, earned ? white : theme::faint);
}

void Form::label(Rect box, std::string_view text, const Type& style, std::string_view icon) {
  const float smallest = std::floor(style.size * 0.75F);
  shown_.text(box, text, context_->enlarged(style), smallest,
              icon.empty() ? icon : icon_sprite(icon));
}

void Form::line(Rect box, std::string_view text, const Type& style) {
  Type fitted = context_->enlarged(style);
  const float share =
      std::min({1.0F, box.w / context_->text_width(text, style), box.h / fitted.size});
  fitted.size =
      std::max(std::floor(fitted.size * share), std::round(style.size * theme::least_text_scale));
  shown_.text(box.at_most(box.w, fitted.size), text, fitted, fitted.size);
}

void Form::button_plate(Rect box, const ButtonSpec& spec, const Touch& touch) {
  // A finger has no use for a focus until it is on something.
  const bool lit = touch.held || (touch.focused && context_->input.last_device() != Device::touch);
  if (lit) plate(box.inset(-3), focus_ring);
  plate(box, plate_of(spec, lit));
}

bool Form::button(Rect box, const ButtonSpec& spec) {
  if (spec.first_focus && !laid_out_) focus_ = next_widget();
  const Touch touch = interact(box, spec.text);
  if (touch.held) box.y += 1.5F;
  button_plate(box, spec, touch);

  Color ink = spec.style == ButtonStyle::primary ? primary_ink : theme::text;
  if (!spec.enabled) ink = theme::faint;
  Rect inside = box.inset(space::sm, space::xs - 1);
  switch (spec.style) {
    case ButtonStyle::plain:
    case ButtonStyle::primary:
      label(
          inside, spec.text,
          (spec.style == ButtonStyle::primary ? theme::subheading : theme::body).in(ink).centred(),
          spec.icon);
      break;
    case ButtonStyle::tile:
      label(inside.cut_bottom(context_->line_height(theme::note)).inset(-space::xs, 0), spec.text,
            theme::note.in(ink).centred());
      icon(inside.moved({0, 1}).at_most(theme::icon_size, theme::icon_size), spec.icon, ink);
      break;
    case ButtonStyle::icon:
      icon(box.at_most(24, 24), spec.icon, ink);
      break;
    case ButtonStyle::row:
      inside = inside.inset(space::xs, 0);
      if (!spec.icon.empty()) icon(inside.cut_left(theme::icon_size, space::sm), spec.icon, ink);
      if (!spec.detail.empty()) {
        line(inside.cut_right(inside.w - context_->text_width(spec.text, theme::body) - space::sm,
                              space::xs),
             spec.detail, theme::body.in(spec.enabled ? theme::gold : ink).right());
      }
      label(inside, spec.text, theme::body.in(ink));
      break;
    case ButtonStyle::blank:
      break;
  }

  if (touch.activated) context_->audio.play(spec.enabled ? "menu-select" : "menu-deny");
  return touch.activated && spec.enabled;
}

Rect Form::labelled_row(Rect box, std::string_view text, const Touch& touch, float control_width) {
  button_plate(box, {}, touch);
  Rect inside = box.inset(space::md, space::xs);
  const Rect control = inside.cut_right(control_width, space::sm);
  if (!text.empty()) label(inside, text, theme::body);
  return control;
}

bool Form::toggle(Rect box, std::string_view text, bool& value) {
  const Touch touch = interact(box, text);
  if (touch.activated) {
    value = !value;
    context_->audio.play("menu-select");
  }
  Rect lever = labelled_row(box, text, touch, 56).at_most(56, 28);
  plate(lever, value ? filled_plate : groove_plate);
  const Rect knob = (value ? lever.cut_right(28) : lever.cut_left(28)).inset(space::xs);
  plate(knob, knob_plate);
  icon(lever.at_most(16, 16), value ? "check" : "close", value ? night : theme::faint);
  return touch.activated;
}

bool Form::slider(Rect box, std::string_view text, int& percent, int low, int high, int step) {
  Touch touch = interact(box, text, true);
  Rect control = labelled_row(box, text, touch, box.w * 0.55F);
  const Rect figure = control.cut_right(60, space::lg);
  // A press on the name or the figure must not throw the value to an end.
  if (touch.start.x < control.x - 24 || touch.start.x > figure.x) touch.held.reset();
  const Scrub moved = scrub(control, as_float(percent - low) / as_float(high - low), touch);

  int wanted = percent + moved.step * step;
  if (moved.share) {
    wanted = low + nearest_int(*moved.share * as_float(high - low) / as_float(step)) * step;
  }
  wanted = std::clamp(wanted, low, high);
  const bool changed = std::exchange(percent, wanted) != wanted;
  if (changed) context_->audio.play("menu-move");
  label(figure, Phrase("{}%", percent), theme::body.in(theme::gold).right());
  return changed;
}

int Form::chooser(Rect box, std::string_view text, std::string_view choice) {
  constexpr float arrow_size = 18;
  const Touch touch = interact(box, text.empty() ? choice : text, true);
  Rect control =
      labelled_row(box, text, touch, text.empty() ? box.w - 2 * space::md : box.w * 0.5F);
  const bool on_left_half =
      touch.held && touch.held->x >= control.x - space::md && touch.held->x < control.centre().x;
  icon(control.cut_left(arrow_size, space::xs), "left", theme::muted);
  icon(control.cut_right(arrow_size, space::xs), "right", theme::muted);
  label(control, choice, theme::body.in(theme::gold).centred());

  int step = touch.step;
  if (touch.activated) step = on_left_half ? -1 : 1;
  if (step != 0) context_->audio.play("menu-move");
  return step;
}

Form::Scrub Form::track(Rect box, std::string_view name, float share) {
  const Touch touch = interact(box, name, true);
  button_plate(box, {}, touch);
  return scrub(box.inset(22, 0), share, touch);
}

Form::Scrub Form::scrub(Rect groove, float share, const Touch& touch) {
  groove = groove.at_most(groove.w, 10);
  const float filled = groove.w * std::clamp(share, 0.0F, 1.0F);
  plate(groove, groove_plate);
  plate({groove.x, groove.y, std::max(filled, groove.h), groove.h}, filled_plate);
  plate(Rect::around({groove.x + filled, groove.centre().y}, 22, 22), knob_plate);
  Scrub moved{.step = touch.step};
  if (touch.held) moved.share = std::clamp((touch.held->x - groove.x) / groove.w, 0.0F, 1.0F);
  return moved;
}

}  // namespace sky
