#pragma once

#include <optional>

#include "sky/flappy/world.hpp"
#include "sky/platform/canvas.hpp"

namespace sky::flappy {

struct CourseLook {
  float blend = 1;
  float left_edge = 0;  // below zero while the view is drawn back for the coach
  bool high_contrast = false;
  std::optional<int> flagged_pipe;
};

void draw_pipes(const Canvas& field, const World& world, const CourseLook& look);

}  // namespace sky::flappy
