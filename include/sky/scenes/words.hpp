#pragma once

#include "sky/run/replay.hpp"
#include "sky/ui/strings.hpp"

// Ways of naming a run that several screens share.
namespace sky {

constexpr std::string_view dot = " · ";

// "first · second", or either alone if the other is empty.
[[nodiscard]] Phrase dotted(std::string_view first, std::string_view second);
// "Campaign · Hard · 2 players", leaving out what the mode offers no choice of.
[[nodiscard]] Phrase setup_words(const Strings& strings, const RunSetup& setup);
// Every one of them: "Practice · 50% speed · Daily 2027-01-04". Empty for an ordinary run.
[[nodiscard]] Phrase marks_words(const Strings& strings, const RunMarks& marks);
// For a narrow line, where `details` give way to more than one mark.
[[nodiscard]] Phrase marks_after(std::string_view details, const Strings& strings,
                                 const RunMarks& marks);
// "Endless · Normal · Practice".
[[nodiscard]] Phrase run_words(const Strings& strings, const RunSetup& setup,
                               const RunMarks& marks);
// One short line, whatever a file holds. A name never has to be typed, so an empty one has a
// stand-in.
[[nodiscard]] Phrase name_words(const Strings& strings, std::string_view name);
// Whose it is, too: "Mei · Endless · Normal · Practice".
[[nodiscard]] Phrase replay_words(const Strings& strings, const Replay& replay);
// "300 ahead of the ghost", for a lead that may be negative.
[[nodiscard]] Phrase lead_words(const Strings& strings, int lead);

}  // namespace sky
