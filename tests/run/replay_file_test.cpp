#include "sky/run/replay_file.hpp"

#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include <nlohmann/json.hpp>

#include "sky/core/daily.hpp"
#include "sky/files/gzip.hpp"
#include "sky/run/input_text.hpp"
#include "support/refusal.hpp"
#include "support/toy_run.hpp"
#include "support/wandering_hands.hpp"

namespace sky {
namespace {

using ::testing::ElementsAre;
using ::testing::HasSubstr;
using ::testing::StartsWith;

Replay sample_replay(std::uint32_t seed = 1, int players = 1, int ticks = 130) {
  testing::ToyRun run({.setup = {"toy", daily_seed(20000), Difficulty::hard, players, 3},
                       .rules = {.files = {{"a.toml", "# 规则\r\nx = \"1\""}, {"b/c.toml", ""}}},
                       .marks = {true, false, true, 70, date_of(20000)},
                       .player_name = "小明 \"{}\" %s"});
  testing::WanderingHands(seed, players).play(run, ticks);
  return run.replay();
}

std::string replay_refusal(std::string_view bytes) {
  return testing::refusal_of([&] { return decode_replay(bytes, "r"); });
}

std::string refusal_with(const char* pointer, const nlohmann::json& value) {
  auto tree = nlohmann::json::parse(gunzip(encode_replay(sample_replay(), "r"), 1U << 20U, "r"));
  tree[nlohmann::json::json_pointer(pointer)] = value;
  return replay_refusal(gzip(tree.dump()));
}

RC_GTEST_PROP(ReplayFile, KeepsEverything, (std::uint32_t seed)) {
  const Replay saved = sample_replay(seed, *rc::gen::inRange(1, 5), *rc::gen::inRange(0, 400));
  const Replay loaded = decode_replay(encode_replay(saved, "r"), "r");
  RC_ASSERT(loaded.setup == saved.setup);
  RC_ASSERT(loaded.rules.files == saved.rules.files);
  RC_ASSERT(loaded.marks == saved.marks);
  RC_ASSERT(loaded.player_name == saved.player_name);
  RC_ASSERT(loaded.inputs == saved.inputs);
  RC_ASSERT(loaded.digests == saved.digests);
  RC_ASSERT(loaded.result == saved.result);
}

TEST(ReplayFile, InputsAreWrittenAsTheManualSays) {
  InputLog log;
  for (const int x : {0, 0, 200, 203, 206, 206}) {
    log.append({PlayerInput{.buttons = static_cast<std::uint8_t>(x > 0 ? 128 : 0),
                            .pointer_x = static_cast<std::int16_t>(x)}});
  }
  EXPECT_THAT(inputs_to_text(log, 1),
              ElementsAre("0*2 128 0*3", "0*6", "0*6", "0*2 200 3*2 0", "0*6"));
  EXPECT_THAT(inputs_to_text(log, 1, 4), ElementsAre("128 0", "0*2", "0*2", "206 0", "0*2"));
}

TEST(ReplayFile, EveryCutIsRefused) {
  const std::string whole = encode_replay(sample_replay(), "r");
  for (std::size_t length = 2; length < whole.size(); ++length) {
    ASSERT_EQ(replay_refusal(whole.substr(0, length)), "r: is cut short") << length;
  }
  EXPECT_EQ(replay_refusal(""), "r: is empty");
}

TEST(ReplayFile, EveryFlippedByteAfterTheGzipHeaderIsRefused) {
  const std::string whole = encode_replay(sample_replay(), "r");
  for (std::size_t place = 10; place < whole.size(); ++place) {
    std::string damaged = whole;
    damaged[place] = static_cast<char>(~damaged[place]);
    ASSERT_THAT(replay_refusal(damaged), StartsWith("r: is ")) << place;
  }
  EXPECT_THAT(replay_refusal(whole + whole), HasSubstr("other data follows"));
}

TEST(ReplayFile, OtherFilesAreNotTakenForReplays) {
  for (const std::string& bytes : {std::string("PK\3\4"), gzip("[]"), gzip("{}"), gzip("7")}) {
    EXPECT_THAT(replay_refusal(bytes), HasSubstr("not a Sky Arcade replay"));
  }
  EXPECT_EQ(replay_refusal(gzip("{\"a\": x")), "r: is not valid JSON at byte 7");
  EXPECT_THAT(replay_refusal(gzip("[1e999]")), HasSubstr("too large"));
}

TEST(ReplayFile, ANewerFormatSaysSoWhateverElseItHolds) {
  EXPECT_THAT(replay_refusal(gzip(R"({"format": "skyreplay", "version": 2})")),
              HasSubstr("needs a newer Sky Arcade"));
}

TEST(ReplayFile, ABadFieldIsNamed) {
  EXPECT_EQ(refusal_with("/player", "anyone"), "accepted");
  EXPECT_THAT(refusal_with("/setup/players", 5), HasSubstr("'setup.players' must be a whole"));
  EXPECT_THAT(refusal_with("/setup/players", 2), HasSubstr("not those of 2 player"));
  EXPECT_THAT(refusal_with("/setup/seed", -1), HasSubstr("'setup.seed' must be a whole"));
  EXPECT_THAT(refusal_with("/setup/seed", UINT64_MAX), HasSubstr("'setup.seed' must be a whole"));
  EXPECT_THAT(refusal_with("/setup/difficulty", "brutal"), HasSubstr("easy, normal, hard"));
  EXPECT_THAT(refusal_with("/setup", 1), HasSubstr("'setup.mode' is missing"));
  EXPECT_THAT(refusal_with("/marks/daily", "2020-01-01"), HasSubstr("not the date of this seed"));
  EXPECT_THAT(refusal_with("/marks/practice", 1), HasSubstr("true or false"));
  EXPECT_THAT(refusal_with("/digests", ""), HasSubstr("32 hexadecimal digits"));
  EXPECT_THAT(refusal_with("/result/digest", "0123456789abcdeg"), HasSubstr("hexadecimal"));
  EXPECT_THAT(refusal_with("/inputs/1", "0*99 17 0*30"), HasSubstr("input for tick 100 is"));
  EXPECT_THAT(refusal_with("/inputs/1", "0*129"), HasSubstr("input for tick 130 is"));
  EXPECT_THAT(refusal_with("/inputs/1", "0*0 0*130"), HasSubstr("input for tick 1 is"));
  EXPECT_THAT(refusal_with("/inputs/1", "0*131"), HasSubstr("past its last tick, 130"));
}

TEST(ReplayFile, WhatIsTooLargeIsRefusedWithItsLimit) {
  EXPECT_THAT(replay_refusal(gzip(std::string(max_unpacked_replay_bytes + 1, ' '))),
              HasSubstr("limit of 32768 KiB"));
  EXPECT_THAT(replay_refusal(gzip(std::string(100'000, '['))), HasSubstr("8 levels"));
  EXPECT_THAT(replay_refusal(gzip(std::string(100'001, '\n'))), HasSubstr("100000 line breaks"));
  EXPECT_THAT(refusal_with("/more", std::vector(5000, 0)), HasSubstr("2000 items"));
  EXPECT_THAT(refusal_with("/result/ticks", Replay::max_ticks + 1), HasSubstr("0 to 2592000"));
  EXPECT_THAT(refusal_with("/rules/a.toml", std::string(300'000, '#')), HasSubstr("262144 bytes"));
  nlohmann::json many;
  for (const char* name : {"a", "b", "c", "d", "e"}) many[name] = std::string(250'000, '#');
  EXPECT_THAT(refusal_with("/rules", many), HasSubstr("64 files or 1024 KiB"));
}

}  // namespace
}  // namespace sky
