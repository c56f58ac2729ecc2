#pragma once

#include "sky/platform/input/scene_input.hpp"
#include "sky/scenes/play/game_view.hpp"

namespace sky {

// One for each game. It turns the players' devices into a view's input, and shows how to use them.
class Controls {
 public:
  Controls() = default;
  Controls(const Controls&) = delete;
  Controls& operator=(const Controls&) = delete;
  virtual ~Controls() = default;

  // What the players are pressing, or nothing to hold the world still, as before the first flap.
  // Ignore pointers for which `on_pause_button` is true.
  virtual std::optional<TickInput> read(const SceneInput& input, bool counting_down) = 0;
  // Play is about to go on. True if the game waits for the player, and so needs no countdown.
  virtual bool wait_for_player() { return false; }
  // Where in the field a pointer has dragged its craft by now. A fast display draws several frames
  // for each tick, and the craft should not trail behind the hand.
  [[nodiscard]] virtual std::optional<Point> dragged_to() const { return std::nullopt; }
  virtual void draw(const Canvas& canvas, const FieldLayout& layout) const = 0;
  // For the same players in another run.
  [[nodiscard]] virtual std::unique_ptr<Controls> handed_on_to(GameView& next) const = 0;
};

[[nodiscard]] inline bool on_pause_button(const Screen& screen, const Pointer& pointer) {
  return FieldLayout{screen.area}.pause_button().inset(-4).contains(screen.to_units(pointer.start));
}

}  // namespace sky
