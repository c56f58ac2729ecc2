#include "sky/platform/audio/audio_catalog.hpp"

#include <SDL.h>
#include <SDL_mixer.h>
#include <gtest/gtest.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <vector>

#include "sky/platform/assets.hpp"
#include "sky/platform/audio/audio_mixer.hpp"

namespace sky {
namespace {

constexpr std::array track_names{"menu", "classic", "coast", "city",   "belt",
                                 "yard", "sun",     "boss",  "ending", "flappy"};

// Decodes the shipped files as the game does.
class AudioFiles : public ::testing::Test {
 protected:
  using Stereo = std::vector<std::int16_t>;

  void SetUp() override {
    SDL_setenv("SDL_AUDIODRIVER", "dummy", 1);
    ASSERT_EQ(Mix_OpenAudioDevice(audio_rate_hz, AUDIO_S16SYS, 2, 512, nullptr, 0), 0);
  }

  void TearDown() override {
    Mix_CloseAudio();
    Mix_Quit();
    SDL_QuitSubSystem(SDL_INIT_AUDIO);
  }

  static Stereo decode(std::string_view file) {
    Mix_Chunk* chunk =
        Mix_LoadWAV_RW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), SDL_TRUE);
    if (chunk == nullptr) return {};
    const auto* samples = reinterpret_cast<const std::int16_t*>(chunk->abuf);
    const std::size_t count = chunk->alen / sizeof(std::int16_t);
    Stereo sound(samples, samples + count);
    Mix_FreeChunk(chunk);
    return sound;
  }

  static double seconds_of(const Stereo& sound) {
    return static_cast<double>(sound.size()) / 2 / audio_rate_hz;
  }

  static int peak(const Stereo& sound) {
    const auto [lowest, highest] = std::ranges::minmax(sound);
    return std::max<int>(-lowest, highest);
  }

  static double rms_decibels(const Stereo& sound) {
    double energy = 0;
    for (const double sample : sound) energy += sample * sample;
    return 10 * std::log10(energy / static_cast<double>(sound.size()) / (32'768.0 * 32'768.0));
  }
};

TEST(AudioCatalog, NamesExactlyTheFilesThatShip) {
  EXPECT_EQ(assets_starting_with("audio/effects/").size(), sound_effects().size());
  EXPECT_EQ(assets_starting_with("audio/music/").size(), track_names.size());
  for (const std::string_view name : {"", "men", "menu.ogg", "menu-move"}) {
    EXPECT_TRUE(find_music_file(name).empty()) << name;
  }
  for (const std::string_view name : {"", "shot", "zzz"}) {
    EXPECT_FALSE(find_sound_effect(name)) << name;
  }
}

TEST(AudioCatalog, StaysWithinItsShareOfTheDownload) {
  std::size_t bytes = 0;
  for (const Asset& asset : assets_starting_with("audio/")) bytes += asset.content.size();
  EXPECT_LT(bytes, 4'500'000U);
}

TEST_F(AudioFiles, EffectsAreAudibleUnclippedAndSmallInMemory) {
  double seconds = 0;
  for (const SoundEffect& effect : sound_effects()) {
    const Stereo sound = decode(find_effect_file(effect.name));
    ASSERT_FALSE(sound.empty()) << effect.name;
    EXPECT_GT(peak(sound), 1'500) << effect.name;
    EXPECT_LT(peak(sound), audio_ceiling) << effect.name;
    seconds += seconds_of(sound);
  }
  EXPECT_LT(seconds * audio_rate_hz * sizeof(std::int16_t), 2 << 20);
}

TEST_F(AudioFiles, TracksAreLongEvenlyLoudUnclippedAndJoinUp) {
  for (const char* name : track_names) {
    SCOPED_TRACE(name);
    const Stereo sound = decode(find_music_file(name));
    ASSERT_GE(seconds_of(sound), 45);
    EXPECT_NEAR(rms_decibels(sound), -19.3, 1);
    EXPECT_LT(peak(sound), audio_ceiling);
    // A click is a jump at the seam beyond any that the music makes on either side of it.
    constexpr std::size_t nearby = 2 * audio_rate_hz / 200;
    Stereo seam(sound.end() - nearby, sound.end());
    seam.insert(seam.end(), sound.begin(), sound.begin() + nearby);
    int across = 0;
    int beside = 0;
    for (std::size_t i = 2; i < seam.size(); ++i) {
      int& largest = i / 2 == nearby / 2 ? across : beside;
      largest = std::max(largest, std::abs(seam[i] - seam[i - 2]));
    }
    EXPECT_LE(across, beside);
  }
}

}  // namespace
}  // namespace sky
