#pragma once

#include <array>
#include <cstddef>
#include <cstdint>
#include <span>

#include "sky/core/rng.hpp"
#include "sky/flappy/pipe.hpp"
#include "sky/flappy/solver/reach.hpp"

namespace sky::flappy {

// An endless row of pipes that depends on the seed alone. A pipe is admitted only if some bird
// that got through all the others gets through it too.
class Course {
 public:
  // Pipes are laid at least this long before they matter.
  static constexpr int sight_ticks = 480;

  // `rules` must outlive the course and its copies.
  Course(const Rules& rules, std::uint32_t seed, int round);

  void lay_ahead_of(int tick);

  [[nodiscard]] const Rules& rules() const { return *rules_; }
  // The latest pipes laid, in order: those ahead, and those of the last several seconds.
  [[nodiscard]] std::span<const Pipe> pipes() const { return {pipes_.data(), count_}; }
  [[nodiscard]] std::span<const Pipe> in_field(int tick) const;
  // The first pipe that is not wholly behind the bird after `tick`.
  [[nodiscard]] const Pipe& next_pipe(int tick) const;
  [[nodiscard]] Range opening_at(int tick, int clearance) const;

 private:
  void lay_pipe();
  void choose_pattern(int pipe_number);
  [[nodiscard]] Pipe draft_pipe();
  [[nodiscard]] int draw_top(const Pipe& pipe, bool keep_to_stairs);
  [[nodiscard]] bool admit(const Pipe& pipe);

  const Rules* rules_;
  Rng rng_;
  Reach reach_;
  std::array<Pipe, 64> pipes_{};
  std::size_t count_ = 0;
  Pipe last_;
  const Pattern* pattern_ = nullptr;
  int pattern_pipes_left_ = 0;
  int stairs_direction_ = 1;
};

}  // namespace sky::flappy
