#pragma once

#include <array>

#include "sky/flappy/pipe.hpp"
#include "sky/flappy/solver/heights.hpp"

namespace sky::flappy {

// Every way in which a bird can still be alive, if it flapped on tick 1 and has since kept its
// flaps flap_interval_ticks apart. A flap wipes out the past, so a bird is just the tick and height
// of its latest one, or the tick on which the ceiling stopped it.
class Reach {
 public:
  explicit Reach(const Rules& rules);

  // Goes on to the end of `last_tick`, with `pipe` the only one in the way.
  void fly(const Rules& rules, const Pipe& pipe, int last_tick);
  [[nodiscard]] bool any_alive() const;

 private:
  // The birds whose latest flap was on one tick.
  struct Cohort {
    Heights flapped_at;
    Range alive;          // the part of those heights that has hit nothing since
    bool bumped = false;  // a bird that the ceiling stopped on this tick is still falling
  };

  [[nodiscard]] Cohort& cohort(int flap_tick);
  void flap();
  void move(Range opening, Ceiling ceiling);

  Arc arc_;
  std::array<Cohort, Arc::longest_ticks> cohorts_{};
  int tick_ = 0;
};

}  // namespace sky::flappy
