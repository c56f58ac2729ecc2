#include "sky/scenes/shooter/hud.hpp"
#include "sky/scenes/shooter/steering.hpp"
#include "sky/scenes/words.hpp"

namespace sky::shooter {
namespace {

void draw_meter(const Canvas& canvas, Rect box, float share, Color color) {
  canvas.fill(box, rgb(0x27426f));
  canvas.fill(box.cut_left(box.w * share), color);
}

void draw_icons(const Canvas& canvas, Rect row, std::string_view sprite, int count, int slots) {
  const float pitch = std::min(row.h + 3, row.w / as_float(std::max({1, count, slots})));
  for (int index = 0; index < std::max(count, slots); ++index) {
    canvas.sprite_in(sprite, {row.x + pitch * as_float(index), row.y, row.h, row.h},
                     {.tint = index < count ? white : rgb(0x64748b).faded(0.35F)});
  }
}

int weapon_levels(const Plane& plane) { return static_cast<int>(plane.weapon->levels.size()); }

void draw_weapon(const HudView& view, Rect row, const Plane& plane) {
  const int levels = weapon_levels(plane);
  const WeaponLooks& looks = plane.weapon->looks;
  view.canvas.sprite_in(looks.pickup, row.cut_left(row.h, space::xs).inset(-2));
  if (view.layout.roomy()) {
    view.text(row.cut_top(row.h * 0.7F, 2), title_words(view.context.strings, plane.weapon->title),
              theme::caption);
  }
  for (int level = 0; level < levels; ++level) {
    draw_meter(view.canvas, row.at_most(row.w, 6).column(level, levels, space::xs),
               level < plane.level ? 1 : 0, looks.color ? rgb(*looks.color) : theme::gold);
  }
}

float status_height(const HudView& view, const Plane& plane, float row_height) {
  const Rules& rules = view.world.rules();
  const int rows = 1 + int{rules.bombs.most > 0} + int{weapon_levels(plane) > 1};
  return as_float(rows) * (row_height + space::xs) - space::xs;
}

void draw_status_rows(const HudView& view, Rect box, const Plane& plane, float row_height) {
  const Rules& rules = view.world.rules();
  draw_icons(view.canvas, box.cut_top(row_height, space::xs), plane.sprite(), plane.lives,
             plane.kind->lives);
  if (rules.bombs.most > 0) {
    draw_icons(view.canvas, box.cut_top(row_height, space::xs), "shooter/hud-bomb", plane.bombs,
               rules.bombs.stock);
  }
  if (weapon_levels(plane) > 1) draw_weapon(view, box.cut_top(row_height), plane);
}

Phrase ghost_words(const HudView& view) {
  return lead_words(view.context.strings, view.world.score() - view.ghost_score.value());
}

Color ghost_color(const HudView& view) {
  return view.world.score() >= view.ghost_score.value() ? theme::good : theme::danger;
}

void draw_chain(const HudView& view, Rect box, Color outline) {
  const Chain& chain = view.world.chain();
  const int window_ticks = std::max(1, view.world.rules().scoring.chain_ticks);
  draw_meter(view.canvas, box.cut_bottom(4, 2), as_float(chain.ticks_left) / as_float(window_ticks),
             theme::gold);
  const Type multiplier = (view.layout.roomy() ? theme::heading : theme::body).aligned(Align::left);
  view.text(box.cut_left(box.w * 0.36F), Phrase("×{}", chain.multiplier),
            multiplier.in(chain.multiplier > 1 ? theme::gold : theme::muted).outlined(outline));
  view.text(box, view.context.strings.format("shooter.chain", chain.kills),
            theme::note.in(theme::text).right().outlined(outline));
}

// Takes a plate with a lamp of `color` off the top of `column`, and returns its inside.
Rect next_plate(const HudView& view, Rect& column, float inner_height, Color color) {
  const Rect plate = column.cut_top(inner_height + 2 * space::md, space::sm);
  view.canvas.plate(plate, {rgb(0x1b3566), rgb(0x0a1630), theme::panel.border, 10});
  view.canvas.plate({plate.x + space::md, plate.y - 1, 44, 4}, {color, color, {}, 2, 0});
  return plate.inset(space::md);
}

void draw_beside_field(const HudView& view) {
  const Strings& strings = view.context.strings;
  const World& world = view.world;
  const float width = std::min(view.layout.margins()[0].w - 2 * space::md, 200.0F);
  Rect left{view.layout.field.x - space::md - width, view.layout.area.y + space::md, width,
            view.layout.area.h - 2 * space::md};

  // The plates keep their size at any text size, since those of two players fill the screen.
  const float note_height = theme::note.size + space::xs;
  const float figure_height = theme::title.size + space::xs;
  const float notes = view.ghost_score || view.best_score ? 2 : 1;
  Rect score = next_plate(view, left, figure_height + notes * note_height, theme::gold);
  view.text(score.cut_top(note_height), strings("common.score"), theme::note);
  view.text(score.cut_top(figure_height), grouped(world.score()),
            theme::title.aligned(Align::left));
  if (view.ghost_score) {
    view.text(score, ghost_words(view), theme::note.in(ghost_color(view)));
  } else if (view.best_score) {
    view.text(score, strings.format("menu.best", std::string_view(grouped(*view.best_score))),
              theme::note.in(theme::gold));
  }
  if (world.rules().scoring.chain_ticks > 0) {
    draw_chain(
        view, next_plate(view, left, 40, world.chain().multiplier > 1 ? theme::gold : theme::faint),
        {});
  }

  for (const Plane& plane : world.planes()) {
    const Color color = player_colors[static_cast<std::size_t>(plane.player)];
    const bool named = world.planes().size() > 1;
    Rect status = next_plate(
        view, left, status_height(view, plane, 28) + (named ? note_height + space::xs : 0), color);
    if (named) {
      view.text(status.cut_top(note_height, space::xs),
                strings.format("shooter.player", plane.player + 1), theme::note.in(color));
    }
    draw_status_rows(view, status, plane, 28);
  }

  if (world.stage().stream) return;
  Rect right{view.layout.field.right() + space::md, view.layout.area.y + 104, width, 200};
  const StageProgress& progress = world.progress();
  const Color color = progress.phase == Phase::boss_warning || progress.phase == Phase::boss
                          ? theme::danger
                          : theme::accent;
  Rect stage = next_plate(view, right, 62, color);
  const float through =
      progress.phase >= Phase::boss_warning
          ? 1
          : as_float(progress.waves_begun) / as_float(std::max(1, progress.waves));
  draw_meter(view.canvas, stage.cut_bottom(4, space::sm), std::min(through, 1.0F), color);
  view.text(stage.cut_top(note_height), strings.format("shooter.stage", world.progress().stage),
            theme::note);
  view.text(stage, title_words(strings, world.stage().title), theme::subheading);
}

void draw_within_field(const HudView& view) {
  const Rect area = view.layout.area.inset(space::sm);
  Rect top{area.x, area.y, 190, 110};
  view.text(top.cut_top(40), grouped(view.world.score()),
            theme::title.aligned(Align::left).outlined());
  if (view.ghost_score) {
    view.text(top.cut_top(22), ghost_words(view), theme::note.in(ghost_color(view)).outlined());
  }
  if (view.world.chain().kills > 1) draw_chain(view, top.cut_top(30).cut_left(120), night);

  Rect bottom = area;
  for (const Plane& plane : view.world.planes()) {
    const float height = status_height(view, plane, 20);
    draw_status_rows(view, bottom.cut_left(96, space::md).cut_bottom(height), plane, 20);
  }
}

}  // namespace

void draw_gauges(const HudView& view) {
  if (view.layout.roomy()) {
    draw_beside_field(view);
  } else {
    draw_within_field(view);
  }
}

void draw_bomb_button(const HudView& view) {
  const Rect box = bomb_button(view.layout);
  const int bombs = view.world.planes().back().bombs;
  const Color color = bombs > 0 ? theme::gold : theme::faint;
  view.canvas.plate(box, {theme::glass.top, theme::glass.bottom, color, box.h / 2, 2.5F});
  view.canvas.sprite_in("ui/icon/bomb", box.inset(box.h * 0.27F), {.tint = color});
  const Rect badge = Rect::around({box.x + box.w * 0.86F, box.y + box.h * 0.86F}, 30, 30);
  view.canvas.plate(badge, {color, color, night, 15, 2});
  view.canvas.text(Phrase("{}", bombs), badge.centre(), theme::body.in(night).centred());
}

}  // namespace sky::shooter
