#include <gmock/gmock.h>

#include "platform/render/canvas_fixture.hpp"
#include "shooter/arena.hpp"
#include "shooter/new_content.hpp"
#include "sky/files/file_error.hpp"
#include "sky/scenes/shooter/backdrop.hpp"
#include "sky/scenes/shooter/effects.hpp"
#include "sky/scenes/shooter/field_painter.hpp"
#include "sky/scenes/shooter/reactions.hpp"
#include "sky/scenes/shooter/titles.hpp"
#include "support/ui_fixture.hpp"

namespace sky::shooter {
namespace {

using ::testing::HasSubstr;
using ::testing::IsEmpty;
using ::testing::ThrowsMessage;

constexpr std::array volcano_file{Asset{"backdrops/volcano.toml", R"(
tile = "sun-far"
speed = 60
layers = [{ sprites = ["coast-mid-1", "belt-near-0"], spacing = 200, speed = 90 }]
)"}};

TEST(ShooterContent, APlaneAWeaponAndAThemeFromDataAloneArePlayedAndDrawn) {
  RulesData rules =
      arena_rules("{ enemy = 'turret' }", "lineup = 'wasp'\n" + wasp_and_plasma + turret(""));
  for (const auto& [file, before, after] :
       {std::array<std::string, 3>{"arena.toml", "theme = 'a'", "theme = 'volcano'"},
        {"more.toml", "sprite = 'a'", "sprite = 'enemy/scout'"}}) {
    std::string& text = rules.files.at(file);
    text.replace(text.find(before), before.size(), after);
  }
  Match match{World(rules, {.mode = "arena"})};
  match.input[0].set(Button::fire);
  match.step_to(Kind::enemy_hit);
  EXPECT_EQ(match.enemy().full_health - match.enemy().health, 40);
  EXPECT_EQ(
      reaction_to(*std::ranges::find(match.events, Kind::fired, &Event::kind), match.world).sound,
      "laser-beam");

  const testing::UiFixture ui;
  Effects effects(ui.context);
  for (int tick = 0; tick < 4; ++tick, match.step()) effects.tick(match.world, true);
  for (const Event& event : match.events) effects.show(event);
  const BackdropThemes themes(volcano_file);
  const Backdrop backdrop(themes.named(match.world.stage().theme));
  testing::Sheet sheet;
  sheet.frame([&](const Canvas& canvas) {
    const Canvas field = canvas.placed({}, 0.5F);
    backdrop.draw(field, {420, 600}, {0, 0, 420, 600}, white, 1);
    FieldPainter().draw_craft(field, match.world, {}, false);
    effects.draw(field, {420, 600}, 1);
  });
  const auto drawn = [&sheet](const std::string& name) {
    return !sheet.graphics.sprites.find("shooter/" + name)->variants.empty();
  };
  for (const char* name : {"enemy/dart", "bullet-diamond", "fx/debris-0", "fx/graze",
                           "backdrop/sun-far", "backdrop/coast-mid-1", "backdrop/belt-near-0"}) {
    EXPECT_TRUE(drawn(name)) << name;
  }
  for (const char* name : {"plane-1", "shot-gun", "fx/spark", "fx/star"}) {
    EXPECT_FALSE(drawn(name)) << name;
  }
  EXPECT_THAT(sheet.graphics.sprites.unknown_names(), IsEmpty());
}

TEST(ShooterContent, TheEndingHasAThemeAndOneThatHasGoneIsDark) {
  EXPECT_EQ(shipped_themes().ending().tile, "shooter/backdrop/dawn-far");
  testing::Sheet sheet;
  sheet.frame([](const Canvas& canvas) {
    canvas.fill({0, 0, 400, 300}, rgb(0xff0000));
    Backdrop(shipped_themes().named("gone")).draw(canvas, {400, 300}, {0, 0, 400, 300}, white, 1);
  });
  EXPECT_LT(sheet.at(200, 150), 0x400000U);
}

TEST(ShooterContent, AThemeThatLacksASpriteIsNamed) {
  const std::array file{Asset{"backdrops/a.toml", "speed = 1\ntile = 'lava'"}};
  EXPECT_THAT([&] { std::ignore = BackdropThemes(file); },
              ThrowsMessage<FileError>(HasSubstr("backdrops/a.toml:2: 'tile': the game has no")));
}

// The titles of a stage and of its boss, in English and then in Chinese.
std::string titles_of(const std::string& stage_keys, const std::string& boss,
                      const std::string& boss_keys = "") {
  const Match match =
      arena("", fmt::format("[[stages]]\n{0}\ntheme = 'a'\nmusic = 'a'\ntimeline = ['rest']\n"
                            "boss = '{1}'\n[bosses.'{1}']\n{2}\nsprite = 'a'\nsize = [9, 9]\n"
                            "points = 0\nstation = 9\n"
                            "phases = [{{ health = 1, sway = [0, 0], period = 1 }}]",
                            stage_keys, boss, boss_keys));
  const Stage& stage = match.world.stage();
  std::string words;
  for (const Strings& strings : {Strings("en"), Strings("zh")}) {
    words += fmt::format("{}|{}|", title_words(strings, stage.title),
                         title_words(strings, stage.boss->title));
  }
  return words;
}

TEST(ShooterTitles, AreTheAuthorsOwnOrElseTheTranslationOrElseTheName) {
  EXPECT_EQ(titles_of("name = 'My Volcano'", "火山之王"),
            "My Volcano|火山之王|My Volcano|火山之王|");
  EXPECT_EQ(titles_of("name = '我的火山'", "Big Ash"), "我的火山|Big Ash|我的火山|Big Ash|");
  EXPECT_EQ(titles_of("name = 'Coast'", "crab"), "Moonlit Coast|Ironclaw|月夜海岸|铁钳|");
  EXPECT_EQ(
      titles_of("name = 'coast'\ntitle = '{} 100%s'", "crab", "title = { en = 'A', zh = '甲' }"),
      "{} 100%s|A|{} 100%s|甲|");
  EXPECT_EQ(titles_of("title = { fr = 'Volcan', zh = '火山' }", "b"), "Volcan|b|火山|b|");
}

TEST(ShooterTitles, AreOneLineOfAtMost48Characters) {
  std::string longest;
  for (int count = 0; count < 48; ++count) longest += "山";
  EXPECT_THAT(titles_of("title = '" + longest + "'", "b"), HasSubstr(longest));
  for (const std::string& keys : {"title = '" + longest + "x'", "name = '" + longest + "x'",
                                  std::string("title = ''"), std::string(R"(title.zh = "a\nb")")}) {
    EXPECT_THAT([&] { titles_of(keys, "b"); },
                ThrowsMessage<FileError>(HasSubstr("must be 1 to 48 characters on one line")));
  }
}

}  // namespace
}  // namespace sky::shooter
