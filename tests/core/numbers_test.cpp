#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <array>
#include <cmath>
#include <numbers>

#include "sky/core/daily.hpp"
#include "sky/core/digest.hpp"

namespace sky {
namespace {

constexpr double radians_per_degree = std::numbers::pi / 180;

Fixed any_number_within(int limit) {
  return Fixed::from_raw(
      *rc::gen::resize(100, rc::gen::inRange(-limit * Fixed::one, limit * Fixed::one)));
}

int any_int(int low, int high) { return *rc::gen::resize(100, rc::gen::inRange(low, high + 1)); }

TEST(Fixed, RoundsAsItsNamesSay) {
  const Fixed negative = Fixed::ratio(-7, 4);
  EXPECT_EQ(negative.floor(), -2);
  EXPECT_EQ(negative.ceil(), -1);
  EXPECT_EQ(negative.round(), -2);
  EXPECT_EQ(Fixed::ratio(5, 2).round(), 3);
  EXPECT_EQ(Fixed(3).ceil(), 3);
  EXPECT_EQ(Fixed::ratio(3, 2) * Fixed::ratio(5, 2), Fixed::ratio(15, 4));
  EXPECT_EQ(Fixed(15) / 4, Fixed::ratio(15, 4));
}

RC_GTEST_PROP(Fixed, MirroredArithmeticStaysMirrored, ()) {
  const Fixed a = any_number_within(2000);
  const Fixed b = any_number_within(2000);
  RC_PRE(b != 0);
  RC_ASSERT(-a * b == -(a * b));
  RC_ASSERT(-a / b == -(a / b));
}

TEST(Geometry, QuarterTurnsAreExact) {
  EXPECT_EQ(direction(0), (Vec{1, 0}));
  EXPECT_EQ(direction(90), (Vec{0, 1}));
  EXPECT_EQ(direction(-90), (Vec{0, -1}));
  EXPECT_EQ(direction(540), (Vec{-1, 0}));
  EXPECT_EQ(degrees_of({-3, 0}), 180);
  EXPECT_EQ(degrees_of({5, -5}), -45);
  EXPECT_EQ(degrees_of({}), 0);
  EXPECT_EQ(length({-3, 4}), 5);
}

RC_GTEST_PROP(Geometry, AgreesWithTheStandardLibrary, ()) {
  const Fixed angle = any_number_within(1000);
  const double radians = angle.to_double() * radians_per_degree;
  RC_ASSERT(std::abs(direction(angle).x.to_double() - std::cos(radians)) < 5e-5);
  RC_ASSERT(std::abs(direction(angle).y.to_double() - std::sin(radians)) < 5e-5);

  const Vec v{any_number_within(33000), any_number_within(33000)};
  const double x = v.x.to_double();
  const double y = v.y.to_double();
  RC_ASSERT(std::abs(length(v).to_double() - std::hypot(x, y)) < 2e-5);
  RC_ASSERT(std::abs(degrees_of(v).to_double() - std::atan2(y, x) / radians_per_degree) < 0.02);
  RC_ASSERT(length(limited(v, 30)) <= 30);
  RC_ASSERT(length(limited(v, 30)) > std::min(length(v), Fixed(30)) - Fixed::ratio(1, 1000));
}

TEST(Geometry, BoxesThatOnlyTouchDoNotOverlap) {
  const Aabb box{0, 0, 10, 10};
  EXPECT_FALSE(overlap(box, {10, 0, 10, 10}));
  EXPECT_FALSE(overlap(box, {0, -10, 10, 10}));
  EXPECT_TRUE(overlap(box, {Fixed(10) - Fixed::from_raw(1), 0, 10, 10}));
  EXPECT_FALSE(overlap_on_the_way(box, {40, 40}, {30, 10, 10, 10}));
}

RC_GTEST_PROP(Geometry, ASweepFindsWhatTinyStepsFind, ()) {
  const Aabb mover{0, 0, any_int(1, 20), any_int(1, 20)};
  const Vec travel{any_int(-30, 30), any_int(-30, 30)};
  const Aabb obstacle{any_int(-25, 25), any_int(-25, 25), any_int(1, 20), any_int(1, 20)};
  constexpr int steps = 2048;  // finer than any overlap between such whole numbers
  bool met = false;
  for (int step = 0; step <= steps; ++step) {
    const Vec moved = travel * Fixed::ratio(step, steps);
    met = met || overlap({moved.x, moved.y, mover.w, mover.h}, obstacle);
  }
  RC_ASSERT(overlap_on_the_way(mover, travel, obstacle) == met);
}

TEST(Rng, GivesThePublishedSplitMix64Sequence) {
  Rng rng(0);
  EXPECT_EQ(rng.next(), 0xe220a8397b1dcdafU);
  EXPECT_EQ(rng.next(), 0x6e789e6aa1b965f4U);
  EXPECT_NE(Rng(1, 0).next(), Rng(1, 1).next());
}

TEST(Rng, DrawsEvenlyWithBothEndsIncluded) {
  Rng rng(7);
  std::array<int, 5> seen{};
  for (int draw = 0; draw < 5000; ++draw) {
    const int place = rng.between(-2, 2) + 2;
    ++seen.at(static_cast<std::size_t>(place));
    ASSERT_TRUE(rng.chance(100));
    ASSERT_FALSE(rng.chance(0));
  }
  for (const int count : seen) EXPECT_NEAR(count, 1000, 100);
}

TEST(Digest, DependsOnOrderAndOnZeros) {
  const auto of = [](auto... values) {
    Digest digest;
    digest.add(values...);
    return digest.value();
  };
  EXPECT_NE(of(1, 2), of(2, 1));
  EXPECT_NE(of(0), of(0, 0));
  EXPECT_NE(of(std::string_view("ab"), std::string_view("c")),
            of(std::string_view("a"), std::string_view("bc")));
}

TEST(Daily, ReadsOnlyRealDatesInTheOneForm) {
  EXPECT_EQ(day_of("1970-01-01"), 0);
  EXPECT_EQ(day_of("2024-02-29"), 19782);
  for (const char* bad : {"2023-02-29", "2024-13-01", "2024-00-10", "2024-1-1", "2024/01/01",
                          "01-02-2024", "2024-01-1x", "-024-01-01", ""}) {
    EXPECT_EQ(day_of(bad), std::nullopt) << bad;
  }
}

TEST(Daily, TheDayTurnsAtMidnightUtc) {
  EXPECT_EQ(date_of(utc_day_at(1'709'251'199'999)), "2024-02-29");
  EXPECT_EQ(date_of(utc_day_at(1'709'251'200'000)), "2024-03-01");
}

// Friends with different versions of the game must get the same course.
TEST(Daily, ADaysSeedNeverChanges) { EXPECT_EQ(daily_seed(0), 0x7b1dcdafU); }

RC_GTEST_PROP(Daily, EveryDayHasItsOwnDateAndSeed, ()) {
  const int day = any_int(0, 100'000);
  RC_ASSERT(day_of(date_of(day)) == day);
  RC_ASSERT(daily_seed(day) != daily_seed(day + 1));
}

}  // namespace
}  // namespace sky
