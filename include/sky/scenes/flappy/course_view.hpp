#pragma once

#include <optional>

#include "sky/flappy/world.hpp"
#include "sky/platform/render/canvas.hpp"

namespace sky::flappy {

struct CourseLook {
  float blend = 1;
  Rect visible;  // wider than the field in the coach's view
  bool high_contrast = false;
  std::optional<int> flagged_pipe;
};

void draw_pipes(const Canvas& field, const World& world, const CourseLook& style);

}  // namespace sky::flappy
