#include "sky/modes/rules_versions.hpp"

#include <algorithm>
#include <array>

#include "sky/files/file_error.hpp"
#include "sky/modes/mode.hpp"

namespace sky {
namespace {

// No world's play depends on these.
constexpr auto look_keys = std::to_array<std::string_view>(
    {"sprite", "faces", "engines", "fills_hitbox", "theme", "music", "name"});
// Nor on these where they hold text. As a number, `title` is how long the title card lasts.
constexpr auto look_texts =
    std::to_array<std::string_view>({"title", "pickup", "spark", "trail", "sound", "color"});

struct ReleasedRules {
  std::uint64_t fingerprint;
  std::uint64_t version = fingerprint;
};

// Add a row for each retune, and never drop one. The boards of 1.0 are stored under a checksum that
// took in the looks too, and keep it as their version. Rules that are only reshaped keep the
// version that they had, and must play digest for digest as they did.
constexpr auto released_rules = std::to_array<ReleasedRules>({
    {0x0d2a9d71323f304d, 0x69bb61d3bcc96c65},  // 1.0 shooter-campaign
    {0xc107e4f26db44bd6, 0xfa0a87c256900f88},  // 1.0 shooter-endless
    {0x83fcbe602c7b68bc, 0xeb1f107e5761c451},  // 1.0 shooter-classic
    {0xa7bd1b8422afa67f},                      // 1.0 flappy-arcade
    {0x3ea45c1132b321fe},                      // 1.0 flappy-classic
    {0x6ab7b3c8cf03e564},                      // 1.0 flappy-wide
    {0x244a8e5c0d0ecd48},                      // shooter-classic with one cooldown
    {0x9d18883cb9c3fe75, 0x69bb61d3bcc96c65},  // shooter-campaign with named planes
    {0x639e558c0938f0a5, 0xfa0a87c256900f88},  // shooter-endless with named planes
    {0x59298897ca302f4d, 0x244a8e5c0d0ecd48},  // shooter-classic with named planes
});

}  // namespace

std::uint64_t rules_version(const RunSetup& setup, const RulesData& rules) {
  const RulesData read = blank_replay(setup, rules).rules;
  Digest digest;
  for (const auto& [path, content] : read.files) {
    digest.add(path, read.open(path).fingerprint(look_keys, look_texts));
  }
  const auto* known =
      std::ranges::find(released_rules, digest.value(), &ReleasedRules::fingerprint);
  return known != released_rules.end() ? known->version : digest.value();
}

bool was_released(std::uint64_t version) {
  return std::ranges::contains(released_rules, version, &ReleasedRules::version);
}

void derive_marks(Replay& replay, const RulesData& shipped, Source source) {
  RunMarks& marks = replay.marks;
  marks.practice = marks.practice || replay.setup.checkpoint > 0;
  RulesData todays = blank_replay(replay.setup, shipped).rules;
  if (marks.edited_rules || replay.rules.files == todays.files) return;
  try {
    const std::uint64_t version = rules_version(replay.setup, replay.rules);
    if (version == rules_version(replay.setup, todays)) {
      replay.rules = std::move(todays);
      return;
    }
    marks.old_rules = source == Source::profile || was_released(version);
  } catch (const FileError&) {
    marks.old_rules = false;  // no release had a file that is not TOML
  }
  marks.edited_rules = !marks.old_rules;
}

}  // namespace sky
