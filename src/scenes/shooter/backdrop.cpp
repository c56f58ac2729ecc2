#include "sky/scenes/shooter/backdrop.hpp"

#include "sky/core/rng.hpp"
#include "sky/core/tick_input.hpp"

namespace sky::shooter {
namespace {

constexpr int theme_fade_ticks = 48;
// The scroll starts again after this long, before a float loses the fraction of a pixel.
constexpr std::int64_t scroll_period_ticks = std::int64_t{1200} * 180;

// From 0 to 1, and always the same for the same arguments.
float scattered(int index, std::uint32_t purpose) {
  return Rng(static_cast<std::uint32_t>(index), purpose).between(Fixed(0), Fixed(1)).to_float();
}

}  // namespace

Backdrop::Star Backdrop::star(int index, Point field_size, float ticks) {
  const float speed = mix(30, 120, scattered(index, 1));
  const float fallen = scattered(index, 2) * field_size.y + speed * ticks / ticks_per_second;
  return {{scattered(index, 3) * field_size.x, std::fmod(fallen, field_size.y)}, speed};
}

void Backdrop::set_theme(const BackdropTheme& theme, bool at_once) {
  if (at_once) fade_ticks_ = 0;
  if (&theme == theme_) return;
  old_theme_ = theme_;
  theme_ = &theme;
  if (!at_once) fade_ticks_ = theme_fade_ticks;
}

void Backdrop::tick() {
  ticks_ = (ticks_ + 1) % scroll_period_ticks;
  fade_ticks_ = std::max(0, fade_ticks_ - 1);
}

void Backdrop::draw(const Canvas& canvas, Point field_size, Rect visible, Color tint,
                    float blend) const {
  const Canvas field = canvas.gliding();
  const float ticks = as_float(ticks_) + blend;
  field.tile(theme_->tile, visible, {0, ticks * theme_->speed}, {.tint = tint});
  if (tint == white) draw_props(field, field_size, ticks);
  if (fade_ticks_ > 0) {
    field.tile(old_theme_->tile, visible, {0, ticks * old_theme_->speed},
               {.tint = tint, .opacity = as_float(fade_ticks_) / theme_fade_ticks});
  }
}

void Backdrop::draw_props(const Canvas& field, Point field_size, float ticks) const {
  constexpr float tallest_prop = 200;
  for (int index = 0; index < star_count && theme_->stars; ++index) {
    const Star placed = star(index, field_size, ticks);
    const bool close = placed.pixels_per_second > 85;
    field.sprite("shooter/fx/star", placed.position,
                 {.size = close ? 0.9F : 0.6F, .tint = white.faded(close ? 0.7F : 0.45F)});
  }
  for (const BackdropTheme::Layer& layer : theme_->layers) {
    const float scroll = ticks * layer.speed;
    const int newest = static_cast<int>(scroll / layer.spacing) + 4;
    for (int index = newest; index >= 0; --index) {
      const float y = scroll - as_float(index - 3) * layer.spacing;
      if (y > field_size.y + tallest_prop / 2) break;
      if (y < -tallest_prop / 2) continue;
      // Left and right in turn, so that they never pile up.
      const float across = (as_float(index % 2) + scattered(index, 4)) / 2;
      // Wholly inside the field, whose edge would cut it off.
      const std::string& sprite =
          layer.sprites[static_cast<std::size_t>(index) % layer.sprites.size()];
      const float reach = field.sprite_size(sprite).x / 2;
      field.sprite(sprite, {mix(reach, field_size.x - reach, across), y});
    }
  }
}

void Backdrop::prefetch(const Canvas& field, const BackdropTheme& theme, Color tint) {
  field.prefetch_tile(theme.tile, {.tint = tint});
  if (tint != white) return;
  for (const BackdropTheme::Layer& layer : theme.layers) {
    for (const std::string& sprite : layer.sprites) field.prefetch(sprite);
  }
}

}  // namespace sky::shooter
