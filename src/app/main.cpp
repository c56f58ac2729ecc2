// On Windows this renames main, so that the arguments arrive as UTF-8.
#include <SDL.h>

#include "sky/app/commands.hpp"

int main(int argc, char* argv[]) {
  return sky::run_command({argv + (argc > 0 ? 1 : 0), argv + argc}, sky::run_window);
}
