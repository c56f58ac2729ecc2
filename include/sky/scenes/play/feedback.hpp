#pragma once

#include "sky/scenes/services.hpp"

namespace sky {

// Where a view's sounds, rumbles and trace go. By default that is nowhere, as on a menu card.
struct Feedback {
  Services* services = nullptr;
  bool rumbles = false;
  bool hurried = false;  // faster than real time, so limits that count ticks no longer hold

  // `pan` runs from -1 on the left to 1.
  void sound(std::string_view name, float pan = 0, int step = -1) const;
  void rumble(float strength, int ms) const;
  void tick_shown(const Run& run, std::string_view music) const;
};

}  // namespace sky
