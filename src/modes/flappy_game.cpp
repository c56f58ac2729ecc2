#include "sky/flappy/run.hpp"
#include "sky/modes/game.hpp"

namespace sky {
namespace {

// clang-format off
constexpr auto flappy_modes = std::to_array<Mode>({
    // id              game      difficulties     players checkpoints daily
    {"flappy-arcade",  "flappy", easy_to_hard,    4,      false,      true},
    {"flappy-classic", "flappy", only_normal,     1,      false,      false},
    {"flappy-wide",    "flappy", normal_and_hard, 1,      false,      false},
});
// clang-format on

constexpr auto flappy_statistics = std::to_array<Statistic>({
    {"pipes", in_all, "bird"},
    {"best_streak", in_one_run, "flame"},
    {"centre_passes", in_all, "target"},
    {"flaps", in_all, "up"},
});

constexpr auto flappy_achievements = std::to_array<Achievement>({
    {"fledgling", "flappy", "solo_score", in_one_run, 10, "bird"},
    {"platinum", "flappy", "solo_score", in_one_run, 40, "medal"},
    {"centurion", "flappy", "solo_score", in_one_run, 100, "star"},
    {"bullseye", "flappy", "best_streak", in_one_run, 5, "target"},
    {"moving_target", "flappy", "moving_pipes", in_all, 10, "up"},
    {"migration", "flappy", "pipes", in_all, 1000, "globe"},
    {"flock", "flappy", "party_rounds", in_all, 3, "players"},
});

}  // namespace

constinit const Game flappy_game{
    .id = "flappy",
    .modes = flappy_modes,
    .statistics = flappy_statistics,
    .achievements = flappy_achievements,
    .color = 0xfacc15,
    .emblem = "flappy/bird/sunny-1",
    .open = [](Replay replay) -> std::unique_ptr<Run> {
      return std::make_unique<flappy::FlappyRun>(std::move(replay));
    },
};

}  // namespace sky
