#pragma once

namespace sky {

// Finds somewhere for stdout and stderr to go. False if nobody could read an error.
#ifdef _WIN32
[[nodiscard]] bool connect_console();  // in packaging/windows
#else
[[nodiscard]] inline bool connect_console() { return true; }
#endif

}  // namespace sky
