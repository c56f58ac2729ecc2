#include "sky/ui/form.hpp"

#include <gtest/gtest.h>

#include "sky/ui/focus.hpp"
#include "sky/ui/notices.hpp"
#include "support/ui_fixture.hpp"

namespace sky {
namespace {

// One widget of each kind, 400 wide and 50 high, from the top of the window down.
class Widgets : public ::testing::Test, protected testing::UiFixture {
 protected:
  void lay_out(const SceneInput& input = {}) {
    const auto row = [](int index) { return Rect{0, as_float(50 * index), 400, 50}; };
    form.begin(input);
    if (form.button(row(0), {"first"})) log += "first ";
    if (form.button(row(1), {.text = "second", .first_focus = true})) log += "second ";
    if (form.button(row(2), {.text = "locked", .enabled = false})) log += "locked ";
    form.toggle(row(3), "switch", on);
    form.slider(row(4), "volume", percent, 20, 100, 10);
    choice += form.chooser(row(5), "bird", "owl");
    if (form.pressed_beside_widgets(context.screen.area)) log += "beside ";
    form.end();
  }
  static unsigned bit(Command command) { return 1U << static_cast<unsigned>(command); }
  void command(Command given, int times = 1) {
    for (; times > 0; --times) lay_out({.commands = bit(given)});
  }
  // Presses at the first place, passes through the others and lets go at the last.
  void drag(const std::vector<SDL_FPoint>& path) {
    for (std::size_t step = 0; step < path.size(); ++step) {
      const Pointer pointer{.start = path[0],
                            .position = path[step],
                            .pressed = step == 0,
                            .released = step + 1 == path.size()};
      lay_out({.pointers = {&pointer, 1}});
    }
  }
  void SetUp() override { lay_out(); }

  Form form{context};
  std::string log;
  bool on = false;
  int percent = 50;
  int choice = 0;
};

TEST_F(Widgets, KeysMoveTheFocusRoundAndActOnItUnlessItIsDisabled) {
  for (const Command move : {Command::down, Command::down, Command::down}) {
    command(Command::confirm);
    command(move);
  }
  command(Command::down, 2);
  command(Command::confirm);
  EXPECT_EQ(log, "second first ");
  EXPECT_TRUE(on);
}

TEST_F(Widgets, AButtonActsOnReleaseAndOnlyIfPressedAndReleasedOnIt) {
  drag({{10, 10}, {10, 60}});
  drag({{500, 10}, {10, 10}});
  drag({{10, 10}, {500, 10}, {20, 20}});
  drag({{10, 60}});
  EXPECT_EQ(log, "beside first second ");
}

TEST_F(Widgets, APressThatWasInterruptedDoesNothingAndBlocksNothing) {
  const Pointer lost{.id = 5, .start = {10, 10}, .position = {10, 10}, .pressed = true};
  lay_out({.pointers = {&lost, 1}});
  lay_out();
  drag({{10, 60}});
  EXPECT_EQ(log, "second ");
}

TEST_F(Widgets, OnlyOneActsInATick) {
  const std::array<Pointer, 2> taps{
      {{.id = 1, .start = {9, 160}, .position = {9, 160}, .pressed = true, .released = true},
       {.id = 2, .start = {9, 260}, .position = {9, 260}, .pressed = true, .released = true}}};
  lay_out({.commands = bit(Command::confirm), .pointers = taps});
  EXPECT_EQ(log, "second ");
  EXPECT_FALSE(on);
  EXPECT_EQ(choice, 0);
}

TEST_F(Widgets, PointersAndHoverArePixelsWhileWidgetsAreUnits) {
  context.screen = Screen::of({1600, 1200});
  lay_out({.hover = SDL_FPoint{790, 390}});
  EXPECT_EQ(form.widget_name(form.focus()), "switch");
  drag({{790, 90}});
  EXPECT_EQ(log, "first ");
}

TEST_F(Widgets, ASliderTakesLeftAndRightInStepsWithinItsRange) {
  form.set_focus(4);
  command(Command::right);
  EXPECT_EQ(percent, 60);
  command(Command::right, 9);
  EXPECT_EQ(percent, 100);
  command(Command::left, 20);
  EXPECT_EQ(percent, 20);
  EXPECT_EQ(form.focus(), 4U);
}

TEST_F(Widgets, ASliderFollowsADragPastEitherEnd) {
  drag({{240, 225}, {700, 20}});
  EXPECT_EQ(percent, 100);
  drag({{240, 225}, {5, 225}});
  EXPECT_EQ(percent, 20);
  drag({{240, 225}});
  EXPECT_EQ(percent, 60);
}

TEST_F(Widgets, APressOnASlidersNameOrFigureChangesNothing) {
  drag({{30, 225}});
  drag({{370, 225}});
  EXPECT_EQ(percent, 50);
}

TEST_F(Widgets, AChooserGoesBackOnlyByItsLeftHalfOrTheLeftKey) {
  drag({{200, 275}});
  command(Command::left);
  EXPECT_EQ(choice, -2);
  drag({{380, 275}});
  drag({{20, 275}});
  command(Command::confirm);
  EXPECT_EQ(choice, 1);
}

TEST_F(Widgets, TheFormIsStillOnlyOnceAChangeHasBeenShown) {
  lay_out();
  lay_out();
  EXPECT_TRUE(form.still());
  percent = 70;
  lay_out();
  EXPECT_FALSE(form.still());
  lay_out();
  EXPECT_TRUE(form.still());
}

TEST(Focus, FollowsRowsAndColumnsAndWrapsAtTheEdges) {
  //  0 1 2
  //  --3--
  //  4   5
  const std::array<Rect, 6> boxes{{{0, 0, 90, 40},
                                   {100, 0, 90, 40},
                                   {200, 0, 90, 40},
                                   {0, 50, 290, 40},
                                   {0, 100, 90, 40},
                                   {200, 100, 90, 40}}};
  const auto from_each = [&](Point direction) {
    std::array<std::size_t, 6> reached{};
    for (std::size_t box = 0; box < 6; ++box) reached[box] = neighbour(boxes, box, direction);
    return reached;
  };
  EXPECT_EQ(from_each({1, 0}), (std::array<std::size_t, 6>{1, 2, 0, 3, 5, 4}));
  EXPECT_EQ(from_each({-1, 0}), (std::array<std::size_t, 6>{2, 0, 1, 3, 5, 4}));
  EXPECT_EQ(from_each({0, 1}), (std::array<std::size_t, 6>{3, 3, 3, 4, 0, 2}));
  EXPECT_EQ(from_each({0, -1}), (std::array<std::size_t, 6>{4, 4, 5, 0, 3, 3}));
}

std::string titles_of(const Notices& notices) {
  std::string titles;
  for (const Notice& notice : notices.waiting()) titles += notice.title;
  return titles;
}

TEST(Notices, ComeOneAtATimeOnceEachAndStayLongerForMoreWords) {
  Notices notices;
  notices.show({"a", std::string(59, 'x')});
  notices.show({"b"});
  notices.show({"b"});
  for (const auto& [titles, ticks] : {std::pair{"ab", 240}, {"b", 122}}) {
    for (int tick = 0; tick < ticks; ++tick, notices.tick()) ASSERT_EQ(titles_of(notices), titles);
  }
  EXPECT_EQ(titles_of(notices), "");
}

TEST(Notices, GoodNewsReturnsAfterPlayOnlyIfThereWasNoTimeToSeeIt) {
  for (const auto& [ticks_seen, left] : {std::pair{20, "ab"}, {60, "b"}}) {
    Notices notices;
    for (const char* title : {"a", "b"}) notices.show({title, "", "trophy", theme::gold});
    for (int tick = 0; tick < 600; ++tick) notices.tick(tick >= ticks_seen);
    EXPECT_EQ(titles_of(notices), left);
  }
}

TEST(Notices, AFailureIsNeitherDroppedNorKeptWaitingBehindGoodNews) {
  Notices notices;
  for (const char title : std::string_view("123456789")) {
    notices.show({std::string(1, title), "", "trophy", theme::gold});
  }
  notices.show({"X"});
  notices.show({"Y"});
  EXPECT_EQ(titles_of(notices), "1XY23456");
}

}  // namespace
}  // namespace sky
