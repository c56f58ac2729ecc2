#pragma once

#include <cstdint>
#include <span>
#include <string>
#include <vector>

#include "sky/platform/render/canvas.hpp"

namespace sky {

// What a form looks like after a tick. Comparing two tells whether anything needs drawing again.
class DisplayList {
 public:
  void clear();
  void fill(Rect area, Color color);
  void plate(Rect area, const Plate& style);
  void image(Rect box, std::string_view sprite, const SpriteStyle& sprite_style);
  // With an icon, the two are centred together.
  void text(Rect box, std::string_view words, const TextStyle& style, float smallest_size,
            std::string_view icon = {});

  void draw(const Canvas& canvas) const;
  [[nodiscard]] std::vector<std::string_view> texts() const;

  friend bool operator==(const DisplayList&, const DisplayList&) = default;

 private:
  enum class Kind : std::uint8_t { fill, plate, image, text };
  struct Item {
    Kind kind = Kind::fill;
    Rect box;
    Plate plate;
    SpriteStyle sprite_style;
    TextStyle style;
    float smallest_size = 0;
    std::size_t first_letter = 0;
    std::size_t letters = 0;
    std::size_t icon_letters = 0;  // they follow the words
    friend bool operator==(const Item&, const Item&) = default;
  };
  void add(Item item, std::string_view words);
  void draw_text(const Canvas& canvas, const Item& item) const;
  [[nodiscard]] std::string_view words_of(const Item& item) const;

  std::vector<Item> items_;
  std::string letters_;
};

}  // namespace sky
