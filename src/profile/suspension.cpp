#include "sky/profile/suspension.hpp"

#include <fmt/format.h>

#include <algorithm>

#include "sky/core/file_error.hpp"
#include "sky/core/input_text.hpp"
#include "sky/core/replay_file.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/judging.hpp"

namespace sky {
namespace {

constexpr std::string_view suspended_name = "the suspended run";

struct SuspendedRow {
  RunId id = 0;
  RunId owner = 0;
  std::int64_t saved_at_ms = 0;
  RunId earlier_self = 0;            // its id before it was loaded, or its marks changed
  std::int64_t stale_before_ms = 0;  // later runs of other owners are still being played
  Suspension::Retire retire;
};

std::vector<std::string_view> lines_in(std::string_view text) {
  std::vector<std::string_view> lines;
  for (std::size_t start = 0; start <= text.size(); start += lines.back().size() + 1) {
    lines.push_back(text.substr(start, text.find('\n', start) - start));
  }
  return lines;
}

std::optional<Replay> read_suspended(Database& database, RunId id) {
  // While this statement is open, the next one sees the same version of the file.
  Query start = database.query(
      "SELECT file, digest FROM suspended JOIN suspended_starts ON run = id WHERE id = ?", id);
  if (!start.next()) return std::nullopt;
  Replay saved = decode_replay(start.bytes(0), suspended_name);
  saved.result.digest = static_cast<std::uint64_t>(start.number(1));
  Query piece = database.query(
      "SELECT last_tick, lines FROM suspended_inputs WHERE run = ? ORDER BY last_tick", id);
  while (piece.next()) {
    const int ticks = std::clamp(piece.integer(0), 0, Replay::max_ticks) - saved.inputs.ticks();
    append_inputs_from_text(saved.inputs, lines_in(piece.bytes(1)), saved.setup.players, ticks,
                            suspended_name);
  }
  return saved;
}

std::unique_ptr<Run> play_up_to_the_present(const Replay& saved) {
  std::unique_ptr<Run> run = open_replay(
      {.setup = saved.setup, .rules = saved.rules, .marks = saved.marks}, suspended_name);
  for (int tick = 1; tick <= saved.inputs.ticks(); ++tick) run->step(saved.inputs.at(tick));
  if (run->result().digest != saved.result.digest) {
    throw FileError(suspended_name, "does not play back to where it stopped");
  }
  return run;
}

// So that trying a boss or the daily challenge does not cost the run that the player cares about.
bool share_a_slot(const RunMarks& a, const RunMarks& b) {
  return a.practice == b.practice && a.edited_rules == b.edited_rules &&
         a.daily.empty() == b.daily.empty();
}

void make_room(Database& database, const SuspendedRow& row, const Replay& saved) {
  Suspension::erase(database, row.earlier_self);
  std::vector<RunId> rivals;
  Query rival =
      database.query("SELECT id FROM suspended WHERE mode = ? AND (owner = ? OR saved_at_ms < ?)",
                     saved.setup.mode, row.owner, row.stale_before_ms);
  while (rival.next()) rivals.push_back(rival.number(0));

  for (const RunId id : rivals) {
    try {
      const std::optional<Replay> replaced = read_suspended(database, id);
      if (!replaced || !share_a_slot(replaced->marks, saved.marks)) continue;
      row.retire(database, *play_up_to_the_present(*replaced), row.saved_at_ms);
      Suspension::erase(database, id);
    } catch (const FileError&) {
      Suspension::erase(database, id);  // damaged, so it has no score to keep
    }
  }
}

void write_start(Database& database, const SuspendedRow& row, const Replay& saved) {
  make_room(database, row, saved);
  database.run("INSERT INTO suspended VALUES(?, ?, ?, 0, 0, 0, 0)", row.id, row.owner,
               saved.setup.mode);
  const Replay start{.setup = saved.setup, .rules = saved.rules, .marks = saved.marks};
  database.run("INSERT INTO suspended_starts VALUES(?, ?)", row.id,
               Blob{encode_replay(start, suspended_name)});
}

// Writes whatever the file lacks, so it also mends a failed save or another copy's erasing.
void write_what_is_new(Database& database, const SuspendedRow& row, const Replay& saved) {
  const auto stored_ticks =
      static_cast<int>(database.number("SELECT ticks FROM suspended WHERE id = ?", row.id));
  const RunResult& now = saved.result;
  if (stored_ticks == now.ticks) return;
  if (stored_ticks == 0) write_start(database, row, saved);
  const auto lines = inputs_to_text(saved.inputs, saved.setup.players, stored_ticks);
  database.run("INSERT INTO suspended_inputs VALUES(?, ?, ?)", row.id, now.ticks,
               fmt::format("{}", fmt::join(lines, "\n")));
  database.run(
      "UPDATE suspended SET (saved_at_ms, ticks, score, digest) = (?, ?, ?, ?) WHERE id = ?",
      row.saved_at_ms, now.ticks, now.score, static_cast<std::int64_t>(now.digest), row.id);
}

}  // namespace

Suspension::Suspension(Storage& storage, std::int64_t now_ms, Retire retire)
    : storage_(storage),
      retire_(std::move(retire)),
      opened_at_ms_(now_ms),
      owner_(id_after(0, now_ms)) {}

void Suspension::save(const Run& run, std::int64_t now_ms) {
  const bool at_the_present = run.tick() > 0 && run.tick() == run.recorded_ticks();
  if (!at_the_present || run.over() || run.marks().autopilot) return;

  const bool same_run = followed_ && followed_->branch == run.branch();
  const bool only_longer = same_run && followed_->saved && followed_->marks == run.marks();
  std::vector<TickInput> added;
  if (only_longer) {
    for (int tick = followed_->offer.summary.ticks; tick < run.tick(); ++tick) {
      added.push_back(run.inputs().at(tick + 1));
    }
  } else {
    const RunId earlier_self = same_run ? followed_->offer.id : 0;
    gone_.insert(earlier_self);
    start_following(run, now_ms);
    followed_->earlier_self = earlier_self;
  }
  followed_->offer.summary = {run.setup().mode, run.score(), run.tick()};

  const SuspendedRow row{followed_->offer.id,     owner_,        now_ms,
                         followed_->earlier_self, opened_at_ms_, retire_};
  const std::shared_ptr<Replay> saved = followed_->saved;
  auto catch_up = [saved, added = std::move(added), result = run.result()] {
    for (const TickInput& input : added) saved->inputs.append(input);
    saved->result = result;
  };
  storage_.write(
      {.prepare = std::move(catch_up),
       .write = [row, saved](Database& database) { write_what_is_new(database, row, *saved); },
       .one_of_a_series = true});
}

void Suspension::start_following(const Run& run, std::int64_t now_ms) {
  latest_id_ = id_after(latest_id_, now_ms);
  Replay so_far{
      .setup = run.setup(), .rules = run.rules(), .marks = run.marks(), .inputs = run.inputs()};
  followed_ = Followed{.offer = {.id = latest_id_},
                       .branch = run.branch(),
                       .marks = run.marks(),
                       .saved = std::make_shared<Replay>(std::move(so_far))};
}

bool Suspension::can_offer(Query& row) const {
  return !gone_.contains(row.number(0)) && find_mode(row.bytes(1)) != nullptr;
}

std::optional<Suspension::Offer> Suspension::offer(std::optional<RunId> chosen) {
  const auto wanted = [&](RunId id) { return chosen.value_or(id) == id; };
  if (followed_ && wanted(followed_->offer.id)) return followed_->offer;
  std::optional<Offer> latest;
  storage_.read([&](Database& database) {
    Query row = database.query(
        "SELECT id, mode, score, ticks FROM suspended ORDER BY saved_at_ms DESC, id DESC");
    while (!latest && row.next()) {
      if (!can_offer(row) || !wanted(row.number(0))) continue;
      latest = {row.number(0), {std::string(row.bytes(1)), row.integer(2), row.integer(3)}};
    }
  });
  return latest;
}

std::optional<SuspendedRun> Suspension::on_offer() {
  const std::optional<Offer> offered = offer();
  if (!offered) return std::nullopt;
  SuspendedRun summary = offered->summary;
  storage_.read([&](Database& database) {
    Query row = database.query("SELECT id, mode FROM suspended WHERE id != ?", offered->id);
    while (!summary.has_others && row.next()) summary.has_others = can_offer(row);
  });
  return summary;
}

std::vector<SuspendedChoice> Suspension::choices(std::size_t most) {
  storage_.wait_until_written();
  std::vector<SuspendedChoice> found;
  storage_.read([&](Database& database) {
    Query row = database.query(
        "SELECT id, mode, score, ticks, file FROM suspended JOIN suspended_starts ON run = id "
        "ORDER BY saved_at_ms DESC, id DESC");
    while (found.size() < most && row.next()) {
      if (!can_offer(row)) continue;
      SuspendedChoice choice{.id = row.number(0), .score = row.integer(2), .ticks = row.integer(3)};
      try {
        const Replay start = decode_replay(row.bytes(4), suspended_name);
        choice.setup = start.setup;
        choice.marks = start.marks;
      } catch (const FileError&) {
        choice.setup = {};  // still listed: choosing it tells the player what is wrong
      }
      choice.setup.mode = row.bytes(1);
      found.push_back(std::move(choice));
    }
  });
  return found;
}

std::optional<Replay> Suspension::read_offered(RunId id) {
  if (followed_ && followed_->saved) return *followed_->saved;
  std::optional<Replay> saved;
  storage_.read([&](Database& database) { saved = read_suspended(database, id); });
  return saved;
}

std::unique_ptr<Run> Suspension::load(std::optional<RunId> chosen) {
  storage_.wait_until_written();
  const std::optional<Offer> offered = offer(chosen);
  if (!offered) return nullptr;
  if (followed_ && followed_->offer.id != offered->id) followed_.reset();
  try {
    if (const std::optional<Replay> saved = read_offered(offered->id)) {
      std::unique_ptr<Run> run = play_up_to_the_present(*saved);
      if (!followed_) followed_ = Followed{.offer = *offered};
      followed_->branch = run->branch();
      return run;
    }
  } catch (const FileError& error) {
    storage_.report(ProfileProblem::Kind::cannot_read, error.what());
  }
  gone_.insert(offered->id);
  followed_.reset();
  return nullptr;
}

void Suspension::give_up() {
  const std::optional<Offer> offered = offer();
  if (!offered) return;
  gone_.insert(offered->id);
  followed_.reset();
  storage_.write({.write = [id = offered->id](Database& database) { erase(database, id); }});
}

RunId Suspension::release(const Run& run) {
  if (!followed_ || followed_->branch != run.branch()) return 0;
  const RunId id = followed_->offer.id;
  gone_.insert(id);
  followed_.reset();
  return id;
}

void Suspension::erase(Database& database, RunId id) {
  database.run("DELETE FROM suspended WHERE id = ?", id);
}

}  // namespace sky
