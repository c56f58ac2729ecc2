#include "sky/platform/audio/audio_catalog.hpp"

#include <algorithm>
#include <array>

#include "sky/platform/assets.hpp"

namespace sky {
namespace {

constexpr std::array unison_semitones{0.0F};
constexpr std::array shimmer_semitones{-0.2F, 0.0F, 0.2F};
constexpr std::array wobble_semitones{-1.4F, -0.7F, 0.0F, 0.7F, 1.4F};
constexpr std::array chord_semitones{0.0F, 4.0F, 7.0F, 12.0F};
constexpr std::array scale_semitones{0.0F, 2.0F, 4.0F, 5.0F, 7.0F, 9.0F, 11.0F, 12.0F};

constexpr PitchVariants one_pitch{unison_semitones};
constexpr PitchVariants shimmer_pitches{shimmer_semitones};   // for notes, which must stay in tune
constexpr PitchVariants wobble_pitches{wobble_semitones, 2};  // skips, so as not to sound a ramp
constexpr PitchVariants chord_pitches{chord_semitones};
constexpr PitchVariants scale_pitches{scale_semitones};

constexpr bool vital_sound = true;

constexpr auto effect_table = std::to_array<SoundEffect>({
    {"achievement", one_pitch, 1, vital_sound},
    {"best-passed", one_pitch, 1, vital_sound},
    {"bomb", one_pitch, 1, vital_sound},
    {"chain", scale_pitches, 2},
    {"countdown", one_pitch, 1, vital_sound},
    {"crash", wobble_pitches, 2, vital_sound},
    {"deflect", wobble_pitches, 2},
    {"dive", wobble_pitches, 2},
    {"enemy-shot", wobble_pitches, 2},
    {"explode-boss", one_pitch, 1, vital_sound},
    {"explode-large", wobble_pitches, 3},
    {"explode-small", wobble_pitches, 4},
    {"fall", one_pitch, 2},
    {"flap", wobble_pitches, 4},
    {"game-over", one_pitch, 1, vital_sound},
    {"go", one_pitch, 1, vital_sound},
    {"graze", wobble_pitches, 2},
    {"hit", wobble_pitches, 2},
    {"join", chord_pitches, 2},
    {"laser-beam", one_pitch, 2},
    {"laser-charge", one_pitch, 2, vital_sound},
    {"life-up", one_pitch, 1, vital_sound},
    {"match-win", one_pitch, 1, vital_sound},
    {"medal", chord_pitches, 1, vital_sound},
    {"menu-back", one_pitch, 1},
    {"menu-deny", one_pitch, 1},
    {"menu-move", shimmer_pitches, 2},
    {"menu-select", one_pitch, 1},
    {"part-break", wobble_pitches, 2},
    {"pause", one_pitch, 1, vital_sound},
    {"pickup", shimmer_pitches, 2},
    {"player-hit", one_pitch, 2, vital_sound},
    {"point", shimmer_pitches, 2},
    {"power-up", one_pitch, 1, vital_sound},
    {"record", one_pitch, 1, vital_sound},
    {"rewind", one_pitch, 1},
    {"round-win", one_pitch, 1, vital_sound},
    {"shield-down", one_pitch, 1, vital_sound},
    {"shield-up", one_pitch, 1, vital_sound},
    {"shot-gun", wobble_pitches, 2},
    {"shot-laser", wobble_pitches, 2},
    {"shot-missile", wobble_pitches, 2},
    {"stage-clear", one_pitch, 1, vital_sound},
    {"stage-start", one_pitch, 1, vital_sound},
    {"streak", scale_pitches, 2},
    {"tally", scale_pitches, 2},
    {"warning", one_pitch, 1, vital_sound},
});
static_assert(std::ranges::is_sorted(effect_table, {}, &SoundEffect::name));

std::string_view find_ogg(std::string_view folder, std::string_view name) {
  for (const Asset& asset : assets_starting_with(folder)) {
    const std::string_view file = asset.path.substr(folder.size());
    if (file.starts_with(name) && file.substr(name.size()) == ".ogg") return asset.content;
  }
  return {};
}

}  // namespace

std::span<const SoundEffect> sound_effects() { return effect_table; }

std::optional<std::size_t> find_sound_effect(std::string_view name) {
  const auto found = std::ranges::lower_bound(effect_table, name, {}, &SoundEffect::name);
  if (found == effect_table.end() || found->name != name) return std::nullopt;
  return static_cast<std::size_t>(found - effect_table.begin());
}

std::string_view find_effect_file(std::string_view name) {
  return find_ogg("audio/effects/", name);
}
std::string_view find_music_file(std::string_view name) { return find_ogg("audio/music/", name); }

}  // namespace sky
