#include "sky/scenes/flappy/coach_view.hpp"

#include "sky/scenes/flappy/bird_actor.hpp"
#include "sky/ui/theme.hpp"

namespace sky::flappy {
namespace {

constexpr int pan_delay_ticks = 6;
constexpr int pan_ticks = 26;
constexpr Color flown_color = rgb(0xff8fa0);
constexpr Color better_color = rgb(0x7dffb0);

}  // namespace

float CoachView::full_pan() const {
  return std::max(0.0F, as_float(rules_->width) * 0.52F - as_float(rules_->bird_x));
}

float CoachView::pan(float blend) const {
  return full_pan() * ease_out(as_float(age_ticks_ - pan_delay_ticks) + blend, pan_ticks);
}

int CoachView::demonstrated_tick() const {
  const int flown_ticks = std::max(0, age_ticks_ - pan_delay_ticks - pan_ticks / 2);
  return std::min(advice_.parting_tick - 1 + flown_ticks, advice_.better.last_tick());
}

bool CoachView::settled() const {
  return age_ticks_ > pan_delay_ticks + pan_ticks &&
         demonstrated_tick() == advice_.better.last_tick();
}

Point CoachView::focus() const {
  const Point crash = place(advice_.flown, advice_.flown.last_tick());
  return mix(crash, place(advice_.better, advice_.flown.last_tick()), 0.5F) + Point{full_pan(), 0};
}

std::string CoachView::words(const Strings& strings) const {
  constexpr std::array<std::string_view, 6> keys{"coach.earlier", "coach.later",  "coach.more",
                                                 "coach.fewer",   "coach.higher", "coach.lower"};
  const int ms = (advice_.ticks * 1000 + ticks_per_second / 2) / ticks_per_second;
  return std::string(strings.format(keys[static_cast<std::size_t>(advice_.kind)], ms));
}

Point CoachView::place(const Path& path, int tick) const {
  const Fixed ahead = rules_->distance(tick) - rules_->distance(advice_.flown.last_tick());
  return bird_centre(*rules_, path.at(tick).flight) + Point{ahead.to_float(), 0};
}

void CoachView::draw(const Canvas& field, std::size_t plumage, float blend) const {
  const Path& flown = advice_.flown;
  const Path& better = advice_.better;
  const int shown = demonstrated_tick();
  const int parting = advice_.parting_tick;
  // The flown path is dotted and the better one solid, so colour is not the only cue.
  draw_path(field, flown, {flown.first_tick + 1, parting - 1}, white, 0.7F);
  draw_path(field, flown, {parting, flown.last_tick()}, flown_color, 0.8F);
  if (shown >= parting) {
    const Point now = place(better, shown);
    const Point at = settled() ? now : mix(place(better, shown - 1), now, blend);
    draw_bird(field, plumage, 1, at,
              {bird_scale(*rules_), tilt_degrees(better.at(shown).flight), white, false, 0.7F});
  }
  draw_path(field, better, {parting, shown}, better_color, 0.8F);
  field.sprite("flappy/fx/cross", place(flown, flown.last_tick()), {.size = 1.3F});
}

void CoachView::draw_path(const Canvas& field, const Path& path, Range ticks, Color color,
                          float dot_size) const {
  const bool solid = &path == &advice_.better;
  const float pitch = solid ? 2 : 10;
  // A dark pass first outlines it against any sky.
  for (const Look& dot : {Look{dot_size + 0.5F, 0, night}, Look{dot_size, 0, color}}) {
    float along = 0;
    for (int tick = ticks.low; tick <= ticks.high; ++tick) {
      const Point from = place(path, tick - 1);
      const Point to = place(path, tick);
      const float length = std::hypot(to.x - from.x, to.y - from.y);
      for (; along < length; along += pitch) {
        field.sprite("flappy/fx/dot", mix(from, to, along / length), dot);
      }
      along -= length;
    }
  }
  for (int tick = ticks.low; tick <= ticks.high; ++tick) {
    if (!path.at(tick).flapped) continue;
    const Rect mark = Rect::around(place(path, tick - 1), 17, 17);
    field.plate(mark, {color, color, night, 9});
    field.sprite_in("ui/icon/up", mark.inset(3), {.tint = night});
  }
}

}  // namespace sky::flappy
