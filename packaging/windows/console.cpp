// The game is a windowed program, so a double-click opens no console. Started from a terminal, it
// borrows that terminal for whichever of its outputs is not already a pipe or a file.

#include "sky/app/console.hpp"

#include <io.h>
#include <windows.h>

#include <cstdio>

namespace {

bool leads_nowhere(std::FILE* stream) {
  const int descriptor = _fileno(stream);
  return descriptor < 0 || _get_osfhandle(descriptor) < 0;
}

}  // namespace

bool sky::connect_console() {
  const bool out_is_lost = leads_nowhere(stdout);
  const bool errors_are_lost = leads_nowhere(stderr);
  const bool attached = (out_is_lost || errors_are_lost) && AttachConsole(ATTACH_PARENT_PROCESS);
  // Without a terminal, printing must still succeed.
  const char* destination = attached ? "CONOUT$" : "NUL";
  if (out_is_lost) std::freopen(destination, "w", stdout);
  if (errors_are_lost) std::freopen(destination, "w", stderr);
  return attached || !errors_are_lost;
}
