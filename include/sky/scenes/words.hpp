#pragma once

#include "sky/core/replay.hpp"
#include "sky/ui/strings.hpp"

// Ways of naming a run that several screens share.
namespace sky {

// "first · second", or the first alone if there is no second.
[[nodiscard]] Phrase dotted(std::string_view first, std::string_view second);
// "Campaign · Hard · 2 players", leaving out what the mode offers no choice of.
[[nodiscard]] Phrase setup_words(const Strings& strings, const RunSetup& setup);
// "Practice", "Daily challenge" and the like; empty for an ordinary run.
[[nodiscard]] std::string_view status_words(const Strings& strings, const RunMarks& marks);
// Both: "Endless · Normal · Daily challenge".
[[nodiscard]] Phrase run_words(const Strings& strings, const RunSetup& setup,
                               const RunMarks& marks);
// A name never has to be typed, so an empty one has a stand-in.
[[nodiscard]] std::string_view name_words(const Strings& strings, std::string_view name);
// Whose it is, too: "Mei · Endless · Normal · Practice".
[[nodiscard]] Phrase replay_words(const Strings& strings, const Replay& replay);
// "300 ahead of the ghost", for a lead that may be negative.
[[nodiscard]] Phrase lead_words(const Strings& strings, int lead);

}  // namespace sky
