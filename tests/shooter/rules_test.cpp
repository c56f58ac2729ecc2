#include <gmock/gmock.h>
#include <rapidcheck.h>

#include <cctype>

#include "shooter/arena.hpp"
#include "sky/core/text.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"

namespace sky::shooter {
namespace {

using ::testing::HasSubstr;

std::string refusal(const RulesData& rules, const RunSetup& setup = {.mode = "arena"}) {
  try {
    return "accepted with " + std::to_string(World(rules, setup).rules().stages.size());
  } catch (const FileError& error) {
    return error.what();
  }
}

std::string refusal_of(const std::string& more) { return refusal(arena_rules("", more)); }

TEST(Rules, AMistakeIsNamedByFileLineAndCause) {
  const std::vector<std::pair<std::string, std::string>> cases{
      {turret("") + "helth = 3", "more.toml:8: unknown key 'helth'"},
      {turret("{ bullet = 'square', every = 1, speed = 50 }"),
       "more.toml:7: 'bullet': 'square' is not defined before this point"},
      {turret("{ launch = 'turret', every = 1 }"), "'turret' is not defined before this point"},
      {turret("{ bullet = 'round', every = 1, speed = 50, count = [1, 2, 9999] }"),
       "more.toml:7: 'count': must be a whole number from 1 to 128"},
      {turret("{ bullet = 'round', every = 1, speed = [50, 60] }"), "must be a list of 3 items"},
      {turret("{ bullet = 'round', every = 0, speed = 50 }"), "'every': must be a number from"},
      {turret("{ bullet = 'round', every = 1 }"), "missing key 'speed'"},
      {turret("{ shape = 'blob' }"), "'blob' is not one of: fan, ring, scatter, wall, beam"},
      {turret("{ shape = 'beam', every = 1, warning = 0.2 }"),
       "'warning': must be a number from 0.6"},
      {turret("{ shape = 'beam', trigger = 'death' }"), "a beam needs the timer"},
      {"\n[enemies.Scout]", "more.toml:2: 'Scout': is already defined"},
      {"bullets.a = { sprite = '../../x', size = 4 }", "a name is 1 to 48 English letters"},
      {"[weapons.Bomb]", "more.toml:1: 'Bomb': is the name of another pickup"},
      {"[weapons.ray]\ncolor = 'red'", "more.toml:2: 'color': must be a colour such as"},
      {"lineup = ['fighter', 'kite']", "'lineup': 'kite' is not defined before this point"},
      {crate("ray"), "'drops': the weapon 'ray' is not defined before this point"},
      {"paths.dot = [[1, 1]]", "must be a list of 2 to 12 items"},
      {"include = ['more.toml']", "more.toml:1: unknown key 'include'"},
      {"[bosses.b]\nsprite = 'a'\nsize = [9, 9]\npoints = 0\nstation = 9\nphases = [{ health = 1, "
       "sway = [0, 0], period = 1, attacks = [{ by = 'scout', launch = 'dart', every = 1 }] }]",
       "more.toml:6: 'by': 'scout' is not a part of this boss"},
  };
  for (const auto& [text, message] : cases) EXPECT_THAT(refusal_of(text), HasSubstr(message));
}

TEST(Rules, WhatIsMissingIsNamed) {
  RulesData rules = source_rules();
  const auto with = [&rules](const std::string& text) {
    rules.files["arena.toml"] = text;
    return refusal(rules);
  };
  EXPECT_THAT(with(""), HasSubstr("arena.toml:1: missing key 'field'"));
  EXPECT_THAT(with("include = ['shooter/plane.toml']"), HasSubstr("missing key 'stages'"));
  EXPECT_THAT(with("\ninclude = ['x.toml']"),
              HasSubstr("arena.toml:2: 'include': there is no file 'x.toml'"));
  EXPECT_THAT(with("include = ['shooter/enemies.toml']"),
              HasSubstr("the weapon 'gun' is not defined"));
  EXPECT_THAT(refusal(arena_rules(""), {.mode = "arena", .checkpoint = 2}),
              HasSubstr("has no stage 2"));
}

TEST(Rules, AFileFromNotepadInCapitalsPlaysTheSame) {
  std::string saved = "\xEF\xBB\xBF";
  for (const char letter : turret(
           "{ shape = 'ring', bullet = 'round', count = 7, speed = 50, every = 9, delay = 1 }")) {
    if (letter == '\n') saved += '\r';
    saved += static_cast<char>(std::toupper(letter));
  }
  Match match = arena("{ enemy = 'turret' }", saved);
  match.step_to(Kind::enemy_fired);
  EXPECT_EQ(match.world.bullets().size(), 7U);
}

TEST(Rules, AFloodStopsAtTheLimits) {
  const std::string spray =
      "{ shape = 'ring', bullet = 'round', count = 128, speed = 10, every = 0.02, volley_ticks = 1 "
      "}";
  Match match =
      arena("{ enemy = 'turret', count = 64, twin = true }, { enemy = 'turret', count = 64 }",
            turret(spray + ", { launch = 'carrier', count = 128, every = 0.02 }"));
  match.step(30);
  EXPECT_EQ(match.world.enemies().size(), 128U);
  EXPECT_EQ(match.world.bullets().size(), 8192U);
}

// Replaces the number at or after `from`, and returns false if there is none.
bool replace_number(std::string& text, std::size_t from, const std::string& number) {
  const std::size_t digit = text.find_first_of("0123456789", from);
  if (digit == std::string::npos) return false;
  const std::size_t start = text.find_last_not_of("-.0123456789", digit) + 1;
  text.replace(start, text.find_first_not_of("-.0123456789", start) - start, number);
  return true;
}

// Under the sanitizers this also finds overflow and division by zero.
TEST(Rules, AnyNumberIsRefusedOrPlays) {
  EXPECT_TRUE(rc::check([](std::uint32_t seed) {
    const std::vector<std::string> numbers{"0",   "1",   "-1",   "0.02",   "10",
                                           "128", "600", "3000", "1000000"};
    Rng rng(seed);
    RulesData rules = source_rules();
    const RunSetup setup{.mode = "shooter-campaign", .players = 2, .checkpoint = rng.between(0, 9)};
    const auto first = rules.files.lower_bound("shooter/");
    std::string& text = std::next(first, static_cast<int>(rng.next() % 8))->second;
    const std::size_t from = rng.next() % text.size();
    RC_PRE(replace_number(text, from, numbers[rng.next() % numbers.size()]));
    const std::string verdict = refusal(rules, setup);
    if (!verdict.starts_with("accepted")) {
      RC_ASSERT(verdict.contains(".toml:"));
      return;
    }
    Match match{World(rules, setup)};
    match.input[0] = holding({Button::fire});
    match.step(600);
    RC_ASSERT(match.world.score() >= 0);
    for (const Bullet& bullet : match.world.bullets()) {
      RC_ASSERT(length(bullet.position) < 2000);
    }
  }));
}

TEST(Rules, EveryShippedSpriteThemeAndTuneExists) {
  const auto exists = [](const std::string& path) {
    return std::filesystem::exists("assets/" + path);
  };
  for (const std::string mode : {"shooter-classic", "shooter-campaign", "shooter-endless"}) {
    const Match match = shipped({.mode = mode});
    for (const Look& look : match.world.rules().looks) {
      EXPECT_TRUE(exists("sprites/" + look.sprite + ".svg")) << look.sprite;
    }
    for (const WeaponKind& weapon : match.world.rules().weapons) {
      const WeaponLooks& looks = weapon.looks;
      for (const std::string& sprite : {looks.shot, looks.pickup, looks.spark, looks.trail}) {
        EXPECT_TRUE(sprite.empty() || exists("sprites/" + sprite + ".svg")) << sprite;
      }
      EXPECT_TRUE(exists("audio/effects/" + looks.sound + ".ogg")) << looks.sound;
    }
    for (const Stage& stage : match.world.rules().stages) {
      EXPECT_TRUE(exists("backdrops/" + stage.theme + ".toml")) << stage.theme;
      EXPECT_TRUE(exists("audio/music/" + stage.music + ".ogg")) << stage.music;
    }
  }
}

// The blocks of TOML in the manual, counted from 1.
std::string manual_example(std::size_t number) {
  const std::string manual = read_file("docs/stages.md", TomlFile::max_bytes);
  return std::string(split(split(manual, "```toml\n").at(number), "```").front());
}

TEST(Rules, ThePlaneOfTheManualFliesWithItsWeapon) {
  EXPECT_EQ(arena("", manual_example(2)).plane().weapon->name, "plasma");
}

TEST(Rules, TheWorkedExampleOfTheManualCanBeCleared) {
  RulesData rules = source_rules();
  rules.files["shooter-campaign.toml"] = manual_example(1);
  Match match{World(rules, {.mode = "shooter-campaign"})};
  Pilot pilot;
  match.step_until([&] {
    match.input = pilot.fly(match.world);
    return match.world.outcome() == Outcome::cleared;
  });
  EXPECT_EQ(match.stat("bosses"), 1);
}

}  // namespace
}  // namespace sky::shooter
