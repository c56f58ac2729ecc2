// Prints the balance tables of docs/shooter.md. Run it from the repository's root:
//   shooter_balance [SEEDS [FIRST_SEED [pilot|losses|novice|sitting|endless]]]

#include <fmt/format.h>

#include <algorithm>
#include <cstdio>
#include <exception>
#include <map>
#include <span>
#include <string>

#include "shooter/clumsy_pilot.hpp"
#include "shooter/edited_rules.hpp"

namespace {

using namespace sky;
using namespace sky::shooter;

constexpr std::array difficulties{Difficulty::easy, Difficulty::normal, Difficulty::hard};
constexpr int hour_ticks = 3600 * ticks_per_second;
constexpr ClumsyPilot::Skill novice{.lag_ticks = 24, .wobble = 6};

using Seeds = std::span<const std::uint32_t>;

World campaign(std::uint32_t seed, Difficulty difficulty,
               const RulesData& rules = testing::source_rules()) {
  return {rules, {.mode = "shooter-campaign", .seed = seed, .difficulty = difficulty}};
}

// Plays until the run is over or `watch(events)` is false. Returns the ticks played.
int play(World& world, auto fly, auto watch) {
  std::vector<Event> events;
  int ticks = 0;
  for (; world.outcome() == Outcome::running && ticks < hour_ticks && watch(events); ++ticks) {
    events.clear();
    world.step(fly(), events);
  }
  return ticks;
}

bool to_the_end(const std::vector<Event>& /*events*/) { return true; }

int stat(const World& world, std::string_view name) {
  const std::vector<Stat> stats = world.stats();
  return std::ranges::find(stats, name, &Stat::name)->amount;
}

double mean(int total, Seeds seeds) { return total / static_cast<double>(seeds.size()); }

void report_pilot(Seeds seeds) {
  fmt::print("| Pilot | Cleared | Minutes | Bombs used |\n|---|---|---|---|\n");
  for (const Difficulty difficulty : difficulties) {
    int cleared = 0;
    int ticks = 0;
    int bombs = 0;
    for (const std::uint32_t seed : seeds) {
      World world = campaign(seed, difficulty);
      Pilot pilot;
      ticks += play(world, [&] { return pilot.fly(world); }, to_the_end);
      cleared += world.outcome() == Outcome::cleared ? 1 : 0;
      bombs += stat(world, "bombs_used");
    }
    fmt::print("| {} | {} of {} | {:.1f} | {:.1f} |\n", name_of(difficulty), cleared, seeds.size(),
               mean(ticks, seeds) / 3600, mean(bombs, seeds));
  }
}

// Without bombs every hit is a loss.
RulesData rules_for_counting_losses() {
  RulesData rules = rules_with_lives_to_spare();
  rules.files.at("shooter-campaign.toml") +=
      "[bombs]\nstock = 0\nmost = 1\ndamage = 0\nsafety = 0.02\nrescue_ticks = 0\n";
  return rules;
}

void report_losses(Seeds seeds) {
  const RulesData rules = rules_for_counting_losses();
  fmt::print("| Lives lost (at the boss) | 1 | 2 | 3 | 4 | 5 |\n|---|---|---|---|---|---|\n");
  for (const Difficulty difficulty : difficulties) {
    std::map<int, std::array<int, 2>> losses;
    for (const std::uint32_t seed : seeds) {
      World world = campaign(seed, difficulty, rules);
      ClumsyPilot pilot(world, seed, {});
      const auto count_losses = [&](const std::vector<Event>& events) {
        losses[world.progress().stage][world.fight() ? 1 : 0] +=
            static_cast<int>(std::ranges::count(events, Event::Kind::life_lost, &Event::kind));
        return true;
      };
      play(world, [&] { return pilot.fly(world); }, count_losses);
    }
    fmt::print("| {} |", name_of(difficulty));
    for (const auto& [stage, lost] : losses) {
      fmt::print(" {:.2f} ({:.2f}) |", mean(lost[0] + lost[1], seeds), mean(lost[1], seeds));
    }
    fmt::print("\n");
  }
}

void report_novice(Seeds seeds) {
  fmt::print("| Novice | Sees the first boss | Mean stage reached |\n|---|---|---|\n");
  for (const Difficulty difficulty : difficulties) {
    int saw_boss = 0;
    int stages = 0;
    for (const std::uint32_t seed : seeds) {
      World world = campaign(seed, difficulty);
      ClumsyPilot pilot(world, seed, novice);
      play(world, [&] { return pilot.fly(world); }, to_the_end);
      saw_boss += stat(world, "checkpoint") > 0 ? 1 : 0;
      stages += world.progress().stage;
    }
    fmt::print("| {} | {} of {} | {:.1f} |\n", name_of(difficulty), saw_boss, seeds.size(),
               mean(stages, seeds));
  }
}

void report_sitting(Seeds seeds) {
  // The start, the middle of the field and of its bottom edge, and the corners.
  constexpr std::array<std::array<std::int16_t, 2>, 7> seats{
      {{210, 520}, {210, 300}, {210, 600}, {0, 600}, {420, 600}, {0, 0}, {420, 0}}};
  fmt::print("| Sitting | Dead in stage 1 | Longest life, s |\n|---|---|---|\n");
  for (const Difficulty difficulty : difficulties) {
    int dead = 0;
    int longest = 0;
    for (const std::uint32_t seed : seeds) {
      for (const auto& [x, y] : seats) {
        World world = campaign(seed, difficulty);
        TickInput input{PlayerInput{.pointer_x = x, .pointer_y = y}};
        input[0].set(Button::pointer);
        const auto in_stage_1 = [&](const auto&) { return world.progress().stage == 1; };
        longest = std::max(longest, play(world, [&] { return input; }, in_stage_1));
        dead += world.outcome() == Outcome::dead ? 1 : 0;
      }
    }
    fmt::print("| {} | {} of {} | {} |\n", name_of(difficulty), dead, seeds.size() * seats.size(),
               longest / ticks_per_second);
  }
}

void report_endless(Seeds seeds) {
  fmt::print("| Endless | Mean round reached | Minutes |\n|---|---|---|\n");
  for (const Difficulty difficulty : difficulties) {
    int rounds = 0;
    int ticks = 0;
    for (const std::uint32_t seed : seeds) {
      World world(testing::source_rules(),
                  {.mode = "shooter-endless", .seed = seed, .difficulty = difficulty});
      ClumsyPilot pilot(world, seed, {});
      ticks += play(world, [&] { return pilot.fly(world); }, to_the_end);
      rounds += world.progress().stage;
    }
    fmt::print("| {} | {:.1f} | {:.1f} |\n", name_of(difficulty), mean(rounds, seeds),
               mean(ticks, seeds) / 3600);
  }
}

}  // namespace

int main(int argc, char* argv[]) try {
  const std::vector<std::string> words(argv + 1, argv + argc);
  std::vector<std::uint32_t> seeds(std::max(words.empty() ? 20 : std::stoul(words[0]), 1UL));
  auto next_seed = static_cast<std::uint32_t>(words.size() > 1 ? std::stoul(words[1]) : 1);
  for (std::uint32_t& seed : seeds) seed = next_seed++;

  using Report = std::pair<std::string_view, void (*)(Seeds)>;
  for (const auto& [name, report] :
       {Report{"pilot", report_pilot}, Report{"losses", report_losses},
        Report{"novice", report_novice}, Report{"sitting", report_sitting},
        Report{"endless", report_endless}}) {
    if (words.size() > 2 && words[2] != name) continue;
    report(seeds);
    fmt::print("\n");
  }
  return 0;
} catch (const std::exception& error) {
  fmt::print(stderr, "{}\n", error.what());
  return 1;
}
