#pragma once

#include <span>

#include "sky/modes/mode.hpp"
#include "sky/profile/profile.hpp"
#include "sky/scenes/services.hpp"
#include "sky/ui/layout.hpp"

// What the tabs of the records screen have in common.
namespace sky::records {

// `step` places on from `index` among `count`, wrapping round.
[[nodiscard]] std::size_t turned(std::size_t index, int step, std::size_t count);

// Chooses among all the modes, starting at the one played last.
class ModeChooser {
 public:
  explicit ModeChooser(Profile& profile);

  // Whether the player chose another.
  bool lay_out(Form& form, Rect box, const Strings& strings);
  [[nodiscard]] const Mode& mode() const { return all_modes()[index_]; }

 private:
  std::size_t index_ = 0;
};

// Turns the pages of a list, by its buttons or the mouse wheel.
class Pager {
 public:
  static constexpr float width = 170;

  explicit Pager(std::size_t page_size) : page_size_(page_size) {}

  // Returns the items that are on the page.
  template <class Item>
  std::span<const Item> lay_out(Form& form, Rect box, const Strings& strings,
                                const SceneInput& input, std::span<const Item> items) {
    turn(form, box, strings, input, items.size());
    items = items.subspan(page_ * page_size_);
    return items.first(std::min(items.size(), page_size_));
  }
  // The place of an item on the page: one column if upright, or else two, filled downward.
  [[nodiscard]] Rect cell(Rect area, std::size_t index, bool upright) const;
  void to_first_page() { page_ = 0; }

 private:
  void turn(Form& form, Rect box, const Strings& strings, const SceneInput& input,
            std::size_t items);

  std::size_t page_size_;
  std::size_t page_ = 0;
};

// An icon and a line of advice, for a list or chart with nothing in it yet.
void show_nothing_yet(Form& form, Rect area, std::string_view icon, std::string_view advice);
void show_bar(Form& form, Rect box, float share, Color color);
// The emblem of the game that a mode belongs to.
void show_emblem(Form& form, Rect box, std::string_view mode);

// A run with its words written out once, so that ticks need not allocate.
struct ListedRun {
  RunRecord run;
  RunMarks marks;
  std::string date;
  std::string title;    // "Campaign · Hard"
  std::string details;  // "2027-01-02 · 3:07"
};
[[nodiscard]] std::vector<ListedRun> listed(Services& services, const std::vector<RunRecord>& runs);

}  // namespace sky::records
