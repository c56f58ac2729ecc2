#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "sky/modes/game.hpp"

namespace sky {

// Each of these is grouped by game, in the order of the menu.
[[nodiscard]] std::span<const Game* const> all_games();
[[nodiscard]] std::span<const Mode> all_modes();
[[nodiscard]] std::span<const Achievement> all_achievements();

[[nodiscard]] const Mode* find_mode(std::string_view id);
// Of a mode that exists.
[[nodiscard]] const Game& game_of(std::string_view mode);
// How many places a run of this mode may start at. Throws FileError.
[[nodiscard]] int count_checkpoints(const RunSetup& setup, const RulesData& rules);
// Why `setup` cannot be played, as one line, if it cannot. Without `rules`, they are left to refuse
// for themselves a checkpoint that they lack.
[[nodiscard]] std::optional<std::string> fault_in(const RunSetup& setup,
                                                  const RulesData* rules = nullptr);
// The empty record of a new run, holding the part of `rules` that its mode reads.
[[nodiscard]] Replay blank_replay(const RunSetup& setup, const RulesData& rules);
// At tick 0. Its setup must have no fault. Throws FileError if its rules have one.
std::unique_ptr<Run> open_run(Replay replay);

}  // namespace sky
