#include "sky/scenes/shooter/field_painter.hpp"

#include <numbers>

#include "sky/platform/assets.hpp"
#include "sky/scenes/play/field_layout.hpp"
#include "sky/ui/strings.hpp"
#include "sky/ui/theme.hpp"

namespace sky::shooter {
namespace {

constexpr std::array<std::string_view, 3> engine_sprites{"shooter/engine-0", "shooter/engine-1",
                                                         "shooter/engine-2"};
constexpr std::array<std::string_view, 2> enemy_engine_sprites{"shooter/enemy-engine-0",
                                                               "shooter/enemy-engine-1"};
constexpr std::array<std::string_view, 5> bank_names{"-left-hard", "-left", "", "-right",
                                                     "-right-hard"};

Point place_of(const Body& body, float blend) {
  return mix(to_point(body.previous), to_point(body.position), blend);
}

// The pointer flies the last plane.
Point place_of(const World& world, const Plane& plane, const Moment& moment) {
  const bool dragged = moment.dragged_to && &plane == &world.planes().back();
  return dragged ? *moment.dragged_to : place_of(plane, moment.blend);
}

std::string_view frame_of(std::span<const std::string_view> frames, int count) {
  return frames[static_cast<std::size_t>(count) % frames.size()];
}

Phrase pickup_sprite(Loot loot) {
  return loot.weapon != nullptr ? Phrase("{}", loot.weapon->looks.pickup)
                                : Phrase("shooter/pickup-{}", loot.name());
}

// A plane need not have pictures of itself banking.
Phrase banked_sprite(const Plane& plane, int bank) {
  const Phrase banked("{}{}", plane.sprite(), frame_of(bank_names, bank));
  return find_asset(Phrase("sprites/{}.svg", std::string_view(banked)))
             ? banked
             : Phrase("{}", plane.sprite());
}

// How far to turn a sprite that points down.
float degrees_towards(Point way) {
  return std::atan2(-way.x, way.y) * 180 / std::numbers::pi_v<float>;
}

float degrees_of(const Look& look, Vec facing, float age_ticks) {
  constexpr float spin_degrees = 5.625F;
  if (look.facing == Facing::fixed) return 0;
  return look.facing == Facing::spin ? age_ticks * spin_degrees : degrees_towards(to_point(facing));
}

void draw_warning(const Canvas& field, const Warning& warning) {
  const Point from = to_point(warning.from);
  const Point target = to_point(warning.target);
  const float length = std::max(1.0F, length_of(target - from));
  const float left = as_float(warning.ticks_left) / as_float(warning.ticks);
  constexpr float dot_spacing = 16;
  field.beam(
      "shooter/fx/ray", from, target,
      {.size = 0.3F, .tint = theme::danger, .opacity = 0.5F - 0.3F * left, .additive = true});
  // The dots run towards the target, and the marker closes on it.
  const float first = 24 + as_float((warning.ticks - warning.ticks_left) % 16);
  for (int dot = 0; first + as_float(dot) * dot_spacing < length - 14; ++dot) {
    field.sprite("shooter/fx/star",
                 mix(from, target, (first + as_float(dot) * dot_spacing) / length),
                 {.size = 1.2F, .tint = theme::danger});
  }
  field.sprite("shooter/fx/target", target, {.size = 1 + 0.8F * left});
}

void draw_beam(const Canvas& field, const Beam& beam, float blend, int ticks) {
  const Rect box =
      Rect::around(place_of(beam, blend), beam.size.x.to_float(), beam.size.y.to_float());
  const Point muzzle{box.centre().x, box.y};
  const float flow = as_float(ticks % 32) * 8;
  if (beam.warning_ticks > 0) {
    field.fill(box, theme::danger.faded(0.14F));
    field.tile("shooter/beam-warning", {muzzle.x - 2, box.y, 4, box.h}, {muzzle.x - 2, flow / 4});
    field.sprite("shooter/fx/flash", muzzle, {.size = 0.5F, .tint = theme::danger});
    return;
  }
  // Its soft edge lies outside the hitbox.
  const Rect glow = box.inset(-box.w * 0.15F, 0);
  const float size = glow.w / field.sprite_size("shooter/beam").x;
  field.placed({glow.x, 0})
      .tile("shooter/beam", {0, glow.y, glow.w, glow.h}, {0, flow}, {.size = size});
  field.sprite("shooter/fx/flash", muzzle, {.size = ticks % 4 < 2 ? 1.0F : 0.85F});
}

}  // namespace

void FieldPainter::tick(const World& world) {
  ticks_ = (ticks_ + 1) % 3840;
  for (const Plane& plane : world.planes()) {
    float& bank = bank_[static_cast<std::size_t>(plane.player)];
    bank = mix(bank, std::clamp(plane.travel().x.to_float() / 4, -1.0F, 1.0F), 0.25F);
  }
}

void FieldPainter::draw_craft(const Canvas& field, const World& world, const Moment& moment,
                              bool flashes) const {
  const float blend = moment.blend;
  for (const Enemy& enemy : world.enemies()) {
    if (enemy.role == Role::boss) draw_enemy(field, enemy, blend, flashes);
  }
  for (const Enemy& enemy : world.enemies()) {
    if (enemy.role != Role::boss) draw_enemy(field, enemy, blend, flashes);
  }
  for (const Shot& shot : world.shots()) {
    field.sprite(shot.weapon->looks.shot, place_of(shot, blend),
                 {.degrees = degrees_towards(to_point(shot.velocity) * -1)});
  }
  for (const Pickup& pickup : world.pickups()) {
    const Point at = place_of(pickup, blend);
    const float pulse = (as_float(pickup.age_ticks % 48) + blend) / 48;
    field.sprite("shooter/fx/ring", at,
                 {.size = 0.45F + 0.4F * pulse, .tint = theme::good.faded(1 - pulse)});
    field.sprite(pickup_sprite(pickup.loot), at);
  }
  for (const Plane& plane : world.planes()) {
    if (plane.alive()) draw_plane(field, plane, place_of(world, plane, moment));
  }
}

void FieldPainter::draw_dangers(const Canvas& field, const World& world,
                                const Moment& moment) const {
  const float blend = moment.blend;
  for (const Warning& warning : world.warnings()) draw_warning(field, warning);
  for (const Beam& beam : world.beams()) draw_beam(field, beam, blend, ticks_);
  for (const Plane& plane : world.planes()) {
    if (!plane.alive() || plane.size == plane.kind->size) continue;
    const Point at = place_of(world, plane, moment);
    if (plane.slow) field.sprite("shooter/fx/ring", at, {.size = 0.5F, .tint = theme::accent});
    field.sprite("shooter/core", at);
  }
  for (const Bullet& bullet : world.bullets()) {
    field.sprite(bullet.look->sprite, place_of(bullet, blend),
                 {.degrees = degrees_of(*bullet.look, bullet.velocity + bullet.drift,
                                        as_float(bullet.age_ticks) + blend)});
  }
}

// One more from each group in each tick, so that none is baked in the thick of a fight.
void FieldPainter::prefetch_cast(const Canvas& field) const {
  constexpr std::string_view folder = "sprites/";
  const auto prefetch_next = [&](std::string_view group, const SpriteStyle& style) {
    const std::span<const Asset> files =
        assets_starting_with(Phrase("{}shooter/{}", folder, group));
    if (ticks_ >= std::ssize(files)) return;
    const std::string_view file =
        files[static_cast<std::size_t>(ticks_)].path.substr(folder.size());
    field.prefetch(file.substr(0, file.rfind('.')), style);
  };
  constexpr int largest_group = 64;
  if (ticks_ >= largest_group) return;
  for (const char* group : {"enemy", "bullet-", "shot-", "pickup-", "plane-", "fx/"}) {
    prefetch_next(group, {});
  }
  prefetch_next("enemy/", {.flash = true});
  prefetch_next("fx/blast", {.size = 1.5F});
}

void FieldPainter::prefetch_boss(const Canvas& field, const Boss& boss) {
  const auto prefetch = [&](const Look* look) {
    if (look == nullptr) return;
    field.prefetch(look->sprite);
    field.prefetch(look->sprite, {.flash = true});
  };
  for (const Look* look : boss.body.looks) prefetch(look);
  for (const BossPhase& phase : boss.phases) prefetch(phase.look);
  for (const BossPart& part : boss.parts) prefetch(part.kind->looks.front());
}

void FieldPainter::draw_enemy(const Canvas& field, const Enemy& enemy, float blend, bool flashes) {
  const Look& look = *enemy.look;
  const Point at = place_of(enemy, blend);
  const Point size = to_point(enemy.size);
  const float degrees = degrees_of(look, enemy.facing, as_float(enemy.age_ticks) + blend);
  for (int engine = 0; engine < look.engines; ++engine) {
    const float across = (as_float(engine) + 0.5F) / as_float(look.engines) - 0.5F;
    field.sprite(frame_of(enemy_engine_sprites, enemy.age_ticks / 3),
                 at + turned({across * size.x * 0.7F, -size.y / 2 - 4}, turn_of(degrees)),
                 {.degrees = degrees});
  }
  const float scale = look.fills_hitbox ? (enemy.size.x / enemy.kind->size.x).to_float() : 1;
  field.placed(at, scale).sprite(look.sprite, {},
                                 {.degrees = degrees, .flash = flashes && enemy.flash_ticks > 0});
  if (enemy.shield_up && enemy.kind->shield_look != nullptr) {
    field.sprite(enemy.kind->shield_look->sprite, at + Point{0, size.y / 2 + 4});
  }

  constexpr int health_worth_a_bar = 12;
  if (enemy.role != Role::boss && enemy.full_health >= health_worth_a_bar &&
      enemy.health < enemy.full_health) {
    Rect bar = Rect::around(at - Point{0, size.y / 2 + 5}, size.x * 0.7F, 3);
    field.fill(bar.inset(-1), night);
    field.fill(bar.cut_left(bar.w * as_float(enemy.health) / as_float(enemy.full_health)),
               theme::danger);
  }
}

void FieldPainter::draw_plane(const Canvas& field, const Plane& plane, Point at) const {
  // A soft blink, slow enough to stay under three flashes a second.
  const Color tint =
      plane.safety_ticks > 0 && plane.safety_ticks % 20 >= 10 ? white.faded(0.4F) : white;
  const int bank = nearest_int(bank_[static_cast<std::size_t>(plane.player)] * 2) + 2;
  field.sprite(frame_of(engine_sprites, ticks_ / 2),
               at + Point{0, plane.kind->size.y.to_float() / 2 + 9}, {.tint = tint});
  field.sprite(banked_sprite(plane, bank), at, {.tint = tint, .flash = plane.doom_ticks > 0});
  constexpr int shield_ending_ticks = 100;
  if (plane.shield_ticks > 0) {
    const bool dim = plane.shield_ticks < shield_ending_ticks && plane.shield_ticks % 20 < 10;
    field.sprite("shooter/shield", at, {.tint = white.faded(dim ? 0.35F : 1)});
  }
}

}  // namespace sky::shooter
