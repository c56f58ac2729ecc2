#include "playing.hpp"
#include "sky/core/rng.hpp"

namespace sky::testing {
namespace {

// The real loop, on a clock that moves only when the loop sleeps or a test says so.
class Looping : public Player {
 public:
  explicit Looping(int display_hz, const RunSetup& setup = classic_shooter)
      : Player(in_least_window(launch_into(setup))),
        hz(display_hz),
        loop_(arcade(), {.now = [this] { return time(); },
                         .sleep_until = [this](Nanoseconds time) { now = std::max(now, time); },
                         .wait_for_event = [this](int ms) { return wait(ms); },
                         .display_hz = [this] { return hz; }}) {}

  void frames(int count) {
    for (; count > 0; --count) loop_.run_frame();
  }
  static void queue(SDL_Event event) { SDL_PushEvent(&event); }

  Nanoseconds now = 0;
  int hz;
  Nanoseconds baking_cost = 0;  // of a frame that makes textures

 private:
  static Launch in_least_window(Launch launch) {
    launch.window = {480, 360};
    return launch;
  }
  Nanoseconds time() {
    const std::uint64_t made = arcade().display().graphics().atlas.pages_made();
    return now += std::exchange(pages_made_, made) != made ? baking_cost : 0;
  }
  bool wait(int ms) {
    if (SDL_PollEvent(nullptr) == 1) return true;
    now += Nanoseconds{ms} * 1'000'000;
    return false;
  }

  std::uint64_t pages_made_ = 0;
  Loop loop_;
};

// Each sixth of a second, which is whole frames on all these displays, a random key changes.
RunResult played_at(int hz, std::uint32_t seed) {
  Looping looping(hz, {.mode = "shooter-classic", .seed = seed});
  std::map<SDL_Scancode, bool> down;
  constexpr std::array keys{SDL_SCANCODE_LEFT, SDL_SCANCODE_D, SDL_SCANCODE_UP, SDL_SCANCODE_SPACE};
  Rng rng(seed);
  for (int change = 0; change < 6; ++change) {
    const SDL_Scancode key = keys[static_cast<std::size_t>(rng.between(0, 3))];
    Looping::queue(key_event(key, down[key] = !down[key]));
    looping.frames(hz / 6);
  }
  return looping.game().run().result();
}

TEST(RealLoop, DisplaysOf30To240HertzPlayTheSameRun) {
  std::set<std::uint64_t> digests;
  for (std::uint32_t seed = 1; seed <= 2; ++seed) {
    const RunResult expected = played_at(60, seed);
    EXPECT_EQ(expected.ticks, 60);
    for (const int hz : {30, 144, 240}) EXPECT_EQ(played_at(hz, seed), expected) << hz;
    digests.insert(expected.digest);
  }
  EXPECT_EQ(digests.size(), 2U);
}

TEST(RealLoop, ATapReachesTheNextFrameAt60HertzAndTheNextTickOnAFasterDisplay) {
  for (const auto& [hz, frames] : {std::pair{60, 1}, {240, 4}}) {
    Looping looping(hz);
    looping.frames(1);
    Looping::queue(key_event(SDL_SCANCODE_SPACE, true));
    Looping::queue(key_event(SDL_SCANCODE_SPACE, false));
    looping.frames(frames);
    ASSERT_EQ(looping.game().run().tick(), 2);
    EXPECT_TRUE(looping.game().run().inputs().at(2)[0].holds(Button::fire));
  }
}

// Windows does so on battery, and sends no event.
TEST(RealLoop, AChangeOfRefreshRateIsFollowedAndCostsNoTick) {
  Looping looping(60);
  for (const int hz : {120, 30, 60}) {
    looping.hz = hz;
    looping.frames(1);
    const Nanoseconds began = looping.now;
    looping.frames(hz / 6);
    EXPECT_LT(std::abs(looping.now - began - nanoseconds_per_second / 6), 1000) << hz;
    const Nanoseconds ticks_due = looping.now * ticks_per_second / nanoseconds_per_second;
    EXPECT_LE(std::abs(looping.game().run().tick() - ticks_due), 1) << hz;
  }
}

TEST(RealLoop, AStallThatComesWithAChangeOfRefreshRateStillPauses) {
  Looping looping(120);
  looping.frames(4);
  looping.hz = 60;
  looping.now += nanoseconds_per_second;
  looping.frames(1);
  EXPECT_EQ(looping.scene(), "pause");
}

TEST(RealLoop, HalfSpeedPlaysThirtyTicksASecond) {
  Looping looping(30);
  looping.services().settings.speed_percent = 50;
  looping.frames(30);
  EXPECT_EQ(looping.game().run().tick(), 30);
}

TEST(RealLoop, TimeSpentOpeningADroppedReplayIsNotAStall) {
  Looping looping(60);
  const std::string path = looping.services().data_folder + "/slow.skyreplay";
  save_replay(path, friends_replay(classic_shooter, 600));
  // The scene beneath is left as the viewer opens, which lets the clock jump just then.
  looping.game().record_with([&](const Replay&) { looping.now += nanoseconds_per_second; });
  Looping::queue(Player::drop_event(path));
  looping.frames(1);
  looping.services().tasks.finish();
  looping.frames(3);
  EXPECT_EQ(looping.scene(), "replay");
  EXPECT_TRUE(looping.widget("Pause"));
}

TEST(RealLoop, TimeSpentBakingForANewWindowSizeIsNotAStall) {
  Looping looping(60);
  looping.frames(2);
  SDL_SetWindowSize(&looping.arcade().display().window().handle(), 900, 700);
  looping.baking_cost = nanoseconds_per_second;
  looping.frames(1);
  looping.baking_cost = 0;
  looping.frames(1);
  ASSERT_EQ(looping.scene(), "shooter");
  EXPECT_EQ(looping.game().run().tick(), 4);
}

}  // namespace
}  // namespace sky::testing
