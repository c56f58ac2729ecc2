#pragma once

#include <optional>
#include <span>
#include <string>

#include "sky/platform/handles.hpp"
#include "sky/settings/settings.hpp"

namespace sky {

constexpr SDL_Point smallest_window{480, 360};

// Where to open: the saved place brought onto one of the present displays, or else 4:3 at 85% of
// the first display's height.
[[nodiscard]] WindowPlace opening_place(const std::optional<WindowPlace>& saved,
                                        std::span<const SDL_Rect> displays);

// SDL's video system, the window and its renderer.
class Window {
 public:
  struct Options {
    std::string title;
    std::optional<WindowPlace> saved;
    std::optional<SDL_Point> size;  // overrides the saved place
    bool fullscreen = false;
    bool maximised = false;
  };

  // Throws std::runtime_error where there is no display.
  explicit Window(const Options& options);

  [[nodiscard]] SDL_Renderer& renderer() const { return *renderer_; }
  [[nodiscard]] SDL_Window& handle() const { return *window_; }
  // What the renderer draws on, which on a scaled display may be more than `size`.
  [[nodiscard]] SDL_Point pixels() const;
  [[nodiscard]] SDL_Point size() const;
  // Nothing while it is fullscreen, maximised or minimised.
  [[nodiscard]] std::optional<WindowPlace> place() const;
  // Nothing while it is fullscreen or minimised, which hide the answer.
  [[nodiscard]] std::optional<bool> maximised() const;
  // Of its display, to the nearest hertz or the one below; 0 if that is unknown.
  [[nodiscard]] int refresh_rate() const;

  void set_title(const std::string& title);
  void set_fullscreen(bool fullscreen);
  // It opens hidden, so that nobody sees it empty.
  void show();
  void show_icon();
  void keep_screen_awake(bool awake);

 private:
  struct Video {
    Video();
    Video(const Video&) = delete;
    Video& operator=(const Video&) = delete;
    ~Video();
  };

  void return_to_saved_corner();

  Video video_;
  Owned<SDL_Window, SDL_DestroyWindow> window_;
  Owned<SDL_Renderer, SDL_DestroyRenderer> renderer_;
  std::optional<SDL_Point> corner_due_;
};

}  // namespace sky
