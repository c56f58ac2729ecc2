#pragma once

#include <deque>
#include <string>

#include "sky/ui/context.hpp"
#include "sky/ui/theme.hpp"

namespace sky {

struct Notice {
  std::string title;
  std::string detail;
  std::string_view icon = "info";
  Color color = theme::danger;
  friend bool operator==(const Notice&, const Notice&) = default;
};

// Messages that slide in over any scene, one at a time, and leave by themselves.
class Notices {
 public:
  void show(Notice notice);
  // Good news waits out of sight while `playing`, rather than cover the field.
  void tick(bool playing = false);
  void draw(const Canvas& canvas, const UiContext& context) const;

  // The first is on screen.
  [[nodiscard]] const std::deque<Notice>& waiting() const { return waiting_; }

 private:
  [[nodiscard]] int ticks_to_read() const;

  std::deque<Notice> waiting_;
  int shown_ticks_ = 0;
  bool held_back_ = false;
};

}  // namespace sky
