#pragma once

#include <cstdint>

#include "sky/platform/render/canvas.hpp"

namespace sky::flappy {

enum class TimeOfDay : std::uint8_t { day, dusk, night };

[[nodiscard]] TimeOfDay time_of_day(int pipes_passed);

// The sky, the town and the ground. Lengths are field pixels.
class Scenery {
 public:
  // The ground starts at `floor_y`.
  Scenery(float width, float floor_y) : width_(width), floor_y_(floor_y) {}

  void tick(float scrolled, int pipes_passed);
  void jump_to(double distance, int pipes_passed);
  // Covers `visible`, which may lie outside the field.
  void draw(const Canvas& field, Rect visible, Color tint, float blend) const;
  void draw_plain(const Canvas& field, Rect visible, Color tint) const;

  // How much of the ground a game shows.
  [[nodiscard]] float ground_height() const { return std::round(44 * scale()); }
  [[nodiscard]] bool changing() const { return earlier_ != time_; }

 private:
  struct Pass;

  [[nodiscard]] float scale() const { return std::max(0.6F, floor_y_ / 600); }
  void draw_time(const Pass& pass) const;
  void draw_sky(const Pass& pass) const;
  void draw_stars(const Pass& pass) const;
  void draw_clouds(const Pass& pass) const;
  void draw_beyond(const Pass& pass) const;
  void prefetch(const Canvas& field, Color tint) const;

  float width_;
  float floor_y_;
  double distance_ = 0;
  float last_scroll_ = 0;
  TimeOfDay time_ = TimeOfDay::day;
  TimeOfDay earlier_ = TimeOfDay::day;  // still showing to the left of the sweep
  TimeOfDay coming_ = TimeOfDay::day;
  int sweep_ticks_ = 0;
};

}  // namespace sky::flappy
