#pragma once

#include <cstdint>

#include "sky/run/replay.hpp"

// Tells today's rules from those of earlier releases, and both from edited ones.
namespace sky {

// Of the part of `rules` that the setup's mode reads. Rules that play the same have one version,
// whatever their comments, sprites, music and titles. Throws FileError.
[[nodiscard]] std::uint64_t rules_version(const RunSetup& setup, const RulesData& rules);
[[nodiscard]] bool was_released(std::uint64_t version);

enum class Source : std::uint8_t {
  file,     // its marks are only its own word
  profile,  // this game set its marks, against the rules that it had then
};

// Adds the marks that its setup and rules imply. If those play as the `shipped` ones do, it is
// given these instead, so that it has today's sprites and music.
void derive_marks(Replay& replay, const RulesData& shipped, Source source);

}  // namespace sky
