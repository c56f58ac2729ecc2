#pragma once

#include "sky/core/geometry.hpp"

namespace sky::shooter {

constexpr Fixed straight_down = 90;
constexpr Fixed straight_up = -90;

// `v` turned by the angle of `twist` and scaled by its length.
constexpr Vec twisted(Vec v, Vec twist) {
  return {v.x * twist.x - v.y * twist.y, v.x * twist.y + v.y * twist.x};
}

// Straight down for the zero vector.
inline Vec unit(Vec v) {
  const Fixed size = length(v);
  return size == 0 ? Vec{0, 1} : v / size;
}

// As `limited`, but without its square root in the usual case.
inline Vec capped(Vec v, Fixed longest) {
  return length_squared(v) <= longest * longest ? v : limited(v, longest);
}

// `v` turned by `degrees` towards `wanted`, unless that would overshoot.
inline Vec turned_towards(Vec v, Vec wanted, Fixed degrees) {
  const auto side = [wanted](Vec u) { return u.x * wanted.y - u.y * wanted.x >= 0; };
  const Vec turned = twisted(v, direction(side(v) ? degrees : -degrees));
  return side(turned) == side(v) ? turned : v;
}

}  // namespace sky::shooter
