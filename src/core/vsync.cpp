#include "sky/core/vsync.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

#include "sky/core/geometry.hpp"

namespace sky {
namespace {

constexpr std::int64_t longest_queue = 5;
constexpr std::size_t fewest_refreshes = 12;
constexpr Nanoseconds longest_measuring = 2 * nanoseconds_per_second;
// An error of one part in this many adds up to a millisecond in a hundred seconds.
constexpr std::int64_t precise_enough = 100'000;
// 75 Hz is reported as 76. SDL's imitation of vsync, at 62.5 Hz, is not to be followed.
constexpr std::int64_t largest_misreport_per_mille = 25;

}  // namespace

Vsync::Plan Vsync::presented(Nanoseconds due, Nanoseconds began_presenting, Nanoseconds returned) {
  const bool blocked = returned - began_presenting > period_ / 4;
  if (state_ == State::locked) return follow(due, blocked, returned);
  const bool never_blocks = due - returned > longest_queue * period_;
  if (never_blocks || ++frames_raced_ * period_ > 2 * longest_measuring) state_ = State::absent;
  if (blocked && state_ == State::measuring) note_refresh(due, returned);
  return state_ == State::locked ? drain(returned) : Plan{.race = state_ == State::measuring};
}

Vsync::Plan Vsync::follow(Nanoseconds due, bool blocked, Nanoseconds returned) {
  blocks_in_a_row_ = blocked ? blocks_in_a_row_ + 1 : 0;
  const Nanoseconds since_drained = returned - drained_at_;
  if (!blocked) return after_showing(due, returned);
  // One slow present may be the driver's doing, but a full queue goes on blocking.
  if (blocks_in_a_row_ < 3 || queue_length_ == 0 || since_drained < patience_) {
    return {due + period_ - period_ / 8};  // early, so that the display sets the pace
  }
  // Where draining does not help, as when the GPU is too slow, it is tried ever more rarely.
  patience_ = since_drained < 2 * patience_ ? 2 * patience_ : nanoseconds_per_second;
  return drain(returned);
}

Vsync::Plan Vsync::after_showing(Nanoseconds due, Nanoseconds returned) {
  // One that only just made a refresh may have missed it, and the next would then wait behind it.
  const std::int64_t refreshes = (returned - drained_at_ + period_ / 8) / period_ + 1;
  shown_at_ = std::max(shown_at_ + period_, drained_at_ + refreshes * period_);
  // Where frames often take much of a period, waiting for each would lower the rate. A little lag
  // is better.
  if (returned - due > period_ * 3 / 8) {
    constexpr Nanoseconds lately = nanoseconds_per_second / 2;
    if (returned - std::exchange(slow_at_, returned) < lately) hurry_until_ = returned + lately;
  }
  return returned < hurry_until_ ? Plan{} : Plan{shown_at_ + period_ / 4};
}

void Vsync::note_refresh(Nanoseconds due, Nanoseconds time) {
  std::int64_t number = 0;
  if (!refreshes_.empty()) {
    const std::int64_t passed = (time - refreshes_.back().time + period_ / 2) / period_;
    number = refreshes_.back().number + std::max<std::int64_t>(passed, 1);
    // After a long gap the reported period is too rough to count by.
    if (passed > 8) refreshes_.clear();
  }
  refreshes_.push_back({number, time});
  if (refreshes_.size() < fewest_refreshes) {
    queue_length_ = std::max(queue_length_, (due - time + period_ + period_ / 16) / period_);
  } else {
    try_to_lock();
  }
}

// The median over pairs of refreshes, which one late waking does not move.
void Vsync::try_to_lock() {
  const std::size_t pairs = refreshes_.size() / 2;
  std::vector<Nanoseconds> periods;
  for (std::size_t index = 0; index < pairs; ++index) {
    const Refresh& first = refreshes_[index];
    const Refresh& second = refreshes_[refreshes_.size() - pairs + index];
    periods.push_back((second.time - first.time) / (second.number - first.number));
  }
  std::ranges::sort(periods);
  const Nanoseconds median = periods[pairs / 2];
  const auto spread = static_cast<std::uint64_t>(periods[pairs * 3 / 4] - periods[pairs / 4]);
  const auto error = static_cast<Nanoseconds>(whole_square_root(spread * spread / pairs));
  const Nanoseconds span = refreshes_.back().time - refreshes_.front().time;
  if (error * precise_enough > median && span < longest_measuring) return;

  if (std::abs(median - period_) * 1000 > largest_misreport_per_mille * period_) {
    state_ = State::absent;
    return;
  }
  state_ = State::locked;
  // Too long a period shows a frame twice now and then. Too short a one builds up lag unseen.
  period_ = median + error / 2;
}

Vsync::Plan Vsync::drain(Nanoseconds refresh) {
  drained_at_ = refresh;
  shown_at_ = refresh + queue_length_ * period_;
  blocks_in_a_row_ = 0;
  return {shown_at_ + period_ / 4};
}

}  // namespace sky
