#pragma once

#include <cstddef>
#include <span>

#include "sky/platform/render/shapes.hpp"

namespace sky {

// The box that an arrow key leads to from `boxes[from]`. At an edge it wraps round to the far side.
[[nodiscard]] std::size_t neighbour(std::span<const Rect> boxes, std::size_t from, Point direction);

}  // namespace sky
