#pragma once

#include <compare>
#include <cstdint>

namespace sky {

// A number in 1/65536ths. Rules use it instead of float, so every machine computes the same run.
class Fixed {
 public:
  static constexpr int fraction_bits = 16;
  static constexpr std::int64_t one = std::int64_t{1} << fraction_bits;

  constexpr Fixed() = default;
  constexpr Fixed(int whole) : raw_(whole * one) {}
  Fixed(double) = delete;

  static constexpr Fixed from_raw(std::int64_t raw) {
    Fixed result;
    result.raw_ = raw;
    return result;
  }
  static constexpr Fixed ratio(std::int64_t top, std::int64_t bottom) {
    return from_raw(top * one / bottom);
  }

  [[nodiscard]] constexpr std::int64_t raw() const { return raw_; }
  [[nodiscard]] constexpr int floor() const { return static_cast<int>(raw_ >> fraction_bits); }
  [[nodiscard]] constexpr int ceil() const { return from_raw(raw_ + one - 1).floor(); }
  [[nodiscard]] constexpr int round() const { return from_raw(raw_ + one / 2).floor(); }
  // For drawing and reports only.
  [[nodiscard]] constexpr float to_float() const { return static_cast<float>(raw_) / one; }
  [[nodiscard]] constexpr double to_double() const { return static_cast<double>(raw_) / one; }

  constexpr Fixed operator-() const { return from_raw(-raw_); }
  constexpr Fixed& operator+=(Fixed other) { return *this = *this + other; }
  constexpr Fixed& operator-=(Fixed other) { return *this = *this - other; }
  friend constexpr Fixed operator+(Fixed a, Fixed b) { return from_raw(a.raw_ + b.raw_); }
  friend constexpr Fixed operator-(Fixed a, Fixed b) { return from_raw(a.raw_ - b.raw_); }
  // Both round towards zero, so mirrored movements stay mirrored.
  friend constexpr Fixed operator*(Fixed a, Fixed b) { return from_raw(a.raw_ * b.raw_ / one); }
  friend constexpr Fixed operator/(Fixed a, Fixed b) { return from_raw(a.raw_ * one / b.raw_); }
  friend constexpr auto operator<=>(Fixed, Fixed) = default;

 private:
  std::int64_t raw_ = 0;
};

constexpr Fixed abs(Fixed value) { return value < 0 ? -value : value; }

}  // namespace sky
