#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sky/platform/render/canvas.hpp"
#include "sky/run/run.hpp"
#include "sky/scenes/play/feedback.hpp"
#include "sky/scenes/play/field_layout.hpp"

namespace sky {

// What a game adds to the game-over screen.
struct Verdict {
  std::string title;   // instead of "Game over"
  std::string tally;   // instead of the score
  std::string medal;   // a sprite
  std::string aim;     // one line about what to reach next
  std::string advice;  // one or two lines about what went wrong
  // The field then stays undimmed, and the panel goes to the right or, upright, to the bottom.
  bool drawn_on_field = false;
  int input_lock_ticks = 21;  // so that the last frantic press does not skip the result
  bool triumph = false;       // confetti, even without a record
  bool up_retries = false;    // because up is one of the keys that play
};

// Where and at what moment a view is drawn.
struct Frame {
  const Canvas& canvas;  // in screen units
  FieldLayout layout;
  Rect window;              // the part of the field that shows
  float world_blend = 1;    // for what the world moves; 1 while it stands still
  float effects_blend = 1;  // for what moves regardless
  Point shake;
  bool has_hud = false;
  std::optional<Point> dragged_to;  // see Controls

  // In field pixels.
  [[nodiscard]] Canvas field() const {
    return canvas.placed({layout.field.x, layout.field.y}, layout.scale);
  }
  [[nodiscard]] Canvas shaken_field() const { return field().placed(shake); }
  // Has `draw(visible, tint)` cover the window and, tinted dark, any margins beside it.
  void draw_backdrop(const auto& draw) const {
    constexpr Color margin_tint = rgb(0x7c86a0);
    for (const Rect& margin : layout.margins()) {
      if (!has_hud || margin.w < 0.01F || margin.h < 0.01F) continue;
      canvas.clipped(margin, [&] { draw(layout.to_field(margin), margin_tint); });
    }
    canvas.clipped(window, [&] { draw(layout.to_field(window), white); });
  }
};

// One for each game. It owns a run, any ghost, its particles and its drawing. It knows nothing of
// pausing, saving or ranking, so a menu card and the viewer use it as it is.
class GameView {
 public:
  using DrawPrompts = std::function<void(const FieldLayout&)>;

  GameView(const GameView&) = delete;
  GameView& operator=(const GameView&) = delete;
  virtual ~GameView() = default;

  [[nodiscard]] Run& run() const { return *run_; }
  [[nodiscard]] Run* ghost() const { return ghost_.get(); }
  void race(std::unique_ptr<Run> ghost);
  [[nodiscard]] std::unique_ptr<Run> take_ghost() { return std::move(ghost_); }
  // What the ghost had scored by its end.
  [[nodiscard]] std::optional<int> score_to_beat() const;

  // The best score to show, and whether this run's takes its place on passing it.
  void show_best(std::optional<int> score, bool can_be_beaten);
  [[nodiscard]] std::optional<int> best_score() const { return best_score_; }
  [[nodiscard]] std::optional<int> best_so_far() const;

  // One tick each. In the last the world stands still.
  void step(const TickInput& input, const Feedback& feedback);
  bool step_recorded(const Feedback& feedback);
  void step_effects(const Feedback& feedback);
  void seek(int tick);

  [[nodiscard]] FieldLayout layout(Rect area) const { return FieldLayout::fit(field_size_, area); }
  // Backdrop, field and HUD. `prompts` go with the HUD, under whatever that must not hide.
  void draw(const Canvas& canvas, Rect area, float blend, const DrawPrompts& prompts = {},
            std::optional<Point> dragged_to = {}) const;
  // The field alone, filling `box` and following the player.
  void draw_preview(const Canvas& canvas, Rect box, float blend) const;

  [[nodiscard]] virtual std::string_view music() const = 0;
  // Asked once, as the run ends. From then until a seek the game may draw its advice on the field.
  virtual Verdict judge() = 0;
  // Whether the end of the run has stopped moving.
  [[nodiscard]] virtual bool settled() const = 0;

 protected:
  // `run` is of this game, and may stand at any tick.
  GameView(const UiContext& context, std::unique_ptr<Run> run)
      : context_(&context), run_(std::move(run)) {}

  // Moves what no rule depends on and, if the world moved, shows and sounds its events.
  virtual void animate(bool world_moved, const Feedback& feedback) = 0;
  // The run has jumped to another tick.
  virtual void reset_effects() = 0;
  virtual void draw_field(const Frame& frame) const = 0;
  // It calls `prompts` at their place among its layers.
  virtual void draw_hud(const Frame& frame, const std::function<void()>& prompts) const = 0;

  [[nodiscard]] const UiContext& context() const { return *context_; }
  [[nodiscard]] Point field_size() const { return field_size_; }
  void set_field_size(Point size) { field_size_ = size; }
  // These take field pixels.
  [[nodiscard]] float pan_at(float x) const { return 2 * x / field_size_.x - 1; }
  void follow(float x) { camera_x_ = mix(camera_x_, x - field_size_.x / 2, 0.04F); }
  // At most 6 px, and only if the settings allow.
  void shake(float pixels);

 private:
  void show_tick(bool world_moved, const Feedback& feedback);
  [[nodiscard]] Frame frame_of(const Canvas& canvas, const FieldLayout& layout, Rect window,
                               float blend) const;

  const UiContext* context_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<Run> ghost_;
  std::optional<int> best_score_;
  Point field_size_;
  float shake_pixels_ = 0;
  float camera_x_ = 0;
  bool best_can_be_beaten_ = false;
  bool world_moved_ = false;
};

}  // namespace sky
