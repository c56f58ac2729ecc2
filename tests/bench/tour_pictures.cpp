// Saves a picture of every screen, for looking them over: tour_pictures PREFIX WIDTH HEIGHT
// LANGUAGE [gpu]

#include <SDL_image.h>

#include "app/tour.hpp"

int main(int argc, char* argv[]) try {
  if (argc < 5) throw std::runtime_error("usage: tour_pictures PREFIX WIDTH HEIGHT LANGUAGE [gpu]");
  sky::testing::ArcadeHarness game(
      {.window = sky::WindowSize{std::stoi(argv[2]), std::stoi(argv[3])}, .language = argv[4]},
      argc > 5 ? sky::testing::Renderer::gpu : sky::testing::Renderer::software);
  int number = 0;
  sky::testing::Tour(game, sky::Device::touch, [&] {
    IMG_SavePNG(game.picture().get(),
                fmt::format("{}-{:02}-{}.png", argv[1], ++number, game.scene()).c_str());
  }).walk();
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
