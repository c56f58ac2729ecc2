#include "app/monkey.hpp"

#include <gmock/gmock.h>

#include "app/tour.hpp"
#include "support/environment.hpp"

namespace sky::testing {
namespace {

// The monkey's damage must leave a game that anyone can still get out of.
void expect_a_way_to_the_menu(ArcadeHarness& game) {
  game.send(window_event(SDL_WINDOWEVENT_FOCUS_LOST));
  game.send(window_event(SDL_WINDOWEVENT_FOCUS_GAINED));
  for (int presses = 0; presses < 10 && game.scene() != "menu"; ++presses) {
    game.tick(30);
    if (game.scene() == "pause") {
      OneDevice(game, Device::keyboard).choose_key("common.menu");
    } else {
      game.press(SDL_SCANCODE_ESCAPE);
    }
  }
  EXPECT_EQ(game.scene(), "menu");
}

// SKY_MONKEY_EVENTS and SKY_MONKEY_SEED choose a longer or another run.
TEST(Monkey, RandomEventsBreakNothing) {
  const int events = number_from_environment("SKY_MONKEY_EVENTS", 20'000);
  const auto seed = static_cast<std::uint32_t>(number_from_environment("SKY_MONKEY_SEED", 1));
  ArcadeHarness game({.seeds_from = seed, .window = WindowSize{480, 360}});
  game.services().input.start_pads();
  Monkey monkey(game, seed);
  Rng pace(seed, 1);
  std::map<std::string, int> turns_by_screen;

  for (int sent = 0; sent < events;) {
    for (int burst = pace.between(1, 8); burst > 0; --burst, ++sent) monkey.send_one();
    // With its hands off now and then, countdowns end and birds fall.
    game.tick(pace.chance(2) ? pace.between(30, 150) : 1);
    ASSERT_THAT(game.services().strings.missing(), ::testing::IsEmpty());
    if (!game.arcade().running()) {
      monkey.unplug_pads();
      game.restart();
      game.services().input.start_pads();
      ASSERT_THAT(game.services().notices.waiting(), ::testing::IsEmpty()) << "a file was harmed";
    }
    ASSERT_LE(game.arcade().stack().size(), 8U) << "scenes are piling up";
    ++turns_by_screen[std::string(game.scene())];
    if (pace.chance(3)) {
      game.arcade().draw(as_float(pace.between(0, 4)) / 4);
      game.arcade().present();
      ASSERT_THAT(game.arcade().display().sprites().unknown_names(), ::testing::IsEmpty());
    }
  }

  monkey.unplug_pads();
  expect_a_way_to_the_menu(game);
  for (const auto& [screen, turns] : turns_by_screen) {
    EXPECT_TRUE(every_screen().contains(screen)) << "add " << screen << " to the tour";
    RecordProperty("turns_in_" + screen, turns);
  }
  EXPECT_GE(turns_by_screen.size(), every_screen().size() / 2) << "the monkey got stuck";
}

}  // namespace
}  // namespace sky::testing
