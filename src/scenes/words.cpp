#include "sky/scenes/words.hpp"

#include "sky/modes/mode.hpp"

namespace sky {

Phrase dotted(std::string_view first, std::string_view second) {
  return Phrase("{}{}{}", first, second.empty() ? "" : " · ", second);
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

std::string_view status_words(const Strings& strings, const RunMarks& marks) {
  if (marks.autopilot) return strings("status.autopilot");
  if (marks.edited_rules) return strings("status.edited_rules");
  if (marks.practice) return strings("status.practice");
  if (!marks.daily.empty()) return strings("status.daily");
  return marks.speed_percent < 100 ? strings("status.assisted") : "";
}

Phrase run_words(const Strings& strings, const RunSetup& setup, const RunMarks& marks) {
  return dotted(setup_words(strings, setup), status_words(strings, marks));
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

std::string_view name_words(const Strings& strings, std::string_view name) {
  return name.empty() ? strings("common.nameless") : name;
}

}  // namespace sky
