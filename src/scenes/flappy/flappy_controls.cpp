#include "sky/scenes/flappy/flappy_controls.hpp"

#include "sky/flappy/pilot.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/flappy/hud.hpp"
#include "sky/ui/control_words.hpp"

namespace sky::flappy {
namespace {

class FlappyControls final : public Controls {
 public:
  FlappyControls(Services& services, FlappyView& view)
      : services_(&services),
        view_(&view),
        opening_ticks_(world().is_party() ? world().rules().party.value().countdown_ticks : 0) {
    name_controls();
  }

  std::optional<TickInput> read(const SceneInput& input, bool counting_down) override {
    ++age_ticks_;
    party().counting_down = counting_down;
    if (held_) return counting_down ? std::nullopt : release_birds(input);
    const bool starting = view_->run().tick() == 0;
    if (starting) {
      name_controls();
      flap_waiting_ = {};
      released_tick_ = 0;
      party().opening_ticks = opening_ticks_ = std::max(0, opening_ticks_ - 1);
      if (opening_ticks_ > 0) return std::nullopt;
    }

    TickInput controls{};
    for (std::size_t player = 0; player < world().birds().size(); ++player) {
      // The world sees a press only after a release, so one that follows at once waits a tick.
      const bool wanted = pressed_flap(input, player) || flap_waiting_[player];
      flap_waiting_[player] = wanted && world().holding(player);
      controls[player].set(Button::fire,
                           (wanted && !flap_waiting_[player]) || (starting && world().is_party()));
    }
    if (starting && !controls[0].holds(Button::fire)) return std::nullopt;
    return controls;
  }

  bool wait_for_player() override {
    held_ = world().match().phase == Phase::flying;
    if (held_) released_tick_ = world().tick();
    flap_waiting_ = {};
    name_controls();
    party().counting_down = world().is_party();  // which needs that, to start together
    return !world().is_party();
  }

  void draw(const Canvas& canvas, const FieldLayout& layout) const override {
    const Hud hud{canvas, layout, *services_, world()};
    if (!world().is_party()) {
      hud.draw_prompt(control_words(services_->strings, flap_label_), age_ticks_,
                      view_->run().tick() == 0 ? 0 : world().tick() - released_tick_);
    } else if (held_ && !party().counting_down) {
      hud.draw_party_prompt();
    } else if (view_->run().tick() == 0 && opening_ticks_ > 0) {
      hud.draw_round_countdown(opening_ticks_);
    }
  }

  [[nodiscard]] std::unique_ptr<Controls> handed_on_to(GameView& next) const override {
    static_cast<FlappyView&>(next).party().seats = party().seats;
    return make_flappy_controls(*services_, next);
  }

 private:
  [[nodiscard]] const World& world() const { return view_->world(); }
  [[nodiscard]] FlappyView::Party& party() const { return view_->party(); }

  void name_controls() {
    party().name_seats(*services_);
    flap_label_ = services_->input.label(0, Action::fire);
  }

  [[nodiscard]] bool pressed_flap(const SceneInput& input, std::size_t player) const {
    const Seats& seats = party().seats;
    const Screen& screen = services_->screen;
    const auto is_their_control = [&](const Control& control) {
      return seats.empty() ? is_flap_control(services_->settings, control)
                           : seats[player].has(control);
    };
    const auto is_their_tap = [&](const Pointer& pointer) {
      if (!pointer.pressed || on_pause_button(screen, pointer)) return false;
      if (seats.empty()) return true;
      // The mouse stands in for a finger only at a default seat.
      const Seat& seat = seats[player];
      const bool usable = seat.strip && (pointer.device == Device::touch || !seat.controls.empty());
      return usable &&
             strip_of(screen.area, player, seats.size()).contains(screen.to_units(pointer.start));
    };
    return std::ranges::any_of(input.presses, is_their_control) ||
           std::ranges::any_of(input.pointers, is_their_tap);
  }

  // Every bird flaps, as at the start of a round, but for one that the pause left just under a
  // pipe.
  std::optional<TickInput> release_birds(const SceneInput& input) {
    const std::span<const Bird> birds = world().birds();
    for (std::size_t player = 0; player < birds.size(); ++player) {
      if (birds[player].alive && pressed_flap(input, player)) held_ = false;
    }
    if (held_) return std::nullopt;
    TickInput controls{};
    for (std::size_t player = 0; player < birds.size(); ++player) {
      controls[player].set(Button::fire, birds[player].alive && !must_not_flap(world(), player));
    }
    return controls;
  }

  Services* services_;
  FlappyView* view_;
  std::string flap_label_;
  std::array<bool, max_players> flap_waiting_{};
  int opening_ticks_;
  int age_ticks_ = 0;
  bool held_ = false;      // in mid-flight, until a player flaps
  int released_tick_ = 0;  // of the world, when it last was
};

}  // namespace

std::unique_ptr<Controls> make_flappy_controls(Services& services, GameView& view) {
  return std::make_unique<FlappyControls>(services, static_cast<FlappyView&>(view));
}

}  // namespace sky::flappy
