#include "sky/flappy/medals.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/flappy/flappy_scene.hpp"
#include "sky/scenes/flappy/hud.hpp"
#include "sky/scenes/flappy/sprite_names.hpp"

namespace sky::flappy {

Verdict FlappyScene::judge() {
  judged_ = true;
  if (world().is_party()) return judge_party();
  announce_new_birds();

  const Strings& strings = services().strings;
  Verdict verdict{.medal = std::string(medal_sprite(medal_for(run().score()))),
                  .aim = std::string(next_medal_words(strings, run().score())),
                  .up_retries = true};
  if (std::optional<Advice> advice = advise(world())) {
    coach_.emplace(world().rules(), *std::move(advice));
    verdict.advice = coach_->words(strings);
    verdict.drawn_on_field = true;
  }
  return verdict;
}

Verdict FlappyScene::judge_party() const {
  const Strings& strings = services().strings;
  const Match& match = world().match();
  std::string tally;
  for (std::size_t player = 0; player < seats_.size(); ++player) {
    tally += (player == 0 ? "" : " : ") + std::to_string(match.wins[player]);
  }
  Verdict verdict{.title = std::string(strings("party.match_drawn")),
                  .tally = tally,
                  .aim = std::string(strings.format("party.most_pipes", run().score())),
                  // The winner has had no crash to stop them flapping.
                  .input_lock_ticks = 90};
  if (const std::optional<std::size_t> winner = match.leader()) {
    verdict.title = strings.format("party.match_won", *winner + 1);
    verdict.triumph = true;
    verdict.medal = bird_sprite(plumages[*winner], 0);
  }
  return verdict;
}

void FlappyScene::announce_new_birds() {
  const int before = std::exchange(best_of_game_, services().profile.best_of_game(name()));
  const Strings& strings = services().strings;
  for (const Plumage& plumage : plumages) {
    if (plumage.unlocked(before) || !plumage.unlocked(best_of_game_)) continue;
    services().notices.show(
        {std::string(strings.format("birds.new", strings("bird", plumage.name))),
         std::string(strings("birds.where")), "bird", theme::gold});
  }
}

}  // namespace sky::flappy
