#pragma once

#include <memory>

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"
#include "sky/ui/layout.hpp"

namespace sky::records {

// One page of the records screen.
class Tab {
 public:
  Tab(const Tab&) = delete;
  Tab& operator=(const Tab&) = delete;
  virtual ~Tab() = default;

  // Reads the profile. Called whenever the tab comes into view.
  virtual void refresh() = 0;
  virtual Transition lay_out(Form& form, Rect area, const SceneInput& input) = 0;

 protected:
  explicit Tab(Services& services) : services_(&services) {}

  [[nodiscard]] Services& services() const { return *services_; }
  [[nodiscard]] Profile& profile() const { return services_->profile; }
  [[nodiscard]] const Strings& strings() const { return services_->strings; }
  [[nodiscard]] bool upright() const { return services_->screen.upright(); }

 private:
  Services* services_;
};

[[nodiscard]] std::unique_ptr<Tab> make_leaderboard_tab(Services& services);
[[nodiscard]] std::unique_ptr<Tab> make_replay_tab(Services& services);
[[nodiscard]] std::unique_ptr<Tab> make_statistics_tab(Services& services);
[[nodiscard]] std::unique_ptr<Tab> make_achievement_tab(Services& services);

}  // namespace sky::records
