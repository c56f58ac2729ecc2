#pragma once

#include <optional>

#include "sky/scenes/play/field_layout.hpp"
#include "sky/scenes/shooter/titles.hpp"
#include "sky/shooter/world.hpp"
#include "sky/ui/context.hpp"
#include "sky/ui/theme.hpp"

namespace sky::shooter {

constexpr std::array<Color, 2> player_colors{theme::accent, rgb(0xa3e635)};

// What the HUD is drawn from.
struct HudView {
  const Canvas& canvas;  // in screen units
  const UiContext& context;
  const FieldLayout& layout;
  const World& world;
  std::optional<int> best_score;
  std::optional<int> ghost_score;

  void text(Rect box, std::string_view words, const Type& style) const {
    context.draw_text(canvas, box, words, style);
  }
};

// Score, chain, lives, bombs and weapon: beside the field if there is room, else within it.
void draw_gauges(const HudView& view);
void draw_bomb_button(const HudView& view);
// Title card, boss warning and health, tally and ending.
void draw_banners(const HudView& view);

// The controls of a first run or of co-op. Each fades once its player has used it, and all of them
// make way for enemy fire.
class ControlHints {
 public:
  enum class Hint : std::uint8_t { move, fire, bomb, slow };

  void note(const TickInput& input, bool under_fire);
  void draw(const HudView& view) const;
  [[nodiscard]] float opacity(std::size_t player, Hint hint) const;

 private:
  void draw_pointer_hint(const HudView& view, Rect box) const;
  void draw_row(const HudView& view, Rect row, Hint hint) const;

  std::array<std::array<int, 4>, 2> ticks_since_use_{};  // by player and hint
  int ticks_ = 0;
  int pointer_ticks_ = 0;
};

}  // namespace sky::shooter
