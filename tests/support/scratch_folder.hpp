#pragma once

#include <random>
#include <string>
#include <string_view>

#include "sky/files/files.hpp"

namespace sky::testing {

// An empty folder, with Chinese characters and a space in its path, that is removed afterwards.
class ScratchFolder {
 public:
  ScratchFolder()
      : path_(to_utf8(std::filesystem::temp_directory_path()) + "/天空 街机-" +
              std::to_string(std::random_device{}())) {
    std::filesystem::create_directory(to_path(path_));
  }
  ScratchFolder(const ScratchFolder&) = delete;
  ScratchFolder& operator=(const ScratchFolder&) = delete;
  ~ScratchFolder() {
    std::error_code ignored;
    std::filesystem::remove_all(to_path(path_), ignored);
  }

  [[nodiscard]] const std::string& path() const { return path_; }
  [[nodiscard]] std::string file(std::string_view name) const {
    return path_ + "/" + std::string(name);
  }

 private:
  std::string path_;
};

}  // namespace sky::testing
