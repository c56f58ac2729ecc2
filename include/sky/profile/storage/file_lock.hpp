#pragma once

#include <optional>
#include <string_view>

#include "sky/profile/storage/database.hpp"

namespace sky {

// An exclusive lock on an empty file, which the system lets go of however the program ends.
class FileLock {
 public:
  // Makes the file if it is missing, and waits a while for any other holder.
  explicit FileLock(std::string_view path);

  [[nodiscard]] bool held() const { return connection_.has_value(); }
  // By anyone. This never waits.
  [[nodiscard]] static bool is_held(std::string_view path);

 private:
  std::optional<Database> connection_;
};

}  // namespace sky
