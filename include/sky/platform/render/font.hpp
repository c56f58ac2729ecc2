#pragma once

#include <SDL_ttf.h>

#include <array>
#include <optional>
#include <string_view>
#include <unordered_map>
#include <utility>

#include "sky/platform/handles.hpp"
#include "sky/platform/render/shapes.hpp"

namespace sky {

// Removes the first character from `text`. Bytes that are not UTF-8 give U+FFFD.
char32_t take_character(std::string_view& text);

// The embedded typeface, and a fallback for the characters of names that it lacks. Widths scale
// exactly with size, so a layout holds in every window.
class Font {
 public:
  struct Glyph {
    Surface surface;
    SDL_Point corner;  // from the pen, which is on the baseline
  };

  static constexpr float line_pitch = 1.2F;  // times the size

  Font();

  // Without the fallback.
  [[nodiscard]] bool has(char32_t character) const { return main_.has(character); }
  // It costs neither time nor memory until a character needs it.
  [[nodiscard]] bool fallback_is_open() const { return fallback_.has_value(); }
  // At size 1.
  [[nodiscard]] float advance(char32_t character) const;
  [[nodiscard]] float width(std::string_view text, float size) const;
  // The longest start of `text` that fits, ending between words or Chinese characters.
  [[nodiscard]] std::string_view first_line(std::string_view text, float size, float room) const;
  [[nodiscard]] int count_lines(std::string_view text, float size, float room) const;
  [[nodiscard]] Glyph render(char32_t character, int size_px, int outline_px, Color color) const;

 private:
  struct Library {
    Library() { TTF_Init(); }
    Library(const Library&) = delete;
    Library& operator=(const Library&) = delete;
    ~Library() { TTF_Quit(); }
  };
  // One font file.
  class Face {
   public:
    Face(std::string_view asset, int style, unsigned horizontal_dpi, unsigned vertical_dpi);

    [[nodiscard]] bool has(char32_t character) const;
    [[nodiscard]] float advance(char32_t character) const;
    [[nodiscard]] Glyph render(char32_t character, int size_px, int outline_px, Color color) const;

   private:
    unsigned horizontal_dpi_;
    unsigned vertical_dpi_;
    Owned<TTF_Font, TTF_CloseFont> measuring_;
    Owned<TTF_Font, TTF_CloseFont> drawing_;
    mutable int drawing_size_px_ = 0;
  };
  [[nodiscard]] std::pair<const Face&, char32_t> shown_as(char32_t character) const;

  Library library_;
  Face main_;
  mutable std::optional<Face> fallback_;
  mutable std::array<float, 128> ascii_advances_{};  // 0 until measured
  mutable std::unordered_map<char32_t, float> other_advances_;
};

}  // namespace sky
