#pragma once

#include <span>
#include <vector>

#include "sky/core/geometry.hpp"

namespace sky::shooter {

// A smooth curve from the first of its corners to the last, measured so that it can be flown at an
// even speed. Past its end it goes straight on.
class Path {
 public:
  struct Place {
    Vec position;
    Vec heading;  // of length 1
  };

  // There must be at least one corner.
  explicit Path(std::span<const Vec> corners);
  [[nodiscard]] Place at(Fixed distance) const;

 private:
  struct Leg {
    Fixed distance;
    Place start;
  };
  std::vector<Leg> legs_;
};

}  // namespace sky::shooter
