#include "sky/ui/strings.hpp"

#include <SDL_hints.h>
#include <gtest/gtest.h>

namespace sky {
namespace {

TEST(Strings, TranslateAndKeepThePlayersBracesAsText) {
  EXPECT_EQ(Strings("zh")("game", "shooter"), "飞机大战");
  EXPECT_EQ(std::string_view(Strings("en").format("menu.best", "{0} {:x")), "Best {0} {:x");
}

TEST(Strings, AMissingKeyStandsForItselfAndOutlivesTheAsking) {
  const Strings strings("en");
  const std::string_view first = strings("no_table", "first");
  EXPECT_EQ(strings("no_table", "second"), "no_table.second");
  EXPECT_EQ(first, "no_table.first");
  EXPECT_EQ(strings.missing().size(), 2U);
}

TEST(Strings, ExplainTheKnownPartsOfAnError) {
  const std::string message = "C:\\{a}.skyreplay: cannot be read: Permission denied: why";
  EXPECT_EQ(Strings("zh").explain(message), "C:\\{a}.skyreplay: 无法读取: 没有权限: why");
  EXPECT_EQ(Strings("en").explain(message), message);
}

TEST(Strings, ExplainACauseWithItsNumbers) {
  const Strings chinese("zh");
  EXPECT_EQ(chinese.explain("7: desync at tick 60: it claims a score of 9000, but plays to 0"),
            "7: 在第 60 帧出现偏差: 它声称得了 9000 分，实际演算为 0 分");
  EXPECT_EQ(chinese.explain("s:1: not UTF-8 text; it is kept as settings.toml.broken2"),
            "s:1: 不是 UTF-8 文本; 已另存为 settings.toml.broken2");
  EXPECT_EQ(chinese.explain("desync at tick {}: is empty"), "desync at tick {}: 文件是空的");
}

TEST(Strings, FollowTheFirstSystemLanguageThatTheGameHas) {
  for (const auto& [locales, language] :
       {std::pair{"fr_FR,zh_TW,en_US", "zh"}, {"en_GB,zh_CN", "en"}, {"xx", "en"}}) {
    SDL_SetHint(SDL_HINT_PREFERRED_LOCALES, locales);
    EXPECT_EQ(system_language(), language);
  }
  SDL_ResetHint(SDL_HINT_PREFERRED_LOCALES);
}

TEST(Phrase, WritesScoresAndTimes) {
  EXPECT_EQ(std::string_view(grouped(999)), "999");
  EXPECT_EQ(std::string_view(grouped(1'234'567)), "1,234,567");
  EXPECT_EQ(std::string_view(minutes_and_seconds(3599)), "0:59");
  EXPECT_EQ(std::string_view(minutes_and_seconds(216'420)), "60:07");
}

TEST(Phrase, StopsAtItsCapacity) {
  EXPECT_EQ(std::string_view(Phrase("{}", std::string(5000, 'x'))), std::string(400, 'x'));
}

}  // namespace
}  // namespace sky
