#pragma once

#include <cstdint>

#include "sky/platform/render/canvas.hpp"
#include "sky/scenes/shooter/backdrop_themes.hpp"

namespace sky::shooter {

// A theme's scrolling layers and its stars. Where each thing is follows from the time alone.
class Backdrop {
 public:
  static constexpr int star_count = 65;
  struct Star {
    Point position;
    float pixels_per_second;
  };
  [[nodiscard]] static Star star(int index, Point field_size, float ticks);

  explicit Backdrop(const BackdropTheme& theme) : theme_(&theme) {}

  // Fades from the present theme, unless `at_once`.
  void set_theme(const BackdropTheme& theme, bool at_once);
  void tick();
  void draw(const Canvas& canvas, Point field_size, Rect visible, Color tint, float blend) const;
  static void prefetch(const Canvas& field, const BackdropTheme& theme, Color tint);

 private:
  void draw_props(const Canvas& field, Point field_size, float ticks) const;

  const BackdropTheme* theme_;
  const BackdropTheme* old_theme_ = theme_;
  int fade_ticks_ = 0;
  std::int64_t ticks_ = 0;
};

}  // namespace sky::shooter
