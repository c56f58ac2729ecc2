#include "sky/profile/suspension.hpp"

#include <algorithm>

#include "sky/files/file_error.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/judging.hpp"
#include "sky/profile/suspended_table.hpp"

namespace sky {
namespace {

// Without its ghost, a race is still worth continuing.
std::unique_ptr<Run> open_ghost(Storage& storage, RunId id, const Replay* known) {
  try {
    if (known != nullptr) return open_run(*known);
    std::optional<Replay> stored;
    storage.read_when_written(
        [&](Database& database) { stored = suspended_table::read_ghost(database, id); });
    return stored ? open_replay(*std::move(stored), "the ghost") : nullptr;
  } catch (const FileError& error) {
    storage.file().report(ProfileProblem::Kind::cannot_read, error);
    return nullptr;
  }
}

}  // namespace

void Suspension::save(const Run& run, const Replay* ghost, std::int64_t now_ms) {
  const bool at_the_present = run.tick() > 0 && run.tick() == run.recorded_ticks();
  if (!at_the_present || run.over() || run.marks().autopilot) return;

  Followed* known = followed(run);
  const bool only_longer = known != nullptr && known->saved && known->start.marks == run.marks();
  Followed& latest = only_longer ? *known : follow_anew(run, now_ms);
  if (ghost != nullptr && !latest.ghost) latest.ghost = std::make_shared<Replay>(*ghost);
  std::vector<TickInput> added;
  while (latest.summary.ticks < run.tick()) {
    added.push_back(run.inputs().at(++latest.summary.ticks));
  }
  latest.summary.score = run.score();

  const suspended_table::Row row{latest.summary.id, storage_.file().copies.own_id(), now_ms,
                                 latest.ghost};
  const std::shared_ptr<Replay> saved = latest.saved;
  auto catch_up = [saved, added = std::move(added), result = run.result()] {
    for (const TickInput& input : added) saved->inputs.append(input);
    saved->result = result;
  };
  auto write = [row, saved](Database& database) {
    suspended_table::write_what_is_new(database, row, *saved);
  };
  storage_.write({.prepare = std::move(catch_up),
                  .write = std::move(write),
                  .autosave_of = row.id,
                  .erases = latest.earlier_id});
}

Suspension::Followed& Suspension::follow_anew(const Run& run, std::int64_t now_ms) {
  const RunId earlier_id = release(run);
  latest_id_ = id_after(latest_id_, now_ms);
  Replay so_far{
      .setup = run.setup(), .rules = run.rules(), .marks = run.marks(), .inputs = run.inputs()};
  followed_.push_back({.summary = {latest_id_, run.setup().mode, run.score(), run.tick()},
                       .start = {run.setup(), run.marks()},
                       .branch = run.branch(),
                       .earlier_id = earlier_id,
                       .saved = std::make_shared<Replay>(std::move(so_far))});
  return followed_.back();
}

// The shortest goes, so that quick games never cost the run that the player cares about.
std::optional<SuspendedRun> Suspension::one_too_many() {
  const std::vector<SuspendedRun> idle = waiting();
  if (idle.size() <= suspended_runs_kept) return std::nullopt;
  return *std::ranges::min_element(idle.rbegin(), idle.rend() - 1, {}, &SuspendedRun::ticks);
}

std::vector<SuspendedRun> Suspension::waiting() {
  std::vector<SuspendedRun> runs;
  storage_.read(
      [&](Database& database) { runs = suspended_table::list(database, storage_.file().copies); });
  std::erase_if(runs, [this](const SuspendedRun& run) {
    return gone_.contains(run.id) || followed(run.id) != nullptr || find_mode(run.mode) == nullptr;
  });
  for (const Followed& own : followed_) runs.insert(runs.begin(), own.summary);
  return runs;
}

RunStart Suspension::start_of(const SuspendedRun& run) {
  if (const Followed* own = followed(run.id)) return own->start;
  RunStart start{.setup = {.mode = run.mode}};
  storage_.read([&](Database& database) {
    std::optional<Replay> stored = suspended_table::read_start(database, run.id);
    if (!stored || stored->setup.mode != run.mode) return;
    derive_marks(*stored, shipped_, Source::profile);
    start = {stored->setup, stored->marks};
  });
  return start;
}

RunLoader Suspension::loader_of(const SuspendedRun& waiting) {
  const Followed* own = followed(waiting.id);
  return [this, id = waiting.id,
          known = own != nullptr ? *own : Followed{}](const ProgressListener& progress) {
    storage_.wait_until_written();  // after which `saved` no longer changes
    std::optional<Replay> saved;
    LoadedRun loaded;
    try {
      if (known.saved) {
        saved = *known.saved;
      } else {
        storage_.read_when_written(
            [&](Database& database) { saved = suspended_table::read(database, id); });
      }
      if (!saved) throw FileError("the suspended run", cause::not_stored);
      derive_marks(*saved, shipped_, Source::profile);
      loaded.run = suspended_table::play_up_to_the_present(*saved, progress);
    } catch (const FileError&) {
      storage_.write({.erases = id});  // it has no score to keep
      storage_.wait_until_written();
      throw;
    }
    loaded.ghost = open_ghost(storage_, id, known.ghost.get());
    if (loaded.ghost) loaded.ghost->seek(loaded.run->tick());
    return loaded;
  };
}

void Suspension::resume(const SuspendedRun& waiting, const Run& loaded) {
  const Followed* own = followed(waiting.id);
  Followed latest = own != nullptr ? *own : Followed{.summary = waiting};
  forget(waiting.id);
  latest.start = {loaded.setup(), loaded.marks()};
  latest.branch = loaded.branch();
  followed_.push_back(std::move(latest));
}

RunId Suspension::release(const Run& run) {
  const Followed* own = followed(run);
  const RunId id = own != nullptr ? own->summary.id : 0;
  forget(id);
  return id;
}

Suspension::Followed* Suspension::followed(RunId id) {
  const auto found = std::ranges::find(followed_, id, [](auto& own) { return own.summary.id; });
  return found == followed_.end() ? nullptr : &*found;
}

Suspension::Followed* Suspension::followed(const Run& run) {
  const auto found = std::ranges::find(followed_, run.branch(), &Followed::branch);
  return found == followed_.end() ? nullptr : &*found;
}

void Suspension::forget(RunId id) {
  gone_.insert(id);
  std::erase_if(followed_, [id](const Followed& own) { return own.summary.id == id; });
}

}  // namespace sky
