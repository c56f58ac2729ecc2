#pragma once

#include <gtest/gtest.h>

#include <optional>

#include "sky/app/loop.hpp"
#include "sky/scenes/play/play_scene.hpp"
#include "sky/ui/form.hpp"
#include "support/headless.hpp"
#include "support/input_events.hpp"
#include "support/scratch_folder.hpp"

namespace sky::testing {

// The whole program on SDL's windowless driver, driven by the events that a player would cause.
// Unless the launch says otherwise it is 800x600, in English, with an empty data folder.
class ArcadeHarness {
 public:
  explicit ArcadeHarness(Launch launch = {}, Renderer renderer = Renderer::software)
      : launch_(std::move(launch)) {
    run_without_devices(renderer);
    if (launch_.data_dir.empty()) launch_.data_dir = folder_.path();
    if (!launch_.window) launch_.window = {800, 600};
    if (!launch_.seeds_from) launch_.seeds_from = 1;
    if (launch_.language.empty()) launch_.language = "en";
    open();
  }
  ArcadeHarness(const ArcadeHarness&) = delete;
  ArcadeHarness& operator=(const ArcadeHarness&) = delete;
  ~ArcadeHarness() { arcade_->close(); }

  // Quits, and starts again at the menu with the same data folder.
  void restart() {
    arcade_->close();
    launch_.play.reset();
    launch_.watch.reset();
    open();
  }

  [[nodiscard]] Arcade& arcade() { return *arcade_; }
  [[nodiscard]] Services& services() { return arcade_->services(); }
  [[nodiscard]] std::string_view scene() {
    return arcade_->running() ? arcade_->stack().top().name() : "";
  }
  // The top scene must be a game.
  [[nodiscard]] PlayScene& game() { return dynamic_cast<PlayScene&>(arcade_->stack().top()); }
  // The top scene must have widgets.
  [[nodiscard]] const Form& form() { return *arcade_->stack().top().form(); }

  void send(const SDL_Event& event) { arcade_->handle(event); }
  // Each tick first takes what SDL itself has queued, such as a VirtualPad's events.
  void tick(int ticks = 1) {
    for (; ticks > 0; --ticks) {
      for (SDL_Event event; SDL_PollEvent(&event) == 1;) send(event);
      arcade_->tick();
      settle();
    }
  }
  // Lets background work take no time, so that tests do not depend on how fast it goes.
  void settle() {
    if (!waits_for_tasks) return;
    services().tasks.finish();
    while (scene() == "loading") {
      arcade_->tick();
      services().tasks.finish();
    }
  }
  [[nodiscard]] bool tick_until(std::string_view wanted_scene, int most_ticks = 100'000) {
    while (scene() != wanted_scene && most_ticks-- > 0) tick();
    return scene() == wanted_scene;
  }

  void press(SDL_Scancode key) {
    send(key_event(key, true));
    send(key_event(key, false));
    tick(2);
  }
  // These take screen units.
  [[nodiscard]] SDL_Point window_point(Point at) {
    const float scale = services().screen.pixels_per_unit;
    return {nearest_int(at.x * scale), nearest_int(at.y * scale)};
  }
  void finger(SDL_EventType type, SDL_FingerID id, Point at) {
    const Rect area = services().screen.area;
    send(finger_event(type, id, {at.x / area.w, at.y / area.h}));
  }
  void click(Point at) {
    send(mouse_button_event(window_point(at), true));
    send(mouse_button_event(window_point(at), false));
    tick(2);
  }
  void tap(Point at) {
    finger(SDL_FINGERDOWN, 1, at);
    finger(SDL_FINGERUP, 1, at);
    tick(2);
  }

  // The first widget of the top scene with this name.
  [[nodiscard]] std::optional<Rect> widget(std::string_view name) {
    const std::span<const Rect> boxes = form().widget_boxes();
    for (std::size_t index = 0; index < boxes.size(); ++index) {
      if (form().widget_name(index) == name) return boxes[index];
    }
    return std::nullopt;
  }
  void click_widget(std::string_view translation_key) {
    const std::optional<Rect> box = widget(services().strings(translation_key));
    ASSERT_TRUE(box) << "no " << translation_key << " in " << scene();
    click(box->centre());
  }
  // For a name that goes on with a score.
  void click_widget_starting(std::string_view words) {
    for (std::size_t index = 0; index < form().widget_boxes().size(); ++index) {
      if (form().widget_name(index).starts_with(words)) {
        return click(form().widget_boxes()[index].centre());
      }
    }
    FAIL() << "no " << words << " in " << scene();
  }
  [[nodiscard]] bool shows(std::string_view words) {
    return std::ranges::any_of(form().texts(),
                               [&](std::string_view text) { return text.contains(words); });
  }
  // What the scenes and the notice on screen had to cut short.
  [[nodiscard]] std::vector<std::string> cut_texts() {
    std::vector<std::string> cut;
    const Canvas canvas = arcade_->display().begin_frame().noting_cuts_in(cut);
    arcade_->stack().draw(canvas, services().screen.area, 1);
    services().notices.draw(canvas, services());
    return cut;
  }

  Surface picture() { return picture_of(*arcade_); }
  [[nodiscard]] SDL_Color color_at(Point unit) {
    const Surface shot = picture();
    const SDL_Point at = window_point(unit);
    SDL_Color color{};
    SDL_GetRGB(static_cast<const Uint32*>(shot->pixels)[at.y * shot->pitch / 4 + at.x],
               shot->format, &color.r, &color.g, &color.b);
    return color;
  }

  bool waits_for_tasks = true;

 private:
  void open() {
    arcade_.reset();
    arcade_.emplace(launch_);
    settle();
  }

  ScratchFolder folder_;
  Launch launch_;
  std::optional<Arcade> arcade_;
};

}  // namespace sky::testing
