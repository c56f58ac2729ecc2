#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <set>

#include "canvas_fixture.hpp"

namespace sky::testing {
namespace {

using TextLines = std::vector<std::string_view>;

// In the room that `widest` takes.
TextLines wrapped(std::string_view text, std::string_view widest) {
  static const Font font;
  TextLines lines;
  for (; !text.empty(); text.remove_prefix(lines.back().size())) {
    lines.push_back(font.first_line(text, 20, font.width(widest, 20) + 0.1F));
  }
  return lines;
}

TEST(Font, ReadsUtf8AndLosesNoGoodCharacterAfterABadByte) {
  std::u32string read;
  std::string_view text = "aé天😀\x80z\xe5\xa4!\xe5";
  while (!text.empty()) read += take_character(text);
  EXPECT_EQ(read, U"aé天😀\ufffdz\ufffd!\ufffd");
}

TEST(Font, WrapsBetweenWordsAndInsideOnlyAWordThatCannotFit) {
  EXPECT_EQ(wrapped("one two three", "one two"), (TextLines{"one two ", "three"}));
  EXPECT_EQ(wrapped("a\nb", "one two"), (TextLines{"a\n", "b"}));
  EXPECT_EQ(wrapped("mmmmm", "mm"), (TextLines{"mm", "mm", "m"}));
  EXPECT_EQ(wrapped("天空", ""), (TextLines{"天", "空"}));
}

TEST(Font, WrapsChineseAnywhereButBeforeClosingOrAfterOpeningPunctuation) {
  EXPECT_EQ(wrapped("天空街机好玩", "天空街机"), (TextLines{"天空街机", "好玩"}));
  EXPECT_EQ(wrapped("天空街机，好", "天空街机"), (TextLines{"天空街", "机，好"}));
  EXPECT_EQ(wrapped("天空街（机）", "天空街（"), (TextLines{"天空街", "（机）"}));
}

RC_GTEST_PROP(Font, WrappingAnyBytesEndsAndLosesNone, (const std::string& text)) {
  std::string joined;
  for (const std::string_view line : wrapped(text, "mmm")) joined += line;
  RC_ASSERT(joined == text);
}

TEST(Text, AnOutlineIsCentredOnItsGlyph) {
  Sheet sheet;
  for (const std::string_view letter : {"0", "j", "Q", "天", "É", "_", "陳", "민"}) {
    for (const auto& [size, thickness] : {std::pair{15.0F, 1}, {40.0F, 3}, {120.0F, 9}}) {
      const TextStyle style{size, rgb(0xff0000), Align::centre, rgb(0x0000ff)};
      sheet.frame([&](const Canvas& canvas) { canvas.text(letter, {200, 150}, style); });
      const auto [x, y, w, h] = sheet.ink(0xc00000);
      const auto [outer_x, outer_y, outer_w, outer_h] = sheet.ink(0xc000c0);
      const std::array rims{x - outer_x, outer_x + outer_w - x - w, y - outer_y,
                            outer_y + outer_h - y - h};
      SCOPED_TRACE(std::string(letter) + " at " + std::to_string(size));
      for (const int rim : rims) EXPECT_NEAR(rim, thickness, 1);
      EXPECT_NEAR(rims[0], rims[1], 1);
      EXPECT_NEAR(rims[2], rims[3], 1);
    }
  }
}

TEST(Text, StandsAtItsAnchorAsAligned) {
  Sheet sheet;
  for (const auto& [align, share] :
       {std::pair{Align::left, 0.0}, {Align::centre, 0.5}, {Align::right, 1.0}}) {
    const TextStyle style{30, white, align};
    sheet.frame([&](const Canvas& canvas) { canvas.text("HIGH", {200, 150}, style); });
    const auto [x, y, w, h] = sheet.ink();
    EXPECT_NEAR(x + w * share, 200, 2);
    EXPECT_NEAR(y + h / 2.0, 150, 1.5);
  }
}

TEST(Text, ACharacterThatBothFontsLackShowsAsAQuestionMark) {
  Sheet sheet;
  const auto picture = [&](std::string_view words) {
    sheet.frame([&](const Canvas& canvas) { canvas.text(words, {20, 20}, {}); });
    return sheet.pixels();
  };
  EXPECT_TRUE(picture("a😀b") == picture("a?b"));
  EXPECT_FALSE(picture("a天b") == picture("a?b"));
}

TEST(Text, NamesInTraditionalChineseJapaneseAndKoreanAreDrawnLikeTheRest) {
  Sheet sheet;
  const auto draw = [&](std::string_view words) {
    sheet.frame([&](const Canvas& canvas) { canvas.text(words, {20, 150}, {100}); });
    return sheet.ink();
  };
  const auto [x, top, width, height] = draw("陈");
  std::set<std::vector<std::uint32_t>> pictures;
  for (const std::string_view letter : {"陳", "麗", "喆", "桜", "민"}) {
    const auto [other_x, other_top, other_width, other_height] = draw(letter);
    pictures.insert(sheet.pixels());
    EXPECT_NEAR(other_top + other_height, top + height, 3) << letter << " is off the baseline";
    EXPECT_NEAR(other_top, top, 5) << letter;
    EXPECT_NEAR(sheet.graphics.font.width(letter, 100), sheet.graphics.font.width("陈", 100), 1)
        << letter;
  }
  EXPECT_EQ(pictures.size(), 5U);
}

TEST(Text, TheFallbackFontIsOpenedOnlyForACharacterThatNeedsIt) {
  Sheet sheet;
  sheet.frame([](const Canvas& canvas) { canvas.text_in("陈 Zoë\n天空…", {0, 0, 200, 99}, {}); });
  EXPECT_FALSE(sheet.graphics.font.fallback_is_open());
  sheet.frame([](const Canvas& canvas) { canvas.text("陳", {20, 20}, {}); });
  EXPECT_TRUE(sheet.graphics.font.fallback_is_open());
}

TEST(Text, InABoxItWrapsShrinksAndAtLastIsCutButNeverSpills) {
  Sheet sheet;
  const std::array<std::pair<std::string_view, bool>, 5> cases{
      {{"Short", true},
       {"Two lines of words that wrap", true},
       {"These words fit only once they are made smaller", true},
       {"These words are far too many to fit in the box however small they may be made", false},
       {"这些字实在太多了，无论缩到多小也放不进这个小小的方框里面去", false}}};
  for (const auto& entry : cases) {
    for (const Align align : {Align::left, Align::centre, Align::right}) {
      std::vector<std::string> cut;
      sheet.frame([&](const Canvas& canvas) {
        canvas.noting_cuts_in(cut).text_in(entry.first, {100, 100, 170, 50}, {20, white, align});
      });
      EXPECT_EQ(cut.empty(), entry.second) << entry.first;
      // The face slants a little beyond its advance.
      const auto [x, y, w, h] = sheet.ink();
      EXPECT_TRUE(w > 0 && x >= 98 && x + w <= 272 && y >= 100 && y + h <= 150) << entry.first;
    }
  }
}

}  // namespace
}  // namespace sky::testing
