#pragma once

#include <array>

#include "sky/ui/form.hpp"

namespace sky {

// Equal cells, numbered across and then down.
struct Grid {
  Rect area;
  std::size_t columns = 1;
  std::size_t rows = 1;
  float gap = space::sm;

  [[nodiscard]] constexpr Rect operator[](std::size_t cell) const {
    return area.row(cell / columns, rows, gap).column(cell % columns, columns, gap);
  }
};

// Rows one below another, as high as they need to be. Add the rows, place the column, and then lay
// widgets out in the rows that were left for them. An empty row takes no room, nor does its gap.
class Column {
 public:
  using Row = std::size_t;
  enum class Anchor : std::uint8_t { middle, bottom };

  explicit Column(Form& form) : form_(&form) {}

  // Room for the caller to fill.
  Row add(float height, float gap_above = space::sm);
  // On as many lines as the words need.
  void text(std::string_view words, const Type& style, float gap_above = 0);
  // On one line, as Form::line.
  void line(std::string_view words, const Type& style, float gap_above = 0);

  // What the rows need at this width, as when one column is a row of another.
  float height(float width);
  // Shows the text, smaller if `area` is too low for it. Returns the part of `area` that is used.
  Rect place(Rect area, Anchor anchor = Anchor::middle);
  // The same on a panel, which it returns.
  Rect place_on_panel(Rect area, Anchor anchor = Anchor::middle);
  // Once placed.
  [[nodiscard]] Rect operator[](Row row) const { return rows_.at(row).box; }

 private:
  struct Entry {
    Phrase words{""};
    Type style;
    bool wraps = false;
    float gap_above = 0;
    Rect box;
  };
  Rect arrange(Rect area, Anchor anchor);
  void show_text() const;

  Form* form_;
  std::array<Entry, 12> rows_;  // not a vector, since a column is made in every tick
  std::size_t count_ = 0;
  float text_scale_ = 1;
};

}  // namespace sky
