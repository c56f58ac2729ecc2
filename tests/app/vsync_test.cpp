#include <gtest/gtest.h>

#include "support/input_events.hpp"
#include "support/vsync_display.hpp"

namespace sky::testing {
namespace {

constexpr double seconds_to_measure_a_display = 2.5;

void expect_prompt_and_even(VsyncDisplay& display, double seconds) {
  const VsyncDisplay::Figures figures = display.run_for(seconds);
  EXPECT_GT(figures.refreshes, 59 * seconds);
  EXPECT_LE(figures.worst_lag_ms, display.two_refreshes_and_a_tick_ms());
  EXPECT_EQ(figures.uneven, 0);
}

class UnderVsync : public ::testing::TestWithParam<std::size_t> {};
INSTANTIATE_TEST_SUITE_P(QueueOf, UnderVsync, ::testing::Values(0, 1, 3),
                         ::testing::PrintToStringParamName());

TEST_P(UnderVsync, LagDoesNotBuildUpAndNoFrameIsDroppedOrDoubledInTwoMinutes) {
  for (const double hz : {59.94, 60.05, 75.0, 144.0, 165.0}) {
    SCOPED_TRACE(hz);
    VsyncDisplay display(hz, GetParam());
    display.run_for(seconds_to_measure_a_display);
    expect_prompt_and_even(display, 120);
  }
}

TEST_P(UnderVsync, ItIsSoAgainAfterEachChangeOfRate) {
  VsyncDisplay display(144, GetParam());
  for (const double hz : {59.94, 165.0, 75.0, 60.05, 59.94}) {
    SCOPED_TRACE(hz);
    display.run_for(5);
    display.set_rate(hz);
    display.run_for(seconds_to_measure_a_display);
    expect_prompt_and_even(display, 30);
  }
}

TEST_P(UnderVsync, AnotherDisplayIsMeasuredThoughItReportsTheSameRate) {
  VsyncDisplay display(60.4, GetParam());
  display.run_for(seconds_to_measure_a_display);
  display.set_rate(60);
  SDL_Event moved = window_event(SDL_WINDOWEVENT_DISPLAY_CHANGED);
  SDL_PushEvent(&moved);
  display.run_for(seconds_to_measure_a_display);
  expect_prompt_and_even(display, 30);
}

TEST_P(UnderVsync, ALateFrameLeavesNoLagBehind) {
  VsyncDisplay display(144, GetParam());
  display.run_for(seconds_to_measure_a_display);
  for (Nanoseconds late = 1'000'000; late < 30'000'000; late += 1'300'000) {
    SCOPED_TRACE(late);
    display.hold_up(late);
    display.run_for(0.6);
    expect_prompt_and_even(display, 1);
  }
}

TEST_P(UnderVsync, FramesThatTakeMostOfAPeriodStillComeAtTheFullRate) {
  for (int percent = 50; percent < 95; percent += 4) {
    SCOPED_TRACE(percent);
    VsyncDisplay display(59.94, GetParam());
    display.run_for(seconds_to_measure_a_display);
    display.frame_cost = nanoseconds_per_second / 60 * percent / 100;
    display.run_for(1);
    EXPECT_EQ(display.run_for(10).uneven, 0);
    display.frame_cost = 500'000;
    display.run_for(1);
    expect_prompt_and_even(display, 2);
  }
}

TEST_P(UnderVsync, FramesTooSlowForEveryRefreshRecoverOnceTheyAreQuickAgain) {
  VsyncDisplay display(144, GetParam());
  display.run_for(seconds_to_measure_a_display);
  display.frame_cost = 9'000'000;
  EXPECT_LT(display.run_for(5).worst_lag_ms, 50);
  display.frame_cost = 500'000;
  display.run_for(1);
  expect_prompt_and_even(display, 10);
}

// With a queue that never fills, as where vsync is claimed but does nothing.
TEST(UnderNoVsync, TheLimiterTakesOver) {
  FramePacer pacer(60, 0, true);
  Nanoseconds now = 0;
  Nanoseconds played = 0;
  for (int count = 0; count < 600; ++count) {
    const FramePacer::Frame frame = pacer.next(now);
    if (count > 10) {
      ASSERT_EQ(frame.start - now, nanoseconds_per_second / 60) << count;
    }
    now = frame.start;
    played += frame.elapsed;
    pacer.presented(now, now);
  }
  EXPECT_EQ(played, now);
}

}  // namespace
}  // namespace sky::testing
