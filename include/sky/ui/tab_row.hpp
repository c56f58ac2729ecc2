#pragma once

#include <span>

#include "sky/ui/form.hpp"

namespace sky {

// Tabs side by side. Arrows that enter the row land on the open tab, and open each tab they pass.
class TabRow {
 public:
  void lay_out(Form& form, Rect box, std::span<const ButtonSpec> tabs, const SceneInput& input);
  [[nodiscard]] std::size_t open() const { return open_; }

 private:
  std::size_t open_ = 0;
  bool had_focus_ = false;
  bool arrow_pressed_ = false;  // in the previous tick, at whose end the focus moved
};

}  // namespace sky
