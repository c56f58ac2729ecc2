// The least that a game on SDL's renderer could cost: a thousand sprites from one texture, sixty
// times a second, with no rules and no sound.

#include <SDL.h>

#include <chrono>
#include <thread>

int main() {
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_Init(SDL_INIT_VIDEO);
  SDL_Window* window = SDL_CreateWindow("bare", 0, 0, 640, 480, 0);
  SDL_Renderer* renderer = SDL_CreateRenderer(window, -1, 0);
  SDL_Texture* texture =
      SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_STATIC, 16, 16);
  auto due = std::chrono::steady_clock::now();
  for (int frame = 0; SDL_QuitRequested() == 0; ++frame) {
    SDL_RenderClear(renderer);
    for (int sprite = 0; sprite < 1000; ++sprite) {
      const SDL_Rect place{sprite * 37 % 624, (sprite * 11 + frame) % 464, 16, 16};
      SDL_RenderCopy(renderer, texture, nullptr, &place);
    }
    SDL_RenderPresent(renderer);
    std::this_thread::sleep_until(due += std::chrono::microseconds(16'667));
  }
  SDL_Quit();
}
