#include "sky/platform/input/pointers.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace sky {
namespace {

constexpr float spot_radius = 14;  // window units
constexpr int late_click_ticks = ticks_per_second / 2;
constexpr int longest_press_ticks = ticks_per_second;

}  // namespace

Pointers::Pointers() {
  tracked_.reserve(most_pointers);
  lifted_.reserve(most_pointers);
  taken_.reserve(most_pointers);
}

void Pointers::set_window_size(SDL_Point window_units, SDL_Point drawable_pixels) {
  // A minimised window may report no size at all.
  const auto size = [](int length) { return static_cast<float>(std::max(length, 1)); };
  drawable_pixels_ = {size(drawable_pixels.x), size(drawable_pixels.y)};
  pixels_per_unit_ = {drawable_pixels_.x / size(window_units.x),
                      drawable_pixels_.y / size(window_units.y)};
}

SDL_FPoint Pointers::to_pixels(int x, int y) const {
  return {static_cast<float>(x) * pixels_per_unit_.x, static_cast<float>(y) * pixels_per_unit_.y};
}

SDL_Rect Pointers::to_window_units(SDL_Rect pixels) const {
  const auto units = [](int length, float scale) {
    return static_cast<int>(static_cast<float>(length) / scale);
  };
  return {units(pixels.x, pixels_per_unit_.x), units(pixels.y, pixels_per_unit_.y),
          units(pixels.w, pixels_per_unit_.x), units(pixels.h, pixels_per_unit_.y)};
}

bool Pointers::same_spot(SDL_FPoint a, SDL_FPoint b) const {
  return std::hypot(a.x - b.x, a.y - b.y) <= spot_radius * pixels_per_unit_.x;
}

// A late click is where its finger landed, though the finger may have moved on.
bool Pointers::touches(const Pointer& pointer, SDL_FPoint spot) const {
  return same_spot(pointer.position, spot) || same_spot(pointer.start, spot);
}

bool Pointers::finger_at(SDL_FPoint spot) const {
  const auto is_there = [&](const Pointer& pointer) {
    return pointer.device == Device::touch && touches(pointer, spot);
  };
  return std::ranges::any_of(tracked_, is_there, &Tracked::pointer) ||
         std::ranges::any_of(lifted_, is_there, &Lifted::finger);
}

bool Pointers::mouse_pressed() const {
  return std::ranges::any_of(tracked_, [](const Tracked& tracked) {
    return tracked.pointer.device == Device::mouse && tracked.pointer.pressed;
  });
}

bool Pointers::is_echo(const SDL_Event& event) const {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      return event.motion.which == SDL_TOUCH_MOUSEID;
    case SDL_MOUSEBUTTONDOWN:
      return event.button.which == SDL_TOUCH_MOUSEID ||
             finger_at(to_pixels(event.button.x, event.button.y));
    case SDL_MOUSEBUTTONUP:
      return event.button.which == SDL_TOUCH_MOUSEID;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      return event.tfinger.touchId == SDL_MOUSE_TOUCHID;
    default:
      return false;
  }
}

void Pointers::handle(const SDL_Event& event) {
  const Source mouse;
  switch (event.type) {
    case SDL_MOUSEMOTION:
      // A window that appears under a resting mouse gets a motion of no length.
      if (event.motion.xrel != 0 || event.motion.yrel != 0) {
        hover_ = to_pixels(event.motion.x, event.motion.y);
      }
      move(mouse, to_pixels(event.motion.x, event.motion.y), false);
      break;
    case SDL_MOUSEBUTTONDOWN:
      if (event.button.button != SDL_BUTTON_LEFT) break;
      put_down(mouse, to_pixels(event.button.x, event.button.y));
      break;
    case SDL_MOUSEBUTTONUP:
      if (event.button.button != SDL_BUTTON_LEFT) break;
      move(mouse, to_pixels(event.button.x, event.button.y), true);
      break;
    case SDL_MOUSEWHEEL:
      wheel_ += event.wheel.y;
      break;
    case SDL_FINGERDOWN:
    case SDL_FINGERMOTION:
    case SDL_FINGERUP:
      handle_finger(event.tfinger);
      break;
    default:
      break;
  }
}

void Pointers::handle_finger(const SDL_TouchFingerEvent& event) {
  const Source finger{Device::touch, event.touchId, event.fingerId};
  const SDL_FPoint position{event.x * drawable_pixels_.x, event.y * drawable_pixels_.y};
  if (event.type == SDL_FINGERDOWN) {
    put_down(finger, position);
  } else {
    move(finger, position, event.type == SDL_FINGERUP);
  }
}

void Pointers::put_down(const Source& source, SDL_FPoint position) {
  // If it seems to be down already, its release was lost.
  std::erase_if(tracked_, [&source](const Tracked& old) {
    return old.source == source && !old.pointer.released;
  });
  // A pen's click may come before its finger, which then carries on the same press.
  for (Tracked& click : tracked_) {
    if (source.device == Device::touch && click.source.device == Device::mouse &&
        touches(click.pointer, position)) {
      click.source = source;
      click.pointer.device = source.device;
      click.pointer.position = position;
      click.pointer.released = false;
      return;
    }
  }
  if (tracked_.size() == most_pointers) return;
  tracked_.push_back({source,
                      {.id = next_id_++,
                       .device = source.device,
                       .start = position,
                       .position = position,
                       .pressed = true}});
}

void Pointers::move(const Source& source, SDL_FPoint position, bool lifted) {
  for (auto& [its_source, pointer, dragged] : tracked_) {
    if (its_source != source || pointer.released) continue;
    pointer.moved.x += position.x - pointer.position.x;
    pointer.moved.y += position.y - pointer.position.y;
    pointer.position = position;
    pointer.released = lifted;
    dragged = dragged || !same_spot(pointer.start, position);
  }
}

void Pointers::take(SceneInput& input) {
  taken_.clear();
  // The cursor follows a pen or a finger about, which is not the mouse moving.
  if (hover_ && finger_at(*hover_)) hover_.reset();
  for (Lifted& lifted : lifted_) --lifted.ticks_left;
  std::erase_if(lifted_, [](const Lifted& lifted) { return lifted.ticks_left == 0; });
  for (auto& [source, pointer, dragged] : tracked_) {
    const bool finger = source.device == Device::touch;
    pointer.resting = finger && !dragged && pointer.age_ticks > longest_press_ticks;
    taken_.push_back(pointer);
    if (finger && pointer.released) lifted_.push_back({pointer, late_click_ticks});
    pointer.moved = {};
    pointer.pressed = false;
    ++pointer.age_ticks;
  }
  std::erase_if(tracked_, [](const Tracked& tracked) { return tracked.pointer.released; });
  input.pointers = taken_;
  input.hover = std::exchange(hover_, std::nullopt);
  input.wheel = std::exchange(wheel_, 0);
}

const Pointer* Pointers::find(std::int64_t id) const {
  const auto found =
      std::ranges::find(tracked_, id, [](const Tracked& each) { return each.pointer.id; });
  return found == tracked_.end() ? nullptr : &found->pointer;
}

void Pointers::forget_all() {
  tracked_.clear();
  hover_.reset();
  wheel_ = 0;
}

bool Pointers::quiet() const {
  return tracked_.empty() && lifted_.empty() && !hover_ && wheel_ == 0;
}

}  // namespace sky
