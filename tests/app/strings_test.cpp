#include "sky/ui/strings.hpp"

#include <gtest/gtest.h>

#include "sky/files/files.hpp"
#include "sky/modes/mode.hpp"
#include "sky/platform/input/control_names.hpp"
#include "sky/platform/render/font.hpp"

namespace sky {
namespace {

// What stands between each `open` and the next `close`.
std::vector<std::string> enclosed_parts(std::string_view text, char open, char close) {
  std::vector<std::string> parts;
  for (std::size_t start = text.find(open); start != std::string_view::npos;) {
    const std::size_t end = text.find(close, start + 1);
    parts.emplace_back(text.substr(start + 1, end - start - 1));
    start = end == std::string_view::npos ? end : text.find(open, end + 1);
  }
  return parts;
}

void expect_glyphs(const Font& font, std::string_view text) {
  for (std::string_view rest = text; !rest.empty();) {
    const char32_t character = take_character(rest);
    EXPECT_TRUE(character == U'\n' || font.has(character))
        << "no glyph for U+" << std::hex << std::uint32_t{character} << " in " << text;
  }
}

TEST(Translations, EveryLanguageHasTheKeysAndBlanksOfEnglish) {
  const Strings english("en");
  ASSERT_GE(languages().size(), 2U);
  for (const std::string_view language : languages()) {
    const Strings strings(language);
    for (const auto& [key, text] : english.table()) {
      ASSERT_TRUE(strings.has(key)) << language << " lacks " << key;
      EXPECT_FALSE(strings(key).empty()) << language << ": " << key;
      EXPECT_EQ(enclosed_parts(strings(key), '{', '}').size(),
                enclosed_parts(text, '{', '}').size())
          << language << ": " << key;
      EXPECT_NO_THROW(std::ignore = strings.format(key, 1, 2, 3, 4, 5)) << language << ": " << key;
    }
    for (const auto& [key, text] : strings.table()) {
      EXPECT_TRUE(english.has(key)) << "only " << language << " has " << key;
    }
  }
}

TEST(Translations, TheFontHasEveryCharacter) {
  const Font font;
  for (const std::string_view language : languages()) {
    const Strings strings(language);
    for (const auto& [key, text] : strings.table()) expect_glyphs(font, text);
  }
  for (int code = 0; code < SDL_NUM_SCANCODES; ++code) {
    expect_glyphs(font, key_label(static_cast<SDL_Scancode>(code), SDLK_UNKNOWN));
    for (const PadStyle style : {PadStyle::xbox, PadStyle::playstation, PadStyle::nintendo}) {
      expect_glyphs(font, button_label(code, style));
    }
  }
}

// Finds the keys of screens and failures that no walk reaches.
TEST(Translations, EveryKeyWrittenInTheSourceExists) {
  const Strings english("en");
  const auto names_a_key = [&](const std::string& text) {
    const std::size_t dot = text.find('.');
    if (dot == std::string::npos || dot + 1 == text.size() || text.ends_with(".toml") ||
        text.find_first_not_of("abcdefghijklmnopqrstuvwxyz0123456789_-.") != std::string::npos) {
      return false;
    }
    const auto next = english.table().lower_bound(text.substr(0, dot + 1));
    return next != english.table().end() && next->first.starts_with(text.substr(0, dot + 1));
  };
  int keys = 0;
  for (const auto& file : std::filesystem::recursive_directory_iterator("src")) {
    if (!file.is_regular_file()) continue;
    const std::string source = read_file(to_utf8(file.path()), 1'000'000);
    for (const std::string& text : enclosed_parts(source, '"', '"')) {
      if (!names_a_key(text)) continue;
      EXPECT_TRUE(english.has(text)) << text << " in " << file.path();
      ++keys;
    }
  }
  EXPECT_GT(keys, 100);
}

TEST(Translations, EveryModeAndAchievementHasItsWords) {
  const Strings english("en");
  for (const Mode& mode : all_modes()) {
    std::ignore = english("game", mode.game);
    std::ignore = english("mode", mode.id);
    std::ignore = english("mode_hint", mode.id);
  }
  for (const Achievement& achievement : all_achievements()) {
    std::ignore = english(Phrase("achievements.{}.name", achievement.id));
    std::ignore = english(Phrase("achievements.{}.hint", achievement.id));
  }
  for (const std::string& key : english.missing()) ADD_FAILURE() << "missing: " << key;
}

}  // namespace
}  // namespace sky
