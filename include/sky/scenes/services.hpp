#pragma once

#include <functional>
#include <stdexcept>
#include <string>

#include "sky/core/rng.hpp"
#include "sky/scenes/background_tasks.hpp"
#include "sky/ui/context.hpp"
#include "sky/ui/notices.hpp"

namespace sky {

class Profile;
class Run;

// What scenes need of the running program. It outlives them all.
struct Services : UiContext {
  Profile& profile;
  std::string data_folder;
  Rng seeds;
  Notices notices;
  BackgroundTasks tasks;
  bool records_changed = false;  // behind the back of the top scene, which is then reloaded
  // Told of every tick that the player sees, and of the end of a run. Each may be empty.
  std::function<void(const Run&)> trace_tick;
  std::function<void(const Run&)> trace_result;
  std::function<void(std::string_view)> log_failure;

  std::uint32_t next_seed() { return static_cast<std::uint32_t>(seeds.next()); }
  void show_failure(std::string_view title_key, const Error& error) {
    notices.show({std::string(strings(title_key)), strings.explain(error)});
  }
  // Tells the player, and the terminal if there is one, of a file that could not be used.
  void report_failure(std::string_view title_key, const Error& error) {
    show_failure(title_key, error);
    if (log_failure) log_failure(error.what());
  }
  // The same for any failure of `work`. True if there was none.
  bool attempt(std::string_view failure_key, const std::function<void()>& work) {
    try {
      work();
      return true;
    } catch (const std::runtime_error& error) {
      report_failure(failure_key, Error::from(error));
      return false;
    }
  }
};

}  // namespace sky
