#include "sky/shooter/path.hpp"

#include <algorithm>

namespace sky::shooter {
namespace {

// Chaikin's method: each round replaces every inner corner by two, closing in on a spline.
std::vector<Vec> cut_corners(const std::vector<Vec>& corners) {
  std::vector<Vec> cut{corners.front()};
  for (std::size_t index = 1; index + 1 < corners.size(); ++index) {
    const Vec corner = corners[index];
    cut.push_back(corner + (corners[index - 1] - corner) / 4);
    cut.push_back(corner + (corners[index + 1] - corner) / 4);
  }
  cut.push_back(corners.back());
  return cut;
}

}  // namespace

Path::Path(std::span<const Vec> corners) {
  constexpr int rounds = 4;
  std::vector<Vec> points(corners.begin(), corners.end());
  for (int round = 0; round < rounds; ++round) points = cut_corners(points);

  Fixed distance;
  for (std::size_t index = 0; index + 1 < points.size(); ++index) {
    const Vec way = points[index + 1] - points[index];
    const Fixed size = length(way);
    if (size == 0) continue;
    legs_.push_back({distance, {points[index], way / size}});
    distance += size;
  }
  if (legs_.empty()) legs_.push_back({0, {points.front(), {0, 1}}});
}

Path::Place Path::at(Fixed distance) const {
  const auto after = std::ranges::upper_bound(legs_, distance, {}, &Leg::distance);
  const Leg& leg = after == legs_.begin() ? *after : *std::prev(after);
  return {leg.start.position + leg.start.heading * (distance - leg.distance), leg.start.heading};
}

}  // namespace sky::shooter
