#include "sky/scenes/records/sharing.hpp"

#include <SDL_misc.h>
#include <SDL_video.h>
#include <fmt/format.h>

#include "sky/core/file_error.hpp"
#include "sky/core/files.hpp"
#include "sky/core/replay_file.hpp"

namespace sky {
namespace {

// Letters beyond ASCII stay as they are: Windows would unescape them in its legacy code page.
std::string folder_url(std::string_view absolute_path) {
  std::string url = absolute_path.starts_with('/') ? "file://" : "file:///";
  for (const char letter : absolute_path) {
    const bool special = std::string_view(" %#?\"<>[]^`{|}").find(letter) != std::string_view::npos;
    url += special ? fmt::format("%{:02X}", int{letter}) : std::string(1, letter);
  }
  return url;
}

bool has_a_desktop() {
  const char* driver = SDL_GetCurrentVideoDriver();
  const std::string_view name = driver != nullptr ? driver : "dummy";
  return name != "dummy" && name != "offscreen";
}

}  // namespace

void share_replay(Services& services, const Replay& replay) {
  // Saving says what is wrong if the folder cannot be made.
  std::error_code error;
  const auto folder = std::filesystem::absolute(to_path(services.data_folder) / "replays", error);
  std::filesystem::create_directories(folder, error);
  // The digest tells apart two runs with one score, and a run shared twice makes one file.
  const std::string path =
      fmt::format("{}/{}-{}-{:08x}{}", to_utf8(folder), replay.setup.mode, replay.result.score,
                  replay.result.digest >> 32U, replay_extension);
  try {
    save_replay(path, replay);
  } catch (const FileError& failure) {
    services.report_failure("records.cannot_export", failure.what());
    return;
  }
  services.notices.show(
      {std::string(services.strings("records.exported")), path, "share", theme::good});
  // The notice names the file, so there is nothing more to say if no file manager opens.
  if (has_a_desktop()) SDL_OpenURL(folder_url(to_utf8(folder)).c_str());
}

}  // namespace sky
