#pragma once

#include <array>
#include <atomic>
#include <cstddef>
#include <cstdint>
#include <span>
#include <vector>

#include "sky/platform/audio/audio.hpp"

namespace sky {

inline constexpr int audio_rate_hz = 32'000;  // as rendered, so that nothing is resampled
inline constexpr std::size_t audio_block_frames = 512;
inline constexpr float audio_ceiling = 29'000;  // 1 dB below the largest 16-bit sample

// Lays effects over the music and limits the sum. SDL_mixer's own channels would clip it, allocate
// to pan, and need a stereo copy of each effect for each pitch.
//
// One thread may request effects and any may set gains while another mixes; none waits.
class AudioMixer {
 public:
  AudioMixer();

  // Must happen before the effect is first requested.
  void load(std::size_t effect, std::vector<std::int16_t> mono_samples);
  void request(std::size_t effect, Cue cue);
  void set_gains(float music, float effects);
  // Silences the music whatever its gain, between tracks.
  void hush_music(bool hushed) { music_hushed_ = hushed; }

  // Takes interleaved stereo music and leaves the finished mix in its place.
  void mix(std::span<std::int16_t> stream);

 private:
  struct Frame {
    float left = 0;
    float right = 0;
  };

  struct Request {
    std::size_t effect = 0;
    Cue cue;
  };

  struct Recording {
    std::vector<std::int16_t> samples;
    std::size_t next_variant = 0;
    std::uint64_t repeatable_at_frame = 0;
  };

  struct Voice {
    std::size_t effect = 0;
    std::size_t frames_left = 0;
    std::uint64_t position = 0;  // in 65,536ths of a sample, as is the speed
    std::uint64_t speed = 0;
    Frame gain;
  };

  static constexpr std::size_t ordinary_voices = 24;
  static constexpr std::size_t reserved_voices = 8;

  void begin(const Request& request);
  void make_room_for_copy(std::size_t effect);
  [[nodiscard]] Voice* claim_voice(bool vital);
  void mix_block(std::span<std::int16_t> stream);
  void add_voice(Voice& voice, std::span<Frame> block) const;
  void write_limited(std::span<const Frame> block, std::span<std::int16_t> stream);

  std::array<Request, 256> requests_;  // a ring
  std::atomic<std::size_t> requests_made_ = 0;
  std::atomic<std::size_t> requests_taken_ = 0;
  std::atomic<float> music_gain_ = 1;
  std::atomic<float> effects_gain_ = 1;
  std::atomic<bool> music_hushed_ = false;

  std::vector<Recording> recordings_;
  std::array<Voice, ordinary_voices + reserved_voices> voices_;
  std::uint64_t frames_mixed_ = 0;
  float music_gain_now_ = 0;
  float limiter_gain_ = 1;
};

}  // namespace sky
