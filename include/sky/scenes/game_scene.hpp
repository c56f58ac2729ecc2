#pragma once

#include <functional>
#include <optional>
#include <string>

#include "sky/run/run.hpp"
#include "sky/scenes/play/field_layout.hpp"
#include "sky/scenes/play/tapping.hpp"
#include "sky/scenes/scene.hpp"
#include "sky/scenes/services.hpp"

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

struct Blend {
  float world = 1;    // for what the world moves; 1 while it stands still
  float effects = 1;  // for what `animate` moves
};

// A run in progress. This is the part that the games share: pausing, countdowns, saving, the end of
// the run, a ghost, and placing the field. The menu and the replay viewer drive one from outside.
class GameScene : public Scene {
 public:
  [[nodiscard]] std::string_view name() const final;
  Transition tick(const SceneInput& input) final;
  void draw(const Canvas& canvas, float blend) const final;
  void enter() final;
  void leave() final;
  Transition interrupt() final;
  [[nodiscard]] int speed_percent() const final;

  [[nodiscard]] Run& run() const { return *run_; }
  [[nodiscard]] Tapping& tapping() { return tapping_; }
  [[nodiscard]] const Run* ghost() const { return ghost_.get(); }
  // Of this run's board when it began.
  [[nodiscard]] std::optional<int> best_score() const { return best_score_; }
  // The same, or this run's score once it has passed that and could stand on the board.
  [[nodiscard]] std::optional<int> best_so_far() const;
  // What the ghost had scored by its end.
  [[nodiscard]] std::optional<int> score_to_beat() const;
  void race(std::unique_ptr<Run> ghost);
  void keep_seed_on_retry() { keeps_seed_ = true; }
  // `recorder` is called once: when the run first ends, or is left.
  void record_with(std::function<void(const Replay&)> recorder) { recorder_ = std::move(recorder); }
  void set_silent(bool silent) { silent_ = silent; }
  // While it is played faster than real time, limits that count ticks no longer hold.
  void set_hurried(bool hurried) { hurried_ = hurried; }
  // The run so far under the player's name, to give to others.
  [[nodiscard]] Replay signed_replay() const;

  // One tick each.
  void step(const TickInput& input);
  bool step_recorded();
  void step_effects_only();
  void seek(int tick);

  void begin_paused() { pause_due_ = true; }
  // Gives the players time to take up the controls again.
  void resume();
  // Hands over control at the present tick, as practice.
  void take_over();
  // Stores the run as it stands, for a player who gives it up.
  void abandon();
  [[nodiscard]] std::unique_ptr<GameScene> retry();

  [[nodiscard]] FieldLayout layout(Rect area) const { return FieldLayout::fit(field_size(), area); }
  // Backdrop, field and HUD.
  void draw_game(const Canvas& canvas, Rect area, float blend) const;
  // The field alone, filling `box` and following the player.
  void draw_preview(const Canvas& canvas, Rect box, float blend) const;

  // Asked once, as the run ends. From then until a seek the game may draw its advice on the field.
  virtual Verdict judge() { return {}; }
  // Whether the end of the run has stopped moving.
  [[nodiscard]] virtual bool settled() const = 0;

 protected:
  // `run` is of this game, and may stand at any tick.
  GameScene(Services& services, std::unique_ptr<Run> run);

  // Another scene of this game for the same players.
  [[nodiscard]] virtual std::unique_ptr<GameScene> sibling(std::unique_ptr<Run> run) const = 0;
  [[nodiscard]] virtual Point field_size() const = 0;
  [[nodiscard]] virtual Point player_position() const = 0;
  [[nodiscard]] virtual std::string_view music() const = 0;

  // What the players are pressing, or nothing to hold the world still, as before the first flap.
  // It is asked during a countdown too. Ignore pointers for which `on_pause_button` is true.
  virtual std::optional<TickInput> read_controls(const SceneInput& input) = 0;
  // Play is about to go on. True if the game waits for the player, and so needs no countdown.
  virtual bool wait_for_player() { return false; }
  // Moves what no rule depends on: in every tick, before `react`, and also while the world stands.
  virtual void animate(bool world_moved) = 0;
  // Turns the events of the tick just played into sounds and effects.
  virtual void react() = 0;
  // The run has jumped to another tick.
  virtual void reset_effects() = 0;

  // These two draw in field pixels. The backdrop must cover `visible`, which for the margins lies
  // outside the field and comes with a dark `tint` for every sprite.
  virtual void draw_backdrop(const Canvas& field, Rect visible, Color tint, Blend blend) const = 0;
  virtual void draw_field(const Canvas& field, Blend blend) const = 0;
  // In screen units.
  virtual void draw_hud(const Canvas& canvas, const FieldLayout& layout, Blend blend) const = 0;
  // In field pixels again: what the HUD must not hide where it lies on the field.
  virtual void draw_over_hud(const Canvas& /*field*/, Blend /*blend*/) const {}

  // Both do nothing in a silent scene. `x` is in field pixels.
  void sound(std::string_view name, std::optional<float> x = {}, int step = -1) const;
  void rumble(float strength, int ms) const;
  // At most 6 px, and only if the settings allow.
  void shake(float pixels);

  [[nodiscard]] Services& services() const { return *services_; }
  [[nodiscard]] bool on_pause_button(const Pointer& pointer) const;
  // Whether a person is at the controls now, rather than a pilot, a replay or an overlay.
  [[nodiscard]] bool in_players_hands() const { return on_top_ && !run_->marks().autopilot; }
  [[nodiscard]] bool counting_down() const { return countdown_ticks_ > 0; }
  [[nodiscard]] bool hurried() const { return hurried_; }
  // Whether the player has yet to finish a real run of this game.
  [[nodiscard]] bool first_run() const { return first_run_; }

 private:
  static constexpr int countdown_beat_ticks = 24;

  [[nodiscard]] int slowest_speed_percent() const;
  void look_up_best_score();
  void after_step();
  Transition pause();
  Transition finish();
  void save_progress();
  void write_record();
  void draw_layers(const Canvas& canvas, const FieldLayout& layout, Rect window, Blend blend,
                   const auto& draw_between) const;
  void draw_status(const Canvas& canvas, const FieldLayout& layout) const;
  [[nodiscard]] Blend blend_for(float blend) const { return {world_moved_ ? blend : 1, blend}; }

  Services* services_;
  std::unique_ptr<Run> run_;
  std::unique_ptr<Run> ghost_;
  std::optional<int> best_score_;
  std::function<void(const Replay&)> recorder_;
  Tapping tapping_;
  int countdown_ticks_ = 0;
  float shake_pixels_ = 0;
  float camera_x_ = 0;
  bool first_run_;
  bool watched_;  // it came with its inputs recorded
  bool keeps_seed_ = false;
  bool silent_ = false;
  bool hurried_ = false;
  bool on_top_ = false;
  bool world_moved_ = false;
  bool stored_ = false;
  bool pause_due_ = false;
};

}  // namespace sky
