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
  // Of the plane's own picture, in a frame between two ticks.
  [[nodiscard]] Point drawn_at(float blend) {
    arcade().draw(blend);
    Graphics& graphics = arcade().display().graphics();
    const auto is_plane = [&](const ClippedQuad& each) {
      for (const char* bank : {"", "-left", "-right", "-left-hard", "-right-hard"}) {
        for (const auto& variant :
             graphics.sprites.find(Phrase("shooter/plane-1{}", bank))->variants) {
          if (variant.picture.page.get() == each.quad.page) return true;
        }
      }
      return false;
    };
    return std::ranges::find_if(graphics.batch.quads(), is_plane)->quad.pivot;
  }
  void drag(SDL_EventType type, Point at, int ticks = 1) {
    finger(type, 1, at);
    tick(ticks);
  }
  // Finger 1 comes down, slides `across` and stays there.
  void grip(Point at, float across) {
    drag(SDL_FINGERDOWN, at, 2);
    drag(SDL_FINGERMOTION, at + Point{across, 0}, 3);
  }
  void tap_with(SDL_FingerID id, Point at) {
    finger(SDL_FINGERDOWN, id, at);
    tick(5);
    finger(SDL_FINGERUP, id, at);
    tick(2);
  }
  // A palm is three contacts that land one after another, and tremble.
  void palm(SDL_EventType type, Point at = {600, 380}) {
    for (int contact = 0; contact < 3; ++contact) {
      finger(type, 10 + contact, at + Point{30, 20} * as_float(contact));
      tick();
    }
  }
  void rest_palm() {
    palm(SDL_FINGERDOWN);
    for (int tremor = 0; tremor < 10; ++tremor) {
      palm(SDL_FINGERMOTION, {602, tremor % 2 == 0 ? 378.0F : 382.0F});
    }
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

TEST(DraggedPlane, IsDrawnAtTheMousesLatestPlaceThoughNoTickHasSeenIt) {
  Flyer flyer;
  flyer.send(mouse_button_event({400, 520}, true));
  flyer.tick();
  EXPECT_EQ(flyer.drawn_at(0.3F), (Point{400, 520}));
  flyer.send(mouse_motion_event({412, 511}));
  EXPECT_EQ(flyer.drawn_at(0.7F), (Point{412, 511}));
  EXPECT_EQ(flyer.plane(), std::pair(210, 520));

  flyer.send(mouse_motion_event({400, 100}));
  EXPECT_EQ(flyer.drawn_at(0.9F), (Point{400, 490})) << "no further than a tick can take it";
  flyer.tick();
  EXPECT_EQ(flyer.drawn_at(1), (Point{400, 490})) << "and no further while the mouse is still";
}

TEST(DraggedPlane, IsDrawnAsFarOnAsTheFingerHasGoneAndStaysInTheField) {
  Flyer flyer;
  flyer.services().settings.drag_percent = 150;
  flyer.grip({100, 200}, -120);
  flyer.tick(5);
  ASSERT_EQ(flyer.plane(), std::pair(30, 532));
  flyer.finger(SDL_FINGERMOTION, 1, {-16, 190});
  EXPECT_EQ(flyer.drawn_at(0.5F), (Point{190 + 36, 517}));
  flyer.finger(SDL_FINGERMOTION, 1, {-36, 200});
  EXPECT_EQ(flyer.drawn_at(0.8F), (Point{190 + 18, 532}));
}

TEST(DraggedPlane, OnceLetGoIsDrawnBetweenTicksAgain) {
  Flyer flyer;
  flyer.send(mouse_button_event({400, 520}, true));
  flyer.tick();
  flyer.send(mouse_button_event({400, 520}, false));
  flyer.hold(SDL_SCANCODE_UP);
  flyer.tick(3);
  EXPECT_GT(flyer.drawn_at(0).y, flyer.drawn_at(0.5F).y);
  EXPECT_GT(flyer.drawn_at(0.5F).y, flyer.drawn_at(1).y);
}

TEST(TouchSteering, MovesByTheFingersOwnDisplacementInAnyWindow) {
  for (const WindowSize window : {WindowSize{800, 600}, {480, 360}, {600, 1000}}) {
    Flyer flyer(classic_shooter, window);
    const float scale = flyer.game().view().layout(flyer.services().screen.area).scale;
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
      [](Flyer& flyer) { flyer.send(mouse_button_event({300, 300}, true, SDL_BUTTON_RIGHT)); }};
  for (const auto& bomb : ways) {
    Flyer flyer(campaign_alone);
    const auto start = flyer.plane();
    bomb(flyer);
    flyer.tick(120);
    EXPECT_EQ(flyer.bombs(), 1);
    EXPECT_EQ(flyer.plane(), start);
  }
}

TEST(Bombing, AShortTapOfASecondFingerBombsOnceWhetherOrNotTheFirstHasMoved) {
  for (const float across : {0.0F, 40.0F}) {
    Flyer flyer(campaign_alone);
    flyer.grip({100, 200}, across);
    flyer.tick(90);
    const auto before = flyer.plane();
    flyer.tap_with(2, {500, 300});
    flyer.tick(120);
    EXPECT_EQ(flyer.bombs(), 1);
    EXPECT_EQ(flyer.plane(), before);
  }
}

TEST(Bombing, AHurriedTapBesideTheSteeringFingerMaySlide) {
  Flyer flyer(campaign_alone);
  flyer.grip({100, 200}, 40);
  flyer.tick(30);
  const auto before = flyer.plane();
  flyer.finger(SDL_FINGERDOWN, 2, {200, 200});
  flyer.tick(3);
  flyer.finger(SDL_FINGERUP, 2, {212, 200});
  flyer.tick();
  EXPECT_EQ(flyer.bombs(), 1);
  EXPECT_EQ(flyer.plane(), before);
}

TEST(Bombing, ASecondFingerThatStaysDoesNotBombAndTakesOverWithoutAJump) {
  Flyer flyer(campaign_alone);
  const auto [x, y] = flyer.plane();
  flyer.grip({100, 200}, 20);
  flyer.finger(SDL_FINGERDOWN, 2, {500, 300});
  for (int step = 1; step <= 30; ++step) {
    flyer.finger(SDL_FINGERMOTION, 2, {500 + 2 * as_float(step), 300});
    flyer.drag(SDL_FINGERMOTION, {120 + as_float(step), 200});
  }
  EXPECT_EQ(flyer.plane(), std::pair(x + 50, y));
  flyer.drag(SDL_FINGERUP, {150, 200});
  flyer.finger(SDL_FINGERMOTION, 2, {590, 300});
  flyer.tick(3);
  EXPECT_EQ(flyer.plane(), std::pair(x + 80, y));
  flyer.finger(SDL_FINGERUP, 2, {590, 300});
  flyer.tick();
  EXPECT_EQ(flyer.bombs(), 2);
}

TEST(Bombing, AfterAHitASecondFingerSavesTheLifeAsItLandsAndSpendsOneBomb) {
  Flyer flyer(campaign_alone);
  const shooter::Plane& plane = flyer.world().planes()[0];
  flyer.grip({100, 200}, 20);
  while (plane.doom_ticks != 2 && flyer.scene() == "shooter") flyer.tick();
  const int lives = plane.lives;
  const int bombs = plane.bombs;
  flyer.tap_with(2, {500, 300});
  flyer.tick(20);
  EXPECT_EQ(plane.lives, lives);
  EXPECT_EQ(plane.bombs, bombs - 1);
}

TEST(Bombing, APenSteersAndDoesNotBomb) {
  for (const bool click_first : {true, false}) {
    Flyer flyer(campaign_alone);
    const auto [x, y] = flyer.plane();
    if (click_first) flyer.send(mouse_button_event({300, 300}, true));
    flyer.finger(SDL_FINGERDOWN, 1, {300, 300});
    if (!click_first) flyer.send(mouse_button_event({300, 300}, true));
    flyer.tick();
    flyer.send(mouse_motion_event({340, 300}));
    flyer.drag(SDL_FINGERMOTION, {340, 300}, 10);
    EXPECT_EQ(flyer.plane(), std::pair(x + 40, y));
    EXPECT_EQ(flyer.bombs(), 2);
  }
}

TEST(Bombing, ATapOnTheButtonAndTheClickThatFollowsItDropOne) {
  Flyer flyer(campaign_alone);
  flyer.tap(on_bomb_button);
  flyer.click(on_bomb_button);
  flyer.tick(120);
  EXPECT_EQ(flyer.bombs(), 1);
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

TEST(RestingPalm, AloneNeitherSteersNorBombsAsItLandsTremblesAndLifts) {
  Flyer flyer(campaign_alone);
  const auto start = flyer.plane();
  flyer.rest_palm();
  flyer.tap_with(20, {570, 400});  // an edge of it touches and lifts
  flyer.palm(SDL_FINGERUP);
  EXPECT_EQ(flyer.plane(), start);
  EXPECT_EQ(flyer.bombs(), 2);
}

TEST(RestingPalm, LeavesEachNewGripTheSteeringAndTheBombs) {
  Flyer flyer(campaign_alone);
  const auto [x, y] = flyer.plane();
  flyer.rest_palm();
  for (int grip = 1; grip <= 3; ++grip) {
    flyer.grip({200, 300}, 10);
    flyer.drag(SDL_FINGERUP, {210, 300}, 2);
    EXPECT_EQ(flyer.plane(), std::pair(x + 10 * grip, y));
  }
  flyer.tap_with(1, {200, 300});
  EXPECT_EQ(flyer.bombs(), 2) << "a tap with only a palm down is not a second finger";
}

TEST(RestingPalm, ThatComesAndGoesDuringADragChangesNothing) {
  Flyer flyer(campaign_alone);
  const auto [x, y] = flyer.plane();
  flyer.grip({200, 300}, 20);
  flyer.rest_palm();
  flyer.drag(SDL_FINGERMOTION, {223, 300});
  EXPECT_EQ(flyer.plane(), std::pair(x + 23, y));
  flyer.drag(SDL_FINGERUP, {223, 300});
  flyer.palm(SDL_FINGERMOTION, {590, 380});
  flyer.grip({200, 300}, 20);
  flyer.palm(SDL_FINGERUP, {590, 380});
  EXPECT_EQ(flyer.plane(), std::pair(x + 43, y));
  EXPECT_EQ(flyer.bombs(), 2);
}

TEST(RestingPalm, ThatOnlyBrushesTheScreenDoesNotBomb) {
  Flyer flyer(campaign_alone);
  flyer.grip({200, 300}, 20);
  flyer.palm(SDL_FINGERDOWN);
  flyer.palm(SDL_FINGERUP);
  EXPECT_EQ(flyer.bombs(), 2);
}

TEST(RestingPalm, ThatSlidAsItLandedGivesWayToAFinger) {
  Flyer flyer(campaign_alone);
  flyer.finger(SDL_FINGERDOWN, 10, {600, 380});
  flyer.finger(SDL_FINGERMOTION, 10, {610, 380});
  flyer.tick(30);
  const auto [x, y] = flyer.plane();
  flyer.grip({200, 300}, -40);
  EXPECT_EQ(flyer.plane(), std::pair(x - 40, y));
  EXPECT_EQ(flyer.bombs(), 2);
}

TEST(RestingPalm, LeavesASecondFingerItsBombAndAStillFingerItsFire) {
  Flyer flyer(campaign_alone);
  flyer.rest_palm();
  flyer.grip({200, 300}, 20);
  flyer.tick(120);
  EXPECT_FALSE(flyer.world().shots().empty());
  EXPECT_EQ(flyer.bombs(), 2);
  flyer.tap_with(2, {100, 300});
  EXPECT_EQ(flyer.bombs(), 1);
}

TEST(RestingPalm, ThatSpreadsOntoTheBombButtonDoesNotPressIt) {
  Flyer flyer(campaign_alone);
  flyer.palm(SDL_FINGERDOWN, on_bomb_button - Point{60, 40});
  flyer.tick(30);
  EXPECT_EQ(flyer.bombs(), 2);
}

TEST(RestingPalm, LeavesThePlaneToTheKeysAndTheMouse) {
  for (const float slide : {0.0F, 10.0F}) {
    Flyer flyer(campaign_alone);
    flyer.grip({600, 380}, slide);
    flyer.tick(30);
    const auto [x, y] = flyer.plane();
    flyer.hold(SDL_SCANCODE_A);
    flyer.tick(10);
    flyer.release(SDL_SCANCODE_A);
    flyer.tick(10);
    EXPECT_EQ(flyer.plane(), std::pair(x - 50, y));
    flyer.send(mouse_button_event({400, 432}, true));
    flyer.tick(10);
    EXPECT_EQ(flyer.plane(), std::pair(210, 432));
    EXPECT_EQ(flyer.bombs(), 2);
  }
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
