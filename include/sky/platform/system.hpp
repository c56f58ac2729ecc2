#pragma once

#include <string>
#include <string_view>
#include <vector>

namespace sky {

// By SDL's name for it, such as "Windows" or "Linux".
[[nodiscard]] bool running_on(std::string_view system);

// The player's languages as the system has them, best first: "zh", "en" and so on.
[[nodiscard]] std::vector<std::string> preferred_languages();

}  // namespace sky
