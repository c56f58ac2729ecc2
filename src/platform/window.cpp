#include "sky/platform/window.hpp"

#include <SDL.h>

#include <filesystem>
#include <vector>

#include "sky/files/causes.hpp"
#include "sky/platform/assets.hpp"
#include "sky/platform/render/bitmap.hpp"
#include "sky/platform/system.hpp"

namespace sky {
namespace {

// Without a GPU, OpenGL runs on the CPU at several times the cost of SDL's software renderer, and
// even asking it what it is takes that long.
bool has_gpu() {
  if (!running_on("Linux")) return true;
  std::error_code unreadable;
  return std::ranges::any_of(
      std::array{"/dev/dri", "/dev/nvidiactl", "/dev/dxg"},
      [&](auto* device) { return std::filesystem::exists(device, unreadable); });
}

bool uses_software_renderer() {
  const char* chosen = SDL_GetHint(SDL_HINT_RENDER_DRIVER);
  return chosen != nullptr && *chosen != '\0' ? SDL_strcasecmp(chosen, "software") == 0
                                              : !has_gpu();
}

std::vector<SDL_Rect> usable_displays() {
  std::vector<SDL_Rect> displays;
  for (int index = 0; index < SDL_GetNumVideoDisplays(); ++index) {
    SDL_Rect bounds{};
    if (SDL_GetDisplayUsableBounds(index, &bounds) == 0) displays.push_back(bounds);
  }
  if (displays.empty()) displays.push_back({0, 0, 1024, 768});
  return displays;
}

WindowPlace centred_on(const SDL_Rect& display, SDL_Point size) {
  return {display.x + std::max(0, display.w - size.x) / 2,
          display.y + std::max(0, display.h - size.y) / 2, size.x, size.y};
}

// A place is that of the window's inside, and its frame cannot be measured before it is shown.
SDL_Rect below_a_title_bar(SDL_Rect display) {
  constexpr int title_bar_height = 32;
  return {display.x, display.y + title_bar_height, display.w, display.h - title_bar_height};
}

[[noreturn]] void fail_to_open() { throw Error({cause::no_window, SDL_GetError()}); }

}  // namespace

WindowPlace opening_place(const std::optional<WindowPlace>& saved,
                          std::span<const SDL_Rect> displays) {
  const auto fitted = [](const SDL_Rect& display, int width, int height) {
    return centred_on(display, {std::max(smallest_window.x, std::min(width, display.w)),
                                std::max(smallest_window.y, std::min(height, display.h))});
  };
  if (!saved) {
    const int height = displays[0].h * 85 / 100;
    return fitted(displays[0], height * 4 / 3, height);
  }
  const SDL_Point middle{saved->x + saved->width / 2, saved->y + saved->height / 2};
  for (const SDL_Rect& whole : displays) {
    if (SDL_PointInRect(&middle, &whole) == SDL_FALSE) continue;
    const SDL_Rect display = below_a_title_bar(whole);
    WindowPlace place = fitted(display, saved->width, saved->height);
    place.x = std::max(display.x, std::min(saved->x, display.x + display.w - place.width));
    place.y = std::max(display.y, std::min(saved->y, display.y + display.h - place.height));
    return place;
  }
  return fitted(below_a_title_bar(displays[0]), saved->width, saved->height);
}

Window::Video::Video() {
  // SDL's first choice is Direct3D 9, which queues three frames. Where 11 is missing, or the
  // environment names another, SDL passes over this hint.
  if (running_on("Windows")) SDL_SetHint(SDL_HINT_RENDER_DRIVER, "direct3d11");
  SDL_SetHint(SDL_HINT_RENDER_BATCHING, "1");
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_AWARENESS, "permonitorv2");
  // The software renderer draws a pixel for each window unit, and Windows would not stretch them.
  SDL_SetHint(SDL_HINT_WINDOWS_DPI_SCALING, uses_software_renderer() ? "0" : "1");
  SDL_SetHint(SDL_HINT_IME_SHOW_UI, "1");
  SDL_SetHint(SDL_HINT_APP_NAME, "Sky Arcade");
  SDL_SetHint(SDL_HINT_VIDEO_X11_NET_WM_BYPASS_COMPOSITOR, "0");
  SDL_SetHint(SDL_HINT_VIDEO_ALLOW_SCREENSAVER, "1");
  if (SDL_InitSubSystem(SDL_INIT_VIDEO) != 0) fail_to_open();
  // With no display SDL falls back on a driver that shows nothing, and the game would seem to hang.
  if (SDL_GetHint(SDL_HINT_VIDEODRIVER) == nullptr &&
      SDL_GetCurrentVideoDriver() == std::string_view("offscreen")) {
    SDL_QuitSubSystem(SDL_INIT_VIDEO);
    throw Error({cause::no_window, "there is no display"});
  }
}

Window::Video::~Video() { SDL_QuitSubSystem(SDL_INIT_VIDEO); }

Window::Window(const Options& options) {
  const bool software = uses_software_renderer();
  // Wayland has no framebuffer other than an accelerated one.
  if (software && SDL_GetCurrentVideoDriver() != std::string_view("wayland")) {
    SDL_SetHint(SDL_HINT_FRAMEBUFFER_ACCELERATION, "0");
  }
  const std::vector<SDL_Rect> displays = usable_displays();
  const WindowPlace place = options.size ? centred_on(displays[0], *options.size)
                                         : opening_place(options.saved, displays);
  Uint32 flags = SDL_WINDOW_RESIZABLE | SDL_WINDOW_ALLOW_HIGHDPI | SDL_WINDOW_HIDDEN;
  if (options.fullscreen) flags |= SDL_WINDOW_FULLSCREEN_DESKTOP;
  if (options.maximised) flags |= SDL_WINDOW_MAXIMIZED;
  window_.reset(
      SDL_CreateWindow(options.title.c_str(), place.x, place.y, place.width, place.height, flags));
  if (!window_) fail_to_open();
  if (options.saved && !options.size && !options.maximised) corner_due_ = {place.x, place.y};
  SDL_SetWindowMinimumSize(window_.get(), smallest_window.x, smallest_window.y);

  // The software renderer's vsync is only a timer, and a wrong one.
  renderer_.reset(SDL_CreateRenderer(window_.get(), -1,
                                     software ? SDL_RENDERER_SOFTWARE : SDL_RENDERER_PRESENTVSYNC));
  if (!renderer_) fail_to_open();
}

SDL_Point Window::pixels() const {
  SDL_Point size{};
  SDL_GetRendererOutputSize(renderer_.get(), &size.x, &size.y);
  return {std::max(1, size.x), std::max(1, size.y)};
}

SDL_Point Window::size() const {
  SDL_Point size{};
  SDL_GetWindowSize(window_.get(), &size.x, &size.y);
  return size;
}

std::optional<WindowPlace> Window::place() const {
  constexpr Uint32 special = SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MAXIMIZED | SDL_WINDOW_MINIMIZED;
  if ((SDL_GetWindowFlags(window_.get()) & special) != 0) return std::nullopt;
  WindowPlace place{.width = size().x, .height = size().y};
  SDL_GetWindowPosition(window_.get(), &place.x, &place.y);
  return place;
}

std::optional<bool> Window::maximised() const {
  const Uint32 flags = SDL_GetWindowFlags(window_.get());
  if ((flags & (SDL_WINDOW_FULLSCREEN | SDL_WINDOW_MINIMIZED)) != 0) return std::nullopt;
  return (flags & SDL_WINDOW_MAXIMIZED) != 0;
}

int Window::refresh_rate() const {
  SDL_DisplayMode mode{};
  SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(window_.get()), &mode);
  return mode.refresh_rate;
}

void Window::set_title(const std::string& title) {
  SDL_SetWindowTitle(window_.get(), title.c_str());
}

void Window::set_fullscreen(bool fullscreen) {
  SDL_SetWindowFullscreen(window_.get(), fullscreen ? SDL_WINDOW_FULLSCREEN_DESKTOP : 0);
  return_to_saved_corner();
}

void Window::show() {
  SDL_ShowWindow(window_.get());
  return_to_saved_corner();
}

// X11 puts a new window's frame where its inside was asked to be, so it would creep by a title bar
// at every launch. SDL allows for the frame only once it is on screen.
void Window::return_to_saved_corner() {
  constexpr Uint32 frameless = SDL_WINDOW_HIDDEN | SDL_WINDOW_FULLSCREEN;
  if (!corner_due_ || (SDL_GetWindowFlags(window_.get()) & frameless) != 0) return;
  SDL_PumpEvents();  // brings the size of the frame
  SDL_SetWindowPosition(window_.get(), corner_due_->x, corner_due_->y);
  corner_due_.reset();
}

void Window::keep_screen_awake(bool awake) {
  awake ? SDL_DisableScreenSaver() : SDL_EnableScreenSaver();
}

void Window::show_icon() {
  const Bitmap icon =
      rasterise(find_asset("sprites/ui/app-icon.svg").value(), {.width = 64, .height = 64});
  SDL_SetWindowIcon(window_.get(), icon.surface.get());
}

}  // namespace sky
