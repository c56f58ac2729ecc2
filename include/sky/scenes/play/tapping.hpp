#pragma once

#include <array>

#include "sky/platform/input/scene_input.hpp"
#include "sky/ui/context.hpp"

namespace sky {

// Tells tapping that carries on from play from a press meant for the screen that has cut it short.
class Tapping {
 public:
  explicit Tapping(const UiContext& context) : context_(&context) {}

  // One of these two is called in each tick: the first while any press belongs to the play, and the
  // second once that screen listens.
  void note(const SceneInput& input);
  [[nodiscard]] bool carries_on(const SceneInput& input);

  // Whether it still could.
  [[nodiscard]] bool recent() const;
  void forget() { *this = Tapping(*context_); }

 private:
  static constexpr int long_ago = -1000;

  struct Tap {
    Point at;
    int tick = long_ago;
  };

  const UiContext* context_;
  int tick_ = 0;
  int fired_tick_ = long_ago;
  std::array<Tap, 4> taps_;  // the latest first
};

}  // namespace sky
