#pragma once

#include <cstddef>
#include <string_view>
#include <vector>

#include "sky/run/input_log.hpp"

namespace sky {

// The first player's input, written as lines of "TICK +ACTION" and "TICK -ACTION".
class InputScript {
 public:
  static constexpr std::size_t max_bytes = 16UZ << 20U;

  InputScript() = default;
  // Throws FileError. `name` is what messages call the file.
  InputScript(std::string_view name, std::string_view content);

  [[nodiscard]] TickInput at(int tick) const;

 private:
  std::vector<InputLog::Change> changes_;
};

}  // namespace sky
