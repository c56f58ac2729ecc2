#include "sky/scenes/shooter/steering.hpp"

#include <SDL_mouse.h>

#include "sky/platform/input/input_map.hpp"

namespace sky::shooter {
namespace {

// The mouse, if it is held and was pressed beside the buttons.
const Pointer* steering_mouse(const SceneInput& input, const Screen& screen,
                              const Fingers::Buttons& buttons) {
  const Pointer* mouse = nullptr;
  for (const Pointer& pointer : input.pointers) {
    const Point start = screen.to_units(pointer.start);
    const bool on_button = buttons.pause.contains(start) || buttons.bomb.contains(start);
    if (pointer.device == Device::mouse && !on_button) mouse = &pointer;
  }
  return mouse;
}

bool mouse_bombs(const SceneInput& input, const Screen& screen, Rect button) {
  return std::ranges::contains(input.presses, Control{Device::mouse, SDL_BUTTON_RIGHT}) ||
         std::ranges::any_of(input.pointers, [&](const Pointer& pointer) {
           return pointer.device == Device::mouse && pointer.pressed &&
                  button.contains(screen.to_units(pointer.start));
         });
}

// Within the plane's reach, so that a drag turning back at an edge takes effect at once.
Point reachable(const Rules& rules, const Plane& plane, Point target) {
  const Point half = to_point(plane.kind->size) * 0.5F;
  const Point most = to_point(rules.field) - half;
  return {std::max(half.x, std::min(target.x, most.x)),
          std::max(half.y, std::min(target.y, most.y))};
}

}  // namespace

bool pushes_a_direction(const PlayerInput& input) {
  return input.holds(Button::left) || input.holds(Button::right) || input.holds(Button::up) ||
         input.holds(Button::down) || input.stick_x != 0 || input.stick_y != 0;
}

Rect bomb_button(const FieldLayout& layout) {
  const float size = layout.roomy() ? 96 : 68;
  const float inset = layout.roomy() ? 36 : 10;
  return {layout.area.right() - size - inset, layout.area.bottom() - size - inset, size, size};
}

TickInput Steering::read(const SceneInput& input, const World& world, const FieldLayout& layout) {
  const std::size_t players = world.planes().size();
  TickInput result{input.solo};
  if (players > 1) result = {input.coop[0], input.coop[1]};
  follow_pointers(input, world, layout, result[players - 1]);
  for (std::size_t player = 0; player < players && context_->settings.autofire; ++player) {
    result[player].set(Button::fire);
  }
  return result;
}

std::optional<Point> Steering::dragged_to(const World& world, const FieldLayout& layout) const {
  const Plane& plane = world.planes().back();
  if (!pulling_ || !plane.held.holds(Button::pointer)) return std::nullopt;
  const Point position = to_point(plane.position);
  // Flying slowly, it takes long to catch up, and is better seen moving evenly between ticks.
  if (plane.slow && length_of(target_ - position) > 1) return std::nullopt;
  const Pointer* pointer = context_->input.pointer_now(*pulling_);
  if (pointer == nullptr) return position;
  const Screen& screen = context_->screen;
  const Point target =
      reachable(world.rules(), plane,
                pointer->device == Device::mouse
                    ? layout.to_field(screen.to_units(pointer->position))
                    : target_ + field_drag(screen.to_units(pointer->moved), layout));
  // No further than the pointer has gone since, nor than the next tick can take the plane.
  const Fixed speed = plane.slow ? plane.kind->slow_speed : plane.kind->pointer_speed;
  const float reach = std::min(length_of(target - target_), speed.to_float());
  const float distance = length_of(target - position);
  return distance <= reach ? target : mix(position, target, reach / distance);
}

bool Steering::pointer_in_use() const {
  const Device device = context_->input.last_device();
  return pointer_used_ || device == Device::mouse || device == Device::touch;
}

void Steering::follow_pointers(const SceneInput& input, const World& world,
                               const FieldLayout& layout, PlayerInput& into) {
  const Screen& screen = context_->screen;
  const Plane& plane = world.planes().back();
  const Fingers::Buttons buttons{layout.pause_button(),
                                 world.rules().bombs.most > 0 ? bomb_button(layout) : Rect{}};
  // Waiting for a tap to end would use up most of the time in which a bomb still saves the life.
  const Fingers::Gesture touch =
      fingers_.read(input.pointers, screen, buttons, plane.doom_ticks > 0);
  if (touch.bomb || mouse_bombs(input, screen, buttons.bomb)) into.set(Button::bomb);

  const Pointer* mouse = steering_mouse(input, screen, buttons);
  pointer_used_ = pointer_used_ || mouse != nullptr || touch.fire;
  pulling_.reset();
  // A fallen plane returns to its starting place, wherever the finger has been meanwhile.
  if (!plane.alive()) return let_go();

  if (mouse != nullptr) {
    let_go();
    pulling_ = mouse->id;
    target_ = layout.to_field(screen.to_units(mouse->position));
    pull_to_target(world.rules(), plane, into);
  } else if (touch.drag && !(touch.drag->held_still && pushes_a_direction(into))) {
    pulling_ = touch.drag->finger;
    follow_drag(*touch.drag, plane, layout);
    pull_to_target(world.rules(), plane, into);
  } else {
    let_go();
    if (touch.fire) into.set(Button::fire);
  }
}

void Steering::follow_drag(const Fingers::Drag& drag, const Plane& plane,
                           const FieldLayout& layout) {
  if (finger_ != drag.finger) target_ = to_point(plane.position);
  finger_ = drag.finger;
  target_ = target_ + field_drag(drag.by, layout);
}

Point Steering::field_drag(Point screen_drag, const FieldLayout& layout) const {
  return screen_drag * (as_float(context_->settings.drag_percent) / 100 / layout.scale);
}

void Steering::pull_to_target(const Rules& rules, const Plane& plane, PlayerInput& into) {
  target_ = reachable(rules, plane, target_);
  into.set(Button::pointer);
  into.pointer_x = static_cast<std::int16_t>(nearest_int(target_.x));
  into.pointer_y = static_cast<std::int16_t>(nearest_int(target_.y));
}

}  // namespace sky::shooter
