#include "sky/profile/profile.hpp"

#include <algorithm>
#include <map>

#include "sky/core/file_error.hpp"
#include "sky/core/replay_file.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/progress.hpp"
#include "sky/profile/run_list.hpp"
#include "sky/profile/run_table.hpp"
#include "sky/profile/suspension.hpp"

namespace sky {
namespace {

constexpr std::string_view stored_replay_name = "the replay";

// One line, cut between two characters.
std::string storable_name(std::string_view name) {
  std::size_t length = std::min(name.size(), max_name_bytes);
  const auto inside_a_character = [&] { return (name[length] & 0xc0) == 0x80; };
  while (length > 0 && length < name.size() && inside_a_character()) --length;
  std::string stored(name.substr(0, length));
  std::ranges::replace_if(
      stored, [](unsigned char letter) { return letter < ' '; }, ' ');
  return stored;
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

}  // namespace

struct Profile::Parts {
  Parts(std::string_view folder, const RulesData& rules, ProfileOptions options)
      : shipped(rules),
        now_ms(std::move(options.now_ms)),
        storage(folder, options.read_only),
        runs(storage),
        suspension(storage, now_ms()) {
    storage.read([this](Database& database) { progress = Progress::load(database); });
  }

  // Comparing the text first spares the game-over frame from parsing it.
  bool plays_shipped_rules(const Run& run, std::uint64_t fingerprint) const {
    if (run.rules().files == blank_replay(run.setup(), shipped).rules.files) return true;
    try {
      return run.rules().fingerprint() == fingerprint;
    } catch (const FileError&) {
      return false;
    }
  }

  Ranking ranking_of(const Run& run, const Board& board) const {
    const RunMarks& marks = run.marks();
    if (marks.autopilot) return Ranking::autopilot;
    if (marks.edited_rules || !plays_shipped_rules(run, board.rules)) return Ranking::edited_rules;
    return marks.practice || run.setup().checkpoint > 0 ? Ranking::practice : Ranking::ranked;
  }

  // Only the day's own challenge keeps a streak, though a run may end after midnight.
  void count_daily(const RunRecord& run, Progress& made) {
    const std::optional<int> day = day_of(run.board.daily);
    const int finished_on = day_at(run.finished_at_ms);
    if (run.ranking != Ranking::ranked || !day || *day > finished_on || *day < finished_on - 1) {
      return;
    }
    made.count_daily(run.board.mode, *day);
    progress.count_daily(run.board.mode, *day);
    made.count(run.board.mode, "daily_streak", progress.streak_days(run.board.mode, finished_on));
  }

  void store(Run& run, const RunRecord& record, Progress made) {
    const auto file = std::make_shared<std::string>();
    const auto replay = std::make_shared<Replay>(run.replay());
    replay->player_name = record.name;
    const RunId suspended_id = suspension.release(run);
    runs.remember(record);
    storage.write(
        {.prepare = [file, replay] { *file = encode_replay(*replay, stored_replay_name); },
         .write =
             [file, record, suspended_id, made = std::move(made)](Database& database) {
               run_table::insert(database, record, *file);
               made.add_to(database);
               Suspension::erase(database, suspended_id);
             }});
  }

  const RulesData& shipped;
  std::function<std::int64_t()> now_ms;
  Storage storage;
  RunList runs;
  Suspension suspension;
  Progress progress;
  std::map<std::string, std::uint64_t> fingerprints;  // of the shipped rules, by mode
};

Profile::Profile(std::string_view folder, const RulesData& shipped, ProfileOptions options)
    : parts_(std::make_unique<Parts>(folder, shipped, std::move(options))) {}

Profile::~Profile() = default;

std::optional<ProfileProblem> Profile::next_problem() { return parts_->storage.next_problem(); }

void Profile::wait_until_written() { parts_->storage.wait_until_written(); }

Standing Profile::finish(Run& run, std::string_view player_name) {
  const std::int64_t now_ms = parts_->now_ms();
  const std::vector<RunRecord> recent = recent_runs();
  const Board board = board_for(run.setup(), run.marks());
  const RunRecord record{.id = id_after(recent.empty() ? 0 : recent.front().id, now_ms),
                         .board = board,
                         .ranking = parts_->ranking_of(run, board),
                         .name = storable_name(player_name),
                         .score = run.score(),
                         .ticks = run.tick(),
                         .outcome = run.outcome(),
                         .finished_at_ms = now_ms};
  Standing standing = standing_among(record, top_ten(board));

  const auto is_unearned = [this](const Achievement* one) { return progress(*one) < one->goal; };
  for (const Achievement& achievement : all_achievements()) {
    if (is_unearned(&achievement)) standing.earned.push_back(&achievement);
  }
  Progress made = progress_made_by(run, record.ranking);
  parts_->count_daily(record, made);
  parts_->progress.add(made);
  std::erase_if(standing.earned, is_unearned);

  parts_->store(run, record, std::move(made));
  return standing;
}

void Profile::rename(RunId id, std::string_view player_name) {
  std::optional<RunRecord> run = parts_->runs.find(id);
  if (!run) return;
  run->name = storable_name(player_name);
  parts_->runs.remember(*run);
  parts_->storage.write({.write = [id, name = run->name](Database& database) {
    run_table::set_name(database, id, name);
  }});
}

void Profile::pin(RunId id, bool pinned) {
  std::optional<RunRecord> run = parts_->runs.find(id);
  if (!run) return;
  run->pinned = pinned;
  parts_->runs.remember(*run);
  parts_->storage.write(
      {.write = [id, pinned](Database& database) { run_table::set_pinned(database, id, pinned); }});
}

std::unique_ptr<Run> Profile::load_replay(RunId id) {
  wait_until_written();
  const std::optional<RunRecord> run = parts_->runs.find(id);
  std::optional<std::string> file;
  parts_->storage.read([&](Database& database) { file = run_table::replay_file(database, id); });
  try {
    if (!run || !file) throw FileError(stored_replay_name, "is not stored");
    Replay replay = decode_replay(*file, stored_replay_name);
    replay.player_name = run->name;
    return verify_replay(std::move(replay), stored_replay_name);
  } catch (const FileError& error) {
    parts_->storage.report(ProfileProblem::Kind::cannot_read, error.what());
    return nullptr;
  }
}

Board Profile::board_for(const RunSetup& setup, const RunMarks& marks) {
  const auto [known, is_new] = parts_->fingerprints.try_emplace(setup.mode);
  if (is_new) known->second = blank_replay(setup, parts_->shipped).rules.fingerprint();
  return {.mode = setup.mode,
          .difficulty = setup.difficulty,
          .players = setup.players,
          .speed_percent = marks.speed_percent,
          .daily = marks.daily,
          .rules = known->second};
}

std::optional<int> Profile::best(const Board& board) {
  const std::vector<RunRecord> runs = top_ten(board);
  return runs.empty() ? std::nullopt : std::optional(runs.front().score);
}

std::vector<RunRecord> Profile::top_ten(const Board& board) { return parts_->runs.top_ten(board); }

std::vector<Board> Profile::boards_with_scores(std::string_view mode) {
  return parts_->runs.boards(mode);
}

std::vector<RunRecord> Profile::recent_runs() { return parts_->runs.recent(); }

std::vector<RunRecord> Profile::pinned_runs() { return parts_->runs.pinned(); }

std::vector<RunRecord> Profile::latest_ranked_runs(std::string_view mode, std::size_t most) {
  return parts_->runs.latest_ranked(mode, most);
}

DailyStanding Profile::daily(std::string_view game, int speed_percent) {
  const int day = day_at(parts_->now_ms());
  for (const Mode& mode : all_modes()) {
    if (mode.game != game || !mode.daily) continue;
    const Board board = board_for({.mode = std::string(mode.id)},
                                  {.speed_percent = speed_percent, .daily = date_of(day)});
    return {.best = best(board), .streak_days = parts_->progress.streak_days(mode.id, day)};
  }
  return {};
}

int Profile::checkpoint_reached(std::string_view mode) {
  const Mode* known = find_mode(mode);
  const int last = known != nullptr ? known->checkpoints - 1 : 0;
  return static_cast<int>(std::min<std::int64_t>(total(mode, "checkpoint").most, last));
}

int Profile::best_of_game(std::string_view game) {
  return static_cast<int>(total(game, "solo_score").most);
}

Total Profile::total(std::string_view scope, std::string_view feat) {
  return parts_->progress.total(scope, feat);
}

int Profile::progress(const Achievement& achievement) {
  const std::int64_t amount = total(achievement.scope, achievement.feat).*achievement.measure;
  return static_cast<int>(std::min<std::int64_t>(amount, achievement.goal));
}

void Profile::suspend(const Run& run) { parts_->suspension.save(run, parts_->now_ms()); }

std::optional<SuspendedRun> Profile::suspended() { return parts_->suspension.on_offer(); }

std::unique_ptr<Run> Profile::load_suspended() { return parts_->suspension.load(); }

void Profile::clear_suspended() { parts_->suspension.give_up(); }

}  // namespace sky
