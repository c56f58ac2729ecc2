#include <nlohmann/json.hpp>

#include "fuzz/fuzzing.hpp"
#include "sky/modes/mode.hpp"
#include "support/source_rules.hpp"
#include "support/wandering_hands.hpp"

namespace sky {
namespace {

// The first line names the shipped file that the rest stands in for. Rules that load must play.
void play_edited_rules(std::string_view text) {
  const std::string path(text.substr(0, text.find('\n')));
  if (!testing::source_rules().files.contains(path)) return;
  Digest whole_text;
  whole_text.add(text);
  Rng rng(static_cast<std::uint32_t>(whole_text.value()));

  for (const Mode& mode : all_modes()) {
    const int checkpoints = count_checkpoints({std::string(mode.id)}, testing::source_rules());
    Replay replay =
        blank_replay({.mode = std::string(mode.id),
                      .seed = static_cast<std::uint32_t>(rng.next()),
                      .difficulty = mode.difficulties[rng.next() % mode.difficulties.size()],
                      .players = rng.between(1, mode.most_players),
                      .checkpoint = rng.between(0, checkpoints - 1)},
                     testing::source_rules());
    if (!replay.rules.files.contains(path)) continue;
    replay.rules.files[path] = text.substr(path.size());
    const std::unique_ptr<Run> run = open_run(std::move(replay));
    for (int tick = 0; tick < 20; ++tick) run->step(run->pilot_input());
    testing::WanderingHands(run->setup().seed, run->setup().players).play(*run, 600);
    nlohmann::ordered_json line;
    run->describe(line);
    return;
  }
}

}  // namespace
}  // namespace sky

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* data, std::size_t size) {
  return sky::testing::read_or_refuse(data, size, sky::play_edited_rules);
}

// NOLINTNEXTLINE(readability-identifier-naming)
extern "C" std::size_t LLVMFuzzerCustomMutator(std::uint8_t* data, std::size_t size,
                                               std::size_t most, unsigned seed) {
  return sky::testing::mutate_text(data, size, most, seed);
}
