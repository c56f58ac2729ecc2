#include "sky/flappy/rules.hpp"

#include <algorithm>
#include <array>
#include <string>

namespace sky::flappy {
namespace {

constexpr std::size_t most_patterns = 32;
constexpr int fastest_fall = 64;
constexpr int longest_wait_ticks = 600;

int integer_or(const TomlValue& table, std::string_view key, Range allowed, int otherwise) {
  const std::optional<TomlValue> value = table.find(key);
  return value ? value->integer(allowed.low, allowed.high) : otherwise;
}

Range read_range(const TomlValue& value, Range allowed) {
  const std::vector<TomlValue> ends = value.items(2, 2);
  const int low = ends[0].integer(allowed.low, allowed.high);
  return {low, ends[1].integer(low, allowed.high)};
}

Fixed read_half_pixels(const TomlValue& value, Fixed low, Fixed high) {
  const Fixed number = value.number(low, high);
  if (number.raw() % (Fixed::one / 2) != 0) value.fail("must be a multiple of 0.5");
  return number;
}

// One number, or a pair of them for before and after the ramp.
Ramped read_ramped(const TomlValue& value, Fixed low, Fixed high) {
  if (!value.is_list()) return {value.number(low, high), value.number(low, high)};
  const std::vector<TomlValue> ends = value.items(2, 2);
  return {ends[0].number(low, high), ends[1].number(low, high)};
}

void read_field(const TomlValue& field, Rules& rules) {
  constexpr std::array<std::string_view, 2> ceilings{"kills", "stops"};
  rules.width = field["width"].integer(200, 640);
  rules.height = field["height"].integer(200, tallest_field);
  rules.ceiling = static_cast<Ceiling>(field["ceiling"].choice(ceilings));
}

void read_bird(const TomlValue& bird, Rules& rules) {
  rules.bird_size = bird["size"].integer(10, 80);
  rules.bird_drawn_size = integer_or(bird, "drawn_size", {rules.bird_size, 100}, rules.bird_size);
  rules.bird_x = bird["x"].integer(0, rules.width / 2);
  rules.bird_y = bird["y"].integer(0, rules.height - rules.bird_size);
  rules.gravity = read_half_pixels(bird["gravity"], Fixed::ratio(1, 2), 4);
  const std::optional<TomlValue> limit = bird.find("fall_limit");
  rules.fall_limit = limit ? read_half_pixels(*limit, 2, fastest_fall) : fastest_fall;
}

void read_pipes(const TomlValue& pipes, Rules& rules) {
  rules.pipe_width = pipes["width"].integer(40, 120);
  rules.gap_top = read_range(pipes["gap_top"], {0, rules.height - rules.bird_size});
  rules.spacing_ticks = read_range(pipes["spacing_ticks"], {30, longest_wait_ticks});
  rules.clearance = pipes["clearance"].integer(0, 20);
  rules.centre_band = pipes["centre_band"].integer(0, 100);
}

void read_ramp(const TomlValue& ramp, Rules& rules) {
  constexpr int an_hour = 216000;
  rules.ramp_from_tick = ramp["from_tick"].integer(0, an_hour);
  rules.ramp_ticks = ramp["ticks"].integer(1, an_hour);
  rules.spacing_percent.end = ramp["spacing_percent"].integer(50, 200);
}

void read_difficulty(const TomlValue& difficulty, Rules& rules) {
  rules.flap = read_half_pixels(difficulty["flap"], -20, -1);
  rules.scroll = read_ramped(difficulty["scroll"], 1, 6);
  rules.gap = read_ramped(difficulty["gap"], rules.bird_size, rules.height - rules.gap_top.high);
}

// All are read, so that a mistake in one is found whichever is played.
void read_difficulties(const TomlValue& table, Difficulty played, Rules& rules) {
  for (const std::string_view name : difficulty_names) {
    if (const std::optional<TomlValue> other = table.find(name)) read_difficulty(*other, rules);
  }
  read_difficulty(table[name_of(played)], rules);
}

Pattern read_pattern(const TomlValue& table) {
  Pattern pattern;
  pattern.from_pipe = table["from_pipe"].integer(1, 10000);
  pattern.weight = table["weight"].integer(1, 100);
  pattern.pipes = read_range(table["pipes"], {1, 100});
  pattern.step = table["step"].integer(0, tallest_field);
  if (const auto stairs = table.find("stairs")) pattern.stairs = stairs->boolean();
  pattern.spacing_percent = integer_or(table, "spacing_percent", {25, 200}, 100);
  pattern.widen = integer_or(table, "widen", {0, 100}, 0);
  pattern.sway = integer_or(table, "sway", {0, 100}, 0);
  pattern.sway_ticks = integer_or(table, "sway_ticks", {30, 1200}, pattern.sway_ticks);
  return pattern;
}

std::vector<Pattern> read_patterns(const TomlValue& table) {
  std::vector<Pattern> patterns;
  for (const auto& [name, entry] : table.entries(most_patterns)) {
    patterns.push_back(read_pattern(entry));
  }
  if (patterns.empty() || patterns.front().from_pipe != 1) {
    table.fail("must begin with a pattern that has from_pipe = 1");
  }
  return patterns;
}

PartyRules read_party(const TomlValue& party) {
  const int wins = party["wins"].integer(1, 9);
  return {.wins = wins,
          .most_rounds = party["most_rounds"].integer(wins, 99),
          .result_ticks = party["result_ticks"].integer(1, longest_wait_ticks),
          .countdown_ticks = party["countdown_ticks"].integer(1, longest_wait_ticks)};
}

}  // namespace

Fixed Rules::at(const Ramped& value, int tick) const {
  const int climbed = std::clamp(tick - ramp_from_tick, 0, ramp_ticks);
  return value.start + Fixed::from_raw((value.end - value.start).raw() * climbed / ramp_ticks);
}

Fixed Rules::distance(int tick) const {
  const std::int64_t since = std::max(tick - ramp_from_tick, 0);
  const std::int64_t climbed = std::min<std::int64_t>(since, ramp_ticks);
  const std::int64_t gain = (scroll.end - scroll.start).raw();
  const std::int64_t on_the_ramp = gain * (climbed * (climbed + 1) / 2) / ramp_ticks;
  return Fixed::from_raw(scroll.start.raw() * tick + on_the_ramp + gain * (since - climbed));
}

Rules load_rules(const RulesData& data, const RunSetup& setup) {
  const TomlFile file = data.open(setup.mode + ".toml");
  const TomlValue root = file.root();
  Rules rules{.spacing_percent = {100, 100}, .patterns = {Pattern{}}};
  read_field(root["field"], rules);
  read_bird(root["bird"], rules);
  read_pipes(root["pipes"], rules);
  read_difficulties(root["difficulty"], setup.difficulty, rules);
  if (const auto ramp = root.find("ramp")) read_ramp(*ramp, rules);
  if (const auto patterns = root.find("patterns")) rules.patterns = read_patterns(*patterns);
  if (setup.players > 1 || root.find("party")) rules.party = read_party(root["party"]);
  file.reject_unread_keys();
  return rules;
}

}  // namespace sky::flappy
