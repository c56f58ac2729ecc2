#include "sky/core/geometry.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>

namespace sky {
namespace {

constexpr int steps_per_degree = 4;
constexpr int steps_per_quarter = 90 * steps_per_degree;
constexpr int steps_per_turn = 4 * steps_per_quarter;

// The Taylor series in integers: the C library's sine differs between platforms.
constexpr std::int32_t quarter_sine(int step) {
  constexpr std::int64_t unit = std::int64_t{1} << 30;
  constexpr std::int64_t half_pi = 1686629713;
  const std::int64_t x = half_pi * step / steps_per_quarter;
  std::int64_t sum = 0;
  std::int64_t term = x;
  for (std::int64_t power = 1; term != 0; power += 2) {
    sum += term;
    term = -(term * x / unit) * x / unit / ((power + 1) * (power + 2));
  }
  return static_cast<std::int32_t>((sum * Fixed::one + unit / 2) / unit);
}

constexpr auto sine_table = [] {
  std::array<std::int32_t, steps_per_turn + 1> table{};
  for (int step = 0; step <= steps_per_turn; ++step) {
    const int in_half = step % (2 * steps_per_quarter);
    const std::int32_t size = quarter_sine(std::min(in_half, 2 * steps_per_quarter - in_half));
    table[static_cast<std::size_t>(step)] = step < 2 * steps_per_quarter ? size : -size;
  }
  return table;
}();

Fixed sine(Fixed degrees) {
  constexpr std::int64_t turn = steps_per_turn * Fixed::one;
  const std::int64_t position = (degrees.raw() * steps_per_degree % turn + turn) % turn;
  const auto step = static_cast<std::size_t>(position / Fixed::one);
  const Fixed before = Fixed::from_raw(sine_table[step]);
  const Fixed after = Fixed::from_raw(sine_table[step + 1]);
  return before + (after - before) * Fixed::from_raw(position % Fixed::one);
}

}  // namespace

std::uint64_t whole_square_root(std::uint64_t square) {
  if (square == 0) return 0;
  std::uint64_t root = std::uint64_t{1} << ((std::bit_width(square) + 1) / 2);
  for (std::uint64_t next = (root + square / root) / 2; next < root;) {
    root = next;
    next = (root + square / root) / 2;
  }
  return root;
}

Fixed length(Vec v) {
  const auto x = static_cast<std::uint64_t>(abs(v.x).raw());
  const auto y = static_cast<std::uint64_t>(abs(v.y).raw());
  return Fixed::from_raw(static_cast<std::int64_t>(whole_square_root(x * x + y * y)));
}

Vec limited(Vec v, Fixed longest) {
  const Fixed actual = length(v);
  return actual <= longest || actual == 0 ? v : v * longest / actual;
}

Vec direction(Fixed degrees) { return {sine(degrees + 90), sine(degrees)}; }

Fixed degrees_of(Vec v) {
  if (v == Vec{}) return 0;
  // Bisect the first quadrant on the sign of the cross product, then mirror.
  Fixed angle = 45;
  for (Fixed step = angle / 2; step > Fixed::ratio(1, 256); step = step / 2) {
    const Vec guess = direction(angle);
    const std::int64_t cross = guess.x.raw() * abs(v.y).raw() - guess.y.raw() * abs(v.x).raw();
    if (cross == 0) break;
    angle += cross > 0 ? step : -step;
  }
  if (v.x == 0) angle = 90;
  if (v.y == 0) angle = 0;
  if (v.x < 0) angle = 180 - angle;
  return v.y < 0 ? -angle : angle;
}

bool overlap_on_the_way(const Aabb& mover, Vec travel, const Aabb& obstacle) {
  const Aabb covered{std::min(mover.x, mover.x + travel.x), std::min(mover.y, mover.y + travel.y),
                     mover.w + abs(travel.x), mover.h + abs(travel.y)};
  if (!overlap(covered, obstacle)) return false;
  if (travel.x == 0 || travel.y == 0) return true;
  // The only other axis that can separate them is the one across the way.
  const Vec apart = obstacle.centre() - mover.centre();
  const Fixed reach =
      abs(travel.y) * (mover.w + obstacle.w) + abs(travel.x) * (mover.h + obstacle.h);
  return abs(apart.x * travel.y - apart.y * travel.x) * 2 < reach;
}

}  // namespace sky
