#include <gtest/gtest.h>

#include <cstdlib>
#include <map>

#include "sky/ui/strings.hpp"

#ifdef __linux__
namespace sky {
namespace {

using LocaleVariables = std::map<std::string, std::string>;

// Returns what they were.
LocaleVariables exchange_locale_variables(const LocaleVariables& wanted) {
  LocaleVariables before;
  for (const char* name : {"LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"}) {
    if (const char* value = std::getenv(name)) before[name] = value;
    wanted.contains(name) ? setenv(name, wanted.at(name).c_str(), 1) : unsetenv(name);
  }
  return before;
}

std::string_view language_under(const LocaleVariables& variables) {
  const LocaleVariables before = exchange_locale_variables(variables);
  const std::string_view language = system_language();
  exchange_locale_variables(before);
  return language;
}

TEST(SystemLanguage, IsThatOfLcAllOrElseLcMessagesOrElseLang) {
  EXPECT_EQ(language_under({}), "en");
  EXPECT_EQ(language_under({{"LANG", "zh_CN.UTF-8"}}), "zh");
  EXPECT_EQ(language_under({{"LC_MESSAGES", "zh_TW"}, {"LANG", "en_US.UTF-8"}}), "zh");
  EXPECT_EQ(language_under({{"LC_ALL", "zh.UTF-8"}, {"LC_MESSAGES", "en_US"}}), "zh");
  EXPECT_EQ(language_under({{"LC_ALL", ""}, {"LANG", "zh_CN"}}), "zh");
  for (const char* other : {"en_GB.UTF-8", "de_DE@euro", "C", "C.UTF-8", "POSIX"}) {
    EXPECT_EQ(language_under({{"LC_ALL", other}, {"LANG", "zh_CN"}}), "en") << other;
  }
}

TEST(SystemLanguage, ComesFirstFromTheListInLanguageExceptInTheCLocale) {
  EXPECT_EQ(language_under({{"LANGUAGE", "fr:zh_CN:en"}, {"LANG", "en_US.UTF-8"}}), "zh");
  EXPECT_EQ(language_under({{"LANGUAGE", "fr"}, {"LANG", "zh_CN.UTF-8"}}), "zh");
  EXPECT_EQ(language_under({{"LANGUAGE", "zh"}, {"LC_ALL", "C"}}), "en");
}

}  // namespace
}  // namespace sky
#endif
