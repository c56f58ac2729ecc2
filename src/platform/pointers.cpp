#include "sky/platform/pointers.hpp"

#include <algorithm>
#include <utility>

namespace sky {
namespace {

constexpr std::size_t most_pointers = 24;

}  // namespace

Pointers::Pointers() {
  tracked_.reserve(most_pointers);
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

bool Pointers::is_echo(const SDL_Event& event) {
  switch (event.type) {
    case SDL_MOUSEMOTION:
      return event.motion.which == SDL_TOUCH_MOUSEID;
    case SDL_MOUSEBUTTONDOWN:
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
  if (tracked_.size() == most_pointers) return;
  tracked_.push_back({source,
                      {.id = next_id_++,
                       .device = source.device,
                       .start = position,
                       .position = position,
                       .pressed = true}});
}

void Pointers::move(const Source& source, SDL_FPoint position, bool lifted) {
  for (auto& [its_source, pointer] : tracked_) {
    if (its_source != source || pointer.released) continue;
    pointer.moved.x += position.x - pointer.position.x;
    pointer.moved.y += position.y - pointer.position.y;
    pointer.position = position;
    pointer.released = lifted;
  }
}

void Pointers::take(SceneInput& input) {
  taken_.clear();
  for (Tracked& tracked : tracked_) {
    taken_.push_back(tracked.pointer);
    tracked.pointer.moved = {};
    tracked.pointer.pressed = false;
  }
  std::erase_if(tracked_, [](const Tracked& tracked) { return tracked.pointer.released; });
  input.pointers = taken_;
  input.hover = std::exchange(hover_, std::nullopt);
  input.wheel = std::exchange(wheel_, 0);
}

void Pointers::forget_all() {
  tracked_.clear();
  hover_.reset();
  wheel_ = 0;
}

bool Pointers::quiet() const { return tracked_.empty() && !hover_ && wheel_ == 0; }

}  // namespace sky
