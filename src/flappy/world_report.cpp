// What a world tells the outside: its trace line, its checksum and its stats.
#include <nlohmann/json.hpp>

#include "sky/flappy/world.hpp"

namespace sky::flappy {

std::vector<Stat> World::stats() const {
  const bool round_is_over = match_.phase == Phase::result || match_.phase == Phase::over;
  return {{"pipes", tally_.pipes},
          {"best_streak", tally_.best_streak},
          {"centre_passes", tally_.centre_passes},
          {"flaps", tally_.flaps},
          {"moving_pipes", tally_.moving_pipes},
          {"party_rounds", is_party() ? match_.round - (round_is_over ? 0 : 1) : 0}};
}

void World::digest(Digest& digest) const {
  digest.add(match_.round, match_.ticks_left);
  for (std::size_t player = 0; player < players_; ++player) {
    const Bird& bird = birds_[player];
    digest.add(bird.flight.y, bird.flight.velocity, bird.alive, bird.streak, match_.wins[player]);
  }
  for (const Pipe& pipe : course_.in_field(tick_)) {
    digest.add(pipe.x(*rules_, tick_), pipe.gap_top(tick_), pipe.gap);
  }
}

void World::describe(nlohmann::ordered_json& line) const {
  using Json = nlohmann::ordered_json;
  if (is_party()) line["round"] = match_.round;
  Json& players = line["players"] = Json::array();
  for (std::size_t player = 0; player < players_; ++player) {
    const Bird& bird = birds_[player];
    players.push_back({{"x", rules_->bird_x},
                       {"y", bird.flight.y.to_double()},
                       {"w", rules_->bird_size},
                       {"h", rules_->bird_size},
                       {"lives", bird.alive ? 1 : 0}});
    if (is_party()) players.back()["wins"] = match_.wins[player];
  }
  Json& pipes = line["pipes"] = Json::array();
  for (const Pipe& pipe : course_.in_field(tick_)) {
    pipes.push_back({{"id", earlier_pipes_ + pipe.number},
                     {"x", pipe.x(*rules_, tick_).to_double()},
                     {"w", rules_->pipe_width},
                     {"gap_top", pipe.gap_top(tick_).to_double()},
                     {"gap_bottom", pipe.gap_bottom(tick_).to_double()}});
  }
}

}  // namespace sky::flappy
