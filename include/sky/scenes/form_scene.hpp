#pragma once

#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"
#include "sky/ui/layout.hpp"

namespace sky {

// A scene that is mostly widgets. It slides in, and rests while nothing changes.
class FormScene : public Scene {
 public:
  Transition tick(const SceneInput& input) override;
  void draw(const Canvas& canvas, float blend) const final;
  void enter() override;
  void reload() final;
  [[nodiscard]] bool still() const final;
  [[nodiscard]] const Form* form() const final { return &form_; }

 protected:
  explicit FormScene(Services& services) : services_(&services), form_(services) {}

  // Called in every tick, and with no input on entering.
  virtual Transition lay_out(Form& form, const SceneInput& input) = 0;
  // On entering and on every reload: the place to read the profile.
  virtual void refresh() {}
  // The night sky, or for an overlay a veil.
  virtual void draw_behind(const Canvas& canvas, float blend) const;
  // Once in every tick, before the layout.
  virtual void animate() {}
  [[nodiscard]] virtual bool accepts_input() const { return true; }
  // Whether something other than the form is moving.
  [[nodiscard]] virtual bool animating() const { return false; }

  [[nodiscard]] Services& services() const { return *services_; }
  [[nodiscard]] const Strings& strings() const { return services_->strings; }
  [[nodiscard]] const Screen& screen() const { return services_->screen; }
  // The middle of the screen from top to bottom, for Column::place_on_panel.
  [[nodiscard]] Rect dialog_area(float width) const {
    return screen().area.inset(space::sm).at_most(width, screen().area.h);
  }
  [[nodiscard]] int age_ticks() const { return age_ticks_; }
  // How far the form has still to slide, for what draw_behind keeps in line with it.
  [[nodiscard]] Point slide() const;

 private:
  Transition run_layout(const SceneInput& input);

  Services* services_;
  Form form_;
  int age_ticks_ = 0;
  unsigned stale_directions_ = 0;
};

// A whole screen with a title and a way back. Its body is at least 740x470, or 430x670 upright.
class PageScene : public FormScene {
 protected:
  PageScene(Services& services, std::string_view title_key)
      : FormScene(services), title_key_(title_key) {}

  virtual Transition lay_out_body(Form& form, Rect body, const SceneInput& input) = 0;
  // What the back button, Escape and a pad's B do.
  virtual Transition go_back() { return Transition::pop(); }
  // Takes as many lines as the words need off the bottom of `body`.
  static void show_footnote(Form& form, Rect& body, std::string_view words);

 private:
  Transition lay_out(Form& form, const SceneInput& input) final;

  std::string_view title_key_;
};

}  // namespace sky
