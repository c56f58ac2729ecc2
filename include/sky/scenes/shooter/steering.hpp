#pragma once

#include "sky/platform/input/scene_input.hpp"
#include "sky/scenes/play/field_layout.hpp"
#include "sky/scenes/shooter/fingers.hpp"
#include "sky/shooter/world.hpp"
#include "sky/ui/context.hpp"

namespace sky::shooter {

// In screen units.
[[nodiscard]] Rect bomb_button(const FieldLayout& layout);
// By keys or a pad.
[[nodiscard]] bool pushes_a_direction(const PlayerInput& input);

// Turns keys, pads, the mouse and fingers into the planes' input. The pointer flies the last plane.
class Steering {
 public:
  explicit Steering(const UiContext& context) : context_(&context) {}

  TickInput read(const SceneInput& input, const World& world, const FieldLayout& layout);
  // While the world stands still, a finger's movement must not build up.
  void let_go() { finger_.reset(); }
  // The last plane's place, moved on by what its pointer has done since `read`.
  [[nodiscard]] std::optional<Point> dragged_to(const World& world,
                                                const FieldLayout& layout) const;
  // Whether the bomb needs its on-screen button.
  [[nodiscard]] bool pointer_in_use() const;

 private:
  void follow_pointers(const SceneInput& input, const World& world, const FieldLayout& layout,
                       PlayerInput& into);
  void follow_drag(const Fingers::Drag& drag, const Plane& plane, const FieldLayout& layout);
  [[nodiscard]] Point field_drag(Point screen_drag, const FieldLayout& layout) const;
  void pull_to_target(const Rules& rules, const Plane& plane, PlayerInput& into);

  const UiContext* context_;
  Fingers fingers_;
  std::optional<std::int64_t> finger_;
  std::optional<std::int64_t> pulling_;  // the pointer that steered in the last tick
  Point target_;
  bool pointer_used_ = false;
};

}  // namespace sky::shooter
