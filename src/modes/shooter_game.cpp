#include "sky/modes/game.hpp"
#include "sky/shooter/run.hpp"

namespace sky {
namespace {

// clang-format off
constexpr auto shooter_modes = std::to_array<Mode>({
    // id                game       difficulties  players checkpoints daily  rules_folder
    {"shooter-campaign", "shooter", easy_to_hard, 2,      true,       false, "shooter/"},
    {"shooter-endless",  "shooter", easy_to_hard, 2,      false,      true,  "shooter/"},
    {"shooter-classic",  "shooter", only_normal,  1,      false,      false, ""},
});
// clang-format on

constexpr auto shooter_statistics = std::to_array<Statistic>({
    {"kills", in_all, "plane"},
    {"best_chain", in_one_run, "flame"},
    {"grazes", in_all, "eye"},
    {"bosses", in_all, "target"},
});

constexpr auto shooter_achievements = std::to_array<Achievement>({
    {"ace", "shooter", "kills", in_all, 1000, "plane"},
    {"close_shave", "shooter", "grazes", in_one_run, 50, "eye"},
    {"chain_reaction", "shooter", "best_chain", in_one_run, 25, "flame"},
    {"fully_armed", "shooter", "best_weapon_level", in_one_run, 4, "bolt"},
    {"giant_killer", "shooter", "bosses", in_all, 1, "target"},
    {"piece_by_piece", "shooter", "parts", in_all, 20, "settings"},
    {"nick_of_time", "shooter", "last_moment_bombs", in_all, 1, "bomb"},
    {"untouchable", "shooter", "flawless_stages", in_all, 1, "shield"},
    {"clear_skies", "shooter-campaign", "cleared", in_all, 1, "flag"},
    {"legend", "shooter-campaign", "cleared_on_hard", in_all, 1, "trophy"},
    {"long_haul", "shooter-endless", "bosses", in_one_run, 3, "restart"},
    {"wingman", "shooter", "runs_together", in_all, 1, "players"},
    {"old_school", "shooter-classic", "score", in_one_run, 1000, "gamepad"},
});

}  // namespace

constinit const Game shooter_game{
    .id = "shooter",
    .modes = shooter_modes,
    .statistics = shooter_statistics,
    .achievements = shooter_achievements,
    .color = 0x38bdf8,
    .emblem = "shooter/plane-1",
    .demo_checkpoint = 1,
    .open = [](Replay replay) -> std::unique_ptr<Run> {
      return std::make_unique<shooter::ShooterRun>(std::move(replay));
    },
    // The start of each stage, and its boss.
    .count_checkpoints =
        [](const RulesData& rules, const RunSetup& setup) {
          return 2 * static_cast<int>(shooter::load_rules(rules, {setup.mode})->stages.size());
        },
};

}  // namespace sky
