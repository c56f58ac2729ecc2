#include "sky/profile/suspension.hpp"

#include <algorithm>

#include "sky/core/file_error.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/judging.hpp"
#include "sky/profile/suspended_table.hpp"

namespace sky {

Suspension::Suspension(Storage& storage, std::string_view folder, std::int64_t now_ms)
    : storage_(storage), copies_(std::make_shared<OpenCopies>(folder, id_after(0, now_ms))) {}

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

  const suspended_table::Row row{latest.summary.id, copies_->own_id(), now_ms, latest.earlier_self,
                                 latest.ghost};
  const std::shared_ptr<Replay> saved = latest.saved;
  auto catch_up = [saved, added = std::move(added), result = run.result()] {
    for (const TickInput& input : added) saved->inputs.append(input);
    saved->result = result;
  };
  auto write = [row, saved, copies = copies_](Database& database) {
    copies->join();
    suspended_table::write_what_is_new(database, row, *saved);
  };
  storage_.write({.prepare = std::move(catch_up), .write = std::move(write), .series = row.id});
}

Suspension::Followed& Suspension::follow_anew(const Run& run, std::int64_t now_ms) {
  const RunId earlier_self = release(run);
  latest_id_ = id_after(latest_id_, now_ms);
  Replay so_far{
      .setup = run.setup(), .rules = run.rules(), .marks = run.marks(), .inputs = run.inputs()};
  followed_.push_back({.summary = {latest_id_, run.setup().mode, run.score(), run.tick()},
                       .start = {run.setup(), run.marks()},
                       .branch = run.branch(),
                       .earlier_self = earlier_self,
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
  storage_.read([&](Database& database) { runs = suspended_table::list(database, *copies_); });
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
    const std::optional<Replay> stored = suspended_table::read_start(database, run.id);
    if (stored && stored->setup.mode == run.mode) start = {stored->setup, stored->marks};
  });
  return start;
}

std::unique_ptr<Run> Suspension::load(const SuspendedRun& waiting) {
  storage_.wait_until_written();  // after which `saved` may be read here
  const Followed* own = followed(waiting.id);
  Followed latest = own != nullptr ? *own : Followed{.summary = waiting};
  forget(waiting.id);
  std::optional<Replay> stored;
  if (!latest.saved) {
    storage_.read(
        [&](Database& database) { stored = suspended_table::read(database, waiting.id); });
  }
  try {
    if (latest.saved || stored) {
      auto run = suspended_table::play_up_to_the_present(stored ? *stored : *latest.saved);
      latest.start = {run->setup(), run->marks()};
      latest.branch = run->branch();
      followed_.push_back(std::move(latest));
      return run;
    }
  } catch (const FileError& error) {
    storage_.report(ProfileProblem::Kind::cannot_read, error.what());
  }
  erase_if_damaged(waiting.id);
  return nullptr;
}

// It has no score to keep. The worker looks for itself, in case the file was only busy.
void Suspension::erase_if_damaged(RunId id) {
  storage_.write({.write = [id](Database& database) {
    try {
      const std::optional<Replay> saved = suspended_table::read(database, id);
      if (saved) static_cast<void>(suspended_table::play_up_to_the_present(*saved));
    } catch (const FileError&) {
      suspended_table::erase(database, id);
    }
  }});
}

std::unique_ptr<Run> Suspension::load_ghost(const SuspendedRun& run) {
  const Followed* own = followed(run.id);
  if (own != nullptr && own->ghost) return open_run(*own->ghost);
  std::unique_ptr<Run> ghost;
  storage_.read([&](Database& database) {
    std::optional<Replay> stored = suspended_table::read_ghost(database, run.id);
    if (stored) ghost = open_replay(*std::move(stored), "the ghost");
  });
  return ghost;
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
