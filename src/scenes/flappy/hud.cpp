#include "sky/scenes/flappy/hud.hpp"

#include "sky/flappy/medals.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/flappy/sprite_names.hpp"
#include "sky/scenes/words.hpp"
#include "sky/ui/theme.hpp"

namespace sky::flappy {
namespace {

constexpr float prompt_fade_ticks = 18;

void draw_card_label(const Hud& hud, Rect box, std::string_view text) {
  hud.context.draw_text(hud.canvas, box, text, theme::note.centred());
}

void draw_best_card(const Hud& hud, Rect card, std::string_view label, int best) {
  hud.canvas.plate(card, theme::glass);
  Rect inside = card.inset(space::sm);
  draw_card_label(hud, inside.cut_top(24), label);
  hud.canvas.text_in(grouped(best), inside, theme::title.in(theme::gold), theme::body.size);
}

void draw_medal_card(const Hud& hud, Rect card, int score) {
  hud.canvas.plate(card, theme::glass);
  Rect inside = card.inset(space::md, space::sm);
  hud.canvas.sprite_in(medal_sprite(medal_for(score)), inside.cut_top(62, space::sm));
  Rect bar = inside.cut_top(8, space::xs);
  const int filled = next_medal(score) ? score % pipes_per_medal : pipes_per_medal;
  for (int pip = 0; pip < pipes_per_medal; ++pip) {
    hud.canvas.fill(bar.column(pip, pipes_per_medal, 2), pip < filled ? theme::gold : theme::faint);
  }
  draw_card_label(hud, inside, next_medal_words(hud.context.strings, score));
}

}  // namespace

Phrase next_medal_words(const Strings& strings, int score) {
  const std::optional<Medal> next = next_medal(score);
  if (!next) return Phrase("{}", strings("flappy.top_medal"));
  return strings.format("flappy.to_medal", score_for(*next) - score,
                        strings("flappy_medal", name_of(*next)));
}

void Hud::draw_score(float ticks_since_point) const {
  // It swells in two steps, since each size of type is a picture of its own.
  const float swell = ticks_since_point < 4 ? 1.2F : ticks_since_point < 8 ? 1.1F : 1.0F;
  const Point at{in_field(0.5F, 0).x, layout.field.y + 66};
  const float hop = 10 * (1 - ease_out(ticks_since_point, 14));
  canvas.text(Phrase("{}", world.pipes_passed()), at - Point{0, hop},
              theme::giant.scaled(swell).in(white).outlined());

  const int streak = world.birds()[0].streak;
  if (world.is_party() || streak < 2) return;
  canvas.text(context.strings.format("flappy.streak", streak), at + Point{0, 56 - hop / 2},
              context.enlarged(theme::subheading.in(theme::gold).centred().outlined()));
}

void Hud::draw_goals(const RunSetup& setup, std::optional<int> best,
                     std::optional<int> ghosts) const {
  const int score = world.score();
  const int record = ghosts.value_or(best.value_or(score));
  const std::string_view label = context.strings(ghosts ? "race.ghost"
                                                 : best ? "common.best"
                                                        : "common.score");
  if (layout.roomy()) {
    const Rect margin = layout.margins()[0];
    const float width = std::min(margin.w - 2 * space::md, 170.0F);
    Rect column{margin.right() - space::md - width, margin.y + space::md, width, margin.h};
    context.draw_text(canvas, column.cut_top(44, space::sm), setup_words(context.strings, setup),
                      theme::body.centred().outlined());
    draw_best_card(*this, column.cut_top(84, space::sm), label, record);
    draw_medal_card(*this, column.cut_top(146), score);
    return;
  }
  Rect tag{layout.area.x + 10, layout.area.y + 10, 116, 48};
  canvas.plate(tag, theme::glass);
  tag = tag.inset(space::xs);
  canvas.sprite_in(medal_sprite(medal_for(score)), tag.cut_left(36, space::xs));
  canvas.text_in(label, tag.cut_top(15), theme::caption.centred());
  canvas.text_in(grouped(record), tag, theme::body.in(theme::gold).centred(), theme::caption.size);
}

void Hud::draw_prompt(std::string_view flap_label, int age_ticks, int flown_ticks) const {
  const float opacity = 1 - as_float(flown_ticks) / prompt_fade_ticks;
  if (opacity <= 0) return;
  const Strings& strings = context.strings;
  const Point centre = in_field(0.5F, 0.55F);
  // In mid-flight it could hide the bird or the gap ahead.
  if (world.tick() == flown_ticks) {
    canvas.text(strings("flappy.ready"), in_field(0.5F, 0.2F),
                theme::banner.in(theme::gold.faded(opacity)).outlined());
  }

  const Device device = context.input.last_device();
  const Point control = centre + Point{0, age_ticks % 54 < 9 ? 18.0F : 12.0F};
  std::string_view hint = "flappy.press";
  if (is_pointer(device)) {
    hint = device == Device::touch ? "flappy.tap" : "flappy.click";
    canvas.sprite(device == Device::touch ? "ui/tap-hand" : "ui/mouse", control,
                  {.size = 1.3F, .opacity = opacity});
  } else if (flown_ticks == 0) {
    const Rect key = Rect::around(
        control, std::max(48.0F, canvas.text_width(flap_label, theme::subheading.size) + 40), 44);
    canvas.plate(key, {white, theme::pale, night, 10, 2.5F});
    canvas.text(flap_label, key.centre(), theme::subheading.in(night).centred());
  }
  context.draw_text(canvas, Rect::around(centre + Point{0, 70}, 340, 40), strings(hint),
                    theme::subheading.in(white.faded(opacity)).centred().outlined());
}

void Hud::draw_party_prompt() const {
  // To the right of the birds, at whatever height they hang.
  context.draw_text(canvas, Rect::around(in_field(0.64F, 0.4F), layout.field.w * 0.66F, 120),
                    context.strings("party.go_on"), theme::heading.in(theme::gold).outlined());
}

}  // namespace sky::flappy
