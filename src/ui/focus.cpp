#include "sky/ui/focus.hpp"

#include <limits>

namespace sky {
namespace {

// Turns the screen so that `direction` points right.
Rect facing_right(Rect box, Point direction) {
  if (direction.y != 0) box = {box.y, box.x, box.h, box.w};
  if (direction.x + direction.y < 0) box.x = -box.right();
  return box;
}

}  // namespace

std::size_t neighbour(std::span<const Rect> boxes, std::size_t from, Point direction) {
  constexpr float wrap_cost = 100'000;
  constexpr float out_of_line_cost = 10'000;
  const Rect here = facing_right(boxes[from], direction);
  std::size_t best = from;
  float least = std::numeric_limits<float>::max();
  for (std::size_t index = 0; index < boxes.size(); ++index) {
    const Rect there = facing_right(boxes[index], direction);
    const bool ahead = there.x >= here.right() - 1;
    if (!ahead && there.right() > here.x + 1) continue;
    const float aside = std::max({0.0F, there.y - here.bottom() + 1, here.y - there.bottom() + 1});
    // Up and down visit every row; left and right keep to theirs while they can.
    const float stray = aside > 0 && direction.x != 0 ? out_of_line_cost : 0;
    const float cost = (ahead ? 0 : wrap_cost) + (there.x - here.right()) + stray + aside * 0.15F +
                       std::abs(there.y - here.y) * 0.01F;
    if (cost < least) {
      least = cost;
      best = index;
    }
  }
  return best;
}

}  // namespace sky
