#pragma once

#include "sky/flappy/pilot.hpp"
#include "sky/scenes/flappy/flappy_view.hpp"
#include "support/arcade_harness.hpp"

namespace sky::testing {

class FlappyHarness : public ArcadeHarness {
 public:
  using ArcadeHarness::ArcadeHarness;

  [[nodiscard]] const flappy::World& world() {
    return dynamic_cast<flappy::FlappyView&>(game().view()).world();
  }
  [[nodiscard]] int flaps_of(std::size_t player) {
    const auto changes = game().run().inputs().changes(player);
    return static_cast<int>(std::ranges::count_if(
        changes, [](const InputLog::Change& change) { return change.input.holds(Button::fire); }));
  }

  // Presses each player's key when the pilot would, for as long as `go_on` and the game last.
  void fly_while(auto go_on, std::initializer_list<SDL_Scancode> keys = {SDL_SCANCODE_SPACE}) {
    flappy::Pilot pilot;
    while (scene() == "flappy" && go_on()) {
      const TickInput wanted = pilot.fly(world());
      for (std::size_t player = 0; const SDL_Scancode key : keys) {
        if (!wanted[player++].holds(Button::fire)) continue;
        send(key_event(key, true));
        send(key_event(key, false));
      }
      tick();
    }
  }
  void fly_to_score(int score) {
    fly_while([&] { return world().score() < score; });
  }
};

}  // namespace sky::testing
