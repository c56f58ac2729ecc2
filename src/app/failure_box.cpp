#include "sky/app/failure_box.hpp"

#include <SDL_messagebox.h>

#include <algorithm>
#include <array>

#include "sky/ui/strings.hpp"

namespace sky {

bool may_run_unattended(std::span<const std::string> arguments) {
  // The first counts, since a later one may be a folder: play MODE --rules rules.
  constexpr std::array<std::string_view, 6> commands{"play",   "simulate", "verify",
                                                     "scores", "list",     "rules"};
  const auto command = std::ranges::find_first_of(arguments, commands);
  return command != arguments.end() && *command != "play";
}

void show_failure_box(const Error& error) {
  const Strings strings(system_language());
  const std::string title(strings("language.title"));
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), strings.explain(error).c_str(),
                           nullptr);
}

}  // namespace sky
