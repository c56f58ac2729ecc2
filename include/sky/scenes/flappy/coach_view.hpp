#pragma once

#include <string>

#include "sky/flappy/coach.hpp"
#include "sky/platform/render/canvas.hpp"
#include "sky/scenes/play/field_layout.hpp"
#include "sky/ui/strings.hpp"

namespace sky::flappy {

// Opens the view to the whole window after a crash, shows both paths, and flies the better one
// once.
class CoachView {
 public:
  CoachView(const Rules& rules, Advice advice) : rules_(&rules), advice_(std::move(advice)) {}

  void tick() { age_ticks_ += settled() ? 0 : 1; }

  void draw(const Canvas& field, const FieldLayout& layout, std::size_t plumage, float blend) const;

  // From 0, while only the field shows, to 1.
  [[nodiscard]] float openness(float blend) const;
  // How far the fully open view moves the field, to bring the paths clear of the game-over panel.
  [[nodiscard]] Point pan(const FieldLayout& layout) const;
  [[nodiscard]] bool settled() const;
  // Where the bird is on a path, before any pan.
  [[nodiscard]] Point place(const Path& path, int tick) const;
  // The last tick of the better path with room for its bird beside the panel.
  [[nodiscard]] int last_tick_in_view(const FieldLayout& layout) const;
  [[nodiscard]] std::string words(const Strings& strings) const;

 private:
  [[nodiscard]] int demonstrated_tick() const;
  [[nodiscard]] Point crash() const { return place(advice_.flown, advice_.flown.last_tick()); }
  [[nodiscard]] float lift(const FieldLayout& layout) const;
  struct FlapMarks {
    float first_side;
    float later_side;
  };
  void draw_line(const Canvas& field, const Path& path, Range ticks, Color color,
                 float pitch) const;
  void draw_flaps(const Canvas& field, const Path& path, Range ticks, Color color,
                  FlapMarks marks) const;

  const Rules* rules_;
  Advice advice_;
  int age_ticks_ = 0;
};

}  // namespace sky::flappy
