#pragma once

#include <functional>
#include <utility>
#include <vector>

#include "sky/scenes/scene.hpp"

namespace sky {

// Only the top scene ticks.
class SceneStack {
 public:
  using Listener = std::function<void(const Scene& top)>;

  explicit SceneStack(Listener top_changed) : top_changed_(std::move(top_changed)) {}
  SceneStack(const SceneStack&) = delete;
  SceneStack& operator=(const SceneStack&) = delete;
  ~SceneStack() { apply(Transition::quit()); }

  // Puts `scene` at the bottom without entering it.
  void underlay(std::unique_ptr<Scene> scene);
  void apply(Transition transition);
  void skip_fade() {
    fade_ticks_ = 0;
    ground_changed_ = false;
  }
  // Whether the scene under any overlays has changed since this was last asked.
  bool take_ground_change() { return std::exchange(ground_changed_, false); }
  void tick(const SceneInput& input);
  void draw(const Canvas& canvas, Rect screen, float blend) const;

  [[nodiscard]] bool empty() const { return scenes_.empty(); }
  [[nodiscard]] std::size_t size() const { return scenes_.size(); }
  [[nodiscard]] Scene& top() const { return *scenes_.back(); }
  [[nodiscard]] bool still() const { return fade_ticks_ == 0 && top().still(); }

 private:
  [[nodiscard]] const Scene* ground() const;

  std::vector<std::unique_ptr<Scene>> scenes_;
  Listener top_changed_;
  int fade_ticks_ = 0;
  bool ground_changed_ = false;
};

}  // namespace sky
