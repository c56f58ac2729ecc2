#pragma once

#include <cstddef>
#include <optional>
#include <span>
#include <string_view>

namespace sky {

// The pitches that one recording is played at.
struct PitchVariants {
  std::span<const float> semitones;  // rising
  std::size_t cycle_stride = 1;
};

struct SoundEffect {
  std::string_view name;
  PitchVariants variants;
  int max_copies = 1;  // one more fades out the oldest
  bool vital = false;  // heard however busy the mix is
};

// Sorted by name. Elsewhere an effect is known by its index here.
[[nodiscard]] std::span<const SoundEffect> sound_effects();
[[nodiscard]] std::optional<std::size_t> find_sound_effect(std::string_view name);

// The bytes of the embedded OGG, or nothing if there is none of that name.
[[nodiscard]] std::string_view find_effect_file(std::string_view name);
[[nodiscard]] std::string_view find_music_file(std::string_view name);

}  // namespace sky
