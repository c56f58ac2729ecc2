#pragma once

#include "sky/flappy/world.hpp"
#include "sky/scenes/flappy/coach_view.hpp"
#include "sky/scenes/flappy/flock.hpp"
#include "sky/scenes/flappy/scenery.hpp"
#include "sky/scenes/flappy/seats.hpp"
#include "sky/scenes/play/game_view.hpp"
#include "sky/scenes/play/particles.hpp"

namespace sky::flappy {

class FlappyView final : public GameView {
 public:
  // What the controls tell it of a party.
  struct Party {
    Seats seats;  // none for someone playing alone
    std::vector<std::string> labels;
    int opening_ticks = 0;       // before its first round, which the world starts at once
    bool counting_down = false;  // to resume, which hides a round's own countdown

    void name_seats(const UiContext& context);
  };

  FlappyView(const UiContext& context, std::unique_ptr<Run> run);

  [[nodiscard]] std::string_view music() const override { return "flappy"; }
  Verdict judge() override;
  [[nodiscard]] bool settled() const override;

  [[nodiscard]] const World& world() const;
  [[nodiscard]] Party& party() { return party_; }

 private:
  void animate(bool world_moved, const Feedback& feedback) override;
  void reset_effects() override;
  void draw_field(const Frame& frame) const override;
  void draw_hud(const Frame& frame, const std::function<void()>& prompts) const override;

  void animate_ghost(float scrolled);
  void show(const Event& event, const Feedback& feedback);
  void celebrate_point(std::size_t player, const Feedback& feedback);
  void draw_scenery(const Canvas& field, Rect visible, Color tint, const Frame& frame) const;
  void draw_course(const Canvas& field, Rect visible, const Frame& frame) const;
  void draw_coach_view(const CoachView& coach, const Frame& frame) const;
  [[nodiscard]] float blend_of(const Frame& frame) const {
    return flew_ ? frame.world_blend : frame.effects_blend;
  }

  Party party_;
  std::size_t plumage_;
  Scenery scenery_;
  Flock flock_;
  std::optional<Flock> ghosts_;
  Particles particles_;
  std::optional<CoachView> coach_;
  bool judged_ = false;
  bool flew_ = false;  // the course moved in the latest tick
  int shown_tick_ = 0;
  int ghost_tick_ = 0;
  int ticks_since_point_ = ticks_per_second;
};

// A party has the default seats.
[[nodiscard]] std::unique_ptr<GameView> make_flappy_view(const UiContext& context,
                                                         std::unique_ptr<Run> run);

}  // namespace sky::flappy
