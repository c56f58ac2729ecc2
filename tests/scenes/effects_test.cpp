#include "sky/scenes/shooter/effects.hpp"

#include "platform/render/canvas_fixture.hpp"
#include "sky/platform/assets.hpp"
#include "sky/scenes/shooter/backdrop.hpp"
#include "support/ui_fixture.hpp"

namespace sky::shooter {
namespace {

constexpr std::array<std::string_view, 1> bars{"ui/icon/pause"};
constexpr ParticleKind falling_bars{
    .frames = bars, .life_ticks = 4, .drag = 0.5F, .gravity = 10, .fades = false};

TEST(Particles, MoveByDragGravityAndWindAndAreDrawnBetweenTicks) {
  Particles particles;
  particles.emit(falling_bars, {100, 100}, {.drift = {80, 0}});
  particles.tick({-4, 0});
  particles.tick({-4, 0});
  testing::Sheet sheet;
  for (const auto& [blend, centre] : {std::pair{0.0F, Point{136, 110}}, {1.0F, Point{152, 125}}}) {
    sheet.frame([&, share = blend](const Canvas& canvas) { particles.draw(canvas, share); });
    const auto [x, y, w, h] = sheet.ink();
    EXPECT_EQ(x + w / 2, centre.x);
    EXPECT_EQ(y + h / 2, centre.y);
  }
}

TEST(Particles, AreLimitedInNumberAndLiveExactlyTheirTime) {
  Particles particles;
  particles.emit(falling_bars, {}, {.count = 1'000'000});
  for (int tick = 0; tick < 3; ++tick) particles.tick();
  EXPECT_EQ(particles.count(), 12'000U);
  particles.tick();
  EXPECT_EQ(particles.count(), 0U);
}

TEST(Starfield, Has65StarsFallingAt30To120PixelsASecond) {
  EXPECT_EQ(Backdrop::star_count, 65);
  std::vector<float> speeds;
  for (int index = 0; index < Backdrop::star_count; ++index) {
    const Point from = Backdrop::star(index, {420, 600}, 1000).position;
    const Point to = Backdrop::star(index, {420, 600}, 1060).position;
    EXPECT_TRUE((Rect{0, 0, 420, 600}.contains(to)));
    EXPECT_EQ(to.x, from.x);
    speeds.push_back(std::fmod(to.y - from.y + 600, 600.0F));
  }
  const auto [slowest, fastest] = std::ranges::minmax(speeds);
  EXPECT_TRUE(slowest >= 30 && slowest < 40) << slowest;
  EXPECT_TRUE(fastest <= 120 && fastest > 110) << fastest;
}

class ShooterEffects : public ::testing::Test, protected testing::UiFixture {
 protected:
  // How often the far corner of the field lights up in a second with this event in every tick.
  int flashes_in_a_second(Event::Kind kind) {
    testing::Sheet sheet;
    int flashes = 0;
    std::uint32_t before = 0;
    for (int tick = 0; tick < 60; ++tick) {
      effects.tick(world, true);
      effects.show({.kind = kind});
      effects.particles().clear();
      sheet.frame([&](const Canvas& canvas) { effects.draw(canvas, {100, 100}, 1); });
      if (std::exchange(before, sheet.at(99, 99)) < sheet.at(99, 99)) ++flashes;
    }
    effects.clear();
    return flashes;
  }

  World world{shipped_rules(), {.mode = "shooter-classic"}};
  Effects effects{context};
};

TEST_F(ShooterEffects, AClassicKillThrowsTwelveSparksForHalfASecond) {
  for (const int side : {28, 46}) {
    effects.clear();
    effects.show({.kind = Event::Kind::enemy_destroyed, .size = side, .points = 10});
    for (int tick = 1; tick < 30; ++tick) effects.tick(world, true);
    const std::size_t just_before = effects.particles().count();
    effects.tick(world, true);
    EXPECT_EQ(just_before - effects.particles().count(), 12U);
  }
}

TEST_F(ShooterEffects, TheScreenFlashesAtMostThreeTimesASecondAndNeverIfSwitchedOff) {
  EXPECT_EQ(flashes_in_a_second(Event::Kind::bombed), 3);
  settings.flashes = false;
  for (const auto kind :
       {Event::Kind::bombed, Event::Kind::life_lost, Event::Kind::boss_destroyed}) {
    EXPECT_EQ(flashes_in_a_second(kind), 0);
  }
}

}  // namespace
}  // namespace sky::shooter
