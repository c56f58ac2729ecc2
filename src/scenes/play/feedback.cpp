#include "sky/scenes/play/feedback.hpp"

#include "sky/platform/input/input_map.hpp"

namespace sky {

void Feedback::sound(std::string_view name, float pan, int step) const {
  if (services != nullptr) services->audio.play(name, {pan, step});
}

void Feedback::rumble(float strength, int ms) const {
  if (rumbles) services->input.rumble(strength, ms);
}

void Feedback::tick_shown(const Run& run, std::string_view music) const {
  if (services == nullptr) return;
  services->audio.play_music(music);
  if (services->trace_tick) services->trace_tick(run);
}

}  // namespace sky
