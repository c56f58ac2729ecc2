#pragma once

#include <memory>

#include "sky/profile/records.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

namespace sky::records {

// What can be done with a stored run: watch, race, pin and share.
[[nodiscard]] std::unique_ptr<Scene> make_run_dialog(Services& services, const RunRecord& run);

}  // namespace sky::records
