#pragma once

#include <atomic>
#include <condition_variable>
#include <cstddef>
#include <mutex>
#include <string_view>
#include <thread>

#include "sky/platform/audio/audio.hpp"
#include "sky/platform/audio/audio_mixer.hpp"

namespace sky {

// Keeps the default output open and playing the chosen music. Every SDL_mixer call can wait on
// the hardware, so all are made by a thread that otherwise sleeps.
class AudioDevice {
 public:
  explicit AudioDevice(const AudioChoices& choices);
  ~AudioDevice();
  AudioDevice(const AudioDevice&) = delete;
  AudioDevice& operator=(const AudioDevice&) = delete;

  void choose(const AudioChoices& choices);
  void play(std::size_t effect, Cue cue);
  void note_added();
  void note_lost();

 private:
  class Output;

  struct Orders {
    std::string_view music_file;
    bool try_opening = true;
    bool lost = false;
    bool quit = false;
  };

  void raise_flag(bool Orders::* flag);
  [[nodiscard]] Orders await_orders();
  void rest_unless_quitting(int milliseconds);
  void serve();
  void decode_effects();
  void change_music(Output& output, std::string_view file);

  AudioMixer mixer_;
  std::atomic<bool> audible_ = false;
  bool effects_decoded_ = false;

  std::mutex mutex_;  // guards the two members below; never held during an SDL call
  Orders orders_;
  bool has_new_orders_ = true;
  std::condition_variable orders_changed_;
  std::thread thread_;
};

}  // namespace sky
