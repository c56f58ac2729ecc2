#include "sky/profile/profile.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include "sky/files/file_error.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/judging.hpp"
#include "sky/profile/lifetime_stats.hpp"
#include "sky/profile/run_list.hpp"
#include "sky/profile/run_table.hpp"
#include "sky/profile/suspension.hpp"
#include "sky/run/replay_file.hpp"

namespace sky {
namespace {

constexpr std::string_view stored_replay_name = "the replay";

}  // namespace

struct Profile::Parts {
  Parts(std::string_view folder, const RulesData& rules, ProfileOptions options)
      : shipped(rules),
        now_ms(std::move(options.now_ms)),
        storage(folder, id_after(0, now_ms()), options.read_only,
                [this](Database& database) { lifetime.read(database); }),
        runs(storage),
        suspension(storage, shipped) {}

  void store(const Run& run, Replay finished, const RunRecord& record, Stats made) {
    const auto file = std::make_shared<std::string>();
    const auto replay = std::make_shared<const Replay>(std::move(finished));
    std::erase_if(unwritten, [](const auto& entry) { return entry.second.expired(); });
    unwritten[record.id] = replay;
    runs.remember(record);
    auto write = [file, replay, record, made = std::move(made)](Database& database) {
      run_table::insert(database, record, *file);
      made.add_to(database);
    };
    storage.write(
        {.prepare = [file, replay] { *file = encode_replay(*replay, stored_replay_name); },
         .write = std::move(write),
         .erases = suspension.release(run)});
  }

  const RulesData& shipped;
  std::function<std::int64_t()> now_ms;
  LifetimeStats lifetime;
  Storage storage;
  RunList runs;
  Suspension suspension;
  std::int64_t dated_second = -1;
  int today = 0;
  std::map<std::string, std::uint64_t> shipped_versions;   // by mode
  std::map<RunId, std::weak_ptr<const Replay>> unwritten;  // each lives as long as its change
};

Profile::Profile(std::string_view folder, const RulesData& shipped, ProfileOptions options)
    : parts_(std::make_unique<Parts>(folder, shipped, std::move(options))) {}

Profile::~Profile() = default;

std::optional<ProfileProblem> Profile::next_problem() {
  return parts_->storage.file().next_problem();
}

bool Profile::written() { return parts_->storage.written(); }

int Profile::revision() { return parts_->storage.file().revision; }

int Profile::today() {
  // Once a second, since the C library may look at the time zone's file each time.
  const std::int64_t now_ms = parts_->now_ms();
  if (std::exchange(parts_->dated_second, now_ms / 1000) != now_ms / 1000) {
    parts_->today = day_at(now_ms);
  }
  return parts_->today;
}

void Profile::wait_until_written() { parts_->storage.wait_until_written(); }

Standing Profile::finish(Run& run, std::string_view player_name) {
  Replay replay = run.replay();
  replay.player_name = storable_name(player_name);
  // Whatever the scene believed, only the shipped rules reach today's boards.
  if (!replay.marks.old_rules) derive_marks(replay, parts_->shipped, Source::file);
  const std::vector<RunRecord> recent = recent_runs();
  const std::int64_t now_ms = parts_->now_ms();
  const RunRecord record = record_of(replay, id_after(recent.empty() ? 0 : recent[0].id, now_ms),
                                     board_of(replay).rules, now_ms);
  Standing standing = standing_among(record, top_ten(record.board));

  const auto is_unearned = [this](const Achievement* one) { return progress(*one) < one->goal; };
  for (const Achievement& achievement : all_achievements()) {
    if (is_unearned(&achievement)) standing.earned.push_back(&achievement);
  }
  Stats made = stats_of(run, record.marks);
  count_result(record, made);
  made.count_daily(record, parts_->lifetime.so_far());
  parts_->lifetime.add(made);
  std::erase_if(standing.earned, is_unearned);

  parts_->store(run, std::move(replay), record, std::move(made));
  return standing;
}

void Profile::rename(RunId id, std::string_view player_name) {
  std::optional<RunRecord> run = parts_->runs.find(id);
  if (!run) return;
  run->name = storable_name(player_name);
  parts_->runs.remember(*run);
  parts_->storage.write({.write = [run](Database& database) { run_table::put(database, *run); }});
}

void Profile::pin(RunId id, bool pinned) {
  std::optional<RunRecord> run = parts_->runs.find(id);
  if (!run) return;
  run->pinned = pinned;
  parts_->runs.remember(*run);
  parts_->storage.write(
      {.write = [run](Database& database) { run_table::set_pinned(database, *run); }});
}

RunLoader Profile::replay_loader(RunId id) {
  return [parts = parts_.get(), id, record = parts_->runs.find(id),
          unwritten = parts_->unwritten[id].lock()](const ProgressListener& progress) {
    std::optional<std::string> file;
    if (!unwritten) {
      parts->storage.read_when_written(
          [&](Database& database) { file = run_table::replay_file(database, id); });
    }
    if (!record || !(unwritten || file)) throw FileError(stored_replay_name, cause::not_stored);
    Replay replay = unwritten ? *unwritten : decode_replay(*file, stored_replay_name);
    replay.player_name = record->name;
    replay.marks.edited_rules = record->marks.edited_rules;
    derive_marks(replay, parts->shipped, Source::profile);
    return LoadedRun{
        verify_replay(std::move(replay), stored_replay_name, Source::profile, progress)};
  };
}

Board Profile::board_for(const RunSetup& setup, const RunMarks& marks) {
  const auto [known, is_new] = parts_->shipped_versions.try_emplace(setup.mode);
  if (is_new) known->second = rules_version(setup, parts_->shipped);
  return sky::board_of(setup, marks, known->second);
}

Board Profile::board_of(const Replay& run) {
  Board board = board_for(run.setup, run.marks);
  if (run.marks.old_rules) board.rules = rules_version(run.setup, run.rules);
  return board;
}

RunMarks Profile::marks_of(const RunRecord& run) {
  RunMarks marks = run.marks;
  marks.old_rules = !marks.edited_rules && run.board.rules != board_for({run.board.mode}).rules;
  return marks;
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
  for (const Mode& mode : all_modes()) {
    if (mode.game != game || !mode.daily) continue;
    const Board board = board_for({.mode = std::string(mode.id)},
                                  {.speed_percent = speed_percent, .daily = date_of(today())});
    return {.best = best(board),
            .streak_days = parts_->lifetime.so_far().streak_days(mode.id, parts_->now_ms())};
  }
  return {};
}

int Profile::checkpoint_reached(std::string_view mode) {
  return static_cast<int>(total(mode, "checkpoint").most);
}

int Profile::best_of_game(std::string_view game) {
  return static_cast<int>(total(game, "solo_score").most);
}

Total Profile::total(std::string_view scope, std::string_view stat) {
  return parts_->lifetime.so_far().total(scope, stat);
}

int Profile::progress(const Achievement& achievement) {
  const std::int64_t amount = total(achievement.scope, achievement.stat).*achievement.measure;
  return static_cast<int>(std::min<std::int64_t>(amount, achievement.goal));
}

void Profile::suspend(const Run& run, const Replay* ghost) {
  parts_->suspension.save(run, ghost, parts_->now_ms());
  if (run.marks().autopilot || run.marks().edited_rules) return;
  // A stage can be practised as soon as it is reached, without ending the run that reached it.
  const Stats reached = stats_of(run, {.practice = true});
  const std::string& mode = run.setup().mode;
  if (reached.total(mode, "checkpoint").most <= total(mode, "checkpoint").most) return;
  parts_->lifetime.add(reached);
  parts_->storage.write({.write = [reached](Database& database) { reached.add_to(database); }});
}

std::vector<SuspendedRun> Profile::suspended() { return parts_->suspension.waiting(); }

std::optional<SuspendedRun> Profile::suspended_to_end() {
  return parts_->suspension.one_too_many();
}

RunStart Profile::start_of(const SuspendedRun& run) { return parts_->suspension.start_of(run); }

RunLoader Profile::waiting_loader(const SuspendedRun& run) {
  return parts_->suspension.loader_of(run);
}

void Profile::resume(const SuspendedRun& waiting, const Run& loaded) {
  parts_->suspension.resume(waiting, loaded);
}

void Profile::stop_offering(const SuspendedRun& waiting) { parts_->suspension.forget(waiting.id); }

}  // namespace sky
