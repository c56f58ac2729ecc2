#pragma once

#include <algorithm>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace sky {

struct Point {
  float x = 0;
  float y = 0;

  friend constexpr Point operator+(Point a, Point b) { return {a.x + b.x, a.y + b.y}; }
  friend constexpr Point operator-(Point a, Point b) { return {a.x - b.x, a.y - b.y}; }
  friend constexpr Point operator*(Point p, float factor) { return {p.x * factor, p.y * factor}; }
  friend constexpr bool operator==(Point, Point) = default;
};

constexpr float mix(float from, float to, float share) { return from + (to - from) * share; }
constexpr Point mix(Point from, Point to, float share) { return from + (to - from) * share; }
inline int nearest_int(float value) { return static_cast<int>(std::floor(value + 0.5F)); }
inline float length_of(Point way) { return std::hypot(way.x, way.y); }
// Clockwise, by the angle whose cosine and sine are `turn`.
constexpr Point turned(Point point, Point turn) {
  return {point.x * turn.x - point.y * turn.y, point.x * turn.y + point.y * turn.x};
}
inline Point turn_of(float degrees) {
  const float radians = degrees * std::numbers::pi_v<float> / 180;
  return {std::cos(radians), std::sin(radians)};
}
constexpr float as_float(auto number) { return static_cast<float>(number); }
inline Point rounded(Point point) {
  return {std::floor(point.x + 0.5F), std::floor(point.y + 0.5F)};
}

// 0 to 1 as `ticks` goes from 0 to `length`, starting fast and settling.
constexpr float ease_out(float ticks, float length) {
  const float left = 1 - std::clamp(ticks / length, 0.0F, 1.0F);
  return 1 - left * left * left;
}

struct Rect {
  float x = 0;
  float y = 0;
  float w = 0;
  float h = 0;

  static constexpr Rect around(Point centre, float width, float height) {
    return {centre.x - width / 2, centre.y - height / 2, width, height};
  }
  [[nodiscard]] constexpr float right() const { return x + w; }
  [[nodiscard]] constexpr float bottom() const { return y + h; }
  [[nodiscard]] constexpr Point centre() const { return {x + w / 2, y + h / 2}; }
  [[nodiscard]] constexpr bool contains(Point p) const {
    return p.x >= x && p.x < right() && p.y >= y && p.y < bottom();
  }
  // Its width or height is at most 0 if they do not meet.
  [[nodiscard]] constexpr Rect within(Rect other) const {
    const Point first{std::max(x, other.x), std::max(y, other.y)};
    return {first.x, first.y, std::min(right(), other.right()) - first.x,
            std::min(bottom(), other.bottom()) - first.y};
  }
  // The least that holds both.
  [[nodiscard]] constexpr Rect joined(Rect other) const {
    const Point first{std::min(x, other.x), std::min(y, other.y)};
    return {first.x, first.y, std::max(right(), other.right()) - first.x,
            std::max(bottom(), other.bottom()) - first.y};
  }
  [[nodiscard]] constexpr bool empty() const { return !(w > 0 && h > 0); }
  [[nodiscard]] constexpr Rect moved(Point by) const { return {x + by.x, y + by.y, w, h}; }
  [[nodiscard]] constexpr Rect inset(float across, float down) const {
    return {x + across, y + down, w - 2 * across, h - 2 * down};
  }
  [[nodiscard]] constexpr Rect inset(float all) const { return inset(all, all); }
  // Centred in this, and no larger than either.
  [[nodiscard]] constexpr Rect at_most(float width, float height) const {
    return around(centre(), std::min(w, width), std::min(h, height));
  }
  // One of `count` equal parts.
  [[nodiscard]] constexpr Rect column(auto index, auto count, float gap = 0) const {
    const float pitch = (w + gap) / as_float(count);
    return {x + pitch * as_float(index), y, pitch - gap, h};
  }
  [[nodiscard]] constexpr Rect row(auto index, auto count, float gap = 0) const {
    const float pitch = (h + gap) / as_float(count);
    return {x, y + pitch * as_float(index), w, pitch - gap};
  }

  // Layout by cutting: each returns a strip, and removes it and a gap from this.
  constexpr Rect cut_top(float height, float gap = 0) {
    const Rect strip{x, y, w, height};
    y += height + gap;
    h -= height + gap;
    return strip;
  }
  constexpr Rect cut_bottom(float height, float gap = 0) {
    h -= height + gap;
    return {x, bottom() + gap, w, height};
  }
  constexpr Rect cut_left(float width, float gap = 0) {
    const Rect strip{x, y, width, h};
    x += width + gap;
    w -= width + gap;
    return strip;
  }
  constexpr Rect cut_right(float width, float gap = 0) {
    w -= width + gap;
    return {right() + gap, y, width, h};
  }

  friend constexpr bool operator==(const Rect&, const Rect&) = default;
};

struct Color {
  std::uint8_t r = 0;
  std::uint8_t g = 0;
  std::uint8_t b = 0;
  std::uint8_t a = 0;

  [[nodiscard]] constexpr Color faded(float share) const {
    return {r, g, b, static_cast<std::uint8_t>(as_float(a) * std::clamp(share, 0.0F, 1.0F))};
  }
  [[nodiscard]] constexpr Color tinted(Color tint) const {
    const auto times = [](int one, int other) {
      return static_cast<std::uint8_t>(one * other / 255);
    };
    return {times(r, tint.r), times(g, tint.g), times(b, tint.b), times(a, tint.a)};
  }
  [[nodiscard]] constexpr Color opaque() const { return {r, g, b, 255}; }
  [[nodiscard]] constexpr std::uint32_t bits() const {
    return std::uint32_t{a} << 24U | std::uint32_t{r} << 16U | std::uint32_t{g} << 8U | b;
  }
  friend constexpr bool operator==(Color, Color) = default;
};

constexpr Color rgb(std::uint32_t hex) {
  return {static_cast<std::uint8_t>(hex >> 16U), static_cast<std::uint8_t>(hex >> 8U),
          static_cast<std::uint8_t>(hex), 255};
}
constexpr Color white = rgb(0xffffff);
constexpr Color night = rgb(0x071124);

}  // namespace sky
