#include "sky/platform/audio/audio_mixer.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <utility>

#include "sky/platform/audio/audio_catalog.hpp"

namespace sky {
namespace {

constexpr std::size_t frames_in_ms(std::size_t milliseconds) {
  return milliseconds * audio_rate_hz / 1000;
}

// The change in gain per frame that crosses the whole range in the given time.
constexpr float slope_over_ms(std::size_t milliseconds) {
  return 1.0F / static_cast<float>(frames_in_ms(milliseconds));
}

constexpr std::uint64_t one_sample = 65'536;
constexpr std::size_t repeat_gap_frames = frames_in_ms(30);  // closer copies only add loudness
constexpr std::size_t voice_fade_frames = frames_in_ms(8);
constexpr float music_fade_slope = slope_over_ms(100);
constexpr float limiter_attack_slope = slope_over_ms(4);
constexpr float limiter_release_slope = slope_over_ms(400);
constexpr float pan_width = 0.7F;  // a sound in one ear alone is unpleasant on headphones

float choose_semitones(const PitchVariants& variants, int step, std::size_t& next_variant) {
  const std::size_t count = variants.semitones.size();
  if (step >= 0) return variants.semitones[std::min(static_cast<std::size_t>(step), count - 1)];
  const std::size_t following = (next_variant + variants.cycle_stride) % count;
  return variants.semitones[std::exchange(next_variant, following)];
}

// Equal power, and 1 in the centre.
float right_gain_at(float pan) {
  const float position = std::isnan(pan) ? 0 : std::clamp(pan, -1.0F, 1.0F) * pan_width;
  return std::numbers::sqrt2_v<float> * std::sin((position + 1) * std::numbers::pi_v<float> / 4);
}

}  // namespace

AudioMixer::AudioMixer() : recordings_(sound_effects().size()) {}

void AudioMixer::load(std::size_t effect, std::vector<std::int16_t> mono_samples) {
  recordings_[effect].samples = std::move(mono_samples);
}

void AudioMixer::request(std::size_t effect, Cue cue) {
  const std::size_t made = requests_made_;
  const std::size_t room = sound_effects()[effect].vital ? requests_.size() : requests_.size() / 2;
  if (made - requests_taken_ >= room) return;
  requests_[made % requests_.size()] = {effect, cue};
  requests_made_ = made + 1;
}

void AudioMixer::set_gains(float music, float effects) {
  music_gain_ = music;
  effects_gain_ = effects;
}

void AudioMixer::mix(std::span<std::int16_t> stream) {
  for (const std::size_t made = requests_made_; requests_taken_ != made; ++requests_taken_) {
    begin(requests_[requests_taken_ % requests_.size()]);
  }
  while (!stream.empty()) {
    const std::size_t samples = std::min(stream.size(), 2 * audio_block_frames);
    mix_block(stream.first(samples));
    stream = stream.subspan(samples);
  }
}

void AudioMixer::begin(const Request& request) {
  const SoundEffect& effect = sound_effects()[request.effect];
  Recording& recording = recordings_[request.effect];
  if (recording.samples.empty() || frames_mixed_ < recording.repeatable_at_frame) return;
  Voice* voice = claim_voice(effect.vital);
  if (voice == nullptr) return;

  make_room_for_copy(request.effect);
  recording.repeatable_at_frame = frames_mixed_ + repeat_gap_frames;
  const float pitch = choose_semitones(effect.variants, request.cue.step, recording.next_variant);
  const auto speed = static_cast<std::uint64_t>(std::exp2(pitch / 12) * one_sample);
  *voice = {.effect = request.effect,
            .frames_left = (recording.samples.size() - 1) * one_sample / speed,
            .speed = speed,
            .gain = {right_gain_at(-request.cue.pan), right_gain_at(request.cue.pan)}};
}

void AudioMixer::make_room_for_copy(std::size_t effect) {
  Voice* oldest = nullptr;
  int copies = 0;
  for (Voice& voice : voices_) {
    if (voice.effect != effect || voice.frames_left <= voice_fade_frames) continue;
    ++copies;
    if (oldest == nullptr || voice.position > oldest->position) oldest = &voice;
  }
  if (oldest != nullptr && copies >= sound_effects()[effect].max_copies) {
    oldest->frames_left = voice_fade_frames;
  }
}

// An ordinary sound needs a free voice. A vital one takes whichever is nearest its end.
AudioMixer::Voice* AudioMixer::claim_voice(bool vital) {
  const auto choice = std::span(voices_).first(vital ? voices_.size() : ordinary_voices);
  Voice& voice = *std::ranges::min_element(choice, {}, &Voice::frames_left);
  return vital || voice.frames_left == 0 ? &voice : nullptr;
}

void AudioMixer::mix_block(std::span<std::int16_t> stream) {
  std::array<Frame, audio_block_frames> storage;
  const std::span block = std::span(storage).first(stream.size() / 2);
  const float wanted = music_hushed_ ? 0.0F : music_gain_.load();
  float gain = music_gain_now_;
  for (std::size_t i = 0; i < block.size(); ++i) {
    gain = std::clamp(wanted, gain - music_fade_slope, gain + music_fade_slope);
    block[i] = {static_cast<float>(stream[2 * i]) * gain,
                static_cast<float>(stream[2 * i + 1]) * gain};
  }
  music_gain_now_ = gain;
  for (Voice& voice : voices_) add_voice(voice, block);
  write_limited(block, stream);
  frames_mixed_ += block.size();
}

void AudioMixer::add_voice(Voice& voice, std::span<Frame> block) const {
  const std::vector<std::int16_t>& samples = recordings_[voice.effect].samples;
  const float gain = effects_gain_;
  for (Frame& frame : block.first(std::min(block.size(), voice.frames_left))) {
    const std::size_t index = voice.position / one_sample;
    const float between = static_cast<float>(voice.position % one_sample) / one_sample;
    const float before = samples[index];
    const float after = samples[index + 1];
    const float fade =
        static_cast<float>(std::min(voice.frames_left, voice_fade_frames)) / voice_fade_frames;
    const float sample = (before + (after - before) * between) * gain * fade;
    frame.left += sample * voice.gain.left;
    frame.right += sample * voice.gain.right;
    voice.position += voice.speed;
    --voice.frames_left;
  }
}

// Walks backwards so that the gain is already down when a peak arrives, then forwards so that it
// recovers slowly. Waves keep their shape, where clipping would flatten them.
void AudioMixer::write_limited(std::span<const Frame> block, std::span<std::int16_t> stream) {
  std::array<float, audio_block_frames> allowed;
  float ahead = 1;
  for (std::size_t i = block.size(); i-- > 0;) {
    const float peak = std::max({std::abs(block[i].left), std::abs(block[i].right), audio_ceiling});
    ahead = std::min(audio_ceiling / peak, ahead + limiter_attack_slope);
    allowed[i] = ahead;
  }
  float gain = limiter_gain_;
  for (std::size_t i = 0; i < block.size(); ++i) {
    gain = std::min(allowed[i], gain + limiter_release_slope);
    stream[2 * i] = static_cast<std::int16_t>(block[i].left * gain);
    stream[2 * i + 1] = static_cast<std::int16_t>(block[i].right * gain);
  }
  limiter_gain_ = gain;
}

}  // namespace sky
