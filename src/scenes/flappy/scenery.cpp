#include "sky/scenes/flappy/scenery.hpp"

#include <array>

#include "sky/core/rng.hpp"
#include "sky/ui/strings.hpp"

namespace sky::flappy {
namespace {

// A new time of day sweeps in from the right behind a soft edge. Blending only that edge costs a
// tenth of what fading the whole window would.
constexpr int sweep_length_ticks = 170;
constexpr float sweep_reach = 900;
constexpr int sweep_strips = 24;
constexpr float sweep_strip_width = 5;
constexpr int prefetch_pipes = 2;

struct Palette {
  std::string_view name;
  Color zenith;  // these two carry the sprites on above and below the field
  Color soil;
  std::string_view light;
  Point light_place;  // as shares of the field
};
constexpr std::array<Palette, 3> palettes{{
    {"day", rgb(0x3fa3dc), rgb(0xb87c47), "flappy/sun", {0.78F, 0.25F}},
    {"dusk", rgb(0x3b3486), rgb(0x895445), "flappy/sun", {0.6F, 0.7F}},
    {"night", rgb(0x071124), rgb(0x3d365a), "flappy/moon", {0.78F, 0.25F}},
}};

const Palette& palette_of(TimeOfDay time) { return palettes[static_cast<std::size_t>(time)]; }

Rect rows_of(Rect area, float top, float bottom) {
  const float first = std::max(area.y, top);
  return {area.x, first, area.w, std::max(0.0F, std::min(area.bottom(), bottom) - first)};
}

// Calls `draw(x, dice)` for each cell of an endless row that may show in `area`. A cell always
// gets the same dice, so nothing needs to be kept.
void for_each_cell(Rect area, double scroll, float cell_width, std::uint32_t row, auto draw) {
  const auto cell_at = [&](float x) {
    return static_cast<int>(std::floor((scroll + x) / cell_width));
  };
  for (int cell = cell_at(area.x) - 1; cell <= cell_at(area.right()) + 1; ++cell) {
    Rng dice(static_cast<std::uint32_t>(cell), row);
    const double x = (cell + dice.between(0, 70) / 100.0) * cell_width - scroll;
    draw(static_cast<float>(x), dice);
  }
}

float share_between(Rng& dice, int low_percent, int high_percent) {
  return as_float(dice.between(low_percent, high_percent)) / 100;
}

}  // namespace

// One time of day, drawn over one area.
struct Scenery::Pass {
  const Canvas& field;
  const Canvas& distant;  // for what moves more slowly than the pipes
  TimeOfDay time;
  Rect area;
  double distance;
  SpriteStyle style;

  [[nodiscard]] Phrase sprite(std::string_view layer) const {
    return Phrase("flappy/{}-{}", palette_of(time).name, layer);
  }
  void fill(float top, float bottom, Color color) const {
    field.fill(rows_of(area, top, bottom), color.tinted(style.tint).faded(style.opacity));
  }
  // A layer that repeats sideways and moves at `speed` times the pipes'.
  void band(std::string_view layer, float top, float speed) const {
    const Point size = field.sprite_size(sprite(layer)) * style.size;
    const Rect rows = rows_of(area, top, top + size.y - 1);
    const auto x = static_cast<float>(-std::fmod(distance * speed, size.x));
    if (rows.h <= 0) return;
    // From a canvas of its own, so that rounding cannot wrap its last row round to the top. The
    // ground keeps to whole pixels, like the pipes that stand on it.
    (speed < 1 ? distant : field)
        .placed({0, top})
        .tile(sprite(layer), rows.moved({0, -top}), {x, 0}, style);
  }
  void prop(std::string_view name, Point centre, float size = 1) const {
    const Point reach = field.sprite_size(name) * (style.size * size / 2);
    if (!area.inset(-reach.x, -reach.y).contains(centre)) return;
    distant.placed(centre, style.size)
        .sprite(name, {}, {.size = size, .tint = style.tint, .opacity = style.opacity});
  }
};

TimeOfDay time_of_day(int pipes_passed) {
  const int hour = pipes_passed % 70;
  if (hour < 10) return TimeOfDay::day;
  return hour < 20 || hour >= 60 ? TimeOfDay::dusk : TimeOfDay::night;
}

void Scenery::tick(float scrolled, int pipes_passed) {
  distance_ += scrolled;
  last_scroll_ = scrolled;
  coming_ = time_of_day(pipes_passed + prefetch_pipes);
  if (!changing()) {
    time_ = time_of_day(pipes_passed);
    sweep_ticks_ = 0;
  } else if (++sweep_ticks_ == sweep_length_ticks) {
    earlier_ = time_;
  }
}

void Scenery::jump_to(double distance, int pipes_passed) {
  distance_ = distance;
  last_scroll_ = 0;
  earlier_ = time_ = coming_ = time_of_day(pipes_passed);
}

void Scenery::draw(const Canvas& field, Rect visible, Color tint, float blend) const {
  const double distance = distance_ - last_scroll_ * (1 - blend);
  const Canvas distant = last_scroll_ > 0 ? field.gliding() : field;  // sharp once it stands still
  if (coming_ != time_) prefetch(field, tint);
  if (!changing()) {
    draw_time({field, distant, time_, visible, distance, {.size = scale(), .tint = tint}});
    return;
  }
  const auto draw_columns = [&](TimeOfDay time, float left, float right, float opacity) {
    left = std::max(left, visible.x);
    const Rect area{left, visible.y, std::min(right, visible.right()) - left, visible.h};
    if (area.w <= 0) return;
    const SpriteStyle style{.size = scale(), .tint = tint, .opacity = opacity};
    field.clipped(area, [&] { draw_time({field, distant, time, area, distance, style}); });
  };
  const float swept = (as_float(sweep_ticks_) + blend) / sweep_length_ticks;
  const float front = width_ / 2 + mix(sweep_reach, -sweep_reach, swept);
  const auto edge = [&](int strip) { return front + as_float(strip) * sweep_strip_width; };
  draw_columns(earlier_, visible.x, edge(sweep_strips), 1);
  for (int strip = 0; strip < sweep_strips; ++strip) {
    draw_columns(time_, edge(strip), edge(strip + 1), as_float(strip + 1) / (sweep_strips + 1));
  }
  draw_columns(time_, edge(sweep_strips), visible.right(), 1);
}

void Scenery::draw_plain(const Canvas& field, Rect visible, Color tint) const {
  field.fill(rows_of(visible, visible.y, floor_y_), rgb(0x02040a).tinted(tint));
  field.fill(rows_of(visible, floor_y_, visible.bottom()), rgb(0x3b4252).tinted(tint));
  field.fill(rows_of(visible, floor_y_, floor_y_ + 4), tint);
}

void Scenery::draw_time(const Pass& pass) const {
  draw_sky(pass);
  draw_clouds(pass);
  pass.band("skyline", floor_y_ - 168 * scale(), 0.14F);
  pass.band("bushes", floor_y_ - 58 * scale(), 0.42F);
  pass.band("ground", floor_y_, 1);
  pass.fill(floor_y_ + 64 * scale() - 1, pass.area.bottom(), palette_of(pass.time).soil);
  draw_beyond(pass);
}

// Only a window much taller than the field shows these.
void Scenery::draw_beyond(const Pass& pass) const {
  constexpr int most_rows = 6;
  const float row_height = 110 * scale();
  for (int row = 1; row <= most_rows; ++row) {
    const auto dice_row = static_cast<std::uint32_t>(row) * 4;
    const auto depth = [&](Rng& dice) {
      return (as_float(row) - share_between(dice, 20, 60)) * row_height;
    };
    if (pass.area.y < as_float(1 - row) * row_height - 1) {
      for_each_cell(
          pass.area, pass.distance * 0.2, 380 * scale(), dice_row, [&](float x, Rng& dice) {
            pass.prop(pass.sprite(row % 2 == 0 ? "cloud-0" : "cloud-1"), {x, -depth(dice)});
          });
    }
    const float soil_y = floor_y_ + 64 * scale();
    if (pass.area.bottom() <= soil_y + as_float(row - 1) * row_height) continue;
    for_each_cell(pass.area, pass.distance, 70 * scale(), dice_row + 1, [&](float x, Rng& dice) {
      Point at{x, soil_y + depth(dice)};
      at.y += share_between(dice, -30, 30) * row_height;
      const Rect pebble =
          Rect::around(at, share_between(dice, 12, 22) * 100 * scale(), 9 * scale());
      const Color stone = night.faded(0.2F);
      if (pass.style.opacity == 1) pass.field.plate(pebble, {stone, stone, {}, 9});
    });
  }
}

void Scenery::draw_sky(const Pass& pass) const {
  const Palette& palette = palette_of(pass.time);
  pass.fill(pass.area.y, 0, palette.zenith);
  SpriteStyle style = pass.style;
  style.size = floor_y_ / pass.field.sprite_size(pass.sprite("sky")).y;
  const Rect sky = rows_of(pass.area, 0, floor_y_);
  if (sky.h > 0) pass.field.tile(pass.sprite("sky"), sky, {}, style);
  if (pass.time == TimeOfDay::night) draw_stars(pass);
  pass.prop(palette.light, {palette.light_place.x * width_, palette.light_place.y * floor_y_});
}

void Scenery::draw_stars(const Pass& pass) const {
  for_each_cell(pass.area, pass.distance * 0.02, 14 * scale(), 0, [&](float x, Rng& dice) {
    const float y =
        mix(std::min(0.0F, floor_y_ - 600), 0.62F * floor_y_, share_between(dice, 0, 100));
    const int beat = static_cast<int>(pass.distance / 50) + dice.between(0, 8);
    pass.prop("flappy/star", {x, y}, beat % 9 == 0 ? 1.5F : share_between(dice, 3, 4) * 25);
  });
}

void Scenery::draw_clouds(const Pass& pass) const {
  for_each_cell(pass.area, pass.distance * 0.07, 250 * scale(), 1, [&](float x, Rng& dice) {
    pass.prop(pass.sprite("cloud-2"), {x, share_between(dice, 34, 62) * floor_y_});
  });
  for_each_cell(pass.area, pass.distance * 0.11, 1300 * scale(), 2, [&](float x, Rng& dice) {
    pass.prop("flappy/balloon", {x, share_between(dice, 64, 70) * floor_y_}, 0.55F);
  });
  for_each_cell(pass.area, pass.distance * 0.2, 270 * scale(), 3, [&](float x, Rng& dice) {
    const float y = share_between(dice, 7, 42) * floor_y_;
    pass.prop(pass.sprite(dice.chance(50) ? "cloud-0" : "cloud-1"), {x, y});
  });
}

void Scenery::prefetch(const Canvas& field, Color tint) const {
  const Pass pass{field, field, coming_, {}, 0, {.size = scale(), .tint = tint}};
  for (const char* layer : {"skyline", "bushes", "ground"}) {
    field.prefetch_tile(pass.sprite(layer), pass.style);
  }
  const float sky_size = floor_y_ / field.sprite_size(pass.sprite("sky")).y;
  field.prefetch_tile(pass.sprite("sky"), {.size = sky_size, .tint = tint});
  const Canvas props = field.placed({}, scale());
  for (const char* cloud : {"cloud-0", "cloud-1", "cloud-2"}) {
    props.prefetch(pass.sprite(cloud), {.tint = tint});
  }
  props.prefetch(palette_of(coming_).light, {.tint = tint});
}

}  // namespace sky::flappy
