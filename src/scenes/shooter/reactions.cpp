#include "sky/scenes/shooter/reactions.hpp"

namespace sky::shooter {
namespace {

// By Loot::Kind and Phase.
constexpr std::array<std::string_view, 4> loot_sounds{"shield-up", "life-up", "pickup", "power-up"};
constexpr std::array<std::string_view, 7> phase_sounds{"stage-start", "", "warning", "", "",
                                                       "stage-clear", ""};

std::string_view sound_by(auto key, std::span<const std::string_view> sounds) {
  return sounds[static_cast<std::size_t>(key)];
}

}  // namespace

Reaction reaction_to(const Event& event, const World& world) {
  using enum Event::Kind;
  switch (event.kind) {
    case fired:
      return {event.weapon->looks.sound};
    case enemy_fired:
      return {"enemy-shot"};
    case enemy_hit:
      return {"hit"};
    case shot_blocked:
    case shield_hit:
      return {"deflect"};
    case enemy_destroyed:
      return event.size > 52 ? Reaction{"explode-large", 3} : Reaction{"explode-small"};
    case part_destroyed:
      return {"part-break", 4};
    case boss_phase_ended:
      return {"explode-large", 5};
    case boss_blast:
      return {"explode-large", 3};
    case boss_destroyed:
      return {"explode-boss", 6};
    case warned:
      return {"laser-charge"};
    case beam_lit:
      return {"laser-beam"};
    case grazed:
      return {"graze"};
    case plane_hit:
      return {"shield-down"};
    case life_lost:
      return {"player-hit", 6};
    case plane_returned:
    case rescued:
      return {"life-up"};
    case bombed:
      return {"bomb", 6};
    case collected:
      return {sound_by(event.loot.kind, loot_sounds)};
    case multiplier_rose:
      return {.sound = "chain", .step = world.chain().multiplier - 2};
    case phase_began:
      return {sound_by(world.progress().phase, phase_sounds)};
    case bullet_cleared:
      break;
  }
  return {};
}

std::string_view music_of(const World& world) {
  switch (world.progress().phase) {
    case Phase::boss_warning:
    case Phase::boss:
      return "boss";
    case Phase::boss_dying:
    case Phase::tally:
      return "";
    case Phase::ending:
      return "ending";
    case Phase::title:
    case Phase::waves:
      break;
  }
  return world.stage().music;
}

}  // namespace sky::shooter
