#pragma once

#include <functional>
#include <set>

#include "sky/scenes/words.hpp"
#include "support/one_device.hpp"

namespace sky::testing {

// The monkey fails if it meets a screen that is not here, and the walks if they miss one that is.
inline std::set<std::string> every_screen() {
  return {"menu",  "settings", "controls", "rebind",      "credits", "practice",
          "birds", "party",    "shooter",  "flappy",      "pause",   "game-over",
          "name",  "replay",   "records",  "run-actions", "continue"};
}

// Goes from the menu through every screen and back, calling `look` at each stop.
class Tour {
 public:
  Tour(ArcadeHarness& game, Device device, std::function<void()> look)
      : game_(&game), player_(game, device), look_(std::move(look)) {}

  // Returns the screens that it saw. Throws where it cannot go on.
  std::set<std::string> walk() {
    arrive("menu");
    visit_settings();
    go("menu.credits", "credits");
    go("common.back", "menu");
    go("menu.practice", "practice");
    go("common.back", "menu");
    go("menu.birds", "birds");
    go("common.back", "menu");
    play_shooter();
    play_flappy();
    visit_records();
    hold_party();
    choose_a_run_to_continue();
    return seen_;
  }

 private:
  void arrive(std::string_view screen, int within_ticks = 0) {
    if (!game_->tick_until(screen, within_ticks)) {
      throw std::runtime_error("in " + std::string(game_->scene()) + " instead of " +
                               std::string(screen));
    }
    game_->tick(screen == "game-over" ? 45 : 12);  // until it has slid in and listens
    seen_.emplace(screen);
    look_();
  }
  void go(std::string_view translation_key, std::string_view screen, int nth = 0) {
    player_.choose_key(translation_key, nth);
    arrive(screen);
  }

  void visit_settings() {
    go("menu.settings", "settings");
    go("settings.assists", "settings");
    go("settings.controls", "settings");
    go("settings.bindings", "controls");
    // A slot of the other device, so that this one is free to cancel.
    player_.choose(player_.device() == Device::pad ? "Q" : "RB");
    arrive("rebind");
    go("controls.cancel", "controls");
    go("common.back", "settings");
    go("common.back", "menu");
  }

  void play_shooter() {
    go("mode.shooter-campaign", "shooter");
    player_.fire();
    const InputLog& inputs = game_->game().run().inputs();
    EXPECT_FALSE(inputs.changes(0).empty()) << "the plane did not answer";
    player_.pause();
    arrive("pause");
    go("menu.settings", "settings");
    go("common.back", "pause");
    go("pause.resume", "shooter");
    player_.pause();
    go("common.menu", "menu");
  }

  // Flaps towards the first gap as the pilot would, then lets the bird fall.
  void play_flappy() {
    go("mode.flappy-arcade", "flappy");
    player_.fire();
    while (game_->scene() == "flappy" && game_->game().run().score() == 0) {
      if (game_->game().run().pilot_input()[0].holds(Button::fire)) {
        player_.fire();
      } else {
        game_->tick();
      }
    }
    arrive("game-over", 1000);
    go("game_over.name", "name");
    go("name_entry.erase", "name");
    player_.choose("K");
    go("name_entry.done", "game-over");
    EXPECT_TRUE(game_->services().settings.player_name.ends_with("K"));
    go("game_over.replay", "replay");
    go("viewer.step", "replay");
    go("common.back", "game-over");
    go("game_over.share", "game-over");
    go("game_over.retry", "flappy");
    player_.fire();
    arrive("game-over", 1000);
    go("common.menu", "menu");
  }

  void visit_records() {
    go("menu.records", "records");
    go("records.achievements", "records");
    go("records.next_page", "records");
    go("records.statistics", "records");
    go("records.replays", "records");
    const Strings& strings = game_->services().strings;
    player_.choose(std::string(setup_words(strings, {.mode = "flappy-arcade"})));
    arrive("run-actions");
    go("records.pin", "run-actions");
    go("records.watch", "replay");
    go("common.back", "records");
    go("records.pinned", "records");
    go("common.back", "menu");
  }

  void hold_party() {
    go("common.one_player", "menu", 1);
    go("mode.flappy-arcade", "party");
    const Rect area = game_->services().screen.area;
    const Point first_card{area.w * 0.15F, area.h * 0.4F};
    const Point second_card{area.w * (area.w < area.h ? 0.7F : 0.4F), first_card.y};
    player_.point_or_press(first_card, SDL_SCANCODE_Z, SDL_CONTROLLER_BUTTON_A);
    if (player_.device() == Device::mouse) {
      game_->send(mouse_button_event({}, true, SDL_BUTTON_RIGHT));
    } else {
      player_.point_or_press(second_card, SDL_SCANCODE_M, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER);
    }
    arrive("party");
    go("party.start", "flappy");
    EXPECT_EQ(game_->game().run().setup().players, 2);
    player_.pause();
    go("common.menu", "menu");
  }

  // The campaign is waiting already.
  void choose_a_run_to_continue() {
    go("mode.shooter-endless", "shooter");
    player_.pause();
    go("common.menu", "menu");
    go("menu.continue", "continue");
    go("common.back", "menu");
  }

  ArcadeHarness* game_;
  OneDevice player_;
  std::function<void()> look_;
  std::set<std::string> seen_;
};

}  // namespace sky::testing
