// Saves frames of the pilot's play as PNG files, for the pictures in the docs.

#include <SDL_image.h>

#include <CLI/CLI.hpp>

#include "sky/scenes/play/play_scene.hpp"
#include "support/headless.hpp"
#include "support/scratch_folder.hpp"

namespace {

struct CaptureOptions {
  sky::RunSetup setup;
  std::string prefix;
  std::string language = "en";
  std::pair<int, int> window{800, 600};
  int first_tick = 600;
  int frames = 1;
  int every_ticks = 2;
};

void capture(const CaptureOptions& options) {
  const sky::testing::ScratchFolder folder;
  sky::testing::run_without_devices();
  const bool menu = options.setup.mode == "menu";
  sky::Launch launch =
      menu ? sky::Launch{} : sky::testing::launch_into(options.setup, {.autopilot = true});
  launch.data_dir = folder.path();
  launch.language = options.language;
  launch.window = {options.window.first, options.window.second};
  sky::Arcade arcade(launch);
  for (int frame = 0; frame < options.frames; ++frame) {
    for (int tick = 0; tick < (frame == 0 ? options.first_tick : options.every_ticks); ++tick) {
      arcade.tick();
    }
    IMG_SavePNG(sky::testing::picture_of(arcade).get(),
                fmt::format("{}-{:03}.png", options.prefix, frame).c_str());
  }
  arcade.close();
}

}  // namespace

int main(int argc, char* argv[]) try {
  CaptureOptions options;
  CLI::App app;
  app.add_option("mode", options.setup.mode, "a mode, or menu")->required();
  app.add_option("prefix", options.prefix, "of the files to write")->required();
  app.add_option("--seed", options.setup.seed);
  app.add_option("--players", options.setup.players);
  app.add_option("--checkpoint", options.setup.checkpoint);
  app.add_option("--lang", options.language);
  app.add_option("--window", options.window)->delimiter('x');
  app.add_option("--first-tick", options.first_tick);
  app.add_option("--frames", options.frames);
  app.add_option("--every", options.every_ticks);
  CLI11_PARSE(app, argc, argv);
  capture(options);
} catch (const std::exception& error) {
  std::puts(error.what());
  return 1;
}
