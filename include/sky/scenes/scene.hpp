#pragma once

#include <memory>
#include <string_view>

#include "sky/platform/input/scene_input.hpp"
#include "sky/platform/render/canvas.hpp"

namespace sky {

class Form;
struct Transition;

class Scene {
 public:
  Scene() = default;
  Scene(const Scene&) = delete;
  Scene& operator=(const Scene&) = delete;
  virtual ~Scene() = default;

  // As in the trace.
  [[nodiscard]] virtual std::string_view name() const = 0;
  virtual Transition tick(const SceneInput& input) = 0;
  // `canvas` is in screen units. `blend` is 0 at the previous tick and 1 at the latest.
  virtual void draw(const Canvas& canvas, float blend) const = 0;

  // It has come to the top, newly or again, and is drawn before its next tick.
  virtual void enter() {}
  // The records or the date may have changed. The focus, and whatever is held, must stay.
  virtual void reload() {}
  // It is about to be destroyed, by a pop or because the program ends.
  virtual void leave() {}
  // The player cannot be playing: the window lost focus, or the program stalled.
  virtual Transition interrupt();

  // An overlay is drawn over the nearest scene beneath that is not one.
  [[nodiscard]] virtual bool is_overlay() const { return false; }
  // Nothing will change until the player acts, so the program may sleep.
  [[nodiscard]] virtual bool still() const { return false; }
  [[nodiscard]] virtual int speed_percent() const { return 100; }
  [[nodiscard]] virtual const Form* form() const { return nullptr; }
};

// What a scene asks of the stack. It happens after the tick has returned.
struct Transition {
  static constexpr int all = 1000;

  int pops = 0;
  std::unique_ptr<Scene> pushed;
  bool keeps_bottom = false;

  static Transition stay() { return {}; }
  static Transition push(std::unique_ptr<Scene> scene) { return {0, std::move(scene)}; }
  static Transition pop(int scenes = 1) { return {scenes, nullptr}; }
  static Transition replace(std::unique_ptr<Scene> scene, int scenes = 1) {
    return {scenes, std::move(scene)};
  }
  // Back to the menu, which is the bottom scene, and from there to `scene` if there is one.
  static Transition home(std::unique_ptr<Scene> scene = nullptr) {
    return {all, std::move(scene), true};
  }
  static Transition quit() { return pop(all); }

  // Whether anything changes.
  explicit operator bool() const { return pops > 0 || pushed; }
};

inline Transition Scene::interrupt() { return Transition::stay(); }

}  // namespace sky
