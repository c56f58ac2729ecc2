#include "sky/scenes/shooter/fingers.hpp"

#include <algorithm>
#include <cmath>

namespace sky::shooter {
namespace {

constexpr int longest_tap_ticks = 18;
constexpr int held_still_ticks = 12;
// In screen units. A still contact trembles, and a hurried tap or a settling hand slides.
constexpr float touch_slop = 6;
constexpr float longest_slide = 20;
constexpr float palm_width = 120;

float distance_between(Point a, Point b) { return length_of(a - b); }

}  // namespace

bool Fingers::Contact::young() const { return pointer.age_ticks <= longest_tap_ticks; }

Fingers::Fingers() { contacts_.reserve(most_pointers); }

Fingers::Gesture Fingers::read(std::span<const Pointer> pointers, const Screen& screen,
                               const Buttons& buttons, bool urgent) {
  track(pointers, screen, buttons);
  Gesture gesture;
  gesture.drag = steer(screen);
  gesture.bomb = take_bomb(urgent);
  gesture.fire = std::ranges::any_of(contacts_, &Contact::on_field);
  return gesture;
}

void Fingers::track(std::span<const Pointer> pointers, const Screen& screen,
                    const Buttons& buttons) {
  std::erase_if(contacts_, [pointers](const Contact& contact) {
    return !std::ranges::contains(pointers, contact.pointer.id, &Pointer::id);
  });
  for (const Pointer& pointer : pointers) {
    if (pointer.device != Device::touch) continue;
    const Point position = screen.to_units(pointer.position);
    const auto known = std::ranges::find_if(
        contacts_, [&](const Contact& contact) { return contact.pointer.id == pointer.id; });
    if (known != contacts_.end()) {
      known->pointer = pointer;
      known->position = position;
      continue;
    }
    const Point start = screen.to_units(pointer.start);
    Role role = Role::undecided;
    if (buttons.pause.contains(start)) role = Role::on_pause;
    if (buttons.bomb.contains(start)) role = Role::on_bomb;
    land({pointer, role, start, position, position - screen.to_units(pointer.moved)});
  }
}

// A palm is several contacts that land side by side at about the same time, and more as it settles.
void Fingers::land(Contact contact) {
  for (Contact& other : contacts_) {
    if (other.role == Role::steering || other.pointer.released) continue;
    const bool joins = other.young() || (other.role == Role::resting && contact.on_field());
    if (joins && distance_between(contact.start, other.position) < palm_width) {
      contact.role = other.role = Role::resting;
    }
  }
  contacts_.push_back(contact);
}

// A contact gets the steering by moving, and keeps it for as long as it goes on moving.
std::optional<Fingers::Drag> Fingers::steer(const Screen& screen) {
  std::optional<Drag> drag;
  const auto leader = std::ranges::find(contacts_, Role::steering, &Contact::role);
  if (leader != contacts_.end()) {
    ++still_ticks_;
    if (distance_between(leader->anchor, leader->position) > touch_slop) {
      leader->anchor = leader->position;
      still_ticks_ = 0;
    }
    drag = {leader->pointer.id, screen.to_units(leader->pointer.moved),
            still_ticks_ >= held_still_ticks};
  }
  for (Contact& contact : contacts_) {
    if (contact.role == Role::steering || !contact.on_field()) continue;
    if (drag && !contact.young()) contact.role = Role::resting;
    if (drag && !drag->held_still) contact.anchor = contact.position;
    const float needed = drag || contact.role == Role::resting ? longest_slide : touch_slop;
    if (distance_between(contact.anchor, contact.position) > needed) {
      return hand_steering_to(contact);
    }
  }
  return drag;
}

Fingers::Drag Fingers::hand_steering_to(Contact& contact) {
  for (Contact& other : contacts_) {
    if (other.role == Role::steering) other.role = Role::resting;
  }
  contact.role = Role::steering;
  still_ticks_ = 0;
  // The way that it took to prove itself counts, so that the plane does not fall behind.
  const Point by = contact.position - contact.anchor;
  contact.anchor = contact.position;
  return {contact.pointer.id, by};
}

bool Fingers::take_bomb(bool urgent) {
  bool bomb = false;
  bool first_finger_down = false;
  for (Contact& contact : contacts_) {
    const bool taps = contact.role == Role::undecided && contact.young() &&
                      (contact.pointer.released || urgent) &&
                      distance_between(contact.start, contact.position) <= longest_slide;
    if (taps && first_finger_down) {
      bomb = true;
      contact.role = Role::resting;  // so that it does not bomb again as it lifts
    }
    if (contact.role == Role::on_bomb && contact.pointer.pressed) bomb = true;
    const bool is_finger = contact.role == Role::steering || contact.role == Role::undecided;
    if (is_finger && !contact.pointer.released) first_finger_down = true;
  }
  return bomb;
}

}  // namespace sky::shooter
