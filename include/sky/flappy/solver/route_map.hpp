#pragma once

#include <optional>
#include <vector>

#include "sky/flappy/course.hpp"
#include "sky/flappy/flight.hpp"

namespace sky::flappy {

// For each tick of a stretch of course, the heights from which a flap can still lead to its end.
// Worked out backwards from that end.
class RouteMap {
 public:
  void chart(const Course& course, Range ticks, int clearance);

  // When to flap next, for a bird that is at `flight` after `tick` and may not flap before
  // `earliest`: of the ticks that lead to the end, the one that keeps it nearest the gap's centre.
  // A tick past the end if it need not flap, and nothing if it cannot get there.
  [[nodiscard]] std::optional<int> next_flap(const Rules& rules, Flight flight, int tick,
                                             int earliest) const;
  [[nodiscard]] Range ticks() const { return ticks_; }

 private:
  struct Moment {
    Range opening;
    int ideal_flap_height = 0;
    Heights safe_flaps;
    bool safe_bump = false;  // a bird that the ceiling stops on this tick can still get there
  };

  [[nodiscard]] Moment& at(int tick);
  [[nodiscard]] const Moment& at(int tick) const;
  void find_safe_flaps(const Arc& arc, int tick);

  Range ticks_;
  int arc_rise_ = 0;
  std::vector<Moment> moments_;
};

}  // namespace sky::flappy
