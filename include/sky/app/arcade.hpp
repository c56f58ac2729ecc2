#pragma once

#include "sky/app/display.hpp"
#include "sky/app/settings_keeper.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/scene_stack.hpp"
#include "sky/scenes/services.hpp"

namespace sky {

// The program in a window. It has no clock: the loop, or a test, says when to tick and draw.
class Arcade {
 public:
  explicit Arcade(const Launch& launch);

  void handle(const SDL_Event& event);
  void tick();
  void draw(float blend);
  // The same, but waits for sprites that are still baking.
  void draw_complete();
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
  // Nothing would change without a new event.
  [[nodiscard]] bool resting() const;
  void show_frame_rate(int frames_per_second) { frame_rate_ = frames_per_second; }

  [[nodiscard]] Services& services() { return services_; }
  [[nodiscard]] SceneStack& stack() { return stack_; }
  [[nodiscard]] Display& display() { return display_; }

 private:
  void prepare_first_scene(const Launch& launch, std::optional<SDL_Point> pixels);
  void open_first_scene(const Launch& launch);
  void rehearse(SDL_Point pixels);
  void open_replay(const std::string& path, std::function<void()> failed = {});
  void record(const std::string& path, const Replay& replay);
  void trace(std::string line);
  void report_profile_problems();
  void handle_window(const SDL_WindowEvent& event);
  void remember_window();
  void fit_to_window();
  void apply_settings();

  SettingsKeeper keeper_;
  Profile profile_;
  Display display_;
  InputMap input_;
  Audio audio_;
  Services services_;
  int exit_status_ = 0;
  std::vector<std::string> held_trace_;  // from a result line on, until its run is on disk
  SceneStack stack_;                     // after all that its scenes use as they leave
  bool keeps_window_place_;
  bool fullscreen_;
  bool tracing_scenes_ = false;
  bool minimised_ = false;
  std::optional<int> unfocused_ticks_;
  int frame_rate_ = 0;
  std::pair<int, int> day_and_revision_;  // of the profile, when the top scene last read it
};

}  // namespace sky
