#include "sky/profile/profile.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "sky/core/file_error.hpp"
#include "sky/core/replay_file.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/judging.hpp"
#include "sky/profile/lifetime_progress.hpp"
#include "sky/profile/run_list.hpp"
#include "sky/profile/run_table.hpp"
#include "sky/profile/suspended_table.hpp"
#include "sky/profile/suspension.hpp"

namespace sky {
namespace {

constexpr std::string_view stored_replay_name = "the replay";

}  // namespace

struct Profile::Parts {
  Parts(std::string_view folder, const RulesData& rules, ProfileOptions options)
      : shipped(rules),
        now_ms(std::move(options.now_ms)),
        storage(folder, options.read_only),
        runs(storage),
        suspension(storage, folder, now_ms()),
        lifetime(storage, options.read_only) {}

  // Only the day's own challenge keeps a streak, though a run may end after midnight.
  void count_daily(const RunRecord& run, Progress& made) {
    const std::optional<int> day = day_of(run.board.daily);
    const int finished_on = day_at(run.finished_at_ms);
    if (run.ranking != Ranking::ranked || !day || *day > finished_on || *day < finished_on - 1) {
      return;
    }
    Progress& progress = lifetime.so_far();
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
               suspended_table::erase(database, suspended_id);
             }});
  }

  const RulesData& shipped;
  std::function<std::int64_t()> now_ms;
  Storage storage;
  RunList runs;
  Suspension suspension;
  LifetimeProgress lifetime;
  std::map<std::string, std::uint64_t> fingerprints;  // of the shipped rules, by mode
};

Profile::Profile(std::string_view folder, const RulesData& shipped, ProfileOptions options)
    : parts_(std::make_unique<Parts>(folder, shipped, std::move(options))) {}

Profile::~Profile() = default;

std::optional<ProfileProblem> Profile::next_problem() { return parts_->storage.next_problem(); }

void Profile::wait_until_written() { parts_->storage.wait_until_written(); }

Standing Profile::finish(Run& run, std::string_view player_name) {
  const Board board = board_for(run.setup(), run.marks());
  RunRecord record = record_of(run, board, parts_->shipped, recent_runs(), parts_->now_ms());
  record.name = storable_name(player_name);
  Standing standing = standing_among(record, top_ten(board));

  const auto is_unearned = [this](const Achievement* one) { return progress(*one) < one->goal; };
  for (const Achievement& achievement : all_achievements()) {
    if (is_unearned(&achievement)) standing.earned.push_back(&achievement);
  }
  Progress made = progress_made_by(run, record.ranking);
  parts_->count_daily(record, made);
  parts_->lifetime.so_far().add(made);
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
  if (is_new) known->second = fingerprint_for(setup, parts_->shipped);
  return board_of(setup, marks, known->second);
}

bool Profile::has_shipped_rules(const Run& run) {
  return plays_shipped_rules(run, board_for(run.setup()), parts_->shipped);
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
    return {.best = best(board),
            .streak_days = parts_->lifetime.so_far().streak_days(mode.id, day)};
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
  return parts_->lifetime.so_far().total(scope, feat);
}

int Profile::progress(const Achievement& achievement) {
  const std::int64_t amount = total(achievement.scope, achievement.feat).*achievement.measure;
  return static_cast<int>(std::min<std::int64_t>(amount, achievement.goal));
}

void Profile::suspend(const Run& run, const Replay* ghost) {
  parts_->suspension.save(run, ghost, parts_->now_ms());
  if (run.marks().autopilot || run.marks().edited_rules) return;
  // A stage can be practised as soon as it is reached, without ending the run that reached it.
  const Progress reached = progress_made_by(run, Ranking::practice);
  const std::string& mode = run.setup().mode;
  if (reached.total(mode, "checkpoint").most <= total(mode, "checkpoint").most) return;
  parts_->lifetime.so_far().add(reached);
  parts_->storage.write({.write = [reached](Database& database) { reached.add_to(database); }});
}

std::vector<SuspendedRun> Profile::suspended() { return parts_->suspension.waiting(); }

std::optional<SuspendedRun> Profile::suspended_to_end() {
  return parts_->suspension.one_too_many();
}

RunStart Profile::start_of(const SuspendedRun& run) { return parts_->suspension.start_of(run); }

std::unique_ptr<Run> Profile::load_suspended(const SuspendedRun& run) {
  return parts_->suspension.load(run);
}

std::unique_ptr<Run> Profile::load_ghost(const SuspendedRun& run) {
  return parts_->suspension.load_ghost(run);
}

}  // namespace sky
