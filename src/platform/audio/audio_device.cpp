#include "sky/platform/audio/audio_device.hpp"

#include <SDL.h>
#include <SDL_mixer.h>

#include <chrono>
#include <memory>
#include <vector>

#include "sky/platform/audio/audio_catalog.hpp"
#include "sky/platform/handles.hpp"

namespace sky {
namespace {

constexpr float ducked_music_gain = 0.3F;
constexpr int track_change_ms = 130;  // the mixer's fade, and a block or two
constexpr int reopen_delay_ms = 300;  // or a device that fails once opened would spin the thread

// Squared, so that equal steps of the slider sound roughly equal.
float gain_of_percent(int percent) { return static_cast<float>(percent * percent) / 10'000; }

SDL_RWops* audio_file_reader(std::string_view file) {
  return SDL_RWFromConstMem(file.data(), static_cast<int>(file.size()));
}

// SDL_mixer decodes to the device's stereo; half of that is the mono recording.
std::vector<std::int16_t> decode_mono(std::string_view file) {
  const Owned<Mix_Chunk, Mix_FreeChunk> chunk(Mix_LoadWAV_RW(audio_file_reader(file), SDL_TRUE));
  if (!chunk) return {};
  const auto* stereo = reinterpret_cast<const std::int16_t*>(chunk->abuf);
  std::vector<std::int16_t> mono(chunk->alen / (2 * sizeof(std::int16_t)));
  for (std::size_t i = 0; i < mono.size(); ++i) mono[i] = stereo[2 * i];
  return mono;
}

void finish_mix(void* mixer, Uint8* stream, int bytes) {
  const std::size_t samples = static_cast<std::size_t>(bytes) / sizeof(std::int16_t);
  static_cast<AudioMixer*>(mixer)->mix({reinterpret_cast<std::int16_t*>(stream), samples});
}

}  // namespace

// An open device, and the music streaming to it.
class AudioDevice::Output {
 public:
  static std::unique_ptr<Output> open(AudioMixer& mixer) {
    constexpr int no_format_changes = 0;
    if (Mix_OpenAudioDevice(audio_rate_hz, AUDIO_S16SYS, 2, audio_block_frames, nullptr,
                            no_format_changes) != 0) {
      return nullptr;
    }
    return std::make_unique<Output>(mixer);
  }

  explicit Output(AudioMixer& mixer) { Mix_SetPostMix(finish_mix, &mixer); }
  Output(const Output&) = delete;
  Output& operator=(const Output&) = delete;

  ~Output() {
    music_.reset();
    Mix_SetPostMix(nullptr, nullptr);
    Mix_CloseAudio();
  }

  [[nodiscard]] std::string_view music_file() const { return music_file_; }

  void loop(std::string_view file) {
    music_file_ = file;
    music_.reset();
    if (file.empty()) return;
    music_.reset(Mix_LoadMUSType_RW(audio_file_reader(file), MUS_OGG, SDL_TRUE));
    if (music_) Mix_PlayMusic(music_.get(), -1);
  }

 private:
  std::string_view music_file_;
  Owned<Mix_Music, Mix_FreeMusic> music_;
};

AudioDevice::AudioDevice(const AudioChoices& choices) {
  choose(choices);
  thread_ = std::thread([this] {
    serve();
    Mix_Quit();
    // Opening a device starts the subsystem, even if it then fails.
    if (SDL_WasInit(SDL_INIT_AUDIO) != 0) SDL_QuitSubSystem(SDL_INIT_AUDIO);
    SDL_TLSCleanup();  // SDL frees its error message only on threads that it started
  });
}

AudioDevice::~AudioDevice() {
  raise_flag(&Orders::quit);
  thread_.join();
}

void AudioDevice::choose(const AudioChoices& choices) {
  const float ducking = choices.ducked ? ducked_music_gain : 1;
  mixer_.set_gains(gain_of_percent(choices.music_percent) * ducking,
                   gain_of_percent(choices.effects_percent));

  // Music that cannot be heard is not worth decoding.
  const std::string_view file = choices.music_percent > 0 ? choices.music_file : std::string_view();
  const std::lock_guard lock(mutex_);
  if (file.data() == orders_.music_file.data()) return;
  orders_.music_file = file;
  has_new_orders_ = true;
  orders_changed_.notify_one();
}

void AudioDevice::play(std::size_t effect, Cue cue) {
  if (audible_) mixer_.request(effect, cue);
}

void AudioDevice::note_added() { raise_flag(&Orders::try_opening); }
void AudioDevice::note_lost() { raise_flag(&Orders::lost); }

void AudioDevice::raise_flag(bool Orders::* flag) {
  const std::lock_guard lock(mutex_);
  orders_.*flag = true;
  has_new_orders_ = true;
  orders_changed_.notify_one();
}

AudioDevice::Orders AudioDevice::await_orders() {
  std::unique_lock lock(mutex_);
  orders_changed_.wait(lock, [this] { return has_new_orders_; });
  const Orders taken = orders_;
  has_new_orders_ = orders_.try_opening = orders_.lost = false;
  return taken;
}

void AudioDevice::rest_unless_quitting(int milliseconds) {
  std::unique_lock lock(mutex_);
  orders_changed_.wait_for(lock, std::chrono::milliseconds(milliseconds),
                           [this] { return orders_.quit; });
}

void AudioDevice::serve() {
  std::unique_ptr<Output> output;
  for (Orders orders = await_orders(); !orders.quit; orders = await_orders()) {
    if (orders.lost) {
      audible_ = false;
      output.reset();
      rest_unless_quitting(reopen_delay_ms);
      raise_flag(&Orders::try_opening);
      continue;
    }
    if (!output && orders.try_opening) output = Output::open(mixer_);
    if (!output) continue;
    decode_effects();
    audible_ = true;
    change_music(*output, orders.music_file);
  }
}

void AudioDevice::decode_effects() {
  if (effects_decoded_) return;
  const std::span<const SoundEffect> effects = sound_effects();
  for (std::size_t i = 0; i < effects.size(); ++i) {
    mixer_.load(i, decode_mono(find_effect_file(effects[i].name)));
  }
  effects_decoded_ = true;
}

void AudioDevice::change_music(Output& output, std::string_view file) {
  if (file.data() == output.music_file().data()) return;
  if (!output.music_file().empty()) {
    mixer_.hush_music(true);
    rest_unless_quitting(track_change_ms);
  }
  output.loop(file);
  mixer_.hush_music(false);
}

}  // namespace sky
