#pragma once

#include <string>

#include "sky/flappy/coach.hpp"
#include "sky/platform/canvas.hpp"
#include "sky/ui/strings.hpp"

namespace sky::flappy {

// Draws the view back from a crash, shows both paths, and flies the better one once.
class CoachView {
 public:
  CoachView(const Rules& rules, Advice advice) : rules_(&rules), advice_(std::move(advice)) {}

  void tick() { age_ticks_ += settled() ? 0 : 1; }
  // `field` has been moved by `pan`.
  void draw(const Canvas& field, std::size_t plumage, float blend) const;

  // How far to the right the field is drawn.
  [[nodiscard]] float pan(float blend = 1) const;
  [[nodiscard]] bool settled() const;
  // Where the two paths are, once the view has stopped.
  [[nodiscard]] Point focus() const;
  [[nodiscard]] std::string words(const Strings& strings) const;

 private:
  [[nodiscard]] float full_pan() const;
  [[nodiscard]] int demonstrated_tick() const;
  [[nodiscard]] Point place(const Path& path, int tick) const;
  void draw_path(const Canvas& field, const Path& path, Range ticks, Color color) const;

  const Rules* rules_;
  Advice advice_;
  int age_ticks_ = 0;
};

}  // namespace sky::flappy
