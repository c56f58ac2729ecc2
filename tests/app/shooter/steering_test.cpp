#include "app/playing.hpp"
#include "sky/shooter/run.hpp"

namespace sky::testing {
namespace {

// At 800x600 a field pixel is a window pixel, and the field's left edge is at 190.
class Flyer : public Player {
 public:
  explicit Flyer(const RunSetup& setup = classic_shooter, WindowSize window = {800, 600})
      : Player(in_window(launch_into(setup), window)),
        run_(&dynamic_cast<shooter::ShooterRun&>(game().run())) {}

  [[nodiscard]] const shooter::World& world() const { return run_->world(); }
  [[nodiscard]] std::pair<int, int> plane(std::size_t player = 0) const {
    const Point at = to_point(world().planes()[player].position);
    return {nearest_int(at.x), nearest_int(at.y)};
  }
  [[nodiscard]] int bombs(std::size_t player = 0) const { return world().planes()[player].bombs; }
  void drag(SDL_EventType type, Point at, int ticks = 1) {
    finger(type, 1, at);
    tick(ticks);
  }

 private:
  static Launch in_window(Launch launch, WindowSize window) {
    launch.window = window;
    return launch;
  }
  const shooter::ShooterRun* run_;
};

const RunSetup campaign_alone{.mode = "shooter-campaign", .seed = 7};
const RunSetup campaign_together{.mode = "shooter-campaign", .seed = 7, .players = 2};
constexpr Point on_bomb_button{716, 516};

TEST(MouseSteering, FliesToTheCursorAt1800PixelsASecondAndFiresOnlyWhileHeld) {
  Flyer flyer;
  flyer.send(mouse_motion_event({400, 432}));
  flyer.tick();
  EXPECT_EQ(flyer.plane(), std::pair(210, 532));
  EXPECT_TRUE(flyer.world().shots().empty());

  flyer.send(mouse_button_event({400, 432}, true));
  flyer.tick();
  EXPECT_EQ(flyer.plane(), std::pair(210, 502));
  flyer.tick(11);
  EXPECT_EQ(flyer.plane(), std::pair(210, 432));
  EXPECT_EQ(flyer.world().shots().size(), 2U);

  flyer.send(mouse_button_event({400, 432}, false));
  flyer.send(mouse_motion_event({250, 100}));
  flyer.tick(15);
  EXPECT_EQ(flyer.plane(), std::pair(210, 432));
  EXPECT_EQ(flyer.world().shots().size(), 2U);
}

TEST(MouseSteering, MayBeginBesideTheFieldAndLeaveTheWindow) {
  Flyer flyer;
  flyer.send(mouse_button_event({20, 500}, true));
  flyer.tick(10);
  EXPECT_EQ(flyer.plane(), std::pair(18, 500));
  flyer.send(mouse_motion_event({70'000, 70'000}));
  flyer.tick(15);
  EXPECT_EQ(flyer.plane(), std::pair(402, 578));
}

TEST(TouchSteering, MovesByTheFingersOwnDisplacementInAnyWindow) {
  for (const WindowSize window : {WindowSize{800, 600}, {480, 360}, {600, 1000}}) {
    Flyer flyer(classic_shooter, window);
    const float scale = flyer.game().layout(flyer.services().screen.area).scale;
    flyer.drag(SDL_FINGERDOWN, {100, 200});
    EXPECT_EQ(flyer.plane(), std::pair(210, 532));
    EXPECT_EQ(flyer.world().shots().size(), 1U);
    flyer.drag(SDL_FINGERMOTION, Point{100, 200} + Point{70, -40} * scale, 4);
    EXPECT_EQ(flyer.plane(), std::pair(280, 492));
  }
}

TEST(TouchSteering, ASlowDragAddsUpAndSensitivityScalesIt) {
  Flyer flyer;
  flyer.services().settings.drag_percent = 150;
  flyer.drag(SDL_FINGERDOWN, {100, 200});
  for (int step = 1; step <= 50; ++step) {
    flyer.drag(SDL_FINGERMOTION, {100 + 0.2F * as_float(step), 200});
  }
  EXPECT_EQ(flyer.plane(), std::pair(225, 532));
}

TEST(TouchSteering, TurningBackAtAnEdgeActsAtOnce) {
  Flyer flyer;
  flyer.drag(SDL_FINGERDOWN, {600, 200});
  flyer.drag(SDL_FINGERMOTION, {100, 200}, 10);
  flyer.drag(SDL_FINGERMOTION, {110, 200});
  EXPECT_EQ(flyer.plane(), std::pair(28, 532));
}

TEST(TouchSteering, MovingDuringAPauseOrItsCountdownDoesNotThrowThePlane) {
  Flyer flyer;
  flyer.drag(SDL_FINGERDOWN, {100, 200});
  flyer.press(SDL_SCANCODE_P);
  flyer.drag(SDL_FINGERMOTION, {100, 100});
  flyer.press(SDL_SCANCODE_P);
  flyer.drag(SDL_FINGERMOTION, {20, 100}, 80);
  EXPECT_EQ(flyer.plane(), std::pair(210, 532));
  flyer.drag(SDL_FINGERMOTION, {30, 100});
  EXPECT_EQ(flyer.plane(), std::pair(220, 532));
}

TEST(Bombing, ByKeyButtonOrRightClickDropsOneWithoutMovingThePlane) {
  const std::array<std::function<void(Flyer&)>, 4> ways{
      [](Flyer& flyer) { flyer.hold(SDL_SCANCODE_E); },
      [](Flyer& flyer) { flyer.finger(SDL_FINGERDOWN, 1, on_bomb_button); },
      [](Flyer& flyer) { flyer.click(on_bomb_button); },
      [](Flyer& flyer) {
        flyer.send(mouse_button_event({300, 300}, true, SDL_BUTTON_RIGHT));
      }};
  for (const auto& bomb : ways) {
    Flyer flyer(campaign_alone);
    const auto start = flyer.plane();
    bomb(flyer);
    flyer.tick(120);
    EXPECT_EQ(flyer.bombs(), 1);
    EXPECT_EQ(flyer.plane(), start);
  }
}

TEST(Bombing, ASecondFingerBombsOnceAndTakesOverSteeringWithoutAJump) {
  Flyer flyer(campaign_alone);
  const auto [x, y] = flyer.plane();
  flyer.drag(SDL_FINGERDOWN, {100, 200});
  flyer.finger(SDL_FINGERDOWN, 2, {500, 300});
  flyer.tick();
  flyer.finger(SDL_FINGERMOTION, 2, {550, 300});
  flyer.tick(120);
  EXPECT_EQ(flyer.bombs(), 1);
  flyer.drag(SDL_FINGERUP, {100, 200});
  flyer.finger(SDL_FINGERMOTION, 2, {560, 300});
  flyer.tick(3);
  EXPECT_EQ(flyer.plane(), std::pair(x + 10, y));
}

TEST(Bombing, ChangingFingersWithinOneTickIsNotASecondFinger) {
  Flyer flyer(campaign_alone);
  flyer.drag(SDL_FINGERDOWN, {100, 200});
  flyer.finger(SDL_FINGERUP, 1, {100, 200});
  flyer.drag(SDL_FINGERDOWN, {300, 300}, 3);
  EXPECT_EQ(flyer.bombs(), 2);
}

TEST(Bombing, TheButtonsCornerSteersInAModeWithoutBombs) {
  Flyer flyer;
  flyer.send(mouse_button_event(flyer.window_point(on_bomb_button), true));
  flyer.tick(10);
  EXPECT_EQ(flyer.plane(), std::pair(402, 516));
}

TEST(CoOp, WasdFliesTheFirstPlaneAndArrowsOrThePointerTheSecond) {
  Flyer flyer(campaign_together);
  const auto [first_x, first_y] = flyer.plane(0);
  const auto [second_x, second_y] = flyer.plane(1);
  flyer.hold(SDL_SCANCODE_A);
  flyer.hold(SDL_SCANCODE_UP);
  flyer.tick(10);
  flyer.release(SDL_SCANCODE_A);
  EXPECT_EQ(flyer.plane(0), std::pair(first_x - 50, first_y));
  EXPECT_EQ(flyer.plane(1), std::pair(second_x, second_y - 50));

  flyer.send(mouse_button_event({500, 400}, true));
  flyer.send(mouse_button_event({500, 400}, true, SDL_BUTTON_RIGHT));
  flyer.tick(10);
  EXPECT_EQ(flyer.plane(0), std::pair(first_x - 50, first_y));
  EXPECT_EQ(flyer.plane(1), std::pair(310, 400));
  EXPECT_EQ(flyer.bombs(0), 2);
  EXPECT_EQ(flyer.bombs(1), 1);
}

TEST(CoOp, AFingerDoesNothingToAFallenPlane) {
  Flyer flyer(campaign_together);
  // The first plane hides in a corner while the second waits in the enemies' way.
  flyer.hold(SDL_SCANCODE_A);
  flyer.hold(SDL_SCANCODE_SPACE);
  flyer.hold(SDL_SCANCODE_UP);
  flyer.tick(70);
  flyer.release(SDL_SCANCODE_UP);
  while (flyer.world().planes()[1].alive() && flyer.scene() == "shooter") flyer.tick();
  flyer.drag(SDL_FINGERDOWN, {100, 200});
  ASSERT_EQ(flyer.scene(), "shooter");
  const sky::Run& run = flyer.game().run();
  EXPECT_EQ(run.inputs().at(run.tick())[1], PlayerInput{});
}

TEST(Autofire, FiresForBothPlanesWithNothingHeld) {
  Flyer flyer(campaign_together);
  flyer.tick();
  ASSERT_TRUE(flyer.world().shots().empty());
  flyer.services().settings.autofire = true;
  flyer.tick();
  ASSERT_FALSE(flyer.world().shots().empty());
  EXPECT_EQ(flyer.world().shots().front().player, 0);
  EXPECT_EQ(flyer.world().shots().back().player, 1);
}

}  // namespace
}  // namespace sky::testing
