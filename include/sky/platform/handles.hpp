#pragma once

#include <SDL_render.h>

#include <memory>

namespace sky {

template <auto Release>
struct Releaser {
  void operator()(auto* handle) const { Release(handle); }
};
template <class Type, auto Release>
using Owned = std::unique_ptr<Type, Releaser<Release>>;

using Surface = Owned<SDL_Surface, SDL_FreeSurface>;
using Texture = Owned<SDL_Texture, SDL_DestroyTexture>;

}  // namespace sky
