#pragma once

#include <SDL_events.h>

#include <array>
#include <bitset>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "sky/platform/input/bindings.hpp"
#include "sky/platform/input/input_queues.hpp"
#include "sky/platform/input/pads.hpp"
#include "sky/platform/input/pointers.hpp"
#include "sky/platform/input/scene_input.hpp"
#include "sky/platform/input/text_entry.hpp"

namespace sky {

// Turns SDL's events into one SceneInput for each tick. Destroy it before SDL_Quit.
class InputMap {
 public:
  // Once SDL's video has started, which turns the input method on.
  InputMap();

  void apply(const Settings& settings);
  void set_window_size(SDL_Point window_units, SDL_Point drawable_pixels);
  // Where a name is being typed, in drawable pixels. The input method is on only meanwhile, and
  // letter keys give no commands.
  void set_text_entry(std::optional<SDL_Rect> field);
  // Slow, so it waits until the first frame is on screen.
  void start_pads() { pads_.start(); }

  void handle(const SDL_Event& event);
  // Once a tick.
  SceneInput take();
  // As the next tick will find it, or null if it is gone.
  [[nodiscard]] const Pointer* pointer_now(std::int64_t id) const { return pointers_.find(id); }
  // Whether the next tick would bring nothing new, so that the loop may sleep.
  [[nodiscard]] bool quiet() const;
  // Focus lost, minimised or a pad unplugged: all that was held is let go, and play should pause.
  bool take_interruption() { return std::exchange(interrupted_, false); }
  bool take_fullscreen_toggle() { return std::exchange(fullscreen_toggled_, false); }
  // After each tick. During play the cursor shows only for someone who is using the mouse.
  void update_cursor(bool playing) const;

  [[nodiscard]] bool has_pad() const { return pads_.any(); }
  // For someone playing alone.
  [[nodiscard]] bool fires(const Control& control) const;
  // Shakes the pads that are being played with, if the settings allow. `strength` is 0 to 1.
  void rumble(float strength, int ms);

  [[nodiscard]] Device last_device() const { return last_device_; }
  // For prompts: a pad button if a pad was used last, else a key as the present layout names it.
  [[nodiscard]] std::string label(std::size_t player, Action action) const;
  // The same in co-op, where it depends on whether that player has a pad.
  [[nodiscard]] std::string coop_label(std::size_t player, Action action) const;
  // The key or pad button that always gives `command`.
  [[nodiscard]] std::string label(Command command) const;
  [[nodiscard]] std::string label(const Control& control) const;

 private:
  void handle_key(const SDL_KeyboardEvent& key);
  void handle_pads(const SDL_Event& event);
  void press(const Control& control);
  void interrupt();

  [[nodiscard]] unsigned commands_of(const Control& control) const;
  [[nodiscard]] unsigned solo_actions_of(const Control& control) const;
  [[nodiscard]] unsigned held_keys(std::size_t player) const;
  [[nodiscard]] unsigned held_buttons(std::size_t player, std::size_t pad) const;
  [[nodiscard]] PlayerInput held_solo() const;
  [[nodiscard]] PlayerInput held_coop(std::size_t player) const;

  Bindings bindings_;
  Pads pads_;
  Pointers pointers_;
  TextEntry text_;
  CommandQueue commands_;
  ButtonLatch solo_;
  std::array<ButtonLatch, bound_players> coop_;
  std::bitset<SDL_NUM_SCANCODES> keys_down_;
  std::vector<Control> presses_;
  std::vector<Control> taken_presses_;

  Device last_device_ = Device::keyboard;
  std::size_t last_pad_ = 0;
  // Ticks for which each pad still counts as being in someone's hands.
  std::array<int, max_players> pad_in_use_ticks_{};
  bool mouse_in_use_ = false;
  bool may_rumble_ = true;
  bool interrupted_ = false;
  bool fullscreen_toggled_ = false;
};

}  // namespace sky
