#pragma once

#include <SDL_events.h>

#include <optional>
#include <vector>

#include "sky/platform/scene_input.hpp"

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
  // Nothing is reported as released, so nothing is clicked.
  void forget_all();
  [[nodiscard]] bool quiet() const;

  // SDL repeats the first finger as a mouse, and can repeat the mouse as a finger.
  [[nodiscard]] static bool is_echo(const SDL_Event& event);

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
  };

  void handle_finger(const SDL_TouchFingerEvent& event);
  void put_down(const Source& source, SDL_FPoint position);
  void move(const Source& source, SDL_FPoint position, bool lifted);
  [[nodiscard]] SDL_FPoint to_pixels(int x, int y) const;

  SDL_FPoint drawable_pixels_{1, 1};
  SDL_FPoint pixels_per_unit_{1, 1};
  std::vector<Tracked> tracked_;
  std::vector<Pointer> taken_;
  std::int64_t next_id_ = 1;
  std::optional<SDL_FPoint> hover_;
  int wheel_ = 0;
};

}  // namespace sky
