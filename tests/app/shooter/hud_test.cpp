#include "sky/scenes/shooter/hud.hpp"

#include "app/playing.hpp"
#include "sky/scenes/shooter/effects.hpp"
#include "sky/shooter/run.hpp"

namespace sky::testing {
namespace {

using Hint = shooter::ControlHints::Hint;

void hold_for(shooter::ControlHints& hints, int ticks, std::size_t player, Button button) {
  TickInput input{};
  input[player].set(button);
  for (; ticks > 0; --ticks) hints.note(input, false);
}

void wait_for(shooter::ControlHints& hints, int ticks, bool under_fire) {
  for (; ticks > 0; --ticks) hints.note({}, under_fire);
}

TEST(ControlHints, OutlastTheTapThatStartedTheRunButNotADrag) {
  shooter::ControlHints hints;
  hold_for(hints, 15, 0, Button::pointer);
  wait_for(hints, 120, false);
  EXPECT_EQ(hints.opacity(0, Hint::move), 1);
  hold_for(hints, 90, 0, Button::pointer);
  EXPECT_EQ(hints.opacity(0, Hint::move), 0);
}

TEST(ControlHints, StayForThePlayerWhoHasNotTriedTheKey) {
  shooter::ControlHints hints;
  hold_for(hints, 60, 0, Button::fire);
  EXPECT_EQ(hints.opacity(0, Hint::fire), 0);
  EXPECT_EQ(hints.opacity(1, Hint::fire), 1);
}

TEST(ControlHints, MakeWayForEnemyFireOnceThereWasTimeToReadThem) {
  shooter::ControlHints hints;
  wait_for(hints, 150, true);
  wait_for(hints, 150, false);
  EXPECT_EQ(hints.opacity(0, Hint::slow), 1);
  wait_for(hints, 40, true);
  EXPECT_EQ(hints.opacity(0, Hint::slow), 0);
}

TEST(Gauges, InANarrowWindowHideNoBullet) {
  Launch launch = launch_into({.mode = "shooter-campaign", .seed = 7, .checkpoint = 7},
                              {.practice = true, .autopilot = true});
  launch.window = {560, 800};
  Player player(launch);
  const auto& run = dynamic_cast<shooter::ShooterRun&>(player.game().run());
  const FieldLayout layout = player.game().view().layout(player.services().screen.area);
  player.services().settings.shake = false;
  const Rect lives_and_bombs{14, 724, 40, 36};
  int seen = 0;
  while (seen < 20 && player.scene() == "shooter") {
    player.tick();
    for (const shooter::Bullet& bullet : run.world().bullets()) {
      const Point at = layout.to_screen(to_point(bullet.position));
      if (!lives_and_bombs.contains(at)) continue;
      const SDL_Color core = player.color_at(at);
      EXPECT_GT(std::min({core.r, core.g, core.b}), 215) << "tick " << run.tick();
      ++seen;
    }
  }
  EXPECT_GE(seen, 20);
}

TEST(ScorePopups, InOnePlaceAddUp) {
  Player player;
  shooter::Effects effects(player.services());
  for (const int x : {100, 110, 300}) {
    effects.show({.kind = shooter::Event::Kind::enemy_destroyed,
                  .position = {Fixed(x), Fixed(200)},
                  .points = 150});
  }
  ASSERT_EQ(effects.popups().size(), 2U);
  EXPECT_EQ(effects.popups()[0].points, 300);
  EXPECT_EQ(effects.popups()[1].points, 150);
}

}  // namespace
}  // namespace sky::testing
