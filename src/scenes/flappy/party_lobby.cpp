#include "sky/scenes/flappy/party_lobby.hpp"

#include "sky/flappy/medals.hpp"
#include "sky/platform/input/input_map.hpp"
#include "sky/scenes/flappy/flappy_view.hpp"
#include "sky/scenes/flappy/sprite_names.hpp"
#include "sky/scenes/games.hpp"
#include "sky/scenes/play/derived_runs.hpp"
#include "sky/ui/layout.hpp"

namespace sky {
namespace {

constexpr float title_height = 66;
constexpr float how_height = 66;
constexpr int hop_length_ticks = 16;
constexpr std::size_t smallest_party = 2;

// Not a FormScene, because most keys must join the party instead of working the buttons.
class PartyLobby final : public Scene {
 public:
  PartyLobby(Services& services, std::unique_ptr<Run> run)
      : services_(&services), run_(std::move(run)), form_(services) {}

  [[nodiscard]] std::string_view name() const override { return "party"; }
  [[nodiscard]] const Form* form() const override { return &form_; }
  [[nodiscard]] bool still() const override { return form_.still() && hop_ticks_ == Hops{}; }
  void enter() override {
    tick({});
    tick({});
  }

  Transition tick(const SceneInput& input) override {
    for (int& ticks : hop_ticks_) ticks = std::max(0, ticks - 1);
    SceneInput for_buttons = input;
    for (const Control& control : input.presses) {
      if (take_press(control, input)) for_buttons.commands = 0;
    }
    for (const Pointer& pointer : input.pointers) {
      if (pointer.pressed && pointer.device == Device::touch) take_touch(pointer);
    }
    // A held letter repeats as a direction, which must not move the focus off Start.
    if (input.presses.empty() && services_->input.last_device() == Device::keyboard) {
      for_buttons.commands = 0;
    }

    form_.begin(for_buttons);
    Transition transition = lay_out(for_buttons);
    form_.end();
    return transition;
  }

  void draw(const Canvas& canvas, float /*blend*/) const override {
    const Rect area = services_->screen.area;
    const flappy::Scenery scenery(area.w, area.h - 96);
    if (services_->settings.high_contrast) {
      scenery.draw_plain(canvas, area, white);
    } else {
      scenery.draw(canvas, area, white, 1);
    }
    form_.draw(canvas);
  }

 private:
  using Hops = std::array<int, max_players>;

  [[nodiscard]] const Strings& strings() const { return services_->strings; }
  [[nodiscard]] bool begun() const { return run_->tick() > 0; }
  [[nodiscard]] std::size_t most_seats() const {
    return begun() ? static_cast<std::size_t>(run_->setup().players) : max_players;
  }
  [[nodiscard]] Rect page() const {
    return services_->screen.area.inset(space::md).at_most(900, 800);
  }
  [[nodiscard]] Rect cards() const {
    Rect area = page();
    area.cut_top(title_height + how_height, space::sm);
    area.cut_bottom(theme::tile_height, 3 * space::lg);
    return area.at_most(area.w, services_->screen.upright() ? 560 : 300);
  }
  [[nodiscard]] Rect card(std::size_t player) const {
    if (!services_->screen.upright()) {
      return cards()
          .at_most(230 * as_float(most_seats()), cards().h)
          .column(player, most_seats(), space::md);
    }
    return Grid{cards(), 2, 2, space::md}[player];
  }

  // Whether it was a player's, and so is not for the buttons.
  bool take_press(const Control& control, const SceneInput& input) {
    constexpr unsigned kept_for_menus = bit_of(Command::left) | bit_of(Command::right) |
                                        bit_of(Command::back) | bit_of(Command::pause) |
                                        bit_of(Command::erase);
    const unsigned commands = fixed_commands(control);
    const bool confirms = (commands & bit_of(Command::confirm)) != 0;
    const bool is_enter =
        confirms && control.device == Device::keyboard && control.code != SDL_SCANCODE_SPACE;
    if ((commands & kept_for_menus) != 0 || is_enter ||
        flappy::is_pause_control(services_->settings, control) || clicks_a_button(control, input)) {
      return false;
    }
    const auto seated = std::ranges::find_if(seats_, [&](auto& seat) { return seat.has(control); });
    if (seated == seats_.end()) {
      join({.controls = {control}});
      return true;
    }
    hop(static_cast<std::size_t>(seated - seats_.begin()));
    return !(confirms && control.device == Device::pad);
  }

  [[nodiscard]] bool clicks_a_button(const Control& control, const SceneInput& input) const {
    return control == Control{Device::mouse, SDL_BUTTON_LEFT} &&
           std::ranges::any_of(input.pointers, [this](const Pointer& pointer) {
             return pointer.pressed && !cards().contains(services_->screen.to_units(pointer.start));
           });
  }

  void take_touch(const Pointer& pointer) {
    for (std::size_t player = 0; player < most_seats(); ++player) {
      if (!card(player).contains(services_->screen.to_units(pointer.start))) continue;
      // Seats fill in order, and a finger must get the one that it touched.
      if (player < seats_.size()) {
        hop(player);
      } else if (player == seats_.size()) {
        join({.strip = true});
      } else {
        services_->audio.play("menu-deny");
      }
    }
  }

  void join(flappy::Seat seat) {
    if (seats_.size() == most_seats()) {
      services_->audio.play("menu-deny");
      return;
    }
    services_->audio.play("join", {.step = static_cast<int>(seats_.size())});
    hop_ticks_[seats_.size()] = hop_length_ticks;
    seats_.push_back(std::move(seat));
  }

  void hop(std::size_t player) {
    services_->audio.play("flap");
    hop_ticks_[player] = hop_length_ticks;
  }

  Transition lay_out(const SceneInput& input) {
    Rect area = page();
    form_.label(area.cut_top(title_height), strings()("party.title"),
                theme::banner.in(theme::gold).outlined());
    const Rect how = area.cut_top(how_height).at_most(540, how_height);
    form_.plate(how, theme::glass);
    form_.label(how.inset(space::md, space::xs), strings()(begun() ? "party.rejoin" : "party.how"),
                theme::body.centred());
    for (std::size_t player = 0; player < most_seats(); ++player) lay_out_card(player);

    Rect buttons = area.cut_bottom(theme::tile_height).at_most(620, theme::tile_height);
    const Rect back = buttons.cut_left(buttons.w * 0.27F, space::sm);
    const Rect remove = buttons.cut_right(back.w, space::sm);
    const bool ready = seats_.size() >= (begun() ? most_seats() : smallest_party);
    const bool leave = form_.button(back, {strings()("common.back"), "back"});
    const bool start = form_.button(buttons, {.text = strings()("party.start"),
                                              .icon = "play",
                                              .style = ButtonStyle::primary,
                                              .enabled = ready,
                                              .first_focus = true});
    const bool undo = form_.button(
        remove, {.text = strings()("party.remove"), .icon = "close", .enabled = !seats_.empty()});

    if (leave || input.has(Command::back)) return Transition::pop();
    if ((undo || input.has(Command::erase)) && !seats_.empty()) {
      seats_.pop_back();
      return Transition::stay();
    }
    return start || (ready && input.has(Command::pause)) ? start_match() : Transition::stay();
  }

  Transition start_match() {
    RunSetup setup = run_->setup();
    setup.players = static_cast<int>(seats_.size());
    std::unique_ptr<Run> run = begun() ? std::move(run_) : new_run(setup);
    auto view = std::make_unique<flappy::FlappyView>(*services_, std::move(run));
    view->party().seats = seats_;
    auto match = std::make_unique<PlayScene>(*services_, std::move(view));
    match->resume();
    return Transition::replace(std::move(match));
  }

  void lay_out_card(std::size_t player) {
    const bool seated = player < seats_.size();
    const Color color = flappy::plumage_color(player);
    Plate plate = theme::panel;
    if (seated) plate = {rgb(0x24468a), rgb(0x122450), color, 18, 4};
    form_.plate(card(player), plate);

    Rect inside = card(player).inset(space::md);
    form_.label(inside.cut_top(36), strings().format("party.player", player + 1),
                theme::subheading.in(seated ? color : theme::muted).centred());
    Rect foot = inside.cut_bottom(76);
    const float leap = as_float(hop_ticks_[player]) / hop_length_ticks;
    form_.image(inside.at_most(130, 130).moved({0, -64 * leap * (1 - leap)}),
                bird_sprite(flappy::plumages[player], leap > 0.5F ? 2 : 1),
                {.tint = seated ? white : theme::silhouette});
    if (!seated) {
      if (player == seats_.size()) {
        form_.label(foot, strings()("party.join"), theme::note.centred());
      }
      return;
    }
    form_.image(foot.cut_top(34, space::xs), seat_icon(seats_[player]));
    form_.label(foot, seat_label(*services_, seats_[player]), theme::subheading.centred());
  }

  Services* services_;
  std::unique_ptr<Run> run_;
  Form form_;
  flappy::Seats seats_;
  Hops hop_ticks_{};
};

}  // namespace

std::unique_ptr<Scene> make_party_lobby(Services& services, std::unique_ptr<Run> run) {
  return std::make_unique<PartyLobby>(services, std::move(run));
}

}  // namespace sky
