#include "sky/scenes/shooter/hud.hpp"

namespace sky::shooter {
namespace {

// 0 to 1 and back over a phase of `length` ticks.
float presence(const World& world, int length) {
  const int ticks = world.progress().phase_ticks;
  return ease_out(as_float(std::min(ticks, length - ticks)), 14);
}

// A strip across the field that opens and closes. Returns its inside at full height.
Rect draw_band(const HudView& view, float height, float open, Color edge) {
  const Rect& field = view.layout.field;
  const Point centre{field.centre().x, field.y + field.h * 0.34F};
  Rect band = Rect::around(centre, field.w, (height + 2 * space::md) * open);
  view.canvas.fill(band, night.faded(0.62F * open));
  view.canvas.fill(band.cut_top(2), edge.faded(open));
  view.canvas.fill(band.cut_bottom(2), edge.faded(open));
  return Rect::around(centre, field.w - 2 * space::md, height);
}

struct BandText {
  std::string_view words;
  Type style;
};

// A band as high as its texts, which slide in from `slide` to the right.
void announce(const HudView& view, float open, Color edge, float slide,
              std::initializer_list<BandText> texts) {
  const auto height_of = [&](const BandText& text) {
    const float width = view.layout.field.w - 2 * space::md;
    return std::min(view.context.text_height(text.words, text.style, width),
                    2 * view.context.line_height(text.style));
  };
  float height = 0;
  for (const BandText& text : texts) height += height_of(text) + space::xs;
  Rect box = draw_band(view, height - space::xs, open, edge).moved({slide * (1 - open), 0});
  for (const BandText& text : texts) {
    view.text(box.cut_top(height_of(text), space::xs), text.words,
              text.style.in(text.style.color.faded(open)).centred());
  }
}

void draw_title_card(const HudView& view) {
  const Strings& strings = view.context.strings;
  const std::string& name = view.world.stage().name;
  const float open = presence(view.world, view.world.rules().pacing.title_ticks);
  const bool has_hint = strings.has(Phrase("shooter_stage_hint.{}", name));
  announce(view, open, theme::accent, 40,
           {{strings.format("shooter.stage", view.world.progress().stage),
             theme::body.in(theme::accent)},
            {title_words(strings, view.world.stage().title), theme::banner.in(white)},
            {has_hint ? strings("shooter_stage_hint", name) : "", theme::note}});
}

void draw_boss_warning(const HudView& view) {
  const Strings& strings = view.context.strings;
  const float open = presence(view.world, view.world.rules().pacing.boss_warning_ticks);
  const float pulse = 0.88F + 0.12F * std::cos(as_float(view.world.progress().phase_ticks) * 0.16F);
  const float heading_height = view.context.line_height(theme::banner);
  Rect box = draw_band(view, heading_height + view.context.line_height(theme::subheading), open,
                       theme::danger);
  Rect heading = box.cut_top(heading_height).at_most(330, heading_height);
  view.canvas.sprite_in("shooter/fx/warning", heading.cut_left(46), {.opacity = open});
  view.canvas.sprite_in("shooter/fx/warning", heading.cut_right(46), {.opacity = open});
  view.text(heading, strings("shooter.warning"),
            theme::banner.in(theme::danger.faded(open * pulse)));
  if (const Boss* boss = view.world.stage().boss) {
    view.text(box, title_words(strings, boss->title),
              theme::subheading.in(white.faded(open)).centred());
  }
}

void draw_boss_health(const HudView& view, const BossFight& fight) {
  const FieldLayout& layout = view.layout;
  // Where the score shares the field, only the window's very edge is clear of it and of the boss.
  const bool roomy = layout.roomy();
  Rect bar{layout.field.x + space::lg, roomy ? layout.field.y + 10 : layout.area.y + 1,
           layout.field.w - 2 * space::lg, roomy ? 11.0F : 9.0F};
  view.text({bar.x, bar.bottom() + 1, bar.w, 24},
            title_words(view.context.strings, fight.boss->title),
            theme::note.in(theme::text).outlined());
  view.canvas.plate(bar, {night, night, rgb(0x8a3a55), 6, 1});
  bar = bar.inset(2);
  const float share = as_float(fight.health) / as_float(fight.full_health);
  view.canvas.plate({bar.x, bar.y, bar.w * share, bar.h}, {rgb(0xffb3a0), rgb(0xf43f5e), {}, 4});

  int whole = 0;
  for (const BossPhase& phase : fight.boss->phases) whole += phase.health;
  int left = whole;
  for (const BossPhase& phase : fight.boss->phases) {
    left -= phase.health;
    if (left > 0) {
      view.canvas.fill({bar.x + bar.w * as_float(left) / as_float(whole) - 1, bar.y, 2, bar.h},
                       night);
    }
  }
}

void draw_tally(const HudView& view) {
  constexpr int ticks_per_row = 16;
  constexpr float most_rows = 4;
  const Strings& strings = view.context.strings;
  const Tally& tally = view.world.progress().tally;
  const float open = presence(view.world, view.world.rules().pacing.tally_ticks);
  const float heading_height = view.context.line_height(theme::banner);
  const float row_height = view.context.line_height(theme::subheading) + space::xs;
  const float height = heading_height + most_rows * row_height;
  Rect box = draw_band(view, height, open, theme::gold).at_most(320, height);
  view.text(box.cut_top(heading_height), strings("shooter.clear"),
            theme::banner.in(theme::gold.faded(open)));

  int rows = 0;
  const auto row = [&](std::string_view name, std::string_view figure, Color color) {
    const float shown =
        open * ease_out(as_float(view.world.progress().phase_ticks - ++rows * ticks_per_row), 8);
    Rect line = box.cut_top(row_height).moved({20 * (1 - shown), 0});
    view.text(line.cut_right(110), figure, theme::subheading.in(color.faded(shown)).right());
    view.text(line, name, theme::body.in(theme::text.faded(shown)));
  };
  const auto bonus = [](int points) { return Phrase("+{}", std::string_view(grouped(points))); };
  row(strings("shooter.grazes"), grouped(tally.grazes), theme::text);
  row(strings("shooter.best_chain"), grouped(tally.best_chain), theme::text);
  if (tally.enemies > 0) {
    row(strings.format("shooter.destroyed", tally.kill_percent), bonus(tally.kill_points),
        theme::gold);
  }
  if (tally.flawless_points > 0) {
    row(strings("shooter.flawless"), bonus(tally.flawless_points), theme::gold);
  }
}

void draw_ending(const HudView& view) {
  const Strings& strings = view.context.strings;
  const int length = view.world.rules().pacing.ending_ticks;
  const Phrase points = grouped(view.world.progress().tally.life_points);
  announce(view, presence(view.world, length), theme::gold, 0,
           {{strings("shooter.ending"), theme::banner.in(theme::gold)},
            {strings("shooter.ending_note"), theme::body.in(white)},
            {Phrase("{}  +{}", strings("shooter.lives_left"), std::string_view(points)),
             theme::subheading.in(theme::good)}});
}

}  // namespace

void draw_banners(const HudView& view) {
  if (view.world.outcome() != Outcome::running) return;
  switch (view.world.progress().phase) {
    case Phase::title:
      draw_title_card(view);
      break;
    case Phase::boss_warning:
      draw_boss_warning(view);
      break;
    case Phase::boss:
      if (view.world.fight()) draw_boss_health(view, *view.world.fight());
      break;
    case Phase::tally:
      draw_tally(view);
      break;
    case Phase::ending:
      draw_ending(view);
      break;
    case Phase::waves:
    case Phase::boss_dying:
      break;
  }
}

}  // namespace sky::shooter
