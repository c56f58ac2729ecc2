#include "sky/profile/judging.hpp"

#include <algorithm>
#include <random>

#include "sky/core/file_error.hpp"
#include "sky/core/replay_file.hpp"
#include "sky/core/text.hpp"
#include "sky/modes/mode.hpp"

namespace sky {
namespace {

Ranking ranking_of(const Run& run, const Board& board, const RulesData& shipped) {
  const RunMarks& marks = run.marks();
  if (marks.autopilot) return Ranking::autopilot;
  if (marks.edited_rules || !plays_shipped_rules(run, board, shipped)) return Ranking::edited_rules;
  return marks.practice || run.setup().checkpoint > 0 ? Ranking::practice : Ranking::ranked;
}

}  // namespace

std::uint64_t fingerprint_for(const RunSetup& setup, const RulesData& rules) {
  return blank_replay(setup, rules).rules.fingerprint();
}

bool plays_shipped_rules(const Run& run, const Board& board, const RulesData& shipped) {
  // Comparing the text first spares the game-over frame from parsing it.
  if (run.rules().files == blank_replay(run.setup(), shipped).rules.files) return true;
  try {
    return run.rules().fingerprint() == board.rules;
  } catch (const FileError&) {
    return false;
  }
}

Board board_of(const RunSetup& setup, const RunMarks& marks, std::uint64_t rules) {
  return {.mode = setup.mode,
          .difficulty = setup.difficulty,
          .players = setup.players,
          .speed_percent = marks.speed_percent,
          .daily = marks.daily,
          .rules = rules};
}

RunRecord record_of(const Run& run, const Board& board, const RulesData& shipped,
                    std::span<const RunRecord> recent, std::int64_t now_ms) {
  return {.id = id_after(recent.empty() ? 0 : recent.front().id, now_ms),
          .board = board,
          .ranking = ranking_of(run, board, shipped),
          .score = run.score(),
          .ticks = run.tick(),
          .outcome = run.outcome(),
          .finished_at_ms = now_ms};
}

std::string storable_name(std::string_view name) {
  return one_line(std::string(first_bytes(name, max_name_bytes)));
}

Progress progress_made_by(const Run& run, Ranking ranking) {
  Progress made;
  const RunSetup& setup = run.setup();
  for (const Feat& feat : run.feats()) {
    const bool reached = ranking == Ranking::practice && feat.name == "checkpoint";
    if (ranking == Ranking::ranked || reached) made.count(setup.mode, feat.name, feat.amount);
  }
  if (ranking != Ranking::ranked) return made;

  const bool cleared = run.outcome() == Outcome::cleared;
  made.count(setup.mode, "runs", 1);
  made.count(setup.mode, "ticks", run.tick());
  made.count(setup.mode, "score", run.score());
  if (setup.players == 1) made.count(setup.mode, "solo_score", run.score());
  if (setup.players > 1) made.count(setup.mode, "runs_together", 1);
  if (cleared) made.count(setup.mode, "cleared", 1);
  if (cleared && setup.difficulty == Difficulty::hard) made.count(setup.mode, "cleared_on_hard", 1);
  return made;
}

Standing standing_among(const RunRecord& run, const std::vector<RunRecord>& top_ten) {
  Standing standing{.id = run.id, .ranking = run.ranking};
  if (!top_ten.empty()) standing.previous_best = top_ten.front().score;
  if (run.ranking != Ranking::ranked) return standing;
  const auto ahead = std::ranges::count_if(
      top_ten, [&](const RunRecord& other) { return other.score >= run.score; });
  if (ahead < int{board_size}) standing.rank = static_cast<int>(ahead) + 1;
  standing.new_best = run.score > standing.previous_best.value_or(0);
  return standing;
}

RunId id_after(RunId latest, std::int64_t now_ms) {
  constexpr RunId ids_per_ms = 1 << 20;
  return std::max(latest + 1, now_ms * ids_per_ms) + std::random_device{}() % ids_per_ms;
}

}  // namespace sky
