#include "sky/scenes/shooter/steering.hpp"

#include <SDL_mouse.h>

#include "sky/platform/input_map.hpp"

namespace sky::shooter {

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

bool Steering::pointer_in_use() const {
  const Device device = context_->input.last_device();
  return pointer_used_ || device == Device::mouse || device == Device::touch;
}

void Steering::follow_pointers(const SceneInput& input, const World& world,
                               const FieldLayout& layout, PlayerInput& into) {
  const Screen& screen = context_->screen;
  const Pointer* leader = nullptr;
  for (const Pointer& pointer : input.pointers) {
    const Point start = screen.to_units(pointer.start);
    const bool on_bomb = world.rules().bombs.most > 0 && bomb_button(layout).contains(start);
    if (layout.pause_button().contains(start)) continue;
    // A finger that comes down as the leader lifts is its successor, not a second finger.
    if (!on_bomb && (leader == nullptr || leader->released)) {
      leader = &pointer;
    } else if (pointer.pressed) {
      into.set(Button::bomb);
    }
  }
  if (std::ranges::count(input.presses, Control{Device::mouse, SDL_BUTTON_RIGHT}) > 0) {
    into.set(Button::bomb);
  }
  if (leader == nullptr) {
    let_go();
    return;
  }

  pointer_used_ = true;
  // A fallen plane returns to its starting place, wherever the finger has been meanwhile.
  if (!world.planes().back().alive()) {
    let_go();
    return;
  }
  if (leader->device == Device::touch) {
    if (finger_ != leader->id || leader->pressed) {
      target_ = to_point(world.planes().back().position);
    }
    finger_ = leader->id;
    const float sensitivity = as_float(context_->settings.drag_percent) / 100;
    target_ = target_ + screen.to_units(leader->moved) * (sensitivity / layout.scale);
  } else {
    target_ = layout.to_field(screen.to_units(leader->position));
  }
  // Kept within the plane's reach, so that a drag turning back at an edge takes effect at once.
  const Point half = to_point(world.rules().plane.size) * 0.5F;
  const Point most = to_point(world.rules().field) - half;
  target_ = {std::max(half.x, std::min(target_.x, most.x)),
             std::max(half.y, std::min(target_.y, most.y))};
  into.set(Button::pointer);
  into.pointer_x = static_cast<std::int16_t>(nearest_int(target_.x));
  into.pointer_y = static_cast<std::int16_t>(nearest_int(target_.y));
}

}  // namespace sky::shooter
