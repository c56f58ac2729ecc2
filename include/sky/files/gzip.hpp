#pragma once

#include <cstddef>
#include <string>
#include <string_view>

namespace sky {

[[nodiscard]] std::string gzip(std::string_view content);
// Throws FileError, naming `name`, as soon as the content passes `max_bytes`.
[[nodiscard]] std::string gunzip(std::string_view packed, std::size_t max_bytes,
                                 std::string_view name);

}  // namespace sky
