#pragma once

#include <functional>

#include "sky/profile/records.hpp"
#include "sky/profile/storage/database.hpp"

namespace sky {

// Something to write to the profile, on the worker thread.
struct Change {
  std::function<void()> prepare;  // optional; runs once, and may be slow
  // May run many times until the profile takes it, and also on an empty one: see spill.hpp.
  std::function<void(Database&)> write;
  RunId autosave_of = 0;  // each does the work of those before it, so only the latest is kept
  RunId erases = 0;       // a waiting run, in the same transaction
};

}  // namespace sky
