#include "sky/scenes/play/tapping.hpp"

#include "sky/platform/input/input_map.hpp"

namespace sky {
namespace {

// Nobody reads a screen and aims at a button this soon after their last tap.
constexpr int rhythm_ticks = 40;
// A finger that has not moved on is still playing for much longer.
constexpr int same_spot_ticks = 2 * ticks_per_second;
constexpr float same_spot_reach = 48;

}  // namespace

void Tapping::note(const SceneInput& input) {
  ++tick_;
  if (input.solo.holds(Button::fire)) fired_tick_ = tick_;
  for (const Pointer& pointer : input.pointers) {
    if (!pointer.pressed && pointer.moved.x == 0 && pointer.moved.y == 0) continue;
    std::shift_right(taps_.begin(), taps_.end(), 1);
    taps_[0] = {context_->screen.to_units(pointer.position), tick_};
  }
}

bool Tapping::carries_on(const SceneInput& input) {
  ++tick_;
  const auto fires = [this](const Control& press) { return context_->input.fires(press); };
  if (tick_ - fired_tick_ <= rhythm_ticks && std::ranges::any_of(input.presses, fires)) return true;
  for (const Pointer& pointer : input.pointers) {
    if (!pointer.pressed) continue;
    for (const Tap& tap : taps_) {
      const Point apart = context_->screen.to_units(pointer.start) - tap.at;
      const bool same_spot = length_of(apart) <= same_spot_reach;
      if (tick_ - tap.tick <= (same_spot ? same_spot_ticks : rhythm_ticks)) return true;
    }
    forget();  // they have moved on
  }
  return false;
}

bool Tapping::recent() const {
  return tick_ - fired_tick_ <= rhythm_ticks || tick_ - taps_[0].tick <= same_spot_ticks;
}

}  // namespace sky
