#include "sky/app/commands.hpp"

#include <SDL_filesystem.h>
#include <fmt/format.h>

#include <cstdio>
#include <memory>

#include "sky/app/command_line.hpp"
#include "sky/app/trace.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/platform/assets.hpp"
#include "sky/run/input_script.hpp"
#include "sky/run/replay_file.hpp"

namespace sky {
namespace {

std::string data_dir_for(const CommandLine& line) {
  if (!line.launch.data_dir.empty()) return line.launch.data_dir;
  const std::unique_ptr<char, void (*)(void*)> usual(SDL_GetPrefPath("", "sky-arcade"), SDL_free);
  return usual ? usual.get() : "";
}

RulesData edited_rules(std::string_view folder) {
  RulesData rules = RulesData::from_folder(folder);
  rules.has_asset = [](std::string_view path) { return find_asset(path).has_value(); };
  return rules;
}

Replay requested_replay(const CommandLine& line) {
  Replay replay = line.rules_folder ? blank_replay(line.setup, edited_rules(*line.rules_folder))
                                    : blank_replay(line.setup, shipped_rules());
  replay.marks = line.marks;
  return replay;
}

int simulate(const CommandLine& line) {
  InputScript script;
  if (const auto& path = line.input_script) {
    script = InputScript(*path, read_file(*path, InputScript::max_bytes));
  }
  const std::unique_ptr<Run> run = open_run(requested_replay(line));
  while (!run->over() && run->tick() < line.ticks) {
    run->step(line.marks.autopilot ? run->pilot_input() : script.at(run->tick() + 1));
    if (line.launch.trace) print_line(tick_line(*run));
  }
  print_line(result_line(*run));
  if (line.launch.record) save_replay(*line.launch.record, run->replay());
  return 0;
}

int verify_each(const std::vector<std::string>& paths) {
  int status = 0;
  for (const std::string& path : paths) {
    try {
      print_line(result_line(*load_verified_replay(path, shipped_rules())));
    } catch (const FileError& error) {
      print_error_line(error.what());
      status = exit_bad_file;
    }
  }
  return status;
}

int launch_window(const CommandLine& line, const WindowRunner& open_window) {
  Launch launch = line.launch;
  launch.data_dir = data_dir_for(line);
  try {
    if (line.action == CommandLine::Action::play) {
      Replay replay = requested_replay(line);
      if (line.rules_folder) open_run(replay);  // only to find its mistakes
      launch.play = std::move(replay);
    }
  } catch (const FileError& error) {
    print_error_line(error.what());
    launch.error = error;
  }
  const int status = open_window(launch);
  return launch.error ? exit_bad_file : status;
}

int carry_out(const CommandLine& line, const WindowRunner& open_window) {
  switch (line.action) {
    case CommandLine::Action::print_text:
      print_line(line.text);
      return 0;
    case CommandLine::Action::simulate:
      return simulate(line);
    case CommandLine::Action::verify:
      return verify_each(line.replays);
    case CommandLine::Action::scores:
      print_scores(data_dir_for(line), line.json);
      return 0;
    default:
      return launch_window(line, open_window);
  }
}

}  // namespace

int run_command(std::vector<std::string> arguments, const WindowRunner& open_window,
                FailureReporter report) {
  try {
    const int status = carry_out(parse_command_line(std::move(arguments)), open_window);
    if (std::ferror(stdout) != 0) throw FileError("standard output", cause::unwritable);
    return status;
  } catch (const UsageError& error) {
    report(Error({fmt::format("{} (see --help)", error.what())}));
    return exit_wrong_usage;
  } catch (const std::exception& error) {
    report(Error::from(error));
    return exit_bad_file;
  }
}

}  // namespace sky
