#include "sky/ui/layout.hpp"

#include <gtest/gtest.h>

#include "platform/render/canvas_fixture.hpp"
#include "support/ui_fixture.hpp"

namespace sky {
namespace {

class Layouts : public ::testing::Test, protected testing::UiFixture {
 protected:
  // Of a column that holds only these words.
  float height_of(std::string_view words, Rect room = area) {
    Column rows(form);
    rows.text(words, theme::body);
    return rows.place(room).h;
  }

  bool cuts_text() {
    std::vector<std::string> cut;
    testing::Sheet().frame([&](const Canvas& canvas) { form.draw(canvas.noting_cuts_in(cut)); });
    return !cut.empty();
  }

  static constexpr Rect area{10, 20, 200, 400};
  static constexpr std::string_view sentence = "These words are too many for one line";
  Form form{context};
};

TEST(Grid, NumbersEqualCellsAcrossAndThenDown) {
  const Grid grid{{0, 0, 320, 110}, 3, 2, 10};
  EXPECT_EQ(grid[0], (Rect{0, 0, 100, 50}));
  EXPECT_EQ(grid[2], (Rect{220, 0, 100, 50}));
  EXPECT_EQ(grid[4], (Rect{110, 60, 100, 50}));
}

TEST_F(Layouts, APanelIsAsHighAsItsRowsAndEmptyOnesLeaveNoGap) {
  Column rows(form);
  const auto first = rows.add(50, 99);
  rows.text("", theme::body, 99);
  rows.add(0, 99);
  const auto last = rows.add(40, 10);
  const Rect panel = rows.place_on_panel(area);
  EXPECT_EQ(panel, Rect::around(area.centre(), area.w, 100 + 2 * space::lg));
  EXPECT_EQ(rows[first], panel.inset(space::lg).cut_top(50));
  EXPECT_EQ(rows[last], panel.inset(space::lg).cut_bottom(40));
}

TEST_F(Layouts, AColumnCanStandOnTheBottomEdge) {
  Column rows(form);
  const auto row = rows.add(50);
  rows.place(area, Column::Anchor::bottom);
  EXPECT_EQ(rows[row], Rect(area).cut_bottom(50));
}

TEST_F(Layouts, ATextRowGrowsWithItsLinesAndThePlayersTextSize) {
  const float one_line = height_of("Short");
  EXPECT_FLOAT_EQ(one_line, theme::body.size * Font::line_pitch);
  EXPECT_FLOAT_EQ(height_of(sentence), 2 * one_line);
  settings.text_percent = 130;
  EXPECT_NEAR(height_of("Short"), 1.3F * one_line, 1);
}

TEST_F(Layouts, WhereRoomIsShortTheTextGivesWayAndTheButtonsDoNot) {
  const Rect low{0, 0, 200, 90};
  Column rows(form);
  rows.text(sentence, theme::body);
  const auto button = rows.add(theme::touch_size);
  ASSERT_GT(rows.height(low.w), low.h);
  EXPECT_LE(rows.place(low).h, low.h);
  EXPECT_EQ(rows[button].h, theme::touch_size);
}

// The boxes have height for a second line, which would save these texts from being cut.
TEST_F(Layouts, ALineShrinksAndIsThenCutRatherThanWrap) {
  const float whole = context.text_width(sentence, theme::body);
  form.line({0, 0, whole * 0.7F, 200}, sentence);
  EXPECT_FALSE(cuts_text());
  form.line({0, 0, whole * 0.5F, 200}, sentence);
  EXPECT_TRUE(cuts_text());
}

TEST_F(Layouts, TheDetailOfARowButtonHasTheRoomThatItsTextLeavesOnOneLine) {
  const ButtonSpec spec{
      .text = "Name", .style = ButtonStyle::row, .detail = "天空街机天空街机天空街机"};
  form.button({0, 0, 240, 200}, spec);
  EXPECT_FALSE(cuts_text());
  form.button({0, 0, 160, 200}, spec);
  EXPECT_TRUE(cuts_text());
}

}  // namespace
}  // namespace sky
