#include "sky/scenes/shooter/effects.hpp"

#include "sky/scenes/play/field_layout.hpp"
#include "sky/scenes/shooter/titles.hpp"
#include "sky/ui/theme.hpp"

namespace sky::shooter {
namespace {

using Frames = std::array<std::string_view, 1>;
constexpr Frames flash_frames{"shooter/fx/flash"};
constexpr Frames ring_frames{"shooter/fx/ring"};
constexpr Frames spark_frames{"shooter/fx/spark"};
constexpr Frames smoke_frames{"shooter/fx/smoke"};
constexpr Frames graze_frames{"shooter/fx/graze"};
constexpr Frames muzzle_frames{"shooter/muzzle"};
constexpr std::array<std::string_view, 3> debris_frames{
    "shooter/fx/debris-0", "shooter/fx/debris-1", "shooter/fx/debris-2"};
constexpr std::array<std::string_view, 6> blast_frames{"shooter/fx/blast-0", "shooter/fx/blast-1",
                                                       "shooter/fx/blast-2", "shooter/fx/blast-3",
                                                       "shooter/fx/blast-4", "shooter/fx/blast-5"};

constexpr ParticleKind glare{
    .frames = flash_frames, .life_ticks = 4, .first_size = 1.3F, .last_size = 0.6F, .glows = true};
constexpr ParticleKind fireball{
    .frames = blast_frames, .life_ticks = 22, .drag = 0.08F, .fades = false};
constexpr ParticleKind shock_ring{
    .frames = ring_frames, .life_ticks = 16, .first_size = 0.4F, .last_size = 1.6F};
constexpr ParticleKind spark{.frames = spark_frames,
                             .life_ticks = 30,
                             .first_size = 1.2F,
                             .last_size = 0.3F,
                             .drag = 0.07F,
                             .glows = true};
constexpr ParticleKind brief_spark{
    .frames = spark_frames, .life_ticks = 8, .last_size = 0.4F, .drag = 0.1F, .glows = true};
constexpr ParticleKind shock_front{
    .frames = graze_frames, .life_ticks = 40, .first_size = 2.2F, .last_size = 2.2F};
constexpr ParticleKind debris{
    .frames = debris_frames, .life_ticks = 40, .drag = 0.04F, .gravity = 0.07F, .spin_degrees = 13};
constexpr ParticleKind smoke{.frames = smoke_frames, .life_ticks = 24, .first_size = 0.4F};
constexpr ParticleKind twinkle{
    .frames = graze_frames, .life_ticks = 16, .last_size = 0.5F, .drag = 0.08F};
constexpr ParticleKind muzzle_flash{.frames = muzzle_frames, .life_ticks = 2, .fades = false};

constexpr std::size_t most_popups = 24;
constexpr int popup_ticks = 42;
constexpr int screen_flash_ticks = 10;
constexpr int ticks_between_screen_flashes = 24;

Phrase popup_words(const Strings& strings, const Effects::Popup& popup) {
  if (popup.key.empty()) return Phrase("{}", popup.points);
  return Phrase("{}", popup.title != nullptr ? title_words(strings, *popup.title)
                                             : strings(popup.table, popup.key));
}

}  // namespace

Effects::Effects(const UiContext& context) : context_(&context) { popups_.reserve(most_popups); }

void Effects::show(const Event& event) {
  using enum Event::Kind;
  const Point at = to_point(event.position);
  switch (event.kind) {
    case fired:
      particles_.emit(muzzle_flash, at);
      break;
    case enemy_hit:
      particles_.emit(restyled(brief_spark, event.weapon->looks.spark), at,
                      {.count = 2, .slowest = 1, .fastest = 3.5F, .drift = {0, 1.5F}});
      break;
    case shot_blocked:
    case shield_hit:
      particles_.emit(twinkle, at, {.count = 2, .slowest = 1, .fastest = 3, .drift = {0, 1}});
      break;
    case boss_destroyed:
    case boss_phase_ended:
      flash_screen(white);
      [[fallthrough]];
    case enemy_destroyed:
    case part_destroyed:
    case boss_blast:
      explode(at, event.size.to_float());
      break;
    case bullet_cleared:
      particles_.emit(twinkle, at, {.drift = {0, -1}, .tint = theme::gold});
      break;
    case grazed:
      particles_.emit(twinkle, at, {.count = 2, .slowest = 1.5F, .fastest = 3});
      return;
    case life_lost:
      explode(at, 70);
      flash_screen(theme::danger);
      break;
    case bombed:
      send_front(at, 96, 14, white);
      send_front(at, 48, 11, theme::accent);
      send_front(at, 32, 7.5F, theme::gold);
      particles_.emit(shock_ring, at, {.size = 2.25F});
      flash_screen(white);
      break;
    case rescued:
      pop_up({.position = at, .table = "shooter", .key = "saved", .color = theme::good});
      break;
    case collected:
    case plane_returned:
      particles_.emit(shock_ring, at, {.tint = theme::good});
      particles_.emit(twinkle, at, {.count = 10, .slowest = 2, .fastest = 4, .tint = theme::good});
      if (event.kind == collected && event.points == 0) {
        const WeaponKind* weapon = event.loot.weapon;
        pop_up({.position = at,
                .table = "weapon",
                .key = event.loot.name(),
                .title = weapon != nullptr ? &weapon->title : nullptr,
                .color = theme::good});
      }
      break;
    default:
      break;
  }
  if (event.points > 0) pop_up({.position = at, .points = event.points, .color = rgb(0xfff3b0)});
}

const ParticleKind& Effects::restyled(const ParticleKind& model, std::string_view sprite) {
  auto& [key, kind] = *restyled_.try_emplace({&model, sprite}, model).first;
  kind.frames = {&key.second, 1};
  return kind;
}

void Effects::explode(Point at, float size) {
  const bool large = size > 52;
  const float scale = size > 110 ? 2.25F : (large ? 1.5F : 0.9F);
  particles_.emit(debris, at, {.count = large ? 9 : 3, .slowest = 1, .fastest = 3.2F * scale});
  if (large) {
    particles_.emit(fireball, at,
                    {.count = 4, .slowest = 1.5F, .fastest = 2.5F * scale, .size = 0.9F});
  }
  particles_.emit(fireball, at, {.size = scale});
  particles_.emit(shock_ring, at, {.size = scale});
  particles_.emit(spark, at, {.count = large ? 24 : 12, .slowest = 1.5F, .fastest = 5.5F * scale});
  if (context_->settings.flashes) particles_.emit(glare, at, {.size = scale});
}

// Evenly spaced, so that it reads as one ring.
void Effects::send_front(Point at, int count, float speed, Color tint) {
  for (int index = 0; index < count; ++index) {
    const Point heading = turn_of(360 * as_float(index) / as_float(count));
    particles_.emit(shock_front, at, {.drift = heading * speed, .tint = tint});
  }
}

void Effects::pop_up(const Popup& popup) {
  // Points won in one place add up, since numbers on top of each other cannot be read.
  const auto crowded = std::ranges::find_if(popups_, [&](const Popup& earlier) {
    const Point apart = earlier.position - popup.position;
    return popup.key.empty() && earlier.key.empty() && std::abs(apart.x) < 36 &&
           std::abs(apart.y) < 30;
  });
  if (crowded != popups_.end()) {
    const int sum = crowded->points + popup.points;
    *crowded = popup;
    crowded->points = sum;
    return;
  }
  if (popups_.size() == most_popups) popups_.erase(popups_.begin());
  popups_.push_back(popup);
}

void Effects::flash_screen(Color color) {
  if (!context_->settings.flashes || flash_rest_ticks_ > 0) return;
  flash_color_ = color;
  flash_ticks_ = screen_flash_ticks;
  flash_rest_ticks_ = ticks_between_screen_flashes;
}

void Effects::tick(const World& world, bool world_moved) {
  particles_.tick();
  std::erase_if(popups_, [](Popup& popup) { return ++popup.age_ticks > popup_ticks; });
  flash_ticks_ = std::max(0, flash_ticks_ - 1);
  flash_rest_ticks_ = std::max(0, flash_rest_ticks_ - 1);
  if (!world_moved) return;

  for (const Shot& shot : world.shots()) {
    const std::string& trail = shot.weapon->looks.trail;
    if (!trail.empty() && shot.age_ticks % 4 == 3) {
      particles_.emit(restyled(smoke, trail), to_point(shot.previous),
                      {.size = 0.6F, .tint = white.faded(0.5F)});
    }
  }
  for (const Enemy& enemy : world.enemies()) {
    const bool burning = enemy.role == Role::boss && world.fight() && world.fight()->phase >= 2;
    if (!burning || enemy.age_ticks % 5 != 0) continue;
    const float across = particles_.random(-0.35F, 0.35F) * enemy.size.x.to_float();
    particles_.emit(smoke, to_point(enemy.position) + Point{across, -10},
                    {.drift = {0, -1.6F}, .size = 1.6F});
  }
}

void Effects::draw(const Canvas& field, Point field_size, float blend) const {
  particles_.draw(field, blend);
  for (const Popup& popup : popups_) {
    const float age = as_float(popup.age_ticks) + blend;
    const Point at{std::clamp(popup.position.x, 30.0F, std::max(30.0F, field_size.x - 30)),
                   popup.position.y - 14 - 22 * ease_out(age, popup_ticks)};
    const Type style = popup.key.empty() && popup.points < 1000 ? theme::note : theme::body;
    field.text(popup_words(context_->strings, popup), at,
               style.in(popup.color.faded((popup_ticks - age) / 8)).centred().outlined());
  }
  field.fill(Rect{0, 0, field_size.x, field_size.y}.inset(-8),
             flash_color_.faded(0.4F * as_float(flash_ticks_) / screen_flash_ticks));
}

void Effects::clear() {
  particles_.clear();
  popups_.clear();
  flash_ticks_ = 0;
}

}  // namespace sky::shooter
