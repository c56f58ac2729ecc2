#pragma once

#include "sky/core/rng.hpp"
#include "support/arcade_harness.hpp"

namespace sky::testing {

// Sends what a player, their devices and their desktop could send, in any order.
class Monkey {
 public:
  Monkey(ArcadeHarness& game, std::uint32_t seed) : game_(&game), rng_(seed) {}

  void send_one() {
    const int roll = rng_.between(0, 999);
    if (roll < 330) return send_key();
    if (roll < 560) return send_mouse();
    if (roll < 760) return send_finger();
    if (roll < 950) return send_pad();
    if (roll < 985) return send_text();
    if (roll < 998) return send_window_event();
    send_upheaval();
  }
  void unplug_pads() {
    for (auto& pad : pads_) pad.reset();
  }

 private:
  template <class Item>
  Item one_of(std::initializer_list<Item> items) {
    return items.begin()[rng_.between(0, static_cast<int>(items.size()) - 1)];
  }
  float between(int low, int high) { return as_float(rng_.between(low * 8, high * 8)) / 8; }

  // Often on a widget, and now and then outside the window.
  Point somewhere() {
    const Form* form = game_->arcade().stack().top().form();
    if (form != nullptr && !form->widget_boxes().empty() && rng_.chance(60)) {
      const std::span<const Rect> boxes = form->widget_boxes();
      return boxes[rng_.next() % boxes.size()].centre();
    }
    const Rect area = game_->services().screen.area;
    const int beyond = rng_.chance(3) ? 20'000 : 20;
    const float x = between(-beyond, nearest_int(area.w) + beyond);
    return {x, between(-beyond, nearest_int(area.h) + beyond)};
  }

  void send_key() {
    SDL_Scancode key =
        one_of({SDL_SCANCODE_UP, SDL_SCANCODE_DOWN, SDL_SCANCODE_LEFT, SDL_SCANCODE_RIGHT,
                SDL_SCANCODE_W, SDL_SCANCODE_A, SDL_SCANCODE_S, SDL_SCANCODE_D, SDL_SCANCODE_SPACE,
                SDL_SCANCODE_E, SDL_SCANCODE_Q, SDL_SCANCODE_SLASH, SDL_SCANCODE_RETURN});
    if (rng_.chance(4)) key = one_of({SDL_SCANCODE_ESCAPE, SDL_SCANCODE_P, SDL_SCANCODE_BACKSPACE});
    if (rng_.chance(8)) key = static_cast<SDL_Scancode>(rng_.between(0, SDL_NUM_SCANCODES - 1));
    SDL_Event event = key_event(key, rng_.chance(45));
    if (rng_.chance(1)) event.key.keysym.mod = KMOD_LALT;
    event.key.repeat = rng_.chance(10) ? 1 : 0;
    game_->send(event);
  }

  void send_mouse() {
    if (rng_.chance(5)) return game_->send(wheel_event(rng_.between(-30, 30)));
    if (rng_.chance(60)) mouse_ = game_->window_point(somewhere());
    if (rng_.chance(30)) return game_->send(mouse_motion_event(mouse_));
    const auto button = static_cast<Uint8>(rng_.chance(80) ? SDL_BUTTON_LEFT : rng_.between(2, 9));
    game_->send(mouse_button_event(mouse_, rng_.chance(45), button));
  }

  void send_finger() {
    if (rng_.chance(40)) finger_ = somewhere();
    const SDL_FingerID id = rng_.chance(85) ? 1 : rng_.between(-3, 8);
    game_->finger(one_of({SDL_FINGERDOWN, SDL_FINGERMOTION, SDL_FINGERUP, SDL_FINGERUP}), id,
                  finger_);
  }

  void send_pad() {
    std::optional<VirtualPad>& pad = pads_[rng_.next() % pads_.size()];
    if (!pad) {
      pad.emplace();
    } else if (rng_.between(0, 300) == 0) {
      pad.reset();
    } else if (rng_.chance(50)) {
      const auto axis = static_cast<SDL_GameControllerAxis>(rng_.between(0, 5));
      pad->lean(axis, rng_.chance(50) ? between(-1, 1) : 0);
    } else {
      const auto button = static_cast<SDL_GameControllerButton>(rng_.between(0, 20));
      pad->set(button, rng_.chance(40));
    }
  }

  void send_text() {
    const char* text = one_of(
        {"a", " ", "天空", "😀", "ไทย", "{}", "%s%n", "'\"\\", "\t", "", "WWWWWWWWWWWWWWWW"});
    game_->send(rng_.chance(80) ? typed_event(text) : composing_event(rng_.chance(30) ? text : ""));
  }

  void send_window_event() {
    game_->send(window_event(
        one_of({SDL_WINDOWEVENT_FOCUS_GAINED, SDL_WINDOWEVENT_FOCUS_LOST, SDL_WINDOWEVENT_MINIMIZED,
                SDL_WINDOWEVENT_RESTORED, SDL_WINDOWEVENT_EXPOSED, SDL_WINDOWEVENT_MOVED,
                SDL_WINDOWEVENT_LEAVE, SDL_WINDOWEVENT_ENTER, SDL_WINDOWEVENT_MAXIMIZED})));
  }

  void send_upheaval() {
    SDL_Event event{};
    event.type = one_of({SDL_RENDER_TARGETS_RESET, SDL_RENDER_DEVICE_RESET, SDL_KEYMAPCHANGED,
                         SDL_DROPFILE, SDL_WINDOWEVENT, SDL_WINDOWEVENT});
    if (event.type == SDL_WINDOWEVENT) {
      const int width = rng_.between(480, 700);
      SDL_SetWindowSize(&game_->arcade().display().window().handle(), width,
                        rng_.between(360, 700));
      return;
    }
    if (event.type == SDL_DROPFILE) event.drop.file = SDL_strdup(some_file().c_str());
    game_->send(event);
  }

  // Whatever is in the data folder, shared replays included.
  std::string some_file() {
    const std::string& folder = game_->services().data_folder;
    std::vector<std::string> files{folder, folder + "/settings.toml", folder + "/missing"};
    std::error_code none_shared;
    for (const auto& file :
         std::filesystem::directory_iterator(to_path(folder + "/replays"), none_shared)) {
      files.push_back(to_utf8(file.path()));
    }
    std::ranges::sort(files);
    return files[rng_.next() % files.size()];
  }

  ArcadeHarness* game_;
  Rng rng_;
  SDL_Point mouse_{};
  Point finger_;
  std::array<std::optional<VirtualPad>, max_players + 1> pads_;
};

}  // namespace sky::testing
