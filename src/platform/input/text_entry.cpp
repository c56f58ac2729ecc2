#include "sky/platform/input/text_entry.hpp"

#include <SDL_keyboard.h>

#include "sky/platform/system.hpp"

namespace sky {
namespace {

constexpr std::size_t most_typed_bytes_a_tick = 256;

}  // namespace

TextEntry::TextEntry() {
  for (std::string* text : {&typed_, &composing_, &taken_typed_, &taken_composing_}) {
    text->reserve(most_typed_bytes_a_tick);
  }
}

bool TextEntry::takes_pixels() { return running_on("Windows"); }

void TextEntry::set_field(std::optional<SDL_Rect> field) {
  const bool same = field && field_ ? SDL_RectEquals(&*field, &*field_) == SDL_TRUE
                                    : field.has_value() == active();
  if (same) return;
  field_ = field;
  if (!field_) {
    typed_.clear();
    composing_.clear();
  }
  tell_system();
}

void TextEntry::tell_system() {
  if (field_) {
    SDL_StartTextInput();
    SDL_SetTextInputRect(&*field_);  // Windows ignores this until text input has started
  } else {
    SDL_StopTextInput();
  }
}

void TextEntry::handle(const SDL_Event& event) {
  if (event.type == SDL_WINDOWEVENT) {
    // Windows heeds this only while the window has the focus.
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_GAINED) tell_system();
    if (event.window.event == SDL_WINDOWEVENT_FOCUS_LOST) composing_.clear();
  }
  if (!field_) return;
  if (event.type == SDL_TEXTEDITING) composing_ = event.edit.text;
  if (event.type == SDL_TEXTINPUT) {
    composing_.clear();
    const std::string_view text = event.text.text;
    if (typed_.size() + text.size() <= most_typed_bytes_a_tick) typed_ += text;
  }
}

void TextEntry::take(SceneInput& input) {
  input.typed = taken_typed_ = typed_;
  input.composing = taken_composing_ = composing_;
  typed_.clear();
}

}  // namespace sky
