#include "sky/profile/judging.hpp"

#include <algorithm>
#include <random>

#include "sky/core/text.hpp"
#include "sky/run/replay_file.hpp"

namespace sky {
namespace {

constexpr RunId ids_per_ms = 1 << 20;

}  // namespace

Board board_of(const RunSetup& setup, const RunMarks& marks, std::uint64_t rules) {
  return {.mode = setup.mode,
          .difficulty = setup.difficulty,
          .players = setup.players,
          .speed_percent = marks.speed_percent,
          .daily = marks.daily,
          .rules = rules};
}

RunRecord record_of(const Replay& replay, RunId id, std::uint64_t rules,
                    std::int64_t finished_at_ms) {
  RunRecord record{.id = id,
                   .board = board_of(replay.setup, replay.marks, rules),
                   .marks = replay.marks,
                   .name = storable_name(replay.player_name),
                   .score = replay.result.score,
                   .ticks = replay.result.ticks,
                   .outcome = replay.result.outcome,
                   .finished_at_ms = finished_at_ms};
  record.marks.old_rules = false;
  return record;
}

std::string storable_name(std::string_view name) {
  return one_line(std::string(first_bytes(name, max_name_bytes)));
}

Stats stats_of(const Run& run, const RunMarks& marks) {
  Stats made;
  if (marks.autopilot || marks.edited_rules) return made;
  for (const Stat& stat : run.stats()) {
    if (marks.practice && stat.name != "checkpoint") continue;
    made.count(run.setup().mode, stat.name, stat.amount);
  }
  return made;
}

void count_result(const RunRecord& run, Stats& stats) {
  if (!run.marks.ranked()) return;
  const Board& board = run.board;
  const auto count = [&](std::string_view stat, int amount) {
    stats.count(board.mode, stat, amount);
  };
  count("runs", 1);
  count("ticks", run.ticks);
  count("score", run.score);
  if (board.players == 1) count("solo_score", run.score);
  if (board.players > 1) count("runs_together", 1);
  if (run.outcome != Outcome::cleared) return;
  count("cleared", 1);
  if (board.difficulty == Difficulty::hard) count("cleared_on_hard", 1);
}

Standing standing_among(const RunRecord& run, const std::vector<RunRecord>& top_ten) {
  Standing standing{.id = run.id, .ranked = run.marks.ranked()};
  if (!top_ten.empty()) standing.previous_best = top_ten.front().score;
  if (!standing.ranked) return standing;
  const auto ahead = std::ranges::count_if(
      top_ten, [&](const RunRecord& other) { return other.score >= run.score; });
  if (ahead < int{board_size}) standing.rank = static_cast<int>(ahead) + 1;
  standing.new_best = run.score > standing.previous_best.value_or(0);
  return standing;
}

RunId id_after(RunId latest, std::int64_t now_ms) {
  return std::max(latest + 1, now_ms * ids_per_ms) + std::random_device{}() % ids_per_ms;
}

std::int64_t time_of(RunId id) { return id / ids_per_ms; }

}  // namespace sky
