#include "sky/platform/audio/audio.hpp"

#include <SDL_events.h>

#include <algorithm>

#include "sky/platform/audio/audio_catalog.hpp"
#include "sky/platform/audio/audio_device.hpp"

namespace sky {

Audio::Audio() = default;
Audio::~Audio() = default;

void Audio::start() {
  if (!device_) device_ = std::make_unique<AudioDevice>(choices_);
}

void Audio::handle(const SDL_Event& event) {
  const bool added = event.type == SDL_AUDIODEVICEADDED;
  const bool removed = event.type == SDL_AUDIODEVICEREMOVED;
  if (!device_ || !(added || removed) || event.adevice.iscapture != 0) return;
  if (added) device_->note_added();
  // SDL reports the removal of a device that we had not opened with the id 0.
  if (removed && event.adevice.which != 0) device_->note_lost();
}

void Audio::set_volumes(int music_percent, int effects_percent) {
  choices_.music_percent = std::clamp(music_percent, 0, 100);
  choices_.effects_percent = std::clamp(effects_percent, 0, 100);
  if (device_) device_->choose(choices_);
}

void Audio::play(std::string_view name, Cue cue) {
  if (!device_ || choices_.effects_percent == 0) return;
  if (const auto effect = find_sound_effect(name)) device_->play(*effect, cue);
}

void Audio::play_music(std::string_view name) {
  choices_.music_file = find_music_file(name);
  if (device_) device_->choose(choices_);
}

void Audio::duck(bool ducked) {
  choices_.ducked = ducked;
  if (device_) device_->choose(choices_);
}

}  // namespace sky
