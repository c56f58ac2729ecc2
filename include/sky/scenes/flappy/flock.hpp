#pragma once

#include <vector>

#include "sky/scenes/flappy/bird_actor.hpp"
#include "sky/settings/settings.hpp"

namespace sky::flappy {

// The birds of one run, as they are drawn.
class Flock {
 public:
  // A party's birds are always the first four; a lone one wears `plumage`.
  Flock(const World& world, std::size_t plumage);

  // `moved` is whether this world has just flown a tick. `spread`, from 0 to 1, lines waiting
  // birds up side by side.
  void tick(const World& world, bool moved, float scrolled, float spread);
  void draw(const Canvas& field, const World& world, float blend, const Settings& settings) const;
  void draw_as_ghosts(const Canvas& field, float blend, const Settings& settings) const;

  [[nodiscard]] const BirdActor& operator[](std::size_t player) const { return actors_[player]; }
  [[nodiscard]] bool settled(const World& world) const;

 private:
  [[nodiscard]] float fanning(const World& world, std::size_t player, float blend) const;

  std::vector<BirdActor> actors_;
};

}  // namespace sky::flappy
