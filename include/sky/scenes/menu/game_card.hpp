#pragma once

#include <vector>

#include "sky/modes/mode.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/games.hpp"
#include "sky/ui/form.hpp"

namespace sky {

// One game on the menu: its pilot playing live, its modes and their best scores.
class GameCard {
 public:
  GameCard(Services& services, const Game& game);

  // Reads the scores again.
  void refresh();
  // True if it started a demo, which takes a good part of a frame.
  bool animate();
  Transition lay_out(Form& form, Rect box, bool selected);
  // What lies under the widgets.
  void draw(const Canvas& canvas, float blend) const;

  [[nodiscard]] bool has_widget(std::size_t widget) const {
    return widget >= first_widget_ && widget < end_widget_;
  }
  [[nodiscard]] std::size_t last_mode_widget() const { return first_widget_ + last_mode_; }

 private:
  static constexpr int fade_in_length_ticks = 10;

  struct ModeRow {
    const Mode* mode;
    std::optional<int> best;
  };

  void start_demo();
  bool lay_out_mode(Form& form, Rect box, std::size_t index);
  void lay_out_choices(Form& form, Rect box);
  Transition lay_out_extras(Form& form, Rect box, bool roomy);
  [[nodiscard]] RunSetup setup_for(const Mode& mode) const;
  [[nodiscard]] Transition start(std::size_t index);
  [[nodiscard]] Transition start_daily() const;

  Services* services_;
  const Game* game_;
  std::unique_ptr<GameView> demo_;
  int fade_in_ticks_ = fade_in_length_ticks;
  std::vector<ModeRow> rows_;
  DailyStanding daily_;
  std::size_t last_mode_ = 0;
  Difficulty difficulty_ = Difficulty::normal;
  bool together_ = false;
  Rect box_;
  Rect preview_;
  std::size_t first_widget_ = 0;
  std::size_t end_widget_ = 0;
};

}  // namespace sky
