#pragma once

#include <SDL_events.h>

#include <optional>
#include <string>

#include "sky/platform/input/scene_input.hpp"

namespace sky {

// Keeps the input method off, where it would swallow letter keys, except while a name is typed.
class TextEntry {
 public:
  TextEntry();

  // Whether this system wants the field in pixels, rather than in window units.
  [[nodiscard]] static bool takes_pixels();
  // Where the text is, so that the list of candidates opens beside it.
  void set_field(std::optional<SDL_Rect> field);
  // Turns the input method on or off, as the field says.
  void tell_system();
  void handle(const SDL_Event& event);
  // Fills in `typed` and `composing`.
  void take(SceneInput& input);

  [[nodiscard]] bool active() const { return field_.has_value(); }
  // Enter, Backspace and the arrows belong to the input method meanwhile.
  [[nodiscard]] bool composing() const { return !composing_.empty(); }
  [[nodiscard]] bool quiet() const { return typed_.empty() && composing_ == taken_composing_; }

 private:
  std::optional<SDL_Rect> field_;
  std::string typed_;
  std::string composing_;
  std::string taken_typed_;
  std::string taken_composing_;
};

}  // namespace sky
