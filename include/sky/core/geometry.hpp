#pragma once

#include <cstdint>

#include "sky/core/fixed.hpp"

namespace sky {

// Field pixels, y downward.
struct Vec {
  Fixed x;
  Fixed y;

  constexpr Vec& operator+=(Vec other) { return *this = *this + other; }
  friend constexpr Vec operator+(Vec a, Vec b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Vec operator-(Vec a, Vec b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Vec operator*(Vec v, Fixed factor) { return {v.x * factor, v.y * factor}; }
  friend constexpr Vec operator/(Vec v, Fixed divisor) { return {v.x / divisor, v.y / divisor}; }
  friend constexpr bool operator==(Vec, Vec) = default;
};

// Rounded down.
[[nodiscard]] std::uint64_t whole_square_root(std::uint64_t square);

constexpr Fixed length_squared(Vec v) { return v.x * v.x + v.y * v.y; }
[[nodiscard]] Fixed length(Vec v);
// `v` itself if it is short enough, else `longest` in its direction.
[[nodiscard]] Vec limited(Vec v, Fixed longest);

// Angles are degrees: 0 points right and 90 down.
[[nodiscard]] Vec direction(Fixed degrees);
// From -180 to 180; 0 for the zero vector.
[[nodiscard]] Fixed degrees_of(Vec v);

struct Aabb {
  Fixed x;
  Fixed y;
  Fixed w;
  Fixed h;

  static constexpr Aabb around(Vec centre, Vec size) {
    return {centre.x - size.x / 2, centre.y - size.y / 2, size.x, size.y};
  }
  [[nodiscard]] constexpr Fixed right() const { return x + w; }
  [[nodiscard]] constexpr Fixed bottom() const { return y + h; }
  [[nodiscard]] constexpr Vec centre() const { return {x + w / 2, y + h / 2}; }
  friend constexpr bool operator==(const Aabb&, const Aabb&) = default;
};

// Boxes that only touch do not overlap.
constexpr bool overlap(const Aabb& a, const Aabb& b) {
  return a.x < b.right() && b.x < a.right() && a.y < b.bottom() && b.y < a.bottom();
}

// Whether `mover` overlaps `obstacle` anywhere on its straight way to `mover` + `travel`.
[[nodiscard]] bool overlap_on_the_way(const Aabb& mover, Vec travel, const Aabb& obstacle);

}  // namespace sky
