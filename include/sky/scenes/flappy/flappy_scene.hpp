#pragma once

#include <memory>

#include "sky/flappy/world.hpp"
#include "sky/scenes/flappy/coach_view.hpp"
#include "sky/scenes/flappy/flock.hpp"
#include "sky/scenes/flappy/scenery.hpp"
#include "sky/scenes/flappy/seats.hpp"
#include "sky/scenes/game_scene.hpp"
#include "sky/scenes/play/particles.hpp"

namespace sky {

// A party made this way has the default seats.
[[nodiscard]] std::unique_ptr<GameScene> make_flappy_scene(Services& services,
                                                           std::unique_ptr<Run> run);

namespace flappy {

class FlappyScene final : public GameScene {
 public:
  // A party has a seat for each player; someone playing alone needs none.
  FlappyScene(Services& services, std::unique_ptr<Run> run, Seats seats);

  Verdict judge() override;
  [[nodiscard]] bool settled() const override;

  [[nodiscard]] const World& world() const;

 private:
  [[nodiscard]] std::unique_ptr<GameScene> sibling(std::unique_ptr<Run> run) const override;
  [[nodiscard]] Point field_size() const override;
  [[nodiscard]] Point player_position() const override { return flock_[0].centre(); }
  [[nodiscard]] std::string_view music() const override { return "flappy"; }

  std::optional<TickInput> read_controls(const SceneInput& input) override;
  bool wait_for_player() override;
  void animate(bool world_moved) override;
  void react() override;
  void reset_effects() override;

  void draw_backdrop(const Canvas& field, Rect visible, Color tint, Blend blend) const override;
  void draw_field(const Canvas& field, Blend blend) const override;
  void draw_hud(const Canvas& canvas, const FieldLayout& layout, Blend blend) const override;

  void draw_scenery(const Canvas& field, Rect visible, Color tint, Blend blend) const;
  void draw_course(const Canvas& field, Rect visible, Blend blend) const;
  void draw_coach_view(const CoachView& coach, const Canvas& canvas, const FieldLayout& layout,
                       Blend blend) const;

  [[nodiscard]] bool pressed_flap(const SceneInput& input, std::size_t player) const;
  [[nodiscard]] std::optional<TickInput> release_birds(const SceneInput& input);
  void name_controls();
  void animate_ghost(float scrolled);
  void celebrate_point(std::size_t player);
  void celebrate_round();
  void announce_new_birds();
  [[nodiscard]] Verdict judge_party() const;
  // Until a party's round starts; 0 if none is about to.
  [[nodiscard]] int round_countdown_ticks() const;
  [[nodiscard]] float blend_of(Blend blend) const { return flew_ ? blend.world : blend.effects; }

  Seats seats_;
  std::vector<std::string> labels_;  // of each seat, or of the lone player's flap
  std::array<bool, max_players> flap_waiting_{};
  int opening_ticks_;  // before a party's first round, which the world starts at once

  std::size_t plumage_;
  int best_of_game_;
  Scenery scenery_;
  Flock flock_;
  std::optional<Flock> ghosts_;
  Particles particles_;
  std::optional<CoachView> coach_;
  bool held_ = false;      // in mid-flight, until a player flaps
  int released_tick_ = 0;  // of the world, when it last was
  bool judged_ = false;
  bool flew_ = false;  // the course moved in the latest tick
  int shown_tick_ = 0;
  int ghost_tick_ = 0;
  int age_ticks_ = 0;
  int ticks_since_point_ = ticks_per_second;
};

}  // namespace flappy
}  // namespace sky
