#include <fmt/format.h>
#include <gmock/gmock.h>

#include "app/tour.hpp"

namespace sky::testing {
namespace {

using ::testing::IsEmpty;

class WalkWithOneDevice : public ::testing::TestWithParam<std::tuple<Device, bool>> {};

TEST_P(WalkWithOneDevice, ReachesEveryScreenAndQuits) {
  const auto [device, upright] = GetParam();
  ArcadeHarness game({.window = upright ? WindowSize{480, 800} : WindowSize{480, 360}});
  EXPECT_EQ(Tour(game, device, [] {}).walk(), every_screen());
  OneDevice(game, device).choose_key("menu.quit");
  EXPECT_FALSE(game.arcade().running());
}

INSTANTIATE_TEST_SUITE_P(
    Each, WalkWithOneDevice,
    ::testing::Combine(::testing::Values(Device::keyboard, Device::mouse, Device::touch,
                                         Device::pad),
                       ::testing::Bool()),
    [](const auto& test) {
      return std::string(device_names[static_cast<std::size_t>(std::get<0>(test.param))]) +
             (std::get<1>(test.param) ? "_upright" : "");
    });

void expect_usable_widgets(const Form& form, Rect screen) {
  const std::span<const Rect> boxes = form.widget_boxes();
  for (std::size_t widget = 0; widget < boxes.size(); ++widget) {
    SCOPED_TRACE(form.widget_name(widget));
    const Rect box = boxes[widget];
    EXPECT_TRUE(screen.contains({box.x, box.y}) && screen.contains({box.right(), box.bottom()}));
    EXPECT_GE(std::min(box.w, box.h), theme::touch_size - 0.5F);
    for (const Rect& other : boxes.first(widget)) {
      EXPECT_TRUE(other.right() <= box.x || box.right() <= other.x || other.bottom() <= box.y ||
                  box.bottom() <= other.y)
          << "it overlaps another widget";
    }
  }
}

// These two windows have the least room in screen units; every other size scales one of them up.
void at_the_largest_text(Launch launch, const std::function<void(ArcadeHarness&)>& check) {
  for (const std::string_view language : languages()) {
    for (const WindowSize window : {WindowSize{480, 360}, WindowSize{480, 800}}) {
      SCOPED_TRACE(fmt::format("{} at {}x{}", language, window.width, window.height));
      launch.window = window;
      launch.language = language;
      ArcadeHarness game(launch);
      game.services().settings.text_percent = 130;
      check(game);
      EXPECT_THAT(game.services().strings.missing(), IsEmpty());
      EXPECT_THAT(game.arcade().display().sprites().unknown_names(), IsEmpty());
    }
  }
}

TEST(AtTheLargestText, EveryScreenFits) {
  at_the_largest_text({}, [](ArcadeHarness& game) {
    game.services().settings.player_name = "天空街机天空街机天空街机";
    Tour(game, Device::mouse, [&game] {
      SCOPED_TRACE(game.scene());
      const Form* form = game.arcade().stack().top().form();
      if (form != nullptr) expect_usable_widgets(*form, game.services().screen.area);
      EXPECT_THAT(game.cut_texts(), IsEmpty());
    }).walk();
  });
}

TEST(AtTheLargestText, EveryStageAndBossIsAnnouncedInFull) {
  for (int checkpoint = 0; checkpoint < count_checkpoints({"shooter-campaign"}, shipped_rules());
       ++checkpoint) {
    const RunSetup setup{.mode = "shooter-campaign", .players = 2, .checkpoint = checkpoint};
    at_the_largest_text(launch_into(setup), [](ArcadeHarness& game) {
      game.tick(70);
      EXPECT_THAT(game.cut_texts(), IsEmpty());
    });
  }
}

TEST(AtTheLargestText, EveryFailureAndAchievementFitsItsNotice) {
  at_the_largest_text({}, [](ArcadeHarness& game) {
    const Strings& strings = game.services().strings;
    std::vector<Notice> notices;
    for (const auto& [key, text] : strings.table()) {
      if (key.starts_with("notice.") || key.contains("_problem.")) {
        notices.push_back({text});
      } else if (key.starts_with("achievements.") && key.ends_with(".name")) {
        notices.push_back({std::string(strings.format("game_over.achievement", text)),
                           std::string(strings(key.substr(0, key.rfind('.')), "hint"))});
      }
    }
    ASSERT_GT(notices.size(), 20U);
    std::vector<std::string> cut;
    for (const Notice& notice : notices) {
      Notices alone;
      alone.show(notice);
      alone.draw(game.arcade().display().begin_frame().noting_cuts_in(cut), game.services());
    }
    EXPECT_THAT(cut, IsEmpty());

    std::string endless = "Far too long";
    endless.resize(300, '!');
    game.services().notices.show({endless});
    EXPECT_THAT(game.cut_texts(), ::testing::ElementsAre(endless))
        << "the check must be able to fail";
  });
}

}  // namespace
}  // namespace sky::testing
