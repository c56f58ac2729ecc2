#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "sky/platform/input/scene_input.hpp"
#include "sky/ui/context.hpp"
#include "sky/ui/display_list.hpp"
#include "sky/ui/theme.hpp"

namespace sky {

enum class ButtonStyle : std::uint8_t {
  plain,    // icon and text side by side
  primary,  // the same, in gold
  tile,     // icon above small text
  icon,     // icon alone; the text only names it
  row,      // text on the left and `detail` on the right
  blank,    // a plate for the caller to draw on; the text only names it
};

struct ButtonSpec {
  std::string_view text;
  std::string_view icon;  // below ui/icon/
  ButtonStyle style = ButtonStyle::plain;
  std::string_view detail;
  bool selected = false;  // a tab or choice that is in force
  bool enabled = true;
  bool first_focus = false;
};

// Widgets that work by keys, pad, mouse and touch. A scene lays its form out anew in every tick,
// between begin and end, in screen units; a widget returns what the player just did to it.
class Form {
 public:
  explicit Form(UiContext& context) : context_(&context) {}

  [[nodiscard]] const UiContext& context() const { return *context_; }

  void begin(const SceneInput& input);
  // Between ticks: there is no input, and whatever is held stays held.
  void begin_again();
  void end();
  void draw(const Canvas& canvas) const { shown_.draw(canvas); }
  // Whether it looks as it did a tick ago.
  [[nodiscard]] bool still() const { return shown_ == shown_before_; }

  void fill(Rect area, Color color) { shown_.fill(area, color); }
  void plate(Rect area, const Plate& style = theme::panel) { shown_.plate(area, style); }
  void image(Rect box, std::string_view sprite, const SpriteStyle& sprite_style = {});
  void icon(Rect box, std::string_view name, Color color = theme::text);
  // An icon on a shield, as large as fits in `box`.
  void badge(Rect box, std::string_view name, bool earned = true);
  // Grows with the text size setting, and wraps or shrinks to fit.
  void label(Rect box, std::string_view text, const Type& style = theme::body,
             std::string_view icon = {});
  // A label that never wraps, as for a name: it shrinks, and then ends in an ellipsis.
  void line(Rect box, std::string_view text, const Type& style = theme::body);

  bool button(Rect box, const ButtonSpec& spec);
  // These return whether they changed `value`.
  bool toggle(Rect box, std::string_view text, bool& value);
  bool slider(Rect box, std::string_view text, int& percent, int low, int high, int step);
  // Shows "text  < choice >" and returns -1, 0 or 1.
  int chooser(Rect box, std::string_view text, std::string_view choice);
  // A bare track, filled to `share`. Returns where a pointer holds it, and the left or right key.
  struct Scrub {
    std::optional<float> share;
    int step = 0;
  };
  Scrub track(Rect box, std::string_view name, float share);

  // A press within `area` that no widget took. Ask after laying the widgets out.
  [[nodiscard]] bool pressed_beside_widgets(Rect area) const;
  // Widgets that take the focus are numbered from 0 in the order that they are laid out.
  [[nodiscard]] std::size_t next_widget() const { return boxes_.size(); }
  [[nodiscard]] std::size_t focus() const { return focus_; }
  void set_focus(std::size_t widget) { focus_ = widget; }

  [[nodiscard]] std::span<const Rect> widget_boxes() const { return boxes_; }
  [[nodiscard]] std::string_view widget_name(std::size_t widget) const { return names_[widget]; }
  [[nodiscard]] std::vector<std::string_view> texts() const { return shown_.texts(); }

 private:
  struct Touch {
    bool focused = false;
    bool activated = false;
    std::optional<Point> held;  // where a pointer that came down on it is now
    Point start;                // and where it came down
    int step = 0;
  };
  struct Grip {
    std::int64_t pointer = 0;
    std::size_t widget = 0;
  };
  Touch interact(Rect box, std::string_view name, bool takes_left_and_right = false);
  void follow_pointers(Rect box, std::size_t widget, Touch& touch);
  [[nodiscard]] const Pointer* pointer_of(const Grip& grip) const;
  void button_plate(Rect box, const ButtonSpec& spec, const Touch& touch);
  Rect labelled_row(Rect box, std::string_view text, const Touch& touch, float control_width);
  Scrub scrub(Rect groove, float share, const Touch& touch);
  void move_focus();

  UiContext* context_;
  SceneInput input_;
  DisplayList shown_;
  DisplayList shown_before_;
  std::vector<Rect> boxes_;
  std::vector<std::string> names_;  // never shrinks, so that its strings keep their storage
  std::size_t focus_ = 0;
  std::vector<Grip> grips_;  // one for each widget that is held, so that a palm blocks no other
  bool laid_out_ = false;
  bool sideways_taken_ = false;
  bool activated_ = false;
  bool between_ticks_ = false;
};

}  // namespace sky
