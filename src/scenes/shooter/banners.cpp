#include "sky/scenes/shooter/hud.hpp"

namespace sky::shooter {
namespace {

// 0 to 1 and back over a phase of `length` ticks.
float presence(const World& world, int length) {
  const int ticks = world.progress().phase_ticks;
  return ease_out(as_float(std::min(ticks, length - ticks)), 14);
}

// A strip across the field that opens and closes. Returns it at full height.
Rect draw_band(const HudView& view, float height, float open, Color edge) {
  const Rect& field = view.layout.field;
  const Point centre{field.centre().x, field.y + field.h * 0.34F};
  Rect band = Rect::around(centre, field.w, height * open);
  view.canvas.fill(band, night.faded(0.62F * open));
  view.canvas.fill(band.cut_top(2), edge.faded(open));
  view.canvas.fill(band.cut_bottom(2), edge.faded(open));
  return Rect::around(centre, field.w - 24, height - 16);
}

void draw_title_card(const HudView& view) {
  const Strings& strings = view.context.strings;
  const std::string& name = view.world.stage().name;
  const float open = presence(view.world, view.world.rules().pacing.title_ticks);
  Rect box = draw_band(view, 138, open, theme::accent).moved({40 * (1 - open), 0});
  view.text(box.cut_top(26), strings.format("shooter.stage", view.world.progress().stage),
            theme::body.in(theme::accent.faded(open)).centred());
  view.text(box.cut_top(54), stage_words(strings, "shooter_stage", name),
            theme::banner.in(white.faded(open)));
  if (strings.has(Phrase("shooter_stage_hint.{}", name))) {
    view.text(box, strings("shooter_stage_hint", name),
              theme::note.in(theme::muted.faded(open)).centred());
  }
}

void draw_boss_warning(const HudView& view) {
  const Strings& strings = view.context.strings;
  const float open = presence(view.world, view.world.rules().pacing.boss_warning_ticks);
  const float pulse = 0.88F + 0.12F * std::cos(as_float(view.world.progress().phase_ticks) * 0.16F);
  Rect box = draw_band(view, 116, open, theme::danger);
  Rect heading = box.cut_top(62).at_most(330, 62);
  view.canvas.sprite_in("shooter/fx/warning", heading.cut_left(46), {.opacity = open});
  view.canvas.sprite_in("shooter/fx/warning", heading.cut_right(46), {.opacity = open});
  view.text(heading, strings("shooter.warning"),
            theme::banner.in(theme::danger.faded(open * pulse)));
  if (const Boss* boss = view.world.stage().boss) {
    view.text(box, stage_words(strings, "shooter_boss", boss->name),
              theme::lead.in(white.faded(open)).centred());
  }
}

void draw_boss_health(const HudView& view, const BossFight& fight) {
  const FieldLayout& layout = view.layout;
  // Where the score shares the field, only the window's very edge is clear of it and of the boss.
  const bool roomy = layout.roomy();
  Rect bar{layout.field.x + 16, roomy ? layout.field.y + 10 : layout.area.y + 1,
           layout.field.w - 32, roomy ? 11.0F : 9.0F};
  view.text({bar.x, bar.bottom() + 1, bar.w, 24},
            stage_words(view.context.strings, "shooter_boss", fight.boss->name),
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
  const Strings& strings = view.context.strings;
  const Tally& tally = view.world.progress().tally;
  const float open = presence(view.world, view.world.rules().pacing.tally_ticks);
  Rect box = draw_band(view, 226, open, theme::gold).at_most(320, 226);
  view.text(box.cut_top(62, space::xs), strings("shooter.clear"),
            theme::banner.in(theme::gold.faded(open)));

  int rows = 0;
  const auto row = [&](std::string_view name, std::string_view figure, Color color) {
    const float shown =
        open * ease_out(as_float(view.world.progress().phase_ticks - ++rows * ticks_per_row), 8);
    Rect line = box.cut_top(34).moved({20 * (1 - shown), 0});
    view.text(line.cut_right(110), figure, theme::lead.in(color.faded(shown)).right());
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
  const float open = presence(view.world, length);
  Rect box = draw_band(view, 190, open, theme::gold);
  view.text(box.cut_top(64), strings("shooter.ending"), theme::banner.in(theme::gold.faded(open)));
  view.text(box.cut_top(66), strings("shooter.ending_note"),
            theme::body.in(white.faded(open)).centred());
  view.text(box,
            Phrase("{}  +{}", strings("shooter.lives_left"),
                   std::string_view(grouped(view.world.progress().tally.life_points))),
            theme::lead.in(theme::good.faded(open)).centred());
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
