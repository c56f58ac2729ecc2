#pragma once

#include <array>
#include <optional>

#include "sky/platform/render/canvas.hpp"
#include "sky/shooter/world.hpp"

namespace sky::shooter {

// A moment between two ticks.
struct Moment {
  float blend = 1;
  std::optional<Point> dragged_to;  // where the pointer has the last plane by now
};

// Draws the entities of a world, in field pixels.
class FieldPainter {
 public:
  // Follows how hard each plane is turning.
  void tick(const World& world);
  // Craft, shots and pickups: all that lies under the explosions.
  void draw_craft(const Canvas& field, const World& world, const Moment& moment,
                  bool flashes) const;
  // Warnings, beams, enemy bullets and the planes' cores: what nothing may hide.
  void draw_dangers(const Canvas& field, const World& world, const Moment& moment) const;
  void prefetch_cast(const Canvas& field) const;
  static void prefetch_boss(const Canvas& field, const Boss& boss);

 private:
  static void draw_enemy(const Canvas& field, const Enemy& enemy, float blend, bool flashes);
  void draw_plane(const Canvas& field, const Plane& plane, Point at) const;

  std::array<float, 2> bank_{};  // -1 is hard left
  int ticks_ = 0;
};

}  // namespace sky::shooter
