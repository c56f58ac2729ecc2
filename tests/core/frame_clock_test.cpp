#include "sky/core/frame_clock.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <vector>

#include "sky/core/frame_pacer.hpp"

namespace sky {
namespace {

constexpr Nanoseconds one_ms = nanoseconds_per_second / 1000;

// The loop's use of the pacer and the clock, against a display and a computer that we describe.
struct PacedFrames {
  explicit PacedFrames(int limiter_hz) : pacer(limiter_hz, 0) {}

  // Returns how far the picture moved, in ticks.
  double frame(Nanoseconds work, Nanoseconds vsync_period = 1) {
    const double before = shown();
    latest = pacer.next(now);
    ticks += clock.advance(latest.elapsed);
    now = (latest.start + work + vsync_period - 1) / vsync_period * vsync_period;
    return shown() - before;
  }
  [[nodiscard]] double shown() const { return ticks - 1 + double{clock.blend()}; }
  [[nodiscard]] double real_ticks() const { return static_cast<double>(latest.start) * 60 / 1e9; }

  FramePacer pacer;
  FrameClock clock;
  FramePacer::Frame latest;
  Nanoseconds now = 0;
  int ticks = 0;
};

std::vector<int> ticks_of_frames(int hz, std::size_t frames, int speed_percent = 100) {
  FrameClock clock;
  std::vector<int> ticks(frames);
  for (int& granted : ticks) granted = clock.advance(nanoseconds_per_second / hz, speed_percent);
  return ticks;
}

TEST(FrameClock, TicksInTheFirstFrameThatShowsAnyOfATick) {
  EXPECT_EQ(ticks_of_frames(30, 3), std::vector({2, 2, 2}));
  EXPECT_EQ(ticks_of_frames(144, 13), std::vector({1, 0, 1, 0, 1, 0, 0, 1, 0, 1, 0, 0, 1}));
  EXPECT_EQ(ticks_of_frames(240, 5), std::vector({1, 0, 0, 0, 1}));
  EXPECT_EQ(ticks_of_frames(60, 4, 50), std::vector({1, 0, 1, 0}));
}

TEST(FrameClock, AtSixtyHertzEveryFrameOfAnHourHasExactlyOneTick) {
  EXPECT_EQ(ticks_of_frames(60, 216'000), std::vector(216'000, 1));
}

RC_GTEST_PROP(FramePacing, EveryDisplayMovesEvenlyAndPlaysSixtyTicksASecond, ()) {
  const int hz = *rc::gen::element(30, 60, 76, 120, 144, 166, 240);
  const auto work_percents = *rc::gen::container<std::vector<int>>(
      2 * static_cast<std::size_t>(hz), rc::gen::resize(100, rc::gen::inRange(0, 100)));
  PacedFrames frames(hz);
  for (const int percent : work_percents) {
    const double moved = frames.frame(nanoseconds_per_second / hz * percent / 100);
    RC_ASSERT(std::abs(moved - 60.0 / hz) < 0.001);
    RC_ASSERT(frames.clock.blend() > 0 && frames.clock.blend() <= 1);
  }
  RC_ASSERT(frames.ticks == 120);
  RC_ASSERT(std::abs(frames.latest.start - 2 * nanoseconds_per_second) < 1000);
}

RC_GTEST_PROP(FramePacing, SlowFramesNeitherLoseNorGainTime, ()) {
  PacedFrames frames(*rc::gen::element(60, 144, 240));
  const int slowest_ms = *rc::gen::element(6, 20, 40, 240);
  for (int frame = 0; frame < 300; ++frame) {
    RC_ASSERT(frames.frame(*rc::gen::resize(100, rc::gen::inRange(0, slowest_ms)) * one_ms) > 0);
    RC_ASSERT(std::abs(frames.shown() - frames.real_ticks()) < 1);
  }
}

TEST(FramePacing, VsyncSlowerThanTheLimiterIsFollowedWithoutJumps) {
  const std::array<std::pair<int, double>, 5> cases{
      {{60, 59.94}, {76, 75.0}, {144, 143.86}, {60, 30.0}, {120, 60.0}}};
  for (const auto& [limiter_hz, vsync_hz] : cases) {
    PacedFrames frames(limiter_hz);
    const auto period = static_cast<Nanoseconds>(1e9 / vsync_hz);
    for (int settling = 0; settling < 60; ++settling) frames.frame(one_ms, period);
    for (int frame = 0; frame < 5000; ++frame) {
      const Nanoseconds presented = frames.now;
      ASSERT_NEAR(frames.frame(one_ms, period), 60 / vsync_hz, 0.01) << vsync_hz << " " << frame;
      ASSERT_EQ(frames.now - presented, period) << vsync_hz << " " << frame;
    }
    EXPECT_NEAR(frames.shown(), frames.real_ticks(), 0.5) << vsync_hz;
  }
}

TEST(FramePacing, OnlyAGapOverAQuarterSecondIsAStallAndItsTimeIsDropped) {
  PacedFrames frames(60);
  frames.frame(250 * one_ms);
  EXPECT_NEAR(frames.frame(251 * one_ms), 15, 0.001);
  EXPECT_FALSE(frames.latest.stalled);
  EXPECT_NEAR(frames.frame(0), 1, 0.001);
  EXPECT_TRUE(frames.latest.stalled);
}

TEST(FramePacing, AfterARestTheNextFrameStartsAtOnceButNeverEarly) {
  FramePacer pacer(100, 0);
  pacer.skip_to(5000 * one_ms);
  const FramePacer::Frame woken = pacer.next(5000 * one_ms);
  EXPECT_EQ(woken.start, 5000 * one_ms);
  EXPECT_EQ(woken.elapsed, 10 * one_ms);
  EXPECT_FALSE(woken.stalled);
  pacer.skip_to(5001 * one_ms);
  EXPECT_EQ(pacer.next(5001 * one_ms).start, 5010 * one_ms);
}

}  // namespace
}  // namespace sky
