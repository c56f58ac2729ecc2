#pragma once

#include <array>

#include "sky/core/geometry.hpp"
#include "sky/platform/render/shapes.hpp"

namespace sky {

constexpr Point to_point(Vec v) { return {v.x.to_float(), v.y.to_float()}; }

// A game's field, centred and as large as fits. Rectangles are in screen units.
struct FieldLayout {
  Rect area;
  Rect field;
  float scale = 1;  // screen units per field pixel

  static constexpr FieldLayout fit(Point field_size, Rect area) {
    const float scale = std::min(area.w / field_size.x, area.h / field_size.y);
    return {area, Rect::around(area.centre(), field_size.x * scale, field_size.y * scale), scale};
  }

  // What is left over: to the left and right, or above and below. They may be empty.
  [[nodiscard]] constexpr std::array<Rect, 2> margins() const {
    if (area.w - field.w > area.h - field.h) {
      return {{{area.x, area.y, field.x - area.x, area.h},
               {field.right(), area.y, area.right() - field.right(), area.h}}};
    }
    return {{{area.x, area.y, area.w, field.y - area.y},
             {area.x, field.bottom(), area.w, area.bottom() - field.bottom()}}};
  }
  // Whether the HUD fits beside the field.
  [[nodiscard]] constexpr bool roomy() const { return field.x - area.x >= 150; }
  [[nodiscard]] constexpr Rect pause_button() const {
    return {area.right() - 58, area.y + 10, 48, 48};
  }

  [[nodiscard]] constexpr Point to_field(Point unit) const {
    return (unit - Point{field.x, field.y}) * (1 / scale);
  }
  [[nodiscard]] constexpr Rect to_field(Rect units) const {
    const Point corner = to_field(Point{units.x, units.y});
    return {corner.x, corner.y, units.w / scale, units.h / scale};
  }
  [[nodiscard]] constexpr Point to_screen(Point pixel) const {
    return Point{field.x, field.y} + pixel * scale;
  }
};

}  // namespace sky
