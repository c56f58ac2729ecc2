#include "sky/run/run.hpp"

#include <algorithm>
#include <atomic>
#include <utility>

namespace sky {
namespace {

// A new run needs only enough history to rewind; a recorded one is covered from end to end.
constexpr int shortest_snapshot_interval_ticks = 3 * ticks_per_second;
constexpr int snapshots_for_rewinding = 4;
constexpr int snapshots_for_seeking = 128;
constexpr int no_snapshot = -1;

// An hour of mouse play. Pages that are never written cost nothing.
constexpr std::size_t reserved_seconds = 3600;

std::uint64_t new_branch() {
  static std::atomic<std::uint64_t> branches = 0;
  return ++branches;
}

}  // namespace

Run::Run(Replay replay)
    : replay_(std::move(replay)),
      branch_(new_branch()),
      result_is_stale_(recorded_ticks() == 0),
      snapshot_interval_ticks_(
          std::max(shortest_snapshot_interval_ticks, recorded_ticks() / snapshots_for_seeking + 1)),
      snapshot_ring_size_(static_cast<std::size_t>(
          std::max(snapshots_for_rewinding, recorded_ticks() / snapshot_interval_ticks_))),
      snapshot_ticks_(snapshot_ring_size_ + 1, no_snapshot) {
  snapshot_ticks_[0] = 0;
  replay_.digests.reserve(reserved_seconds);
  for (std::size_t player = 0; std::cmp_less(player, setup().players); ++player) {
    replay_.inputs.reserve(player, reserved_seconds * ticks_per_second);
  }
}

void Run::step(const TickInput& input) {
  if (over()) return;
  if (tick_ < recorded_ticks()) take_over();
  replay_.inputs.append(input);
  result_is_stale_ = true;
  advance(input);
  if (tick_ % ticks_per_second == 0) replay_.digests.push_back(digest());
}

bool Run::step_recorded() {
  if (tick_ >= recorded_ticks() || over()) return false;
  advance(replay_.inputs.at(tick_ + 1));

  const auto second = static_cast<std::size_t>(tick_ / ticks_per_second);
  const bool wrong_digest =
      tick_ % ticks_per_second == 0 &&
      (second > replay_.digests.size() || replay_.digests[second - 1] != digest());
  const bool ends_here = over() || tick_ == recorded_ticks();
  const bool wrong_result =
      ends_here && !result_is_stale_ && (tick_ != recorded_ticks() || result() != replay_.result);
  if ((wrong_digest || wrong_result) && !desync_tick_) desync_tick_ = tick_;
  return true;
}

void Run::seek(int tick) {
  replay();  // the result can be brought up to date only at the end, which we may be leaving
  const int target = std::clamp(tick, 0, recorded_ticks());
  std::size_t nearest = 0;
  for (std::size_t slot = 0; slot < snapshot_ticks_.size(); ++slot) {
    const int saved = snapshot_ticks_[slot];
    if (saved <= target && saved > snapshot_ticks_[nearest]) nearest = slot;
  }
  if (target < tick_ || snapshot_ticks_[nearest] > tick_) {
    restore_world(nearest);
    tick_ = snapshot_ticks_[nearest];
  }
  while (tick_ < target && step_recorded()) {
  }
}

void Run::take_over() {
  branch_ = new_branch();
  replay_.inputs.truncate(tick_);
  replay_.digests.resize(static_cast<std::size_t>(tick_ / ticks_per_second));
  std::ranges::replace_if(
      snapshot_ticks_, [this](int saved) { return saved > tick_; }, no_snapshot);
  result_is_stale_ = true;
}

RunResult Run::result() const {
  return {.ticks = tick_, .score = score(), .outcome = outcome(), .digest = digest()};
}

const Replay& Run::replay() {
  if (std::exchange(result_is_stale_, false)) replay_.result = result();
  return replay_;
}

void Run::advance(const TickInput& input) {
  step_world(input);
  ++tick_;
  if (tick_ % snapshot_interval_ticks_ == 0) take_snapshot();
}

void Run::take_snapshot() {
  const auto number = static_cast<std::size_t>(tick_ / snapshot_interval_ticks_);
  const std::size_t slot = 1 + (number - 1) % snapshot_ring_size_;
  if (std::exchange(snapshot_ticks_[slot], tick_) != tick_) save_world(slot);
}

std::uint64_t Run::digest() const {
  Digest digest;
  digest.add(tick_, score());
  digest_world(digest);
  return digest.value();
}

}  // namespace sky
