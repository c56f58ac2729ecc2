#pragma once

#include "sky/scenes/play/controls.hpp"
#include "sky/scenes/play/tapping.hpp"
#include "sky/scenes/scene.hpp"

namespace sky {

// The plane shooter's or the flappy bird's scene: a view, the players' controls, and the countdown,
// pause, autosave and end of a run.
class PlayScene final : public Scene {
 public:
  // Without `controls`, it has the game's usual ones.
  PlayScene(Services& services, std::unique_ptr<GameView> view,
            std::unique_ptr<Controls> controls = nullptr);

  [[nodiscard]] std::string_view name() const override;
  Transition tick(const SceneInput& input) override;
  void draw(const Canvas& canvas, float blend) const override;
  void enter() override;
  void reload() override;
  void leave() override;
  Transition interrupt() override { return pause(); }
  [[nodiscard]] int speed_percent() const override;

  [[nodiscard]] GameView& view() const { return *view_; }
  [[nodiscard]] Run& run() const { return view_->run(); }
  [[nodiscard]] const Controls& controls() const { return *controls_; }
  [[nodiscard]] Tapping& tapping() { return tapping_; }
  // Those of the run, with the speed at which it is about to be played.
  [[nodiscard]] RunMarks marks() const;
  [[nodiscard]] Feedback feedback() const;
  // The run so far under the player's name, to give to others.
  [[nodiscard]] Replay signed_replay() const;

  // `recorder` is called once: when the run first ends, or is left.
  void record_with(std::function<void(const Replay&)> recorder) { recorder_ = std::move(recorder); }
  void begin_paused() { state_ = State::pause_due; }
  // Gives the players time to take up the controls again.
  void resume();
  // Stores the run as it stands, for a player who gives it up.
  void abandon();

  bool keeps_seed = false;  // on a retry

 private:
  enum class State : std::uint8_t { playing, pause_due, paused, stored };

  Transition pause();
  Transition finish();
  void save_progress();
  void write_record();

  Services* services_;
  std::unique_ptr<GameView> view_;
  std::unique_ptr<Controls> controls_;
  Tapping tapping_;
  std::function<void(const Replay&)> recorder_;
  State state_ = State::playing;
  int countdown_ticks_ = 0;
};

}  // namespace sky
