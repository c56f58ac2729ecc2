#include "sky/ui/display_list.hpp"
#include "sky/ui/theme.hpp"

namespace sky {

void DisplayList::clear() {
  items_.clear();
  letters_.clear();
}

void DisplayList::fill(Rect area, Color color) {
  add({.kind = Kind::fill, .box = area, .plate = {color}}, {});
}

void DisplayList::plate(Rect area, const Plate& style) {
  add({.kind = Kind::plate, .box = area, .plate = style}, {});
}

void DisplayList::image(Rect box, std::string_view sprite, const SpriteStyle& sprite_style) {
  add({.kind = Kind::image, .box = box, .sprite_style = sprite_style}, sprite);
}

void DisplayList::text(Rect box, std::string_view words, const TextStyle& style,
                       float smallest_size, std::string_view icon) {
  add({.kind = Kind::text,
       .box = box,
       .style = style,
       .smallest_size = smallest_size,
       .icon_letters = icon.size()},
      words);
  letters_ += icon;
}

void DisplayList::draw(const Canvas& canvas) const {
  for (const Item& item : items_) {
    const std::string_view words = words_of(item);
    switch (item.kind) {
      case Kind::fill:
        canvas.fill(item.box, item.plate.top);
        break;
      case Kind::plate:
        canvas.plate(item.box, item.plate);
        break;
      case Kind::image:
        canvas.sprite_in(words, item.box, item.sprite_style);
        break;
      case Kind::text:
        draw_text(canvas, item);
        break;
    }
  }
}

void DisplayList::draw_text(const Canvas& canvas, const Item& item) const {
  Rect box = item.box;
  if (item.icon_letters > 0) {
    box = box.at_most(
        theme::icon_size + space::sm + canvas.text_width(words_of(item), item.style.size) + 1,
        box.h);
    canvas.sprite_in(
        std::string_view(letters_).substr(item.first_letter + item.letters, item.icon_letters),
        box.cut_left(theme::icon_size, space::sm), {.tint = item.style.color});
  }
  canvas.text_in(words_of(item), box, item.style, item.smallest_size);
}

std::vector<std::string_view> DisplayList::texts() const {
  std::vector<std::string_view> found;
  for (const Item& item : items_) {
    if (item.kind == Kind::text) found.push_back(words_of(item));
  }
  return found;
}

void DisplayList::add(Item item, std::string_view words) {
  item.first_letter = letters_.size();
  item.letters = words.size();
  letters_ += words;
  items_.push_back(item);
}

std::string_view DisplayList::words_of(const Item& item) const {
  return std::string_view(letters_).substr(item.first_letter, item.letters);
}

}  // namespace sky
