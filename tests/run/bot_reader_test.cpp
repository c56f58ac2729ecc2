#include "sky/run/bot_reader.hpp"

#include <gmock/gmock.h>

#include <sstream>

#include "support/refusal.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;
using ::testing::StartsWith;

std::vector<PlayerInput> bot_inputs(const std::string& text) {
  std::istringstream stream(text);
  BotReader bot("bot", stream);
  std::vector<PlayerInput> inputs;
  while (const std::optional<TickInput> input = bot.next()) inputs.push_back(input->front());
  return inputs;
}

std::string bot_refusal(const std::string& text) {
  return testing::refusal_of([&] { return bot_inputs(text); });
}

TEST(BotReader, EachLineIsOneTickHoweverItWasTyped) {
  for (const char* text : {
           "fire left\n\nslow pointer 3 4\n",
           "\uFEFFfire left\r\n\r\nslow pointer 3 4",
           "  LEFT \t Fire fire \n \n Slow  POINTER  +3  004 \r\n",
       }) {
    EXPECT_THAT(bot_inputs(text),
                ElementsAre(PlayerInput{17}, PlayerInput{}, PlayerInput{192, 0, 0, 3, 4}))
        << text;
  }
  EXPECT_TRUE(bot_inputs("").empty());
}

TEST(BotReader, APointerIsRoundedToAPixel) {
  EXPECT_THAT(bot_inputs("pointer 80.5 -28.2\npointer 1.52587890625e-05 2E2\npointer -32767 .6"),
              ElementsAre(PlayerInput{128, 0, 0, 81, -28}, PlayerInput{128, 0, 0, 0, 200},
                          PlayerInput{128, 0, 0, -32767, 1}));
}

TEST(BotReader, TakesNothingBeyondItsLine) {
  std::istringstream stream("fire\nleft\n");
  EXPECT_TRUE(BotReader("bot", stream).next());
  EXPECT_EQ(stream.tellg(), 5);
}

TEST(BotReader, ABadLineIsNamedWithItsWord) {
  EXPECT_EQ(bot_refusal("fire\n\nleft jump\n"),
            "bot:3: 'jump': expected left, right, up, down, fire, bomb, slow or pointer X Y");
  EXPECT_THAT(bot_refusal("pointer 1\n2"), StartsWith("bot:1: 'pointer': needs two numbers"));
  EXPECT_THAT(bot_refusal("pointer 1 2 fire"), StartsWith("bot:1: 'fire': nothing may follow"));
  for (const std::string number : {"fire", "1,5", "3px", "nan", "inf", "1e999", "32768", "-"}) {
    EXPECT_EQ(bot_refusal("pointer 1 " + number),
              "bot:1: '" + number + "': expected a number from -32767 to 32767");
  }
  EXPECT_EQ(bot_refusal({"f\0i\0", 4}), "bot:1: not UTF-8 text");
  EXPECT_LT(bot_refusal(std::string(1000, 'x')).size(), 200U);
}

TEST(BotReader, ALineHasALimit) {
  EXPECT_EQ(bot_refusal(std::string(1024, ' ') + "\n"), "accepted");
  EXPECT_EQ(bot_refusal("\n" + std::string(1025, ' ')), "bot:2: longer than 1024 bytes");
}

}  // namespace
}  // namespace sky
