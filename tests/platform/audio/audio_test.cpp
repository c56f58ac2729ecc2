#include "sky/platform/audio/audio.hpp"

#include <SDL.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <filesystem>
#include <fstream>
#include <vector>

#include "sky/platform/audio/audio_catalog.hpp"
#include "sky/platform/audio/audio_mixer.hpp"
#include "support/scratch_folder.hpp"

namespace sky {
namespace {

using Recorded = std::vector<std::int16_t>;

int peak_of(const Recorded& sound, std::size_t first = 0, std::size_t stride = 1) {
  int peak = 0;
  for (std::size_t i = first; i < sound.size(); i += stride) {
    peak = std::max(peak, std::abs(sound[i]));
  }
  return peak;
}

// Listens through SDL's disk driver, which writes the mix to a file. Without the file's folder the
// device cannot be opened.
class AudioOnDisk : public ::testing::Test {
 protected:
  static constexpr int patience_ms = 30'000;  // only a failing test waits this long

  void SetUp() override {
    SDL_setenv("SDL_AUDIODRIVER", "disk", 1);
    SDL_setenv("SDL_DISKAUDIOFILE", to_utf8(file_).c_str(), 1);
    SDL_setenv("SDL_DISKAUDIODELAY", "1", 1);
    ASSERT_EQ(SDL_InitSubSystem(SDL_INIT_EVENTS), 0);
  }

  void TearDown() override {
    audio_.reset();
    EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
    SDL_QuitSubSystem(SDL_INIT_EVENTS);
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
  }

  Audio& audio() { return *audio_; }
  [[nodiscard]] bool device_was_opened() const { return std::filesystem::exists(file_); }
  void unplug() { std::filesystem::remove_all(folder_); }
  void plug_in() { std::filesystem::create_directory(folder_); }

  void report(SDL_EventType type, Uint32 device, bool microphone = false) {
    SDL_Event event{};
    event.adevice = {.type = type, .which = device, .iscapture = microphone};
    audio().handle(event);
  }

  // The next blocks that the device plays, or nothing if it plays none.
  Recorded listen(std::size_t blocks) {
    Recorded sound(blocks * audio_block_frames * 2);
    const std::size_t bytes = sound.size() * sizeof(std::int16_t);
    const std::uintmax_t start = bytes_written();
    for (int waited_ms = 0; bytes_written() < start + bytes; ++waited_ms) {
      if (waited_ms == patience_ms) return {};
      SDL_Delay(1);
    }
    std::ifstream input(file_, std::ios::binary);
    input.seekg(static_cast<std::streamoff>(start));
    input.read(reinterpret_cast<char*>(sound.data()), static_cast<std::streamsize>(bytes));
    return sound;
  }

  template <class Condition>
  bool comes_true(Condition condition) {
    const Uint64 deadline_ms = SDL_GetTicks64() + patience_ms;
    while (SDL_GetTicks64() < deadline_ms) {
      if (condition()) return true;
    }
    return false;
  }

  bool becomes_audible() {
    return comes_true([this] { return peak_of(listen(8)) > 1'000; });
  }

  bool falls_silent() {
    return comes_true([this] {
      const Recorded sound = listen(60);
      return !sound.empty() && peak_of(sound) == 0;
    });
  }

  void start_with_music(std::string_view name) {
    audio().play_music(name);
    audio().start();
    ASSERT_TRUE(becomes_audible());
  }

 private:
  [[nodiscard]] std::uintmax_t bytes_written() const {
    std::error_code missing;
    const std::uintmax_t size = std::filesystem::file_size(file_, missing);
    return missing ? 0 : size;
  }

  testing::ScratchFolder scratch_;
  std::filesystem::path folder_ = to_path(scratch_.path());
  std::filesystem::path file_ = folder_ / "mix.raw";
  std::unique_ptr<Audio> audio_ = std::make_unique<Audio>();
};

TEST_F(AudioOnDisk, TouchesNothingUntilStarted) {
  audio().play_music("menu");
  audio().play("bomb");
  audio().duck(true);
  report(SDL_AUDIODEVICEADDED, 0);
  EXPECT_EQ(SDL_WasInit(SDL_INIT_AUDIO), 0U);
  EXPECT_FALSE(device_was_opened());
}

TEST_F(AudioOnDisk, PlaysMusicChosenBeforeTheStartUntilItIsStopped) {
  start_with_music("menu");
  audio().play_music("");
  EXPECT_TRUE(falls_silent());
  audio().play_music("boss");
  EXPECT_TRUE(becomes_audible());
}

TEST_F(AudioOnDisk, ChoosingTheSameTrackAgainDoesNotInterruptIt) {
  start_with_music("boss");
  for (int i = 0; i < 30; ++i) {
    audio().play_music("boss");
    EXPECT_GT(peak_of(listen(8)), 1'000);
  }
}

TEST_F(AudioOnDisk, MuteSilencesMusicAndEffects) {
  start_with_music("menu");
  audio().set_volumes(0, 0);
  ASSERT_TRUE(falls_silent());
  audio().play("bomb");
  EXPECT_EQ(peak_of(listen(20)), 0);
  audio().set_volumes(100, 0);
  EXPECT_TRUE(becomes_audible());
}

TEST_F(AudioOnDisk, DuckingLowersTheMusicAndGivesItBack) {
  start_with_music("boss");
  audio().duck(true);
  listen(20);
  const int ducked = peak_of(listen(100));
  audio().duck(false);
  listen(20);
  EXPECT_GT(ducked, 1'000);
  EXPECT_GT(peak_of(listen(100)), 2 * ducked);
}

TEST_F(AudioOnDisk, AnEffectIsHeardOnItsSide) {
  audio().start();
  Recorded sound;
  ASSERT_TRUE(comes_true([&] {
    audio().play("bomb", {.pan = -1});
    sound = listen(8);
    return peak_of(sound) > 1'000;
  }));
  EXPECT_GT(peak_of(sound, 0, 2), 3 * peak_of(sound, 1, 2));
}

TEST_F(AudioOnDisk, ABombOnAFullScreenAtFullVolumeDoesNotClip) {
  start_with_music("boss");
  int peak = 0;
  for (int burst = 0; burst < 40; ++burst) {
    for (const SoundEffect& effect : sound_effects()) audio().play(effect.name, {.pan = 1});
    for (int enemy = 0; enemy < 200; ++enemy) audio().play("explode-small", {.pan = 1});
    peak = std::max(peak, peak_of(listen(8)));
  }
  EXPECT_LE(peak, audio_ceiling);
  EXPECT_GT(peak, audio_ceiling - 100) << "the limiter was never needed, so this proves nothing";
}

TEST_F(AudioOnDisk, MusicChosenWithNoDeviceStartsWhenOneArrives) {
  unplug();
  audio().start();
  audio().play_music("menu");
  audio().play("bomb");
  SDL_Delay(100);
  plug_in();
  report(SDL_AUDIODEVICEADDED, 0);
  EXPECT_TRUE(becomes_audible());
}

TEST_F(AudioOnDisk, MovesToAnotherDeviceWhenItsOwnVanishes) {
  start_with_music("menu");
  unplug();
  plug_in();
  report(SDL_AUDIODEVICEREMOVED, 2);
  audio().play("bomb");
  EXPECT_TRUE(becomes_audible());
  audio().play_music("");
  EXPECT_TRUE(falls_silent());
}

TEST_F(AudioOnDisk, OtherDevicesComingAndGoingDoNotDisturbIt) {
  start_with_music("menu");
  unplug();  // the open file lives on, and reopening would make a new one
  plug_in();
  report(SDL_AUDIODEVICEADDED, 1);
  report(SDL_AUDIODEVICEREMOVED, 0);
  report(SDL_AUDIODEVICEREMOVED, 3, true);
  SDL_Delay(450);
  EXPECT_FALSE(device_was_opened());
}

}  // namespace
}  // namespace sky
