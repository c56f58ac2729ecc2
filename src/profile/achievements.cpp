#include "sky/profile/achievements.hpp"

#include <array>

namespace sky {
namespace {

constexpr auto in_all = &Total::sum;
constexpr auto in_one_run = &Total::most;

// Each points at something in a game that a player might not find alone.
constexpr auto achievement_table = std::to_array<Achievement>({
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
    {"fledgling", "flappy", "solo_score", in_one_run, 10, "bird"},
    {"platinum", "flappy", "solo_score", in_one_run, 40, "medal"},
    {"centurion", "flappy", "solo_score", in_one_run, 100, "star"},
    {"bullseye", "flappy", "best_streak", in_one_run, 5, "target"},
    {"moving_target", "flappy", "moving_pipes", in_all, 10, "up"},
    {"migration", "flappy", "pipes", in_all, 1000, "globe"},
    {"flock", "flappy", "party_rounds", in_all, 3, "players"},
    {"daily_flyer", "", "daily_streak", in_one_run, 1, "calendar"},
    {"week_in_the_sky", "", "daily_streak", in_one_run, 7, "flame"},
});

}  // namespace

std::span<const Achievement> all_achievements() { return achievement_table; }

}  // namespace sky
