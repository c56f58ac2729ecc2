#pragma once

#include <SDL_events.h>

#include <optional>
#include <vector>

#include "sky/platform/input/scene_input.hpp"

namespace sky {

// Follows the mouse and the fingers from one tick to the next.
class Pointers {
 public:
  Pointers();

  void set_window_size(SDL_Point window_units, SDL_Point drawable_pixels);
  [[nodiscard]] SDL_Rect to_window_units(SDL_Rect pixels) const;

  void handle(const SDL_Event& event);
  // Fills in `pointers`, `hover` and `wheel`.
  void take(SceneInput& input);
  [[nodiscard]] const Pointer* find(std::int64_t id) const;
  // Nothing is reported as released, so nothing is clicked.
  void forget_all();
  [[nodiscard]] bool quiet() const;

  // Whether it only repeats a press by another device. SDL repeats the first finger as a mouse, and
  // can repeat the mouse as a finger; Windows adds a click of its own to a pen or a tap.
  [[nodiscard]] bool is_echo(const SDL_Event& event) const;
  // Since the previous tick. It is taken back if a finger then turns out to be the same press.
  [[nodiscard]] bool mouse_pressed() const;

 private:
  struct Source {
    Device device = Device::mouse;
    SDL_TouchID screen = 0;
    SDL_FingerID finger = 0;
    friend bool operator==(const Source&, const Source&) = default;
  };
  struct Tracked {
    Source source;
    Pointer pointer;
    bool dragged = false;
  };
  struct Lifted {
    Pointer finger;
    int ticks_left = 0;
  };

  void handle_finger(const SDL_TouchFingerEvent& event);
  void put_down(const Source& source, SDL_FPoint position);
  void move(const Source& source, SDL_FPoint position, bool lifted);
  [[nodiscard]] bool same_spot(SDL_FPoint a, SDL_FPoint b) const;
  [[nodiscard]] bool touches(const Pointer& pointer, SDL_FPoint spot) const;
  [[nodiscard]] bool finger_at(SDL_FPoint spot) const;
  [[nodiscard]] SDL_FPoint to_pixels(int x, int y) const;

  SDL_FPoint drawable_pixels_{1, 1};
  SDL_FPoint pixels_per_unit_{1, 1};
  std::vector<Tracked> tracked_;
  std::vector<Lifted> lifted_;  // whose click may be yet to come
  std::vector<Pointer> taken_;
  std::int64_t next_id_ = 1;
  std::optional<SDL_FPoint> hover_;
  int wheel_ = 0;
};

}  // namespace sky
