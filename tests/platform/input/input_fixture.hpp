#pragma once

#include <gtest/gtest.h>

#include "sky/platform/input/input_map.hpp"
#include "sky/settings/settings.hpp"
#include "support/input_events.hpp"

namespace sky::testing {

// An InputMap on a window of 400x300 units and 800x600 pixels.
class InputFixture : public ::testing::Test {
 protected:
  struct Video {
    Video() {
      SDL_SetHintWithPriority(SDL_HINT_VIDEODRIVER, "dummy", SDL_HINT_OVERRIDE);
      SDL_InitSubSystem(SDL_INIT_VIDEO);
      SDL_FlushEvents(SDL_FIRSTEVENT, SDL_LASTEVENT);
    }
    ~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }
  };

  InputFixture() { map.set_window_size({400, 300}, {800, 600}); }

  void down(SDL_Scancode key) { map.handle(key_event(key, true)); }
  void up(SDL_Scancode key) { map.handle(key_event(key, false)); }
  void tap(SDL_Scancode key) {
    down(key);
    up(key);
  }
  void repeat(SDL_Scancode key) {
    SDL_Event event = key_event(key, true);
    event.key.repeat = 1;
    map.handle(event);
  }
  void pump() {
    for (SDL_Event event; SDL_PollEvent(&event) != 0;) map.handle(event);
  }
  SceneInput tick() {
    pump();
    return map.take();
  }
  void rebind(const BindingSlot& slot, int code) {
    Bindings bindings(settings);
    ASSERT_TRUE(bindings.bind(slot, code));
    bindings.store(settings);
    map.apply(settings);
  }

  Video video;
  Settings settings;
  InputMap map;
};

}  // namespace sky::testing
