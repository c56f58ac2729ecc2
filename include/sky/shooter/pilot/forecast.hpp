#pragma once

#include <array>
#include <cstddef>

#include "sky/shooter/world.hpp"

namespace sky::shooter {

// A straight flight that stops on arrival.
struct Move {
  Vec velocity;
  int ticks = 0;
};

// Where the threats within a plane's reach will be in the next 0.7 s, judged by what is on screen.
class Forecast {
 public:
  // About the danger of a move that ends in a hit.
  static constexpr int fatal = 20'000;

  // `seen` is `lag_ticks` older than the plane's position.
  Forecast(const World& seen, const Plane& plane, int lag_ticks);

  // Rises as the move passes closer to threats, and sooner. Stops counting once past `enough`.
  [[nodiscard]] int danger(const Move& move, int enough) const;

 private:
  static constexpr std::array<int, 20> moments{1,  2,  3,  4,  6,  8,  10, 12, 14, 16,
                                               18, 20, 22, 24, 27, 30, 33, 36, 39, 42};
  // In quarter pixels from the plane, and grown by its hitbox.
  struct Hazard {
    int x;
    int y;
    int half_width;
    int half_height;
  };
  struct Moment {
    std::array<Hazard, 96> hazards;
    std::size_t count = 0;
  };

  void add(std::size_t moment, Vec position, Vec size);
  void add_bullet(Bullet bullet, Fixed speed_limit);
  void add_moving(const Body& body, int from_tick, Fixed doubt_per_tick);

  const Plane& plane_;
  Fixed plane_speed_;
  int lag_ticks_;
  int safe_ticks_;
  std::array<Moment, moments.size()> ahead_;
};

// The place from which `plane` can best collect or shoot something, threats aside. `prey` is the
// enemy that it is after, kept between calls so that it does not dither.
[[nodiscard]] Vec choose_goal(const World& seen, const Plane& plane, int lag_ticks, Id& prey);

}  // namespace sky::shooter
