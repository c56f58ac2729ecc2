#include <gmock/gmock.h>

#include "flying.hpp"
#include "sky/files/file_error.hpp"

namespace sky::flappy {
namespace {

using ::testing::ContainsRegex;

std::string refusal(const RulesData& data, const RunSetup& setup) {
  try {
    return "accepted, " + std::to_string(load_rules(data, setup).width) + " wide";
  } catch (const FileError& error) {
    return error.what();
  }
}

TEST(Rules, MistakesAreRefusedWithFileLineAndCause) {
  const std::vector<std::array<const char*, 3>> mistakes{
      {"gravity = 0.5", "gravity = 0.6", "'gravity': must be a multiple of 0.5"},
      {"gravity = 0.5", "gravity = 0", "'gravity': must be a number from"},
      {"height = 600", "height = 100000", "'height': must be a whole number"},
      {"[2, 2.8]", "[2, 0]", "'scroll': must be a number from 1"},
      {"[135, 120]", "[135, 500]", "'gap': must be a number from 32"},
      {"[60, 380]", "[380, 60]", "'gap_top': must be a whole number from 380"},
      {"from_pipe = 1\n", "from_pipe = 2\n", "must begin with a pattern that has from_pipe = 1"},
      {"sway_ticks = 200", "sway_ticks = 0", "'sway_ticks'"},
      {"sway = 32", "swing = 32", "unknown key 'swing'"},
      {"\"stops\"", "\"bounces\"", "not one of: kills, stops"},
  };
  for (const auto& [from, to, cause] : mistakes) {
    EXPECT_THAT(refusal(edited("flappy-arcade", from, to), arcade(Difficulty::normal)),
                ContainsRegex(std::string("flappy-arcade.toml:[0-9]+: .*") + cause));
  }
}

TEST(Rules, AModeRefusesADifficultyOrPartyThatItLacks) {
  const RulesData& shipped = sky::testing::source_rules();
  EXPECT_THAT(refusal(shipped, wide(Difficulty::easy)), ContainsRegex("missing key 'easy'"));
  EXPECT_THAT(refusal(shipped, {.mode = "flappy-classic", .players = 2}),
              ContainsRegex("missing key 'party'"));
}

}  // namespace
}  // namespace sky::flappy
