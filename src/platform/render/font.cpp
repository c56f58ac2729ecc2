#include "sky/platform/render/font.hpp"

#include <bit>
#include <stdexcept>
#include <utility>

#include "sky/core/text.hpp"
#include "sky/platform/assets.hpp"

namespace sky {
namespace {

constexpr int measuring_size = 1000;
constexpr unsigned natural_dpi = 72;  // at which a point is a pixel

bool may_break_between(char32_t before, char32_t after) {
  constexpr char32_t first_chinese = 0x2e80;
  constexpr std::u32string_view never_first = U" ，。、：；！？）》”…,.";
  constexpr std::u32string_view never_last = U"（《“";
  if (never_first.contains(after) || never_last.contains(before)) return false;
  return before == U' ' || before >= first_chinese || after >= first_chinese;
}

}  // namespace

char32_t take_character(std::string_view& text) {
  constexpr char32_t replacement = 0xfffd;
  const auto lead = static_cast<unsigned char>(text.front());
  const int length = std::countl_one(lead);
  text.remove_prefix(1);
  if (length == 0) return lead;
  if (length == 1 || length > 4) return replacement;
  char32_t character = lead & (0x7fU >> length);
  for (int taken = 1; taken < length; ++taken) {
    if (text.empty() || !continues_a_character(text.front())) return replacement;
    character = character << 6U | (static_cast<unsigned char>(text.front()) & 0x3fU);
    text.remove_prefix(1);
  }
  return character;
}

Font::Face::Face(std::string_view asset, int style, unsigned horizontal_dpi, unsigned vertical_dpi)
    : horizontal_dpi_(horizontal_dpi), vertical_dpi_(vertical_dpi) {
  const std::string_view file = find_asset(asset).value();
  for (auto* font : {&measuring_, &drawing_}) {
    font->reset(TTF_OpenFontDPIRW(SDL_RWFromConstMem(file.data(), static_cast<int>(file.size())), 1,
                                  measuring_size, horizontal_dpi, vertical_dpi));
    if (!*font) throw std::runtime_error(TTF_GetError());
    TTF_SetFontHinting(font->get(), TTF_HINTING_NONE);
    TTF_SetFontStyle(font->get(), style);
  }
}

bool Font::Face::has(char32_t character) const {
  return TTF_GlyphIsProvided32(measuring_.get(), character) != 0;
}

float Font::Face::advance(char32_t character) const {
  int pixels = 0;
  TTF_GlyphMetrics32(measuring_.get(), character, nullptr, nullptr, nullptr, nullptr, &pixels);
  return as_float(pixels) / measuring_size;
}

Font::Glyph Font::Face::render(char32_t character, int size_px, int outline_px, Color color) const {
  TTF_Font* font = drawing_.get();
  // Measured without the outline, which SDL_ttf would add to some figures and not to others.
  if (TTF_GetFontOutline(font) != 0) TTF_SetFontOutline(font, 0);
  if (std::exchange(drawing_size_px_, size_px) != size_px) {
    TTF_SetFontSizeDPI(font, size_px, horizontal_dpi_, vertical_dpi_);
  }
  int left = 0;
  int top = 0;
  TTF_GlyphMetrics32(font, character, &left, nullptr, nullptr, &top, nullptr);
  const int baseline = std::max(TTF_FontAscent(font), top);
  if (outline_px > 0) TTF_SetFontOutline(font, outline_px);
  return {Surface(TTF_RenderGlyph32_Blended(font, character, {color.r, color.g, color.b, 255})),
          {std::min(left, 0) - outline_px, -baseline - outline_px}};
}

Font::Font() : main_("fonts/main", TTF_STYLE_NORMAL, natural_dpi, natural_dpi) {}

std::pair<const Font::Face&, char32_t> Font::shown_as(char32_t character) const {
  if (main_.has(character)) return {main_, character};
  // Slanted, narrowed and heightened until its Chinese characters match those of the main face.
  if (!fallback_) {
    fallback_.emplace("fonts/fallback", TTF_STYLE_ITALIC, natural_dpi * 81 / 100,
                      natural_dpi * 107 / 100);
  }
  if (fallback_->has(character)) return {*fallback_, character};
  return {main_, U'?'};
}

float Font::advance(char32_t character) const {
  float& known =
      character < ascii_advances_.size() ? ascii_advances_[character] : other_advances_[character];
  if (known == 0) {
    constexpr float tracking = 0.02F;  // the face is tight at small sizes
    const auto [face, shown] = shown_as(character);
    known = face.advance(shown) + tracking;
  }
  return known;
}

float Font::width(std::string_view text, float size) const {
  float total = 0;
  while (!text.empty()) total += advance(take_character(text));
  return total * size;
}

std::string_view Font::first_line(std::string_view text, float size, float room) const {
  std::size_t last_break = 0;
  char32_t before = 0;
  // Most lines fit, and looking for places to break costs more than measuring.
  if (!text.contains('\n') && width(text, size) <= room) return text;
  for (std::string_view rest = text; !rest.empty();) {
    const std::size_t at = text.size() - rest.size();
    const char32_t character = take_character(rest);
    if (character == U'\n') return text.substr(0, at + 1);
    if (at > 0 && may_break_between(before, character)) last_break = at;
    room -= advance(character) * size;
    if (room < 0 && character != U' ' && at > 0) {
      return text.substr(0, last_break > 0 ? last_break : at);
    }
    before = character;
  }
  return text;
}

int Font::count_lines(std::string_view text, float size, float room) const {
  int lines = 0;
  for (; !text.empty(); ++lines) text.remove_prefix(first_line(text, size, room).size());
  return lines;
}

Font::Glyph Font::render(char32_t character, int size_px, int outline_px, Color color) const {
  const auto [face, shown] = shown_as(character);
  return face.render(shown, size_px, outline_px, color);
}

}  // namespace sky
