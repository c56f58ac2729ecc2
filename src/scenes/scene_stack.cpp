#include "sky/scenes/scene_stack.hpp"

namespace sky {
namespace {

constexpr int fade_length_ticks = 8;

}  // namespace

void SceneStack::underlay(std::unique_ptr<Scene> scene) {
  scenes_.insert(scenes_.begin(), std::move(scene));
}

void SceneStack::apply(Transition transition) {
  if (!transition) return;
  const Scene* ground_before = ground();
  const std::size_t kept = transition.keeps_bottom ? 1 : 0;
  for (int popped = 0; popped < transition.pops && size() > kept; ++popped) {
    top().leave();
    scenes_.pop_back();
  }
  if (transition.pushed) scenes_.push_back(std::move(transition.pushed));
  if (empty()) return;
  if (ground_before != nullptr && ground() != ground_before) {
    fade_ticks_ = fade_length_ticks;
    ground_changed_ = true;
  }
  top().enter();
  top_changed_(top());
}

void SceneStack::tick(const SceneInput& input) {
  fade_ticks_ = std::max(0, fade_ticks_ - 1);
  apply(top().tick(input));
}

void SceneStack::draw(const Canvas& canvas, Rect screen, float blend) const {
  if (top().is_overlay()) ground()->draw(canvas, 1);
  top().draw(canvas, blend);
  canvas.fill(screen, night.faded(0.8F * as_float(fade_ticks_) / fade_length_ticks));
}

const Scene* SceneStack::ground() const {
  const auto found = std::ranges::find_last_if_not(scenes_, &Scene::is_overlay);
  return found.empty() ? nullptr : found.front().get();
}

}  // namespace sky
