#pragma once

#include <optional>

#include "sky/flappy/world.hpp"
#include "sky/platform/render/canvas.hpp"
#include "sky/scenes/flappy/seats.hpp"
#include "sky/scenes/play/field_layout.hpp"
#include "sky/ui/context.hpp"

namespace sky::flappy {

// What is drawn over and beside the field, in screen units.
struct Hud {
  const Canvas& canvas;
  const FieldLayout& layout;
  const UiContext& context;
  const World& world;

  void draw_score(float ticks_since_point) const;
  // The next medal, and the score to beat: a ghost's, or else the best if there is one.
  void draw_goals(const RunSetup& setup, std::optional<int> best, std::optional<int> ghosts) const;
  // How to flap. It fades after the first one.
  void draw_prompt(std::string_view flap_label, int age_ticks, int flown_ticks) const;
  void draw_party_prompt() const;

  void draw_players(const Seats& seats, std::span<const std::string> labels) const;
  void draw_round_countdown(int ticks_left) const;
  void draw_round_result() const;

  // A share of the way across and down the field.
  [[nodiscard]] Point in_field(float across, float down) const {
    return {layout.field.x + layout.field.w * across, layout.field.y + layout.field.h * down};
  }
};

constexpr int party_beat_ticks = 40;

// "3 more for Silver", or nothing past the last medal.
[[nodiscard]] Phrase next_medal_words(const Strings& strings, int score);
// The column of the screen that belongs to a player.
[[nodiscard]] inline Rect strip_of(Rect area, std::size_t player, std::size_t players) {
  return area.column(player, players);
}
// A player's number on their colour.
void draw_player_badge(const Canvas& canvas, std::size_t player, Point centre, float diameter);

}  // namespace sky::flappy
