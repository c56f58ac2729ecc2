// What sound costs the game: the time each call holds the caller, the caller's allocations, and
// the CPU that all threads use. Choose the device with SDL_AUDIODRIVER.

#include <SDL.h>
#include <fmt/core.h>

#include <ctime>
#include <memory>

#include "bench/allocation_count.hpp"
#include "sky/platform/audio/audio.hpp"
#include "sky/platform/audio/audio_catalog.hpp"

namespace {

using sky::testing::allocations;

template <class Action>
void time_call(std::string_view name, Action action) {
  const Uint64 start = SDL_GetPerformanceCounter();
  action();
  const auto counts = static_cast<double>(SDL_GetPerformanceCounter() - start);
  fmt::print("{:<22}{:7.3f} ms\n", name,
             1000 * counts / static_cast<double>(SDL_GetPerformanceFrequency()));
}

template <class EachFrame>
void measure_cpu(std::string_view name, EachFrame each_frame) {
  constexpr int frames = 50;
  constexpr Uint32 frame_ms = 100;
  const std::clock_t start = std::clock();
  allocations = 0;
  for (int frame = 0; frame < frames; ++frame) {
    each_frame();
    SDL_Delay(frame_ms);
  }
  const int allocated = allocations;
  const double cpu_ms = 1000.0 * static_cast<double>(std::clock() - start) / CLOCKS_PER_SEC;
  fmt::print("{:<22}{:7.2f} % of a core, {} allocations\n", name,
             100 * cpu_ms / (frames * frame_ms), allocated);
}

}  // namespace

int main(int, char**) {
  SDL_Init(SDL_INIT_EVENTS);
  auto audio = std::make_unique<sky::Audio>();
  time_call("start", [&] { audio->start(); });
  SDL_Delay(1000);
  time_call("play_music", [&] { audio->play_music("sun"); });
  time_call("play", [&] { audio->play("bomb"); });
  measure_cpu("every effect at once", [&] {
    audio->play_music("sun");
    for (const sky::SoundEffect& effect : sky::sound_effects()) audio->play(effect.name);
  });
  SDL_Delay(2000);
  measure_cpu("paused", [&] { audio->duck(true); });
  measure_cpu("muted", [&] { audio->set_volumes(0, 0); });
  time_call("quit", [&] { audio.reset(); });
  SDL_Quit();
  return 0;
}
