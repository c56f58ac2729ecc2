#pragma once

#include "sky/app/display.hpp"
#include "sky/app/settings_keeper.hpp"
#include "sky/app/trace.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/scene_stack.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// The program in a window. It has no clock: the loop, or a test, says when to tick and draw.
class Arcade {
 public:
  // Throws std::runtime_error where there is no display.
  explicit Arcade(const Launch& launch);

  void handle(const SDL_Event& event);
  void tick();
  // Sets the baker to work on the sprites that `draw` would lack, and paints nothing.
  void order_sprites();
  // Waits for any sprite that nothing had prefetched, unless the scene is `opening`. Returns
  // whether it waited.
  bool draw(float blend);
  void present();
  // Sound and pads, which are slow to start and so wait for the first frame.
  void start_devices();
  void interrupt();
  // Takes in what other threads have done, and a new date. A tick does so too.
  void catch_up();
  // Ends every scene and saves. Returns the exit status.
  int close();

  [[nodiscard]] bool running() const { return !stack_.empty(); }
  [[nodiscard]] bool visible() const { return !minimised_; }
  // A new scene's sprites are baking. The window is dark meanwhile, and the scene should not tick.
  [[nodiscard]] bool opening() const { return opening_; }
  // Nothing would change without a new event.
  [[nodiscard]] bool resting() const;
  void show_frame_rate(int frames_per_second) { frame_rate_ = frames_per_second; }

  [[nodiscard]] Services& services() { return services_; }
  [[nodiscard]] SceneStack& stack() { return stack_; }
  [[nodiscard]] Display& display() { return display_; }

 private:
  void compose(float blend);
  void open_first_scene(const Launch& launch);
  void open_replay(const std::string& path, std::function<void()> failed = {});
  void record(const std::string& path, const Replay& replay);
  void report_profile_problems();
  void handle_window(const SDL_WindowEvent& event);
  void remember_window();
  void fit_to_window();
  void apply_settings();

  SettingsKeeper keeper_;
  Profile profile_;  // before the display, so that its worker opens the file meanwhile
  Display display_;
  InputMap input_;
  Audio audio_;
  Services services_;
  int exit_status_ = 0;
  TraceQueue trace_;
  SceneStack stack_;  // after all that its scenes use as they leave
  bool keeps_window_place_;
  bool fullscreen_;
  bool minimised_ = false;
  bool opening_ = false;
  std::optional<int> unfocused_ticks_;
  int frame_rate_ = 0;
  std::pair<int, int> day_and_revision_;  // of the profile, when the top scene last read it
};

}  // namespace sky
