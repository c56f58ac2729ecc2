#include "sky/platform/audio/audio_mixer.hpp"

#include <gtest/gtest.h>
#include <rapidcheck/gtest.h>

#include <algorithm>
#include <cmath>
#include <limits>
#include <numbers>

#include "sky/platform/audio/audio_catalog.hpp"

namespace sky {
namespace {

using Samples = std::vector<std::int16_t>;

std::size_t effect_named(std::string_view name) {
  const auto effect = find_sound_effect(name);
  if (!effect) ADD_FAILURE() << "no effect is called " << name;
  return effect.value_or(0);
}

// A second at one level, so that the output is the sum of the gains of the voices.
Samples level_recording(std::int16_t level) { return Samples(audio_rate_hz, level); }

Samples tone_recording(double hertz, double amplitude) {
  Samples samples(audio_rate_hz);
  for (std::size_t i = 0; i < samples.size(); ++i) {
    const double turns = hertz * static_cast<double>(i) / audio_rate_hz;
    samples[i] = static_cast<std::int16_t>(amplitude * std::sin(2 * std::numbers::pi * turns));
  }
  return samples;
}

Samples mix_blocks(AudioMixer& mixer, std::size_t blocks, std::int16_t music_level = 0) {
  Samples stream(blocks * audio_block_frames * 2, music_level);
  mixer.mix(stream);
  return stream;
}

double hertz_of_left(const Samples& stream) {
  int cycles = 0;
  for (std::size_t i = 2; i < stream.size(); i += 2) cycles += stream[i - 2] < 0 && stream[i] >= 0;
  return cycles * 2.0 * audio_rate_hz / static_cast<double>(stream.size());
}

double hertz_played(AudioMixer& mixer, std::string_view name, int step) {
  mixer.request(effect_named(name), {.step = step});
  const double hertz = hertz_of_left(mix_blocks(mixer, 25));
  mix_blocks(mixer, 50);
  return hertz;
}

TEST(AudioMixer, PansWithEqualPowerAndKeepsBothEars) {
  for (const float pan : {-9.0F, -1.0F, -0.3F, 0.3F, 1.0F}) {
    AudioMixer mixer;
    mixer.load(effect_named("hit"), level_recording(10'000));
    mixer.request(effect_named("hit"), {.pan = pan});
    const Samples out = mix_blocks(mixer, 1);
    EXPECT_EQ(out[0] > out[1], pan < 0);
    EXPECT_GT(std::min(out[0], out[1]), 3'000);
    EXPECT_NEAR(std::hypot(out[0], out[1]), 14'142, 3);
  }
}

TEST(AudioMixer, CentresAPanThatIsNotANumber) {
  AudioMixer mixer;
  mixer.load(effect_named("hit"), level_recording(10'000));
  mixer.request(effect_named("hit"), {.pan = std::numeric_limits<float>::quiet_NaN()});
  const Samples out = mix_blocks(mixer, 1);
  EXPECT_NEAR(out[0], 10'000, 1);
  EXPECT_EQ(out[0], out[1]);
}

TEST(AudioMixer, ChainsClimbAMajorScaleAndStayAtItsTop) {
  AudioMixer mixer;
  mixer.load(effect_named("chain"), tone_recording(440, 10'000));
  int step = 0;
  for (const double hertz : {440, 494, 554, 587, 659, 740, 831, 880, 880}) {
    EXPECT_NEAR(hertz_played(mixer, "chain", step++), hertz, 4);
  }
}

TEST(AudioMixer, ARepeatedShotChangesPitchEachTime) {
  AudioMixer mixer;
  mixer.load(effect_named("shot-gun"), tone_recording(1'000, 10'000));
  double previous = 0;
  for (int shot = 0; shot < 6; ++shot) {
    const double hertz = hertz_played(mixer, "shot-gun", -1);
    EXPECT_GT(std::abs(hertz - previous), 50);
    EXPECT_NEAR(hertz, 1'000, 90);
    previous = hertz;
  }
}

TEST(AudioMixer, ManyRequestsAtOnceSoundAsOne) {
  AudioMixer mixer;
  mixer.load(effect_named("explode-small"), level_recording(1'000));
  for (int i = 0; i < 50; ++i) mixer.request(effect_named("explode-small"), {});
  EXPECT_NEAR(mix_blocks(mixer, 1).back(), 1'000, 1);
}

TEST(AudioMixer, ACopyTooManyFadesTheOldestWithoutAClick) {
  AudioMixer mixer;
  mixer.load(effect_named("hit"), level_recording(1'000));
  for (int copy = 1; copy <= 6; ++copy) {
    mixer.request(effect_named("hit"), {});
    const Samples out = mix_blocks(mixer, 2);
    EXPECT_NEAR(out.back(), std::min(copy, 2) * 1'000, 1);
    EXPECT_NEAR(out.front(), std::min(copy, 3) * 1'000, 1);
    const auto jumps = [](int before, int after) { return std::abs(after - before) > 5; };
    EXPECT_EQ(std::ranges::adjacent_find(out, jumps), out.end());
  }
}

TEST(AudioMixer, AVitalSoundIsHeardWhenAnOrdinaryOneFindsNoRoom) {
  AudioMixer mixer;
  mixer.load(effect_named("player-hit"), level_recording(1'000));
  mixer.load(effect_named("tally"), level_recording(100));
  const auto flood = [&] {
    for (std::size_t i = 0; i < sound_effects().size(); ++i) {
      if (!sound_effects()[i].vital && i != effect_named("tally")) mixer.request(i, {});
    }
  };
  for (std::size_t i = 0; i < sound_effects().size(); ++i) {
    if (!sound_effects()[i].vital && i != effect_named("tally")) mixer.load(i, level_recording(0));
  }
  flood();
  mix_blocks(mixer, 2);
  flood();
  mixer.request(effect_named("tally"), {});
  for (int i = 0; i < 50; ++i) flood();  // the queue is full too
  mixer.request(effect_named("player-hit"), {});
  EXPECT_NEAR(mix_blocks(mixer, 1).back(), 1'000, 1);
}

TEST(AudioMixer, MusicGlidesToItsGainAndCanBeHushed) {
  AudioMixer mixer;
  EXPECT_EQ(mix_blocks(mixer, 8, 10'000).back(), 10'000);
  mixer.set_gains(0.25F, 1);
  const Samples lowered = mix_blocks(mixer, 8, 10'000);
  EXPECT_GT(lowered.front(), 9'990);
  EXPECT_EQ(lowered.back(), 2'500);
  mixer.hush_music(true);
  EXPECT_EQ(mix_blocks(mixer, 8, 10'000).back(), 0);
}

TEST(AudioMixer, AnOverloadIsTurnedDownAndNotFlattened) {
  AudioMixer mixer;
  for (const std::string_view name : {"bomb", "warning", "player-hit"}) {
    mixer.load(effect_named(name), tone_recording(200, 30'000));
    mixer.request(effect_named(name), {});
  }
  mix_blocks(mixer, 2);
  const Samples out = mix_blocks(mixer, 10);
  double energy = 0;
  for (const double sample : out) energy += sample * sample;
  const double crest = std::ranges::max(out) / std::sqrt(energy / static_cast<double>(out.size()));
  EXPECT_NEAR(crest, std::numbers::sqrt2, 0.03);  // a sine's; clipped, it would be 1.08
  EXPECT_NEAR(std::ranges::max(out), audio_ceiling, 10);
}

RC_GTEST_PROP(AudioMixer, NothingPassesTheCeilingOrWrapsRound, ()) {
  AudioMixer mixer;
  const auto loud = rc::gen::inRange<std::int16_t>(1, 32'767);
  for (std::size_t i = 0; i < sound_effects().size(); ++i) {
    mixer.load(i, Samples(*rc::gen::inRange<std::size_t>(0, 3'000), *loud));
  }
  for (int block = 0; block < 4; ++block) {
    const auto effects = rc::gen::inRange<std::size_t>(0, sound_effects().size());
    for (const std::size_t effect : *rc::gen::container<std::vector<std::size_t>>(effects)) {
      mixer.request(effect, {*rc::gen::arbitrary<float>(), *rc::gen::arbitrary<int>()});
    }
    const auto [lowest, highest] = std::ranges::minmax(mix_blocks(mixer, 1, *loud));
    RC_ASSERT(lowest >= 0);
    RC_ASSERT(static_cast<float>(highest) <= audio_ceiling);
  }
}

}  // namespace
}  // namespace sky
