#include "sky/app/command_line.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <CLI/CLI.hpp>
#include <algorithm>
#include <charconv>
#include <limits>
#include <random>

#include "sky/core/daily.hpp"
#include "sky/core/text.hpp"
#include "sky/files/files.hpp"
#include "sky/modes/mode.hpp"
#include "sky/platform/assets.hpp"
#include "sky/run/replay_file.hpp"
#include "sky/ui/strings.hpp"

namespace sky {
namespace {

constexpr int shortest_window_side = 240;
constexpr int longest_window_side = 8192;

// Always decimal: the parser's own conversion would read a seed of 010 as 8.
template <class Number>
Number whole_number(std::string_view option, std::string_view text, Number low,
                    Number high = std::numeric_limits<Number>::max()) {
  Number number{};
  const char* end = std::to_address(text.end());
  const auto [stop, error] = std::from_chars(std::to_address(text.begin()), end, number);
  if (error != std::errc{} || stop != end || number < low || number > high) {
    throw UsageError(
        fmt::format("{}: '{}' is not a whole number from {} to {}", option, text, low, high));
  }
  return number;
}

std::size_t position_among(std::string_view option, std::string_view text,
                           std::span<const std::string_view> names) {
  if (const auto index = find_word(text, names)) return *index;
  throw UsageError(fmt::format("{}: '{}' is not one of: {}", option, text, fmt::join(names, ", ")));
}

WindowSize window_size_from(std::string_view text) {
  const std::size_t cross = text.find_first_of("xX");
  if (cross == std::string_view::npos) {
    throw UsageError(fmt::format("--window: '{}' is not a size such as 960x720", text));
  }
  const auto side = [](std::string_view digits) {
    return whole_number("--window", digits, shortest_window_side, longest_window_side);
  };
  return {side(text.substr(0, cross)), side(text.substr(cross + 1))};
}

CLI::Option* add_value(CLI::App& command, const std::string& name, const std::string& placeholder,
                       const std::string& help,
                       const std::function<void(const std::string&)>& take) {
  const auto take_filled = [name, take](const CLI::results_t& texts) {
    if (texts.at(0).empty()) throw UsageError(name + " cannot be empty");
    take(texts[0]);
    return true;
  };
  return command.add_option(name, CLI::callback_t(take_filled), help)->type_name(placeholder);
}

void add_trace_option(CLI::App& command, CommandLine& line) {
  command.add_flag("--trace", line.launch.trace, "Print a JSON line for each scene and tick");
}

void add_data_option(CLI::App& command, CommandLine& line) {
  add_value(command, "--data-dir", "DIR", "Where settings.toml and profile.sqlite3 live",
            [&](const std::string& text) { line.launch.data_dir = text; });
}

void add_window_options(CLI::App& command, CommandLine& line) {
  add_value(command, "--window", "WxH", "The window's size, for this launch",
            [&](const std::string& text) { line.launch.window = window_size_from(text); });
  command.add_flag("--fullscreen", line.launch.fullscreen, "Fill the screen, for this launch");
  add_value(command, "--lang", fmt::format("{}", fmt::join(languages(), "|")),
            "The language, for this launch", [&](const std::string& text) {
              line.launch.language = languages()[position_among("--lang", text, languages())];
            });
  add_data_option(command, line);
  add_trace_option(command, line);
}

void add_seed_options(CLI::App& command, CommandLine& line) {
  const auto take_seed = [&](const std::string& text) {
    line.setup.seed = whole_number<std::uint32_t>("--seed", text, 0);
    line.launch.seed_chosen = true;
  };
  const auto take_date = [&](const std::string& text) {
    const std::optional<int> day = day_of(text);
    if (!day) throw UsageError(fmt::format("--daily: '{}' is not a date as YYYY-MM-DD", text));
    line.setup.seed = daily_seed(*day);
    line.marks.daily = text;
    line.launch.seed_chosen = true;
  };
  CLI::Option* seed =
      add_value(command, "--seed", "N", "0 to 4294967295; random by default", take_seed);
  add_value(command, "--daily", "YYYY-MM-DD", "That day's seed", take_date)->excludes(seed);
}

void add_run_options(CLI::App& command, CommandLine& line) {
  std::vector<std::string_view> modes;
  for (const Mode& mode : all_modes()) modes.push_back(mode.id);
  add_value(command, "MODE", "", fmt::format("{}", fmt::join(modes, ", ")),
            [&line, modes](const std::string& text) {
              line.setup.mode = modes[position_among("MODE", text, modes)];
            })
      ->required();
  add_seed_options(command, line);
  add_value(command, "--difficulty", "NAME", "easy, normal (the default) or hard",
            [&](const std::string& text) {
              line.setup.difficulty =
                  static_cast<Difficulty>(position_among("--difficulty", text, difficulty_names));
            });
  add_value(command, "--players", "N", "1 by default", [&](const std::string& text) {
    line.setup.players = whole_number<int>("--players", text, 1, max_players);
  });
  add_value(command, "--checkpoint", "N", "Practise from stage 1 (0), its boss (1), stage 2 (2)...",
            [&](const std::string& text) {
              line.setup.checkpoint = whole_number("--checkpoint", text, 0);
              line.marks.practice = line.setup.checkpoint > 0;
            });
  command.add_flag("--autopilot", line.marks.autopilot, "The built-in pilot flies; never ranked");
  add_value(command, "--rules", "DIR", "An edited copy of the rules (see 'rules'); never ranked",
            [&](const std::string& text) {
              line.rules_folder = text;
              line.marks.edited_rules = true;
            });
  add_value(command, "--record", "FILE", "Write the replay there",
            [&](const std::string& text) { line.launch.record = text; });
}

// A mistyped subcommand lands here too, and should not open a window.
void take_replay_to_watch(const std::string& path, const CLI::App& app, CommandLine& line) {
  std::error_code unreadable;
  if (!same_word(to_utf8(to_path(path).extension()), replay_extension) &&
      !std::filesystem::is_regular_file(to_path(path), unreadable)) {
    std::vector<std::string> commands;
    for (const CLI::App* command : app.get_subcommands({})) commands.push_back(command->get_name());
    throw UsageError(fmt::format("'{}' is neither a replay nor one of the commands {}", path,
                                 fmt::join(commands, ", ")));
  }
  line.launch.watch = path;
}

void declare_commands(CLI::App& app, CommandLine& line) {
  using Action = CommandLine::Action;
  const auto add_command = [&](const char* name, const char* help, Action action) -> CLI::App& {
    return *app.add_subcommand(name, help)->callback([&line, action] { line.action = action; });
  };
  app.set_version_flag("--version", "sky-arcade " SKY_VERSION);
  app.require_subcommand(0, 1);

  CLI::App& play = add_command("play", "Go straight into a run", Action::play);
  add_run_options(play, line);
  add_window_options(play, line);

  CLI::App& simulate = add_command(
      "simulate", "Run with no window, sound or profile, as fast as possible", Action::simulate);
  add_run_options(simulate, line);
  add_value(simulate, "--input", "FILE", "Lines of TICK +ACTION and TICK -ACTION",
            [&](const std::string& text) { line.input_script = text; })
      ->excludes("--autopilot");
  simulate.add_flag("--bot", line.bot, "Read a line of actions before each tick; print the tick")
      ->excludes("--autopilot", "--input");
  add_value(simulate, "--ticks", "N", "Stop after N ticks; 216000 (an hour) by default",
            [&](const std::string& text) { line.ticks = whole_number("--ticks", text, 0); });
  add_trace_option(simulate, line);

  CLI::App& verify = add_command("verify", "Re-simulate replays", Action::verify);
  verify.add_option("FILE", line.replays, "One result line each")->type_name("")->required();

  CLI::App& scores = add_command("scores", "Print the leaderboards", Action::scores);
  scores.add_flag("--json", line.json, "As one JSON array");
  add_data_option(scores, line);

  CLI::App& list = add_command("list", "Print what can be played", Action::list);
  list.add_flag("--json", line.json, "As one JSON object");

  CLI::App& rules = add_command("rules", "Write a copy of the rules, for --rules", Action::rules);
  add_value(rules, "DIR", "", "A new or empty folder", [&](const std::string& text) {
    line.new_rules_folder = text;
  })->required();

  add_value(app, "FILE.skyreplay", "", "Watch a replay",
            [&](const std::string& text) { take_replay_to_watch(text, app, line); });
  add_window_options(app, line);
}

}  // namespace

CommandLine parse_command_line(std::vector<std::string> arguments) {
  CommandLine line;
  line.setup.seed = std::random_device{}();
  CLI::App app("Sky Arcade: Plane War and Flappy Bird. With no arguments it opens the menu.",
               "sky-arcade");
  app.allow_windows_style_options(false);  // "/tmp/run.skyreplay" is a path everywhere
  declare_commands(app, line);
  std::ranges::reverse(arguments);  // the parser takes them from the back
  try {
    app.parse(arguments);
  } catch (const CLI::CallForVersion& version) {
    return {.action = CommandLine::Action::print_text, .text = version.what()};
  } catch (const CLI::CallForHelp&) {
    return {.action = CommandLine::Action::print_text, .text = app.help()};
  } catch (const CLI::ExtrasError&) {
    // The parser's own message lists them backwards.
    throw UsageError(fmt::format("'{}' was not expected", fmt::join(app.remaining(true), " ")));
  } catch (const CLI::ParseError& error) {
    throw UsageError(error.what());
  }

  if (line.launch.watch && line.action != CommandLine::Action::open_window) {
    throw UsageError(fmt::format("'{}' was not expected before a command", *line.launch.watch));
  }
  std::error_code missing;
  if (line.input_script && line.launch.record &&
      std::filesystem::equivalent(to_path(*line.input_script), to_path(*line.launch.record),
                                  missing)) {
    throw UsageError(fmt::format("--record: '{}' is the input script", *line.launch.record));
  }
  if (!line.setup.mode.empty()) {
    const RulesData* rules = line.rules_folder ? nullptr : &shipped_rules();
    if (const auto fault = fault_in(line.setup, rules)) throw UsageError(*fault);
  }
  return line;
}

}  // namespace sky
