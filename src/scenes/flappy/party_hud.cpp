#include "sky/scenes/flappy/bird_actor.hpp"
#include "sky/scenes/flappy/hud.hpp"
#include "sky/ui/theme.hpp"

namespace sky::flappy {

constexpr float badge_size = 26;  // that suits a number in theme::body

void draw_player_badge(const Canvas& canvas, std::size_t player, Point centre, float diameter) {
  const Color color = plumage_color(player);
  canvas.plate(Rect::around(centre, diameter, diameter), {color, color, night, diameter / 2});
  canvas.text(Phrase("{}", player + 1), centre,
              theme::body.scaled(diameter / badge_size).in(night).centred());
}

void Hud::draw_players(const Seats& seats, std::span<const std::string> labels) const {
  const int wins_needed = world.rules().party.value_or(PartyRules{}).wins;
  for (std::size_t player = 0; player < seats.size(); ++player) {
    const Rect chip =
        strip_of(layout.area, player, seats.size()).cut_bottom(40).inset(space::xs, 2);
    const bool flying = world.birds()[player].alive;
    canvas.plate(chip,
                 {theme::panel.top, night, flying ? plumage_color(player) : theme::faint, 10, 2});

    Rect inside = chip.inset(space::xs).at_most(210, chip.h);
    draw_player_badge(canvas, player, inside.cut_left(badge_size, space::xs).centre(), badge_size);
    // A narrow chip stacks the crowns under the name of the key.
    const bool stacked = inside.w < 130;
    const Rect crowns = stacked ? inside.cut_bottom(15).at_most(56, 15) : inside.cut_right(72);
    const Type style = (stacked ? theme::caption : theme::note).centred();
    canvas.text_in(labels[player], inside, style.in(flying ? theme::text : theme::faint),
                   style.size * theme::least_text_scale);
    for (int crown = 0; crown < wins_needed; ++crown) {
      const bool won = crown < world.match().wins[player];
      canvas.sprite_in("flappy/crown", crowns.column(crown, wins_needed, 1),
                       {.size = won ? 1 : 0.7F, .tint = won ? white : rgb(0x6674a8)});
    }
  }
}

void Hud::draw_round_countdown(int ticks_left) const {
  const Strings& strings = context.strings;
  const int beat = (ticks_left - 1) / party_beat_ticks + 1;
  const float drop = 18 * (1 - ease_out(as_float(beat * party_beat_ticks - ticks_left), 10));
  canvas.text(strings.format("party.round", world.match().round), in_field(0.5F, 0.14F),
              theme::banner.outlined());
  context.draw_text(canvas, Rect::around(in_field(0.5F, 0.24F), 350, 56), strings("party.rule"),
                    theme::body.centred().outlined());
  canvas.text(Phrase("{}", beat), in_field(0.5F, 0.64F) - Point{0, drop},
              theme::giant.scaled(1.6F).in(theme::gold).outlined());
}

void Hud::draw_round_result() const {
  const Strings& strings = context.strings;
  const std::optional<std::size_t> winner = world.match().round_winner;
  const int age =
      world.rules().party.value_or(PartyRules{}).result_ticks - world.match().ticks_left;
  const bool winner_is_high = winner && world.birds()[*winner].flight.y < world.rules().height / 2;
  const Point centre = in_field(0.5F, winner_is_high ? 0.66F : 0.3F) +
                       Point{0, 24 * (1 - ease_out(as_float(age), 10))};
  Rect banner = Rect::around(centre, 340, 84);
  Plate plate = theme::panel;
  if (winner) plate.border = plumage_color(*winner);
  canvas.plate(banner, plate);
  banner = banner.inset(space::md, space::sm);
  if (winner) {
    draw_bird(canvas, *winner, 0, banner.cut_left(64, space::sm).centre(), {.size = 1.25F});
  }
  context.draw_text(
      canvas, banner,
      winner ? strings.format("party.round_won", *winner + 1) : strings.format("party.draw"),
      theme::subheading.centred());
}

}  // namespace sky::flappy
