// Preloaded into a game whose picture cannot be watched. For each frame that the game presents, it
// adds a byte to the file that FRAME_COUNT names.

#include <dlfcn.h>
#include <fcntl.h>
#include <unistd.h>

#include <cstdlib>

namespace {

using Present = void (*)(void*);

Present next_called(const char* name) { return reinterpret_cast<Present>(dlsym(RTLD_NEXT, name)); }

void count_and_call(Present present, void* argument) {
  static const int file = open(std::getenv("FRAME_COUNT"), O_WRONLY | O_APPEND);
  static int depth = 0;  // one of these calls may be made inside another
  if (depth++ == 0 && write(file, ".", 1) != 1) std::abort();
  present(argument);
  --depth;
}

}  // namespace

// NOLINTBEGIN(readability-identifier-naming)
extern "C" {
void SDL_RenderPresent(void* renderer) {
  static const Present present = next_called(__func__);
  count_and_call(present, renderer);
}
void SDL_GL_SwapWindow(void* window) {
  static const Present present = next_called(__func__);
  count_and_call(present, window);
}
void SDL_GL_SwapBuffers() {
  static const Present present = next_called(__func__);
  count_and_call(present, nullptr);
}
}
// NOLINTEND(readability-identifier-naming)
