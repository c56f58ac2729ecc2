#include "sky/scenes/records/sharing.hpp"

#include <SDL_misc.h>
#include <SDL_video.h>
#include <fmt/format.h>

#include "sky/files/files.hpp"
#include "sky/run/replay_file.hpp"

namespace sky {
namespace {

// Letters beyond ASCII stay as they are: Windows would unescape them in its legacy code page.
std::string folder_url(const std::filesystem::path& folder) {
  const std::string absolute_path = to_generic_utf8(folder);
  const bool on_a_share = to_utf8(folder).starts_with("\\\\");
  std::string url = on_a_share ? "file:/" : absolute_path.starts_with('/') ? "file://" : "file:///";
  for (const char letter : absolute_path) {
    const bool special = std::string_view(" %#?\"<>[]^`{|}").contains(letter);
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
  std::filesystem::path folder = to_path(services.data_folder) / "replays";
  std::error_code unknown;
  // Not std::filesystem::absolute, which under MinGW turns a network share into a local folder.
  if (!folder.has_root_directory()) folder = std::filesystem::current_path(unknown) / folder;
  // The digest tells apart two runs with one score, and a run shared twice makes one file.
  const std::string path =
      to_utf8(folder / fmt::format("{}-{}-{:08x}{}", replay.setup.mode, replay.result.score,
                                   replay.result.digest >> 32U, replay_extension));
  auto save = [folder, path, replay] {
    std::error_code told_by_saving;
    std::filesystem::create_directories(folder, told_by_saving);
    save_replay(path, replay);
  };
  services.tasks.start(std::move(save), [&services, folder, path](std::future<void>& saved) {
    if (!services.attempt("records.cannot_export", [&] { saved.get(); })) return;
    services.notices.show(
        {std::string(services.strings("records.exported")), path, "share", theme::good});
    // The notice names the file, so there is nothing more to say if no file manager opens.
    if (has_a_desktop()) SDL_OpenURL(folder_url(folder).c_str());
  });
}

}  // namespace sky
