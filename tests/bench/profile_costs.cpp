// What replays and the profile cost. Run from the repository's root. "CPU" is the calling thread's,
// which in the game draws the frames; "Time" includes waiting for the worker and the disk.
#include <benchmark/benchmark.h>

#include <ctime>
#include <map>

#include "bench/filled_profile.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/profile/profile.hpp"
#include "sky/run/replay_file.hpp"
#include "support/scratch_folder.hpp"
#include "support/source_rules.hpp"

namespace sky {
namespace {

constexpr int ticks_per_minute = 60 * ticks_per_second;

// A hand on a mouse that never rests: it sweeps between random places, and trembles.
class MouseHand {
 public:
  TickInput next() {
    if (rng_.chance(4)) target_ = {rng_.between(20, 400), rng_.between(330, 580)};
    position_ += (target_ - position_) / 10;
    PlayerInput input;
    input.set(Button::pointer);
    input.pointer_x = static_cast<std::int16_t>(position_.x.round() + rng_.between(-1, 1));
    input.pointer_y = static_cast<std::int16_t>(position_.y.round() + rng_.between(-1, 1));
    return {input};
  }

 private:
  Rng rng_{1};
  Vec position_{210, 500};
  Vec target_ = position_;
};

// Endless mode by mouse, with enough lives, and safety after each, for the run to last.
std::unique_ptr<Run> long_run(std::int64_t minutes) {
  Replay blank = blank_replay({"shooter-endless", 1}, testing::source_rules());
  std::string& plane = blank.rules.files.at("shooter/plane.toml");
  for (const std::string key : {"\nlives = ", "\nsafety = "}) {
    plane.insert(plane.find(key) + key.size(), "99 # ");
  }
  std::unique_ptr<Run> run = open_replay(std::move(blank), "benchmark");
  for (MouseHand hand; run->tick() < minutes * ticks_per_minute;) {
    if (run->over()) throw std::runtime_error("the benchmark's run ended early");
    run->step(hand.next());
  }
  return run;
}

const std::string& replay_file_of(std::int64_t minutes) {
  static std::map<std::int64_t, std::string> files;
  std::string& file = files[minutes];
  if (file.empty()) file = encode_replay(long_run(minutes)->replay(), "benchmark");
  return file;
}

std::unique_ptr<Run> verified(const std::string& file) {
  return verify_replay(decode_replay(file, "benchmark"), "benchmark");
}

// The rules alone, with nothing read or checked: the least that verifying could cost.
void play_minutes(benchmark::State& state) {
  for ([[maybe_unused]] auto round : state) long_run(state.range());
}

void verify_minutes(benchmark::State& state) {
  const std::string& file = replay_file_of(state.range());
  for ([[maybe_unused]] auto round : state) verified(file);
  state.counters["file_bytes"] = static_cast<double>(file.size());
}

// Each seek is to a random tick; the slowest is what the player would notice.
void seek_in_minutes(benchmark::State& state) {
  const std::unique_ptr<Run> run = verified(replay_file_of(state.range()));
  Rng rng(1);
  std::clock_t slowest = 0;
  for ([[maybe_unused]] auto round : state) {
    const std::clock_t start = std::clock();
    run->seek(rng.between(0, run->recorded_ticks()));
    slowest = std::max(slowest, std::clock() - start);
  }
  state.counters["slowest_ms"] = static_cast<double>(slowest) * 1000 / CLOCKS_PER_SEC;
}

void finish_after_minutes(benchmark::State& state) {
  const testing::ScratchFolder folder;
  Profile profile(folder.path(), testing::source_rules());
  const std::unique_ptr<Run> run = long_run(state.range());
  static_cast<void>(profile.board_for(run->setup()));  // as the scene does when the run starts
  for ([[maybe_unused]] auto round : state) {
    profile.finish(*run, "benchmark");
    profile.wait_until_written();
  }
}

void suspend_after_minutes(benchmark::State& state) {
  const testing::ScratchFolder folder;
  Profile profile(folder.path(), testing::source_rules());
  const std::unique_ptr<Run> run = long_run(state.range());
  profile.suspend(*run);
  profile.wait_until_written();
  MouseHand hand;
  for ([[maybe_unused]] auto round : state) {
    state.PauseTiming();
    for (int tick = 0; tick < 2 * ticks_per_second; ++tick) run->step(hand.next());
    state.ResumeTiming();
    profile.suspend(*run);
    profile.wait_until_written();
  }
}

// All that the menu asks before its first frame.
void start_with_runs(benchmark::State& state) {
  const std::string& folder = folder_with(state.range());
  for ([[maybe_unused]] auto round : state) {
    std::optional<Profile> profile(std::in_place, folder, testing::source_rules());
    for (const Mode& mode : all_modes()) {
      benchmark::DoNotOptimize(profile->best(profile->board_for({std::string(mode.id)})));
      if (mode.daily) benchmark::DoNotOptimize(profile->daily(mode.game));
    }
    benchmark::DoNotOptimize(profile->suspended());
    state.PauseTiming();
    profile.reset();
    state.ResumeTiming();
  }
}

void leaderboard_with_runs(benchmark::State& state) {
  Profile profile(folder_with(state.range()), testing::source_rules());
  profile.wait_until_written();
  for ([[maybe_unused]] auto round : state) {
    benchmark::DoNotOptimize(profile.recent_runs());
    benchmark::DoNotOptimize(profile.boards_with_scores("flappy-arcade"));
    benchmark::DoNotOptimize(profile.top_ten(profile.board_for({"flappy-arcade"})));
  }
}

void finish_with_runs(benchmark::State& state) {
  Profile profile(folder_with(state.range()), testing::source_rules());
  const auto run = open_replay(blank_replay({"flappy-classic"}, testing::source_rules()), "");
  while (!run->over()) run->step({});
  profile.wait_until_written();
  for ([[maybe_unused]] auto round : state) {
    profile.finish(*run, "benchmark");
    profile.wait_until_written();
  }
}

BENCHMARK(play_minutes)->Arg(10)->Arg(120)->Iterations(3);
BENCHMARK(verify_minutes)->Arg(10)->Arg(120)->Iterations(3);
BENCHMARK(seek_in_minutes)->Arg(10)->Arg(120)->Iterations(100);
BENCHMARK(finish_after_minutes)->Arg(10)->Arg(120)->Iterations(5);
BENCHMARK(suspend_after_minutes)->Arg(10)->Arg(120)->Iterations(30);
BENCHMARK(start_with_runs)->Arg(100)->Arg(100'000)->Iterations(5);
BENCHMARK(leaderboard_with_runs)->Arg(100)->Arg(100'000)->Iterations(50);
BENCHMARK(finish_with_runs)->Arg(100)->Arg(100'000)->Iterations(20);

}  // namespace
}  // namespace sky

int main(int argc, char* argv[]) {
  benchmark::SetDefaultTimeUnit(benchmark::kMillisecond);
  benchmark::Initialize(&argc, argv);
  benchmark::RunSpecifiedBenchmarks();
}
