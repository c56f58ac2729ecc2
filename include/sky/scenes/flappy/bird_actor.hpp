#pragma once

#include <cstddef>

#include "sky/flappy/world.hpp"
#include "sky/platform/render/canvas.hpp"

namespace sky::flappy {

// Of each of `plumages`.
[[nodiscard]] Color plumage_color(std::size_t plumage);
[[nodiscard]] std::size_t chosen_plumage(std::string_view name);
// Wings up, level and down.
void draw_bird(const Canvas& canvas, std::size_t plumage, int wing_frame, Point centre,
               const SpriteStyle& style);
// The centre of a bird's hitbox.
[[nodiscard]] Point bird_centre(const Rules& rules, Flight flight);
[[nodiscard]] float bird_scale(const Rules& rules);
[[nodiscard]] float tilt_degrees(Flight flight);

// How a bird looks: it hovers, tilts, beats its wings and tumbles. While it flies it is exactly
// where its hitbox is.
class BirdActor {
 public:
  BirdActor(const Rules& rules, const Bird& bird, std::size_t plumage);

  // One of these three in each tick.
  void fly(const Bird& bird, int tick);
  void hover(const Bird& bird, float ahead);
  void tumble(float scrolled);
  void stand_still() { previous_ = centre_; }

  void draw(const Canvas& field, float blend, float opacity, bool may_flash) const;

  [[nodiscard]] Point centre(float blend = 1) const { return mix(previous_, centre_, blend); }
  [[nodiscard]] std::size_t plumage() const { return plumage_; }
  [[nodiscard]] bool at_rest() const { return at_rest_; }

 private:
  const Rules* rules_;
  std::size_t plumage_;
  Point centre_;
  Point previous_;
  Point velocity_;
  float degrees_;
  float previous_degrees_;
  int wing_frame_ = 1;
  int hover_ticks_ = 0;
  int tumble_ticks_ = 0;
  bool at_rest_ = false;
};

}  // namespace sky::flappy
