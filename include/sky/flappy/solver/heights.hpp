#pragma once

#include <array>
#include <cstddef>
#include <cstdint>

#include "sky/flappy/rules.hpp"

namespace sky::flappy {

// The solver counts heights in half pixels, which is as finely as a bird moves.
constexpr int halves(Fixed pixels) { return (pixels * 2).floor(); }

// A set of heights, a bit each, so that one operation moves 64 possible birds.
class Heights {
 public:
  static constexpr Range everywhere{0, 2 * tallest_field - 1};

  void add(Range range);
  // Adds each of `source`, moved down by `shift`, that then lies in `window`.
  void add(const Heights& source, int shift, Range window);

  [[nodiscard]] bool holds(int height) const;
  [[nodiscard]] bool any_in(Range range) const;
  // No member lies outside this.
  [[nodiscard]] Range bounds() const { return bounds_; }

 private:
  [[nodiscard]] std::uint64_t word_from(int height) const;
  void extend_bounds(Range range);

  // An empty word at each end lets a read start or end outside the field.
  std::array<std::uint64_t, 2 * tallest_field / 64 + 2> words_{};
  Range bounds_;
};

// How far a bird is below the height of its last flap, by the ticks flown since. The solver does
// not follow longer arcs, so it may miss a path but never invents one.
class Arc {
 public:
  static constexpr int longest_ticks = 96;

  explicit Arc(const Rules& rules);
  [[nodiscard]] int drop(int ticks) const { return drops_[static_cast<std::size_t>(ticks)]; }
  // The same for a bird that the ceiling stopped.
  [[nodiscard]] int fall(int ticks) const { return falls_[static_cast<std::size_t>(ticks)]; }
  // The heights from which a flap is above the ceiling after this many ticks.
  [[nodiscard]] Range bumping(int ticks) const { return {0, -drop(ticks) - 1}; }
  // How far one flap lifts.
  [[nodiscard]] int rise() const { return rise_; }

 private:
  std::array<int, longest_ticks + 1> drops_{};
  std::array<int, longest_ticks + 1> falls_{};
  int rise_ = 0;
};

}  // namespace sky::flappy
