#include "sky/app/commands.hpp"

#include <SDL_filesystem.h>
#include <fmt/format.h>

#include <csignal>
#include <cstdio>
#include <iostream>
#include <memory>

#include "sky/app/command_line.hpp"
#include "sky/app/trace.hpp"
#include "sky/files/file_error.hpp"
#include "sky/files/files.hpp"
#include "sky/modes/mode.hpp"
#include "sky/modes/verify.hpp"
#include "sky/platform/assets.hpp"
#include "sky/run/bot_reader.hpp"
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

// For a failure that leaves the command more to do. False if there was one, which it has printed.
bool succeeds(const std::function<void()>& work) {
  try {
    work();
    return true;
  } catch (const FileError& error) {
    print_error_line(error.what());
    return false;
  }
}

void play_out(Run& run, const CommandLine& line, const InputScript& script) {
  BotReader bot("standard input", std::cin);
  while (!run.over() && run.tick() < line.ticks) {
    const std::optional<TickInput> input = line.bot               ? bot.next()
                                           : line.marks.autopilot ? run.pilot_input()
                                                                  : script.at(run.tick() + 1);
    if (!input) break;
    run.step(*input);
    if (line.bot || line.launch.trace) print_line(tick_line(run));
  }
  if (std::ferror(stdin) != 0) throw FileError("standard input", cause::unreadable);
}

int simulate(const CommandLine& line) {
  const std::optional<std::string>& record = line.launch.record;
#ifdef SIGPIPE
  if (record) std::signal(SIGPIPE, SIG_IGN);  // a bot that crashes still leaves its replay
#endif
  InputScript script;
  if (const auto& path = line.input_script) {
    script = InputScript(*path, read_file(*path, InputScript::max_bytes));
  }
  const std::unique_ptr<Run> run = open_run(requested_replay(line));
  const bool played = succeeds([&] { play_out(*run, line, script); });
  // Before the result line, on reading which a bot may open the replay or end this program.
  const bool recorded = !record || succeeds([&] { save_replay(*record, run->replay()); });
  if (played) print_line(result_line(*run));
  return played && recorded ? 0 : exit_bad_file;
}

int verify_each(const std::vector<std::string>& paths) {
  int status = 0;
  for (const std::string& path : paths) {
    if (!succeeds([&] { print_line(result_line(*load_verified_replay(path, shipped_rules()))); })) {
      status = exit_bad_file;
    }
  }
  return status;
}

void write_shipped_rules(const std::string& folder) {
  const std::filesystem::path root = to_path(folder);
  std::error_code error;
  std::filesystem::create_directories(root, error);
  const bool empty = !error && std::filesystem::is_empty(root, error);
  if (error) throw FileError(folder, cause::unwritable, cause::from_system(error));
  if (!empty) throw FileError(folder, "is not empty; name a new folder");
  for (const auto& [name, content] : shipped_rules().files) {
    const std::filesystem::path file = root / to_path(name);
    std::filesystem::create_directories(file.parent_path(), error);  // the next line would fail too
    replace_file(to_utf8(file), content);
  }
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
    case CommandLine::Action::list:
      print_listing(line.json);
      return 0;
    case CommandLine::Action::rules:
      write_shipped_rules(line.new_rules_folder);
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
