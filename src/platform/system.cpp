#include "sky/platform/system.hpp"

#include <SDL.h>

#include <cstdlib>

#include "sky/core/text.hpp"
#include "sky/platform/handles.hpp"

namespace sky {
namespace {

// An empty one counts as not set.
std::string first_variable_of(std::initializer_list<const char*> names) {
  for (const char* name : names) {
    const char* value = std::getenv(name);
    if (value != nullptr && *value != '\0') return value;
  }
  return "";
}

// In gettext's order. SDL reads only LANG and then LANGUAGE.
std::vector<std::string> posix_languages() {
  const std::string locale = first_variable_of({"LC_ALL", "LC_MESSAGES", "LANG"});
  if (locale == "C" || locale == "POSIX") return {};
  const std::string locales = first_variable_of({"LANGUAGE"}) + ":" + locale;
  std::vector<std::string> codes;
  for (const std::string_view name : split(locales, ":")) {
    codes.emplace_back(name.substr(0, name.find_first_of("_.@")));
  }
  return codes;
}

}  // namespace

bool running_on(std::string_view system) { return SDL_GetPlatform() == system; }

std::vector<std::string> preferred_languages() {
  if (running_on("Linux") && SDL_GetHint(SDL_HINT_PREFERRED_LOCALES) == nullptr) {
    return posix_languages();
  }
  const Owned<SDL_Locale, SDL_free> locales(SDL_GetPreferredLocales());
  std::vector<std::string> codes;
  for (const SDL_Locale* locale = locales.get(); locale != nullptr && locale->language != nullptr;
       ++locale) {
    codes.emplace_back(locale->language);
  }
  return codes;
}

}  // namespace sky
