#pragma once

#include <memory>
#include <string_view>

union SDL_Event;

namespace sky {

class AudioDevice;

struct Cue {
  float pan = 0;  // -1 is the left edge, 1 the right
  int step = -1;  // the nth rising variant, clamped; -1 cycles through the variants
};

// What the player should be hearing, whether or not there is a device to hear it on.
struct AudioChoices {
  int music_percent = 100;
  int effects_percent = 100;
  bool ducked = false;
  std::string_view music_file;  // the bytes of an embedded OGG; empty for no music
};

// The game's sound. No call waits for the device, and without one every call is harmless. Use it
// from one thread, and destroy it before SDL_Quit. docs/audio.md lists the names.
class Audio {
 public:
  Audio();
  ~Audio();
  Audio(const Audio&) = delete;
  Audio& operator=(const Audio&) = delete;

  // Opens the device in the background. Call it after the first frame.
  void start();
  // Follows devices as they come and go.
  void handle(const SDL_Event& event);

  void set_volumes(int music_percent, int effects_percent);
  void play(std::string_view name, Cue cue = {});
  // Loops a track until another is chosen. An empty name stops the music.
  void play_music(std::string_view name);
  // Lowers the music, for pause.
  void duck(bool ducked);

 private:
  AudioChoices choices_;
  std::unique_ptr<AudioDevice> device_;
};

}  // namespace sky
