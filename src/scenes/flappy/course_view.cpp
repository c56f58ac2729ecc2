#include "sky/scenes/flappy/course_view.hpp"

#include "sky/scenes/play/field_layout.hpp"
#include "sky/ui/strings.hpp"
#include "sky/ui/theme.hpp"

namespace sky::flappy {
namespace {

// `shaft` is exactly what kills. Its cap is at the end that faces the gap.
void draw_shaft(const Canvas& field, Rect shaft, bool hangs, bool moves) {
  const std::string_view body = moves ? "flappy/pipe-body-moving" : "flappy/pipe-body";
  const std::string_view cap = moves ? "flappy/pipe-cap-moving" : "flappy/pipe-cap";
  const SpriteStyle style{.size = shaft.w / field.sprite_size(body).x};
  const float cap_height = field.sprite_size(cap).y * style.size;
  const float mouth = hangs ? shaft.bottom() : shaft.y;
  // A canvas of its own makes the body and the cap round to the same pixel.
  const Canvas pipe = field.placed({shaft.x, mouth});
  const float whole_width = std::round(shaft.w * pipe.pixels_per_unit()) / pipe.pixels_per_unit();
  Rect rest{0, hangs ? -shaft.h : 0, whole_width, shaft.h};
  const float shown = std::min(cap_height - 1, shaft.h);
  const Rect end = hangs ? rest.cut_bottom(shown, -3) : rest.cut_top(shown, -3);
  if (shaft.h > shown) pipe.tile(body, rest, {}, style);
  pipe.tile(cap, end, {}, style);
}

void draw_plain_shaft(const Canvas& field, Rect shaft, bool moves) {
  field.fill(shaft, white);
  field.fill(shaft.inset(4), moves ? rgb(0xc2410c) : rgb(0x15803d));
}

void draw_flag(const Canvas& field, Rect shaft, int number) {
  const Point foot{shaft.centre().x, shaft.y};
  field.sprite("flappy/flag", foot + Point{8, -20});
  if (shaft.h < 60) return;
  field.text(Phrase("{}", number), foot + Point{0, 44},
             theme::body.in(theme::gold).centred().outlined());
}

}  // namespace

void draw_pipes(const Canvas& field, const World& world, const CourseLook& style) {
  const Rules& rules = world.rules();
  const int tick = world.tick();
  const float width = as_float(rules.pipe_width);
  const auto blended = [&](Fixed before, Fixed now) {
    return mix(before.to_float(), now.to_float(), style.blend);
  };
  for (const Pipe& pipe : world.course().pipes()) {
    const float x = blended(pipe.x(rules, tick - 1), pipe.x(rules, tick));
    if (x + width < style.visible.x || x >= style.visible.right()) continue;
    const float top = blended(pipe.gap_top(tick - 1), pipe.gap_top(tick));
    const float bottom = top + as_float(pipe.gap);
    const float start = style.visible.y - 8;  // a shake must not show where the upper pipe ends
    const Rect upper{x, start, width, top - start};
    const Rect lower{x, bottom, width, as_float(rules.height) - bottom};
    for (const Rect& shaft : {upper, lower}) {
      if (shaft.h <= 0) continue;
      if (style.high_contrast) {
        draw_plain_shaft(field, shaft, pipe.moves());
      } else {
        draw_shaft(field, shaft, shaft == upper, pipe.moves());
      }
    }
    if (pipe.number == style.flagged_pipe) draw_flag(field, lower, pipe.number);
    if (pipe.enter_tick <= tick && pipe.middle_tick > tick &&
        world.match().phase == Phase::flying) {
      field.sprite("flappy/fx/sparkle", {x + width / 2, (top + bottom) / 2});
    }
  }
}

}  // namespace sky::flappy
