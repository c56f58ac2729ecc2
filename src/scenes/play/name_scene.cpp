#include "sky/scenes/play/name_scene.hpp"

#include "sky/platform/input/input_map.hpp"
#include "sky/platform/render/font.hpp"
#include "sky/scenes/form_scene.hpp"
#include "sky/scenes/words.hpp"

namespace sky {
namespace {

constexpr std::size_t longest_name_characters = 12;
// For players with no keyboard at hand.
constexpr std::string_view letter_keys = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
constexpr std::size_t letter_columns = 9;
constexpr std::size_t letter_rows = letter_keys.size() / letter_columns;

class NameScene final : public FormScene {
 public:
  NameScene(Services& services, std::function<void()> renamed)
      : FormScene(services), renamed_(std::move(renamed)), name_(services.settings.player_name) {}

  [[nodiscard]] std::string_view name() const override { return "name"; }
  [[nodiscard]] bool is_overlay() const override { return true; }
  void leave() override { services().input.set_text_entry(std::nullopt); }

 private:
  Transition lay_out(Form& form, const SceneInput& input) override {
    append(input.typed);
    if (input.has(Command::erase)) erase();

    Column rows(form);
    rows.line(strings()("name_entry.title"), theme::title);
    const auto field = rows.add(services().line_height(theme::heading) + 2 * space::md);
    const auto keyboard = rows.add(letter_rows * theme::button_height, space::md);
    const auto bottom = rows.add(theme::button_height, space::md);
    rows.place_on_panel(dialog_area(468));
    lay_out_field(form, rows[field], input.composing);

    const Grid actions{rows[bottom], 3};
    const bool done =
        form.button(actions[2], {strings()("name_entry.done"), "check", ButtonStyle::primary});
    if (form.button(actions[1], {strings()("name_entry.erase"), "left"})) erase();
    const bool back = form.button(actions[0], {strings()("common.back"), "back"});
    const Grid keys{rows[keyboard], letter_columns, letter_rows, space::xs};
    for (std::size_t key = 0; key < letter_keys.size(); ++key) {
      const std::string_view letter = letter_keys.substr(key, 1);
      if (form.button(keys[key], {letter})) append(letter);
    }

    if (done) {
      services().settings.player_name = name_.substr(0, name_.find_last_not_of(' ') + 1);
      renamed_();
    }
    return done || back || input.has(Command::back) ? Transition::pop() : Transition::stay();
  }

  void lay_out_field(Form& form, Rect box, std::string_view composing) {
    form.plate(box, {theme::well.top, theme::well.bottom, theme::accent});
    if (name_.empty() && composing.empty()) {
      form.line(box.inset(space::sm), name_words(strings(), ""), theme::heading.in(theme::faint));
    } else {
      form.line(box.inset(space::sm), Phrase("{}{}_", name_, composing),
                theme::heading.in(theme::gold));
    }
    const auto pixels = [&](float units) { return nearest_int(units * screen().pixels_per_unit); };
    services().input.set_text_entry(
        SDL_Rect{pixels(box.x), pixels(box.y), pixels(box.w), pixels(box.h)});
  }

  void append(std::string_view text) {
    while (!text.empty() && SDL_utf8strlen(name_.c_str()) < longest_name_characters) {
      const std::string_view before = text;
      const char32_t character = take_character(text);
      const bool unwanted =
          character < U' ' || character == 0xfffd || (character == U' ' && name_.empty());
      if (!unwanted) name_ += before.substr(0, before.size() - text.size());
    }
  }

  void erase() {
    std::size_t last_start = 0;
    for (std::string_view rest = name_; !rest.empty(); take_character(rest)) {
      last_start = name_.size() - rest.size();
    }
    name_.resize(last_start);
  }

  std::function<void()> renamed_;
  std::string name_;
};

}  // namespace

std::unique_ptr<Scene> make_name_scene(Services& services, std::function<void()> renamed) {
  return std::make_unique<NameScene>(services, std::move(renamed));
}

}  // namespace sky
