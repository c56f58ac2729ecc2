#include <gmock/gmock.h>
#include <rapidcheck/gtest.h>

#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/run/replay_file.hpp"
#include "support/heavy_rules.hpp"
#include "support/refusal.hpp"
#include "support/source_rules.hpp"
#include "support/wandering_hands.hpp"

namespace sky {
namespace {

using ::testing::HasSubstr;
using ::testing::Optional;
using ::testing::StartsWith;

std::unique_ptr<Run> opened(const RunSetup& setup) {
  return open_replay(blank_replay(setup, testing::source_rules()), "test");
}

RunSetup any_setup() {
  const auto below = [](auto count) {
    return *rc::gen::resize(100, rc::gen::inRange<decltype(count)>(0, count));
  };
  const Mode& mode = all_modes()[below(all_modes().size())];
  return {std::string(mode.id), *rc::gen::arbitrary<std::uint32_t>(),
          mode.difficulties[below(mode.difficulties.size())], below(mode.most_players) + 1,
          below(count_checkpoints({std::string(mode.id)}, testing::source_rules()))};
}

// The pilot gets the run going, and then wandering hands take over.
void play_a_while(Run& run) {
  for (int tick = 0; tick < 240; ++tick) run.step(run.pilot_input());
  testing::WanderingHands(run.setup().seed, run.setup().players).play(run, 600);
}

Replay short_flight() {
  const std::unique_ptr<Run> run = opened({.mode = "flappy-classic", .seed = 7});
  for (int tick = 0; tick < 250; ++tick) run->step(run->pilot_input());
  return run->replay();
}

std::string verdict_on(Replay replay) {
  return testing::refusal_of([&] { return verify_replay(replay, "r"); });
}

TEST(Modes, ASetupThatAModeLacksIsRefusedWithWhatItHas) {
  EXPECT_EQ(fault_in({"shooter-campaign", 0, Difficulty::easy, 2, 9}, &testing::source_rules()),
            std::nullopt);
  EXPECT_THAT(fault_in({"pong"}), Optional(HasSubstr("the modes are shooter-campaign, ")));
  EXPECT_THAT(fault_in({"flappy-wide", 0, Difficulty::easy}), Optional(HasSubstr("normal, hard")));
  EXPECT_THAT(fault_in({.mode = "shooter-classic", .players = 2}),
              Optional(HasSubstr("most is 1")));
  EXPECT_THAT(fault_in({.mode = "shooter-campaign", .checkpoint = 10}, &testing::source_rules()),
              Optional(HasSubstr("last is 9")));
}

TEST(Modes, AReplayCarriesOnlyTheRulesOfItsMode) {
  const Replay replay = blank_replay({"flappy-wide"}, testing::source_rules());
  ASSERT_EQ(replay.rules.files.size(), 1U);
  EXPECT_EQ(replay.rules.files.begin()->first, "flappy-wide.toml");
}

TEST(Modes, EveryRulesFileIsReadBySomeMode) {
  decltype(RulesData::files) read;
  for (const Mode& mode : all_modes()) {
    read.merge(blank_replay({std::string(mode.id)}, testing::source_rules()).rules.files);
  }
  EXPECT_EQ(read, testing::source_rules().files);
}

RC_GTEST_PROP(Modes, SeekingAndTakingOverAStoredRunEqualPlayingStraight, ()) {
  const RunSetup setup = any_setup();
  const std::unique_ptr<Run> played = opened(setup);
  play_a_while(*played);
  const std::unique_ptr<Run> stored =
      verify_replay(decode_replay(encode_replay(played->replay(), "r"), "r"), "r");
  RC_ASSERT(stored->result() == played->result());

  const std::unique_ptr<Run> straight = opened(setup);
  Rng choices(setup.seed);
  for (int visit = 0; visit < 3; ++visit) {
    const int target = choices.between(straight->tick(), played->tick());
    while (straight->tick() < target) straight->step(played->inputs().at(straight->tick() + 1));
    stored->seek(choices.between(0, played->tick()));
    stored->seek(target);
    RC_ASSERT(stored->result() == straight->result());
  }

  for (Run* run : {stored.get(), straight.get()}) {
    testing::WanderingHands(1, setup.players).play(*run, 100);
  }
  RC_ASSERT(stored->replay().digests == straight->replay().digests);
  RC_ASSERT(stored->result() == straight->result());
}

TEST(Verify, AnEditedClaimIsADesyncAtItsTick) {
  EXPECT_EQ(verdict_on(short_flight()), "accepted");
  Replay boast = short_flight();
  boast.result.score = 99;
  EXPECT_EQ(verdict_on(boast), "r: desync at tick 250: it claims a score of 99, but plays to 1");
  Replay other_course = short_flight();
  ++other_course.setup.seed;
  EXPECT_THAT(verdict_on(other_course), StartsWith("r: desync at tick 60: "));
}

TEST(Verify, AReplayWithNoTicksCannotClaimAScore) {
  Replay empty = opened({"flappy-classic"})->replay();
  EXPECT_EQ(verdict_on(empty), "accepted");
  empty.result.score = 5;
  EXPECT_THAT(verdict_on(empty), StartsWith("r: desync at tick 0: "));
}

TEST(Verify, AnUnknownModeOrMissingRulesAreRefused) {
  Replay replay = short_flight();
  replay.rules.files.clear();
  EXPECT_THAT(verdict_on(replay), HasSubstr("flappy-classic.toml: is missing"));
  replay.setup.mode = "pong";
  EXPECT_THAT(verdict_on(replay), StartsWith("r: unknown mode 'pong'"));
}

TEST(Verify, AReplayPlaysByItsOwnRulesAndNotTheShippedOnes) {
  Replay replay = blank_replay({"flappy-classic"}, testing::source_rules());
  replay.rules.files["flappy-classic.toml"] = testing::source_rules().files.at("flappy-wide.toml");
  const auto retuned = open_replay(replay, "r");
  const auto shipped = opened({"flappy-classic"});
  for (auto* run : {retuned.get(), shipped.get()}) {
    while (!run->over()) run->step({});
  }
  ASSERT_NE(retuned->tick(), shipped->tick());
  const std::string file = encode_replay(retuned->replay(), "r");
  EXPECT_EQ(verify_replay(decode_replay(file, "r"), "r")->result(), retuned->result());
}

TEST(Verify, AFilePastTheLimitOnWorkIsRefusedThereButThePlayersOwnRunIsNot) {
  const Replay heavy = testing::heavy_replay(5000);
  EXPECT_THAT(verdict_on(heavy), StartsWith("r: is over the limit on work at tick 4"));
  EXPECT_EQ(verify_replay(heavy, "r", Source::profile)->tick(), 5000);
}

TEST(Verify, NoTickOfTheShippedRulesComesNearTheLimitOnWork) {
  for (const int checkpoint : {0, 8, 9}) {
    const auto run = opened({"shooter-campaign", 1, Difficulty::hard, 2, checkpoint});
    int most = 0;
    while (!run->over() && run->tick() < 2400) {
      run->step(run->pilot_input());
      most = std::max(most, run->work());
    }
    EXPECT_GT(most, 0);
    EXPECT_LT(most, replay_work_per_tick);
  }
}

TEST(Verify, ReportsItsProgressAndStopsIfThatThrows) {
  std::vector<int> reported;
  const auto listen = [&](int percent) {
    reported.push_back(percent);
    if (percent > 50) throw std::logic_error("cancelled");
  };
  EXPECT_THROW(std::ignore = verify_replay(short_flight(), "r", Source::file, listen),
               std::logic_error);
  EXPECT_EQ(reported, (std::vector{24, 48, 72}));
}

TEST(Marks, AreDerivedWhateverAFileClaims) {
  const auto marks_of = [](Replay replay, Source source = Source::file) {
    derive_marks(replay, testing::source_rules(), source);
    return replay.marks;
  };
  Replay late =
      blank_replay({.mode = "shooter-campaign", .checkpoint = 9}, testing::source_rules());
  late.marks.practice = false;
  EXPECT_EQ(marks_of(late), RunMarks{.practice = true});

  Replay other = blank_replay({"shooter-classic"}, testing::source_rules());
  std::string& text = other.rules.files.begin()->second;
  text.replace(text.find("enemy/raider-b"), 5, "other");
  EXPECT_EQ(marks_of(other), RunMarks{});
  text.replace(text.find("points = 10"), 11, "points = 99");
  EXPECT_EQ(marks_of(other), RunMarks{.edited_rules = true});
  EXPECT_EQ(marks_of(other, Source::profile), RunMarks{.old_rules = true});
}

TEST(Marks, TitlesAndAWeaponsLooksAreNoPartOfAVersionButTheTitleCardsLengthIs) {
  const auto version_with = [](const char* file, const std::string& mark, const std::string& more) {
    RulesData rules = testing::source_rules();
    std::string& text = rules.files.at(file);
    text.insert(text.find(mark) + mark.size(), more);
    return rules_version({"shooter-campaign"}, rules);
  };
  const std::uint64_t shipped = rules_version({"shooter-campaign"}, testing::source_rules());
  EXPECT_EQ(version_with("shooter/1-coast.toml", "[[stages]]\n", "title = 'A'\n"), shipped);
  EXPECT_EQ(version_with("shooter/1-coast.toml", "[bosses.manta]\n", "title.zh = 'A'\n"), shipped);
  EXPECT_EQ(version_with("shooter/plane.toml", "[weapons.gun]\n",
                         "color = '#ffffff'\nspark = 'a'\ntrail = 'a'\n"),
            shipped);
  EXPECT_NE(version_with("shooter/plane.toml", "\ntitle = ", "1"), shipped);
}

// Or the next release would call this one's replays edited.
TEST(Marks, TheShippedRulesAreListedAsReleased) {
  for (const Mode& mode : all_modes()) {
    const std::uint64_t version = rules_version({std::string(mode.id)}, testing::source_rules());
    EXPECT_TRUE(was_released(version))
        << "add {0x" << std::hex << version << "} for " << mode.id << " to rules_versions.cpp";
  }
}

}  // namespace
}  // namespace sky
