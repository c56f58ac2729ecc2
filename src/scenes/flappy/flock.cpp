#include "sky/scenes/flappy/flock.hpp"

#include "sky/scenes/flappy/hud.hpp"

namespace sky::flappy {

Flock::Flock(const World& world, std::size_t plumage) {
  for (const Bird& bird : world.birds()) {
    actors_.emplace_back(world.rules(), bird, world.is_party() ? actors_.size() : plumage);
  }
}

void Flock::tick(const World& world, bool moved, float scrolled, float spread) {
  constexpr float line_up_pitch = 76;
  const bool waiting = world.tick() == 0 || world.match().phase != Phase::flying;
  for (std::size_t player = 0; player < actors_.size(); ++player) {
    const Bird& bird = world.birds()[player];
    BirdActor& actor = actors_[player];
    if (moved && (bird.alive || bird.previous_y != bird.flight.y)) {
      actor.fly(bird, world.tick());
    } else if (!bird.alive) {
      actor.tumble(scrolled);
    } else if (waiting) {
      actor.hover(bird, spread * line_up_pitch * as_float(player));
    } else {
      actor.stand_still();
    }
  }
}

// A bird that would be hidden peeps out behind those that hide it, which show where its hitbox is.
float Flock::fanning(const World& world, std::size_t player, float blend) const {
  constexpr float peep = 12;
  constexpr float hidden_within = 24;
  if (!world.birds()[player].alive) return 0;
  float behind = 0;
  for (std::size_t other = 0; other < player; ++other) {
    const Point apart = actors_[other].centre(blend) - actors_[player].centre(blend);
    const float hidden = std::max(0.0F, 1 - length_of(apart) / hidden_within);
    if (world.birds()[other].alive) behind += peep * hidden;
  }
  return behind;
}

void Flock::draw(const Canvas& field, const World& world, float blend,
                 const Settings& settings) const {
  const float size = as_float(world.rules().bird_drawn_size);
  for (std::size_t player = actors_.size(); player-- > 0;) {
    const BirdActor& actor = actors_[player];
    const Canvas fanned = field.placed({-fanning(world, player, blend), 0});
    if (settings.high_contrast && world.birds()[player].alive) {
      fanned.gliding().placed(actor.centre(blend), size * 0.23F).sprite("flappy/fx/dot", {});
    }
    actor.draw(fanned, blend, 1, settings.flashes);
  }
  if (!world.is_party()) return;
  // Each number has a place of its own round its bird, so all show when the birds overlap.
  constexpr std::array<Point, max_players> places{{{-2, -29}, {-13, 29}, {-24, -29}, {-35, 29}}};
  for (std::size_t player = 0; player < actors_.size(); ++player) {
    if (!world.birds()[player].alive) continue;
    draw_player_badge(field, player, actors_[player].centre(blend) + places[player], 19);
  }
}

void Flock::draw_as_ghosts(const Canvas& field, float blend, const Settings& settings) const {
  const float opacity = settings.high_contrast ? 0.7F : 0.45F;  // against black, or against sky
  for (const BirdActor& actor : actors_) actor.draw(field, blend, opacity, false);
}

bool Flock::settled(const World& world) const {
  for (std::size_t player = 0; player < actors_.size(); ++player) {
    if (!world.birds()[player].alive && !actors_[player].at_rest()) return false;
  }
  return true;
}

}  // namespace sky::flappy
