#include "sky/app/failure_box.hpp"

#include <SDL_messagebox.h>

#include <algorithm>

#include "sky/ui/strings.hpp"

namespace sky {

bool may_run_unattended(std::span<const std::string> arguments) {
  return std::ranges::any_of(arguments, [](const std::string& word) {
    return word == "simulate" || word == "verify" || word == "scores";
  });
}

void show_failure_box(const Error& error) {
  const Strings strings(system_language());
  const std::string title(strings("language.title"));
  SDL_ShowSimpleMessageBox(SDL_MESSAGEBOX_ERROR, title.c_str(), strings.explain(error).c_str(),
                           nullptr);
}

}  // namespace sky
