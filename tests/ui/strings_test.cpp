#include "sky/ui/strings.hpp"

#include <SDL_hints.h>
#include <gtest/gtest.h>

#include "sky/core/text.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"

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

TEST(Strings, ExplainAnErrorByItsKindsAndLeaveItsTextAlone) {
  const FileError error("C:\\{a}: is empty", 0,
                        std::vector<Cause>{cause::unreadable, cause::forbidden, "why"});
  EXPECT_EQ(Strings("zh").explain(error), "C:\\{a}: is empty: 无法读取: 没有权限: why");
  EXPECT_EQ(Strings("en").explain(error), error.what());
}

TEST(Strings, ExplainACauseWithItsValues) {
  const Strings chinese("zh");
  EXPECT_EQ(chinese.explain(FileError("7", cause::false_score(60, 9000, 0))),
            "7: 在第 60 帧出现偏差：它声称得了 9000 分，实际演算为 0 分");
  EXPECT_EQ(chinese.explain(FileError("s", 1, cause::kept_as("{}.broken2"))),
            "s:1: 已另存为 {}.broken2");
}

TEST(Strings, HaveEveryKindOfError) {
  const Strings english("en");
  const std::string header = read_file("include/sky/files/causes.hpp", 100'000);
  int kinds = 0;
  for (const std::string_view line : split(header, "constexpr CauseKind ")) {
    if (line.starts_with('#')) continue;
    const std::string_view id = line.substr(0, line.find('{'));
    const std::vector<std::string_view> quoted = split(line.substr(0, line.find("};\n")), "\"");
    std::string words;
    for (std::size_t part = 3; part < quoted.size(); part += 2) words += quoted[part];
    EXPECT_EQ(quoted.at(1), id);
    EXPECT_EQ(english("cause", id), words);
    ++kinds;
  }
  EXPECT_GT(kinds, 20);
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
