// On Windows this renames main, so that the arguments arrive as UTF-8.
#include <SDL.h>

#include "sky/app/commands.hpp"
#include "sky/app/console.hpp"
#include "sky/app/failure_box.hpp"
#include "sky/app/trace.hpp"

int main(int argc, char* argv[]) {
  const std::vector<std::string> arguments(argv + (argc > 0 ? 1 : 0), argv + argc);
  const bool needs_box = !sky::connect_console() && !sky::may_run_unattended(arguments);
  return sky::run_command(arguments, sky::run_window,
                          needs_box ? sky::show_failure_box : sky::print_error);
}
