#include "sky/run/replay_file.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <charconv>
#include <limits>
#include <nlohmann/json.hpp>

#include "sky/core/daily.hpp"
#include "sky/core/text.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/files/gzip.hpp"
#include "sky/run/input_text.hpp"

namespace sky {
namespace {

using Json = nlohmann::ordered_json;

constexpr std::string_view format_name = "skyreplay";
constexpr std::string_view gzip_signature = "\x1f\x8b";
constexpr std::size_t digest_digits = 16;
// The bulk of a replay is in a few long strings, so its tree is small however long the run.
constexpr int max_json_depth = 8;
constexpr int max_json_items = 2000;
// The parser spells each of these out in its error message, at thirty times the memory.
constexpr int max_line_breaks_and_tabs = 100'000;
constexpr std::size_t max_label_bytes = 256;

// A value in a replay. Reading it as the wrong type or out of range throws FileError.
class Field {
 public:
  Field(const Json& value, std::string key, std::string_view file)
      : value_(value), key_(std::move(key)), file_(file) {}

  Field operator[](const std::string& key) const {
    const std::string path = key_.empty() ? key : key_ + "." + key;
    if (!value_.contains(key)) throw FileError(file_, fmt::format("'{}' is missing", path));
    return {value_[key], path, file_};
  }
  template <class Number>
  [[nodiscard]] Number whole(Number low, Number high = std::numeric_limits<Number>::max()) const {
    if (!value_.is_number_integer() || value_.get<double>() < low || value_.get<double>() > high) {
      fail(fmt::format("must be a whole number from {} to {}", low, high));
    }
    return value_.get<Number>();
  }
  [[nodiscard]] bool flag() const {
    if (!value_.is_boolean()) fail("must be true or false");
    return value_.get<bool>();
  }
  [[nodiscard]] std::string_view text(std::size_t max_bytes = max_label_bytes) const {
    if (!value_.is_string()) fail("must be text");
    const auto& written = value_.get_ref<const std::string&>();
    if (written.size() > max_bytes) fail(fmt::format("is over the limit of {} bytes", max_bytes));
    return written;
  }
  template <class Enum>
  [[nodiscard]] Enum choice(std::span<const std::string_view> names) const {
    const auto found = std::ranges::find(names, text());
    if (found == names.end()) fail(fmt::format("must be one of: {}", fmt::join(names, ", ")));
    return static_cast<Enum>(found - names.begin());
  }
  [[nodiscard]] std::vector<std::pair<std::string, Field>> members() const {
    if (!value_.is_structured()) fail("must be a list or an object");
    std::vector<std::pair<std::string, Field>> found;
    for (const auto& member : value_.items()) {
      if (member.key().size() > max_label_bytes) fail("has a key that is too long");
      found.emplace_back(member.key(), Field(member.value(), key_ + "." + member.key(), file_));
    }
    return found;
  }
  [[noreturn]] void fail(std::string_view cause) const {
    throw FileError(file_, fmt::format("'{}' {}", key_, cause));
  }

 private:
  const Json& value_;
  std::string key_;
  std::string_view file_;
};

Json parse_small_tree(std::string_view text, std::string_view name) {
  const auto is_control = [](unsigned char letter) { return letter < ' '; };
  if (std::ranges::count_if(text, is_control) > max_line_breaks_and_tabs) {
    throw FileError(name, fmt::format("its JSON is over the limit of {} line breaks and tabs",
                                      max_line_breaks_and_tabs));
  }
  int items = 0;
  const auto limit = [&](int depth, Json::parse_event_t /*event*/, Json& /*value*/) {
    if (depth <= max_json_depth && ++items <= max_json_items) return true;
    throw FileError(name, fmt::format("its JSON is over the limit of {} levels or {} items",
                                      max_json_depth, max_json_items));
  };
  try {
    return Json::parse(text, limit);
  } catch (const Json::parse_error& error) {
    throw FileError(name, cause::bad_json(error.byte));
  } catch (const Json::out_of_range&) {
    throw FileError(name, "holds a number that is too large");
  }
}

std::vector<std::uint64_t> read_digests(const Field& field, std::size_t count) {
  const std::string_view text = field.text(max_unpacked_replay_bytes);
  const std::string expected = fmt::format("must be {} hexadecimal digits", count * digest_digits);
  if (text.size() != count * digest_digits) field.fail(expected);
  std::vector<std::uint64_t> digests(count);
  const char* start = text.data();
  for (std::uint64_t& digest : digests) {
    const char* end = start + digest_digits;
    if (std::from_chars(start, end, digest, 16).ptr != end) field.fail(expected);
    start = end;
  }
  return digests;
}

RunSetup read_setup(const Field& setup) {
  return {.mode = std::string(setup["mode"].text()),
          .seed = setup["seed"].whole<std::uint32_t>(0),
          .difficulty = setup["difficulty"].choice<Difficulty>(difficulty_names),
          .players = setup["players"].whole<int>(1, max_players),
          .checkpoint = setup["checkpoint"].whole(0)};
}

RunMarks read_marks(const Field& marks, std::uint32_t seed) {
  const std::string_view daily = marks["daily"].text();
  const std::optional<int> day = day_of(daily);
  if (!daily.empty() && (!day || daily_seed(*day) != seed)) {
    marks["daily"].fail("is not the date of this seed");
  }
  return {.practice = marks["practice"].flag(),
          .autopilot = marks["autopilot"].flag(),
          .edited_rules = marks["edited_rules"].flag(),
          .speed_percent = marks["speed_percent"].whole(1, 100),
          .daily = std::string(daily)};
}

RunResult read_result(const Field& result) {
  return {.ticks = result["ticks"].whole(0, Replay::max_ticks),
          .score = result["score"].whole(0),
          .outcome = result["outcome"].choice<Outcome>(outcome_names),
          .digest = read_digests(result["digest"], 1).front()};
}

void limit_rules(const RulesData& rules, std::string_view name) {
  std::size_t bytes = 0;
  for (const auto& [path, content] : rules.files) bytes += content.size();
  if (rules.files.size() > RulesData::max_files || bytes > max_replay_rules_bytes) {
    throw FileError(name, fmt::format("its rules are over the limit of {} files or {} KiB",
                                      RulesData::max_files, max_replay_rules_bytes / 1024));
  }
}

Replay read_replay(const Field& root, std::string_view name) {
  Replay replay;
  replay.setup = read_setup(root["setup"]);
  replay.marks = read_marks(root["marks"], replay.setup.seed);
  replay.player_name = one_line(std::string(root["player"].text()));
  replay.result = read_result(root["result"]);
  replay.digests = read_digests(root["digests"],
                                static_cast<std::size_t>(replay.result.ticks / ticks_per_second));

  replay.rules.origin = name;
  for (const auto& [path, content] : root["rules"].members()) {
    replay.rules.files[path] = content.text(TomlFile::max_bytes);
  }
  limit_rules(replay.rules, name);

  std::vector<std::string_view> lines;
  for (const auto& [index, line] : root["inputs"].members()) {
    lines.push_back(line.text(max_unpacked_replay_bytes));
  }
  append_inputs_from_text(replay.inputs, lines, replay.setup.players, replay.result.ticks, name);
  return replay;
}

Json to_tree(const Replay& replay) {
  const auto& [setup, rules, marks, player_name, inputs, digests, result] = replay;
  Json root;
  root["format"] = format_name;
  root["version"] = replay_format_version;
  root["player"] = first_bytes(player_name, max_name_bytes);
  root["setup"] = {{"mode", setup.mode},
                   {"seed", setup.seed},
                   {"difficulty", name_of(setup.difficulty)},
                   {"players", setup.players},
                   {"checkpoint", setup.checkpoint}};
  root["marks"] = {{"practice", marks.practice},
                   {"autopilot", marks.autopilot},
                   {"edited_rules", marks.edited_rules},
                   {"speed_percent", marks.speed_percent},
                   {"daily", marks.daily}};
  root["result"] = {{"ticks", result.ticks},
                    {"score", result.score},
                    {"outcome", name_of(result.outcome)},
                    {"digest", fmt::format("{:016x}", result.digest)}};
  root["rules"] = rules.files;
  root["inputs"] = inputs_to_text(inputs, setup.players);
  root["digests"] = fmt::format("{:016x}", fmt::join(digests, ""));
  return root;
}

}  // namespace

std::string encode_replay(const Replay& replay, std::string_view name) {
  if (replay.inputs.ticks() > Replay::max_ticks) {
    throw FileError(name, fmt::format("a replay holds at most {} ticks", Replay::max_ticks));
  }
  limit_rules(replay.rules, name);
  const std::string text = to_tree(replay).dump(1, ' ', false, Json::error_handler_t::replace);
  std::string packed = gzip(text);
  if (text.size() > max_unpacked_replay_bytes || packed.size() > max_replay_bytes) {
    throw FileError(name, "the run is over the size limit of a replay");
  }
  return packed;
}

Replay decode_replay(std::string_view bytes, std::string_view name) {
  if (bytes.empty()) throw FileError(name, cause::empty);
  if (!bytes.starts_with(gzip_signature)) {
    throw FileError(name, cause::not_a_replay);
  }
  const Json tree = parse_small_tree(gunzip(bytes, max_unpacked_replay_bytes, name), name);
  const Field root(tree, "", name);
  if (!tree.contains("format") || root["format"].text() != format_name) {
    throw FileError(name, cause::not_a_replay);
  }
  if (const int version = root["version"].whole(1); version > replay_format_version) {
    throw FileError(name, cause::too_new(version, replay_format_version));
  }
  return read_replay(root, name);
}

void save_replay(std::string_view path, const Replay& replay) {
  replace_file(path, encode_replay(replay, path));
}

Replay load_replay(std::string_view path) {
  return decode_replay(read_file(path, max_replay_bytes), path);
}

}  // namespace sky
