#include "sky/run/input_script.hpp"

#include <gmock/gmock.h>

#include "support/refusal.hpp"

namespace sky {
namespace {

using ::testing::HasSubstr;
using ::testing::StartsWith;

// The buttons held in ticks 1 to 6.
std::vector<int> scripted_buttons(std::string_view text) {
  const InputScript script("in.txt", text);
  std::vector<int> buttons;
  for (int tick = 1; tick <= 6; ++tick) buttons.push_back(script.at(tick)[0].buttons);
  return buttons;
}

std::string script_refusal(std::string_view text) {
  return testing::refusal_of([&] { return InputScript("in.txt", text); });
}

TEST(InputScript, HoldsFromOneTickUntilAnotherHoweverItWasTyped) {
  for (const char* text : {
           "2 +fire\n3 +left\n5 -left\n",
           "\uFEFF2 +fire\r\n3 +left\r\n5 -left",
           "2 +fire\r3 +left\r5 -left\r",
           "# 开火\n\n  2\t+FIRE  # go\n003 + Left\n5-left\n",
           "3 +left\n5 -left\n2 +fire\n",
           "2 +fire\n3 -left\n3 +left\n4 +left\n5 -left\n",
       }) {
    EXPECT_EQ(scripted_buttons(text), (std::vector{0, 16, 17, 17, 16, 16})) << text;
  }
  EXPECT_EQ(scripted_buttons(""), std::vector(6, 0));
}

TEST(InputScript, EachActionIsItsOwnButton) {
  const std::vector<std::pair<std::string, Button>> actions{
      {"left", Button::left}, {"right", Button::right}, {"up", Button::up},
      {"down", Button::down}, {"fire", Button::fire},   {"bomb", Button::bomb},
      {"slow", Button::slow}};
  for (const auto& [name, button] : actions) {
    EXPECT_EQ(scripted_buttons("1 +" + name)[0], static_cast<int>(button)) << name;
  }
}

TEST(InputScript, ABadLineIsNamedWithItsCause) {
  EXPECT_THAT(script_refusal("1 +fire\r\n\r\n4 +jump"),
              StartsWith("in.txt:3: '4 +jump': the action must be one of: left, right"));
  for (const char* text : {"fire", "1 fire", "+fire", "1.5 +fire", "1,000 +fire", "7"}) {
    EXPECT_THAT(script_refusal(text), HasSubstr("expected TICK +ACTION")) << text;
  }
  for (const char* text : {"0 +fire", "-3 +fire", "99999999999 +fire"}) {
    EXPECT_THAT(script_refusal(text), HasSubstr("a tick must be from 1")) << text;
  }
  EXPECT_THAT(script_refusal("1 +fire +left"), HasSubstr("the action must be"));
  EXPECT_THAT(script_refusal(std::string_view("\xff\xfe"
                                              "1\0",
                                              4)),
              HasSubstr("UTF-8"));
  EXPECT_LT(script_refusal(std::string(100'000, 'x')).size(), 200U);
}

}  // namespace
}  // namespace sky
