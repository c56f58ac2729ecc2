#include "sky/scenes/flappy/bird_actor.hpp"

#include "sky/flappy/medals.hpp"
#include "sky/scenes/flappy/sprite_names.hpp"
#include "sky/scenes/play/field_layout.hpp"
#include "sky/ui/strings.hpp"

namespace sky::flappy {
namespace {

constexpr float sprite_body_size = 40;
constexpr std::array<int, 4> wing_beat{2, 1, 0, 1};
constexpr int flash_ticks = 3;

int wing_frame_after(int ticks, int ticks_per_frame) {
  return wing_beat[static_cast<std::size_t>(ticks / ticks_per_frame) % wing_beat.size()];
}

}  // namespace

Color plumage_color(std::size_t plumage) {
  constexpr std::array<Color, plumages.size()> colors{rgb(0xffd21f), rgb(0x4d9bff), rgb(0xf0426b),
                                                      rgb(0x7cf2c6), rgb(0x96603f), rgb(0xff7420)};
  return colors[plumage];
}

std::size_t chosen_plumage(std::string_view name) {
  const auto* const found = std::ranges::find(plumages, name, &Plumage::name);
  return found == plumages.end() ? 0 : static_cast<std::size_t>(found - plumages.begin());
}

void draw_bird(const Canvas& canvas, std::size_t plumage, int wing_frame, Point centre,
               const SpriteStyle& style) {
  canvas.sprite(bird_sprite(plumages[plumage], wing_frame), centre, style);
}

Point bird_centre(const Rules& rules, Flight flight) {
  return to_point(hitbox(rules, flight).centre());
}

float bird_scale(const Rules& rules) { return as_float(rules.bird_drawn_size) / sprite_body_size; }

float tilt_degrees(Flight flight) {
  const float velocity = flight.velocity.to_float();
  return std::clamp(velocity * (velocity < 0 ? 3.5F : 5.5F) - 4, -24.0F, 68.0F);
}

BirdActor::BirdActor(const Rules& rules, const Bird& bird, std::size_t plumage)
    : rules_(&rules),
      plumage_(plumage),
      centre_(bird_centre(rules, bird.flight)),
      previous_(centre_),
      degrees_(tilt_degrees(bird.flight)),
      previous_degrees_(degrees_) {}

void BirdActor::fly(const Bird& bird, int tick) {
  previous_ = std::exchange(centre_, bird_centre(*rules_, bird.flight));
  const float wanted = tilt_degrees(bird.flight);
  previous_degrees_ = degrees_;
  degrees_ = mix(degrees_, wanted, wanted < degrees_ ? 0.55F : 0.25F);
  // Two quick beats, then a glide.
  const int since_flap = tick - bird.last_flap_tick;
  wing_frame_ = since_flap < 24 ? wing_frame_after(since_flap, 3) : 1;
}

void BirdActor::hover(const Bird& bird, float ahead) {
  ++hover_ticks_;
  const float bob = 4 * std::sin(as_float(hover_ticks_ % 54) * 0.11636F);
  const Point wanted = bird_centre(*rules_, bird.flight) + Point{ahead, bob};
  previous_ = std::exchange(centre_, mix(centre_, wanted, 0.3F));
  previous_degrees_ = std::exchange(degrees_, degrees_ * 0.8F);
  wing_frame_ = wing_frame_after(hover_ticks_, 6);
}

void BirdActor::tumble(float scrolled) {
  previous_ = centre_;
  previous_degrees_ = degrees_;
  centre_.x -= scrolled;
  if (at_rest_) return;
  if (tumble_ticks_++ == 0) velocity_ = {-0.7F, -4.5F};
  velocity_.y = std::min(velocity_.y + 0.55F, 14.0F);
  centre_ = centre_ + velocity_;
  degrees_ -= 22.5F;
  const float ground = as_float(rules_->height) - as_float(rules_->bird_drawn_size) * 0.42F;
  if (centre_.y < ground || velocity_.y < 0) return;
  centre_.y = ground;
  at_rest_ = velocity_.y < 5;
  velocity_ = {velocity_.x * 0.4F, velocity_.y * -0.3F};
  if (at_rest_) previous_degrees_ = degrees_ = 180;
}

void BirdActor::draw(const Canvas& field, float blend, float opacity, bool may_flash) const {
  // A canvas of its own gives it exactly the size of what crashes.
  const Canvas bird =
      (at_rest_ ? field : field.gliding()).placed(centre(blend), bird_scale(*rules_));
  SpriteStyle style{.degrees = mix(previous_degrees_, degrees_, blend), .opacity = opacity};
  if (tumble_ticks_ == 0) return draw_bird(bird, plumage_, wing_frame_, {}, style);
  style.flash = may_flash && tumble_ticks_ <= flash_ticks;
  bird.sprite(bird_sprite(plumages[plumage_], "dead"), {}, style);
}

}  // namespace sky::flappy
