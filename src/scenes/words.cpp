#include "sky/scenes/words.hpp"

#include "sky/modes/mode.hpp"
#include "sky/platform/render/font.hpp"

namespace sky {

Phrase dotted(std::string_view first, std::string_view second) {
  return Phrase("{}{}{}", first, first.empty() || second.empty() ? "" : dot, second);
}

Phrase setup_words(const Strings& strings, const RunSetup& setup) {
  Phrase words("{}", strings("mode", setup.mode));
  const Mode* mode = find_mode(setup.mode);
  if (mode != nullptr && mode->difficulties.size() > 1) {
    words = dotted(words, strings("difficulty", name_of(setup.difficulty)));
  }
  if (setup.players > 1) words = dotted(words, strings.format("common.players", setup.players));
  return words;
}

Phrase marks_words(const Strings& strings, const RunMarks& marks) {
  Phrase words("");
  if (marks.autopilot) words = dotted(words, strings("status.autopilot"));
  if (marks.edited_rules) words = dotted(words, strings("status.edited_rules"));
  if (marks.old_rules) words = dotted(words, strings("status.old_rules"));
  if (marks.practice) words = dotted(words, strings("status.practice"));
  if (marks.speed_percent < 100) {
    words = dotted(words, strings.format("status.slowed", marks.speed_percent));
  }
  if (!marks.daily.empty()) words = dotted(words, strings.format("status.daily", marks.daily));
  return words;
}

Phrase marks_after(std::string_view details, const Strings& strings, const RunMarks& marks) {
  const Phrase words = marks_words(strings, marks);
  return std::string_view(words).contains(dot) ? words : dotted(details, words);
}

Phrase run_words(const Strings& strings, const RunSetup& setup, const RunMarks& marks) {
  return dotted(setup_words(strings, setup), marks_words(strings, marks));
}

Phrase replay_words(const Strings& strings, const Replay& replay) {
  return dotted(name_words(strings, replay.player_name),
                run_words(strings, replay.setup, replay.marks));
}

Phrase lead_words(const Strings& strings, int lead) {
  if (lead == 0) return Phrase("{}", strings("race.level"));
  return strings.format(lead > 0 ? "race.ahead" : "race.behind",
                        std::string_view(grouped(std::abs(lead))));
}

Phrase name_words(const Strings& strings, std::string_view name) {
  constexpr int longest_shown = 24;
  std::array<char, 4UZ * longest_shown> line{};
  std::size_t length = 0;
  bool space_due = false;
  for (int shown = 0; !name.empty() && shown < longest_shown - int{space_due};) {
    const std::string_view before = name;
    if (take_character(name) <= U' ') {
      space_due = length > 0;
      continue;
    }
    if (space_due) line.at(length++) = ' ';
    length += before.copy(&line.at(length), before.size() - name.size());
    shown += std::exchange(space_due, false) ? 2 : 1;
  }
  if (length == 0) return Phrase("{}", strings("common.nameless"));
  return Phrase("{}{}", std::string_view(line.data(), length), name.empty() ? "" : "…");
}

}  // namespace sky
