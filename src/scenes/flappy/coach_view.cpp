#include "sky/scenes/flappy/coach_view.hpp"

#include "sky/scenes/flappy/bird_actor.hpp"
#include "sky/scenes/play/game_over_scene.hpp"
#include "sky/ui/theme.hpp"

namespace sky::flappy {
namespace {

constexpr int pan_delay_ticks = 10;
constexpr int pan_ticks = 26;
constexpr float dotted_pitch = 11;
constexpr float solid_pitch = 1.5F;
constexpr Color flown_color = rgb(0xff8fa0);
constexpr Color better_color = rgb(0x7dffb0);

// In screen units: the game-over panel is on the right, except in an upright window.
float clear_up_to(Rect area) { return area.right() - (area.w < area.h ? 0 : game_over_room.x); }

}  // namespace

float CoachView::openness(float blend) const {
  return ease_out(as_float(age_ticks_ - pan_delay_ticks) + blend, pan_ticks);
}

Point CoachView::pan(const FieldLayout& layout) const {
  const Rect area = layout.area;
  const float now = layout.to_screen(crash()).x;
  const float bird = as_float(rules_->bird_size) * layout.scale;
  const float room_ahead =
      (place(advice_.better, advice_.better.last_tick()).x - crash().x) * layout.scale + bird;
  // Where both ends do not fit, the crash and the way into it matter more.
  const float x =
      std::max(area.x + 2.5F * bird, std::min(area.centre().x, clear_up_to(area) - room_ahead));
  return Point{x - now, area.w < area.h ? lift(layout) : 0} * (1 / layout.scale);
}

// Where not all fits above the panel, the better path matters more than the crash, and its first
// flap most of all.
float CoachView::lift(const FieldLayout& layout) const {
  const auto height_at = [&](int tick) { return layout.to_screen(place(advice_.better, tick)).y; };
  const float parting = height_at(advice_.parting_tick - 1);
  float top = parting;
  float bottom = parting;
  for (int tick = advice_.parting_tick; tick <= advice_.better.last_tick(); ++tick) {
    top = std::min(top, height_at(tick));
    bottom = std::max(bottom, height_at(tick));
  }

  const float margin = as_float(rules_->bird_size) * layout.scale * 0.6F;
  float shift = 0;
  const auto bring_into_view = [&](float highest, float lowest) {
    const float least = layout.area.y + margin - highest;
    const float most = layout.area.bottom() - game_over_room.y - margin - lowest;
    shift = std::clamp(shift, std::min(least, most), std::max(least, most));
  };
  const float crashed = layout.to_screen(crash()).y;
  bring_into_view(crashed, crashed);
  bring_into_view(top, bottom);
  bring_into_view(parting, parting);
  return std::min(shift, 0.0F);
}

int CoachView::last_tick_in_view(const FieldLayout& layout) const {
  const float limit = layout.to_field(Point{clear_up_to(layout.area), 0}).x - pan(layout).x -
                      as_float(rules_->bird_size) * 0.75F;
  int tick = advice_.better.last_tick();
  while (tick > advice_.flown.last_tick() && place(advice_.better, tick).x > limit) --tick;
  return tick;
}

int CoachView::demonstrated_tick() const {
  const int flown_ticks = std::max(0, age_ticks_ - pan_delay_ticks - pan_ticks / 2);
  return std::min(advice_.parting_tick - 1 + flown_ticks, advice_.better.last_tick());
}

bool CoachView::settled() const {
  return age_ticks_ > pan_delay_ticks + pan_ticks &&
         demonstrated_tick() == advice_.better.last_tick();
}

std::string CoachView::words(const Strings& strings) const {
  constexpr std::array<std::string_view, 6> keys{"coach.earlier", "coach.later",  "coach.more",
                                                 "coach.fewer",   "coach.higher", "coach.lower"};
  const int ms = (advice_.ticks * 1000 + ticks_per_second / 2) / ticks_per_second;
  const Phrase time =
      ms < 1000 ? strings.format("coach.ms", ms)
                : strings.format("coach.seconds", std::string_view(Phrase("{:.1f}", ms / 1000.0)));
  return std::string(
      strings.format(keys[static_cast<std::size_t>(advice_.kind)], std::string_view(time)));
}

Point CoachView::place(const Path& path, int tick) const {
  const Fixed ahead = rules_->distance(tick) - rules_->distance(advice_.flown.last_tick());
  return bird_centre(*rules_, path.at(tick).flight) + Point{ahead.to_float(), 0};
}

void CoachView::draw(const Canvas& field, const FieldLayout& layout, std::size_t plumage,
                     float blend) const {
  const Path& flown = advice_.flown;
  const Path& better = advice_.better;
  const int last = last_tick_in_view(layout);
  const int shown = std::min(demonstrated_tick(), last);
  const int parting = advice_.parting_tick;
  const auto faint_bird = [&](Point at, Flight flight, float opacity) {
    draw_bird(field.placed(at, bird_scale(*rules_)), plumage, 1, {},
              {.degrees = tilt_degrees(flight), .opacity = opacity});
  };
  // On the floor the fallen bird itself lies there.
  if (crash().y < as_float(rules_->height - rules_->bird_size)) {
    faint_bird(crash(), flown.moments.back().flight, 0.4F);
  }
  // The flown path is dotted and the better one solid, so colour is not the only cue.
  const auto draw_stretch = [&](const Path& path, Range ticks, Color color, float pitch,
                                FlapMarks marks) {
    draw_line(field, path, ticks, color, pitch);
    draw_flaps(field, path, ticks, color, marks);
  };
  const bool drops_a_flap = advice_.kind == Advice::Kind::one_flap_fewer;
  draw_stretch(flown, {flown.first_tick + 1, parting - 1}, white, dotted_pitch, {17, 17});
  draw_stretch(flown, {parting, flown.last_tick()}, flown_color, dotted_pitch,
               {drops_a_flap ? 25.0F : 17.0F, 17});
  draw_stretch(better, {parting, shown}, better_color, solid_pitch,
               {drops_a_flap ? 9.0F : 25.0F, 9});
  if (shown >= parting) {
    const Point now = place(better, shown);
    const Point at = shown == last ? now : mix(place(better, shown - 1), now, blend);
    faint_bird(at, better.at(shown).flight, 0.85F);
  }

  field.sprite("flappy/fx/cross", crash(), {.size = 1.2F});
}

void CoachView::draw_line(const Canvas& field, const Path& path, Range ticks, Color color,
                          float pitch) const {
  // A dark pass first outlines it against any sky. Even pixel sizes keep the two concentric.
  for (const auto& [radius, tint] : {std::pair{3.6F, night}, {1.9F, color}}) {
    const float pixels = field.pixels_per_unit();
    const float size =
        2 * std::ceil(radius * pixels) / pixels / field.sprite_size("flappy/fx/dot").x;
    float along = 0;
    for (int tick = ticks.low; tick <= ticks.high; ++tick) {
      const Point from = place(path, tick - 1);
      const Point to = place(path, tick);
      const float length = length_of(to - from);
      while (along < length) {
        field.placed(mix(from, to, along / length), size)
            .sprite("flappy/fx/dot", {}, {.tint = tint});
        along += pitch;
      }
      along -= length;
    }
  }
}

// The one flap that the advice is about stands out; the better path's others only follow from it.
void CoachView::draw_flaps(const Canvas& field, const Path& path, Range ticks, Color color,
                           FlapMarks marks) const {
  constexpr float smallest_with_arrow = 12;
  float side = marks.first_side;
  for (int tick = ticks.low; tick <= ticks.high; ++tick) {
    if (!path.at(tick).flapped) continue;
    const Rect mark = Rect::around(place(path, tick - 1), side, side);
    field.plate(mark, {color, color, night, side});
    if (side >= smallest_with_arrow) {
      field.sprite_in("ui/icon/up", mark.inset(side / 6), {.tint = night});
    }
    side = marks.later_side;
  }
}

}  // namespace sky::flappy
