#include "sky/ui/form.hpp"

#include <utility>

#include "sky/ui/focus.hpp"

namespace sky {

void Form::begin(const SceneInput& input) {
  input_ = input;
  std::swap(shown_, shown_before_);
  shown_.clear();
  boxes_.clear();
  sideways_taken_ = false;
  activated_ = false;
  between_ticks_ = false;
}

void Form::begin_again() {
  begin({});
  between_ticks_ = true;
}

void Form::end() {
  if (!boxes_.empty()) {
    focus_ = std::min(focus_, boxes_.size() - 1);
    laid_out_ = true;
    move_focus();
  }
  if (between_ticks_) return;
  // Once something has acted, whatever else is down was not meant for what now lies beneath it.
  std::erase_if(grips_, [this](const Grip& grip) {
    const Pointer* pointer = pointer_of(grip);
    return activated_ || pointer == nullptr || pointer->released;
  });
  input_ = {};
}

bool Form::pressed_beside_widgets(Rect area) const {
  return std::ranges::any_of(input_.pointers, [&](const Pointer& pointer) {
    const Point at = context_->screen.to_units(pointer.start);
    return pointer.pressed && area.contains(at) &&
           std::ranges::none_of(boxes_, [&](const Rect& box) { return box.contains(at); });
  });
}

Form::Touch Form::interact(Rect box, std::string_view name, bool takes_left_and_right) {
  const std::size_t widget = boxes_.size();
  boxes_.push_back(box);
  if (names_.size() <= widget) names_.emplace_back();
  names_[widget] = name;

  Touch touch;
  follow_pointers(box, widget, touch);
  touch.focused = focus_ == widget;
  if (touch.focused && input_.has(Command::confirm)) touch.activated = true;
  if (touch.focused && takes_left_and_right) {
    sideways_taken_ = true;
    touch.step = int{input_.has(Command::right)} - int{input_.has(Command::left)};
  }
  // A key and a click in one tick must not both act.
  touch.activated = touch.activated && !std::exchange(activated_, true);
  return touch;
}

void Form::follow_pointers(Rect box, std::size_t widget, Touch& touch) {
  const Screen& screen = context_->screen;
  const bool mouse_grips = std::ranges::any_of(grips_, [this](const Grip& grip) {
    const Pointer* pointer = pointer_of(grip);
    return pointer != nullptr && pointer->device == Device::mouse;
  });
  if (input_.hover && !mouse_grips && box.contains(screen.to_units(*input_.hover))) focus_ = widget;

  for (const Pointer& pointer : input_.pointers) {
    const bool taken = std::ranges::contains(grips_, pointer.id, &Grip::pointer);
    if (taken || !pointer.pressed || !box.contains(screen.to_units(pointer.start))) continue;
    std::erase_if(grips_, [widget](const Grip& grip) { return grip.widget == widget; });
    grips_.push_back({pointer.id, widget});
    focus_ = widget;
  }

  const auto grip = std::ranges::find(grips_, widget, &Grip::widget);
  const Pointer* pointer = grip == grips_.end() ? nullptr : pointer_of(*grip);
  if (pointer == nullptr || pointer->resting) return;
  touch.held = screen.to_units(pointer->position);
  touch.start = screen.to_units(pointer->start);
  touch.activated = pointer->released && box.contains(*touch.held);
}

const Pointer* Form::pointer_of(const Grip& grip) const {
  const auto found = std::ranges::find(input_.pointers, grip.pointer, &Pointer::id);
  return found == input_.pointers.end() ? nullptr : &*found;
}

void Form::move_focus() {
  const auto axis = [this](Command more, Command less) {
    return as_float(int{input_.has(more)} - int{input_.has(less)});
  };
  Point direction{0, axis(Command::down, Command::up)};
  if (direction.y == 0 && !sideways_taken_) direction.x = axis(Command::right, Command::left);
  if (direction == Point{}) return;
  const std::size_t next = neighbour(boxes_, focus_, direction);
  if (std::exchange(focus_, next) != next) context_->audio.play("menu-move");
}

}  // namespace sky
