#pragma once

#include <memory>

#include "sky/profile/progress.hpp"
#include "sky/profile/storage.hpp"

namespace sky {

// What the file held at launch, and all that has been added since. If the file cannot be read
// then, its share arrives once it can.
class LifetimeProgress {
 public:
  LifetimeProgress(Storage& storage, bool read_only);

  [[nodiscard]] Progress& so_far();

 private:
  struct LateReading;

  Progress progress_;
  std::shared_ptr<LateReading> late_;
};

}  // namespace sky
