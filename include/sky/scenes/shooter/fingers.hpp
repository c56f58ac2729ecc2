#pragma once

#include <optional>
#include <span>
#include <vector>

#include "sky/platform/input/scene_input.hpp"
#include "sky/ui/screen.hpp"

namespace sky::shooter {

// Tells the finger that steers from one that taps for a bomb, and both from a resting hand. SDL
// does not say how large a contact is, so each is judged by what it does.
class Fingers {
 public:
  // In screen units.
  struct Buttons {
    Rect pause;
    Rect bomb;
  };
  struct Drag {
    std::int64_t finger = 0;
    Point by;  // screen units in this tick
    bool held_still = false;
  };
  struct Gesture {
    bool fire = false;
    bool bomb = false;
    std::optional<Drag> drag;
  };

  Fingers();

  // Once a tick. When a bomb is `urgent`, a second finger need not lift to count as a tap.
  Gesture read(std::span<const Pointer> pointers, const Screen& screen, const Buttons& buttons,
               bool urgent);

 private:
  enum class Role : std::uint8_t { undecided, steering, resting, on_pause, on_bomb };
  struct Contact {
    Pointer pointer;
    Role role = Role::undecided;
    Point start;  // these are in screen units
    Point position;
    Point anchor;  // what its next move is measured from

    [[nodiscard]] bool on_field() const { return role != Role::on_pause && role != Role::on_bomb; }
    [[nodiscard]] bool young() const;
  };

  void track(std::span<const Pointer> pointers, const Screen& screen, const Buttons& buttons);
  void land(Contact contact);
  std::optional<Drag> steer(const Screen& screen);
  Drag hand_steering_to(Contact& contact);
  bool take_bomb(bool urgent);

  std::vector<Contact> contacts_;  // oldest first
  int still_ticks_ = 0;            // of the one that steers
};

}  // namespace sky::shooter
