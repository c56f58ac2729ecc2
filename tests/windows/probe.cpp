// Does to the game, from inside, what only Windows could, and prints what came of it as JSON.
// test_windows.py runs it under Wine.

#include <SDL.h>
#include <SDL_syswm.h>
#include <d3d11_1.h>
#include <imm.h>
#include <wrl/client.h>

#include <map>
#include <nlohmann/json.hpp>
#include <thread>

#include "sky/app/loop.hpp"
#include "sky/app/trace.hpp"
#include "sky/files/files.hpp"
#include "sky/scenes/play/name_scene.hpp"
#include "support/headless.hpp"

namespace sky::testing {
namespace {

using Microsoft::WRL::ComPtr;

HWND native_window(SDL_Window& window) {
  SDL_SysWMinfo info{};
  SDL_VERSION(&info.version);
  SDL_GetWindowWMInfo(&window, &info);
  return info.info.win.window;
}

void handle_events(Arcade& arcade) {
  for (SDL_Event event; SDL_PollEvent(&event) == 1;) arcade.handle(event);
}

nlohmann::json renderer(Arcade& arcade) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(&arcade.display().window().renderer(), &info);
  return {{"name", info.name}, {"batching", SDL_GetHintBoolean(SDL_HINT_RENDER_BATCHING, {})}};
}

// The part of the window that the input method's list of candidates opens beside.
nlohmann::json candidate_list(Arcade& arcade) {
  for (; SDL_GetKeyboardFocus() == nullptr; SDL_Delay(10)) SDL_PumpEvents();
  handle_events(arcade);
  arcade.stack().apply(Transition::push(make_name_scene(arcade.services(), [] {})));
  for (int tick = 0; tick < ticks_per_second; ++tick) arcade.tick();

  const HWND window = native_window(arcade.display().window().handle());
  CANDIDATEFORM form{};
  ImmGetCandidateWindow(ImmGetContext(window), 0, &form);
  RECT inside{};
  GetClientRect(window, &inside);
  const RECT& field = form.rcArea;
  return {{"window", {inside.right, inside.bottom}},
          {"field", {field.left, field.top, field.right, field.bottom}}};
}

// Every swap chain shares one table of methods, and SDL does not give out its own chain.
void** swap_chain_methods(SDL_Renderer& renderer) {
  ComPtr<ID3D11Device> device;
  device.Attach(SDL_RenderGetD3D11Device(&renderer));
  ComPtr<IDXGIFactory2> factory;
  CreateDXGIFactory1(IID_PPV_ARGS(&factory));
  const Owned<SDL_Window, SDL_DestroyWindow> spare(
      SDL_CreateWindow("", 0, 0, 64, 64, SDL_WINDOW_HIDDEN));
  const DXGI_SWAP_CHAIN_DESC1 description{.Format = DXGI_FORMAT_B8G8R8A8_UNORM,
                                          .SampleDesc = {1, 0},
                                          .BufferUsage = DXGI_USAGE_RENDER_TARGET_OUTPUT,
                                          .BufferCount = 1};
  ComPtr<IDXGISwapChain1> chain;
  factory->CreateSwapChainForHwnd(device.Get(), native_window(*spare), &description, nullptr,
                                  nullptr, &chain);
  if (!chain) throw std::runtime_error("the renderer is not Direct3D 11");
  return *reinterpret_cast<void***>(chain.Get());
}

HRESULT WINAPI device_was_removed() { return DXGI_ERROR_DEVICE_REMOVED; }

// Meanwhile `method` answers as it does after a driver has crashed or been updated.
void with_device_removed(void*& method, auto act) {
  DWORD protection = 0;
  VirtualProtect(&method, sizeof(void*), PAGE_EXECUTE_READWRITE, &protection);
  void* const real = std::exchange(method, reinterpret_cast<void*>(device_was_removed));
  act();
  method = real;
}

nlohmann::json lost_device(Arcade& arcade) {
  constexpr int resize_buffers = 13;  // places among IDXGISwapChain1's methods
  constexpr int present = 22;
  Window& window = arcade.display().window();
  void** const methods = swap_chain_methods(window.renderer());
  handle_events(arcade);
  const Surface before = picture_of(arcade);
  const auto recovers = [&] {
    const bool was_reset = SDL_HasEvent(SDL_RENDER_DEVICE_RESET) == SDL_TRUE;
    const Surface after = picture_of(arcade);
    arcade.present();
    handle_events(arcade);
    const auto bytes = static_cast<std::size_t>(before->pitch * before->h);
    return was_reset && SDL_memcmp(before->pixels, after->pixels, bytes) == 0;
  };

  nlohmann::json seen;
  with_device_removed(methods[present], [&] { arcade.present(); });
  seen["presenting"] = recovers();
  const auto widen = [&](int units) {
    SDL_SetWindowSize(&window.handle(), window.size().x + units, window.size().y);
  };
  with_device_removed(methods[resize_buffers], [&] { widen(10); });
  widen(-10);
  seen["resizing"] = recovers();
  return seen;
}

// Starts a command line as Explorer does, with no terminal, pipe or file. Returns its status.
int double_click(std::string command) {
  FreeConsole();
  STARTUPINFOA nothing_inherited{.cb = sizeof(STARTUPINFOA), .dwFlags = STARTF_USESTDHANDLES};
  PROCESS_INFORMATION child{};
  CreateProcessA(nullptr, command.data(), nullptr, nullptr, FALSE, DETACHED_PROCESS, nullptr,
                 nullptr, &nothing_inherited, &child);
  WaitForSingleObject(child.hProcess, INFINITE);
  DWORD status = STILL_ACTIVE;
  GetExitCodeProcess(child.hProcess, &status);
  return static_cast<int>(status);
}

// Saves a file while it is open elsewhere, for a moment, in the way that a virus scanner opens it.
int save_under_a_scanner() {
  replace_file("scanned.toml", "old");
  const HANDLE scanner = CreateFileA("scanned.toml", GENERIC_READ, FILE_SHARE_READ, nullptr,
                                     OPEN_EXISTING, 0, nullptr);
  const std::jthread scanning([scanner] {
    Sleep(500);
    CloseHandle(scanner);
  });
  replace_file("scanned.toml", "new");
  print_line(nlohmann::json(read_file("scanned.toml", 10)).dump());
  return 0;
}

int probe(const std::vector<std::string>& arguments) {
  if (arguments.at(0) == "double-click") return double_click(arguments.at(1));
  if (arguments.at(0) == "scanner") return save_under_a_scanner();
  const std::map<std::string, nlohmann::json (*)(Arcade&)> questions{
      {"renderer", renderer}, {"candidate-list", candidate_list}, {"lost-device", lost_device}};
  Arcade arcade({.window = WindowSize{480, 360}, .language = "en", .data_dir = "data"});
  const Loop shown(arcade, Timing::real());
  print_line(questions.at(arguments.at(0))(arcade).dump());
  return arcade.close();
}

}  // namespace
}  // namespace sky::testing

int main(int argc, char* argv[]) { return sky::testing::probe({argv + 1, argv + argc}); }
