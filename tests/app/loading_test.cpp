#include <latch>
#include <thread>

#include "playing.hpp"
#include "sky/scenes/loading_scene.hpp"

namespace sky::testing {
namespace {

// A load that is stuck at 40% until it is cancelled.
class SlowLoad : public ::testing::Test {
 protected:
  SlowLoad() {
    auto load = [this](const ProgressListener& progress) -> LoadedRun {
      progress(40);
      begun.count_down();
      for (;; std::this_thread::yield()) progress(40);
    };
    player.waits_for_tasks = false;
    player.arcade().stack().apply(Transition::push(make_loading_scene(
        player.services(), {load, [](LoadedRun /*loaded*/) { return Transition::quit(); }})));
    begun.wait();
    player.tick(12);
  }

  std::latch begun{1};
  Player player;
};

TEST_F(SlowLoad, ShowsItsProgressUntilItIsCancelled) {
  player.services().settings.text_percent = 130;
  player.tick();
  EXPECT_TRUE(player.shows("40%"));
  EXPECT_TRUE(player.cut_texts().empty());
  EXPECT_FALSE(player.arcade().resting());
  player.click_widget("controls.cancel");
  EXPECT_EQ(player.scene(), "menu");
  player.services().tasks.finish();
  EXPECT_TRUE(player.services().notices.waiting().empty());
}

TEST_F(SlowLoad, DoesNotHoldUpClosing) {
  player.send({.type = SDL_QUIT});
  EXPECT_FALSE(player.arcade().running());
  EXPECT_EQ(player.arcade().close(), 0);
}

TEST(Loading, DroppingAndContinuingLeaveTheWindowRunningAndCancellingLosesNothing) {
  Player player(launch_into(classic_shooter));
  player.tick(77);
  player.waits_for_tasks = false;
  player.drop(friends_replay(classic_shooter, 300));
  ASSERT_EQ(player.scene(), "loading");
  player.arcade().stack().apply(Transition::home());

  const Point button = player.widget("Continue Plane War · 0").value().centre();
  player.finger(SDL_FINGERDOWN, 1, button);
  player.finger(SDL_FINGERUP, 1, button);
  player.tick();
  ASSERT_EQ(player.scene(), "loading");
  player.arcade().stack().apply(Transition::pop());
  player.waits_for_tasks = true;
  player.tick();
  player.tap(button);
  player.press(SDL_SCANCODE_RETURN);
  EXPECT_EQ(player.game().run().tick(), 77);
}

}  // namespace
}  // namespace sky::testing
