#pragma once

#include "sky/platform/render/sprite_batch.hpp"

namespace sky {

// Hands a frame's quads to a GPU, with one draw call for each run that shares a page and a clip.
// SDL's Direct3D renderers would make one of every SDL_RenderCopy.
class TriangleSubmitter {
 public:
  // Returns how many calls it made.
  int submit(SDL_Renderer& renderer, std::span<const ClippedQuad> quads);

 private:
  std::vector<SDL_Vertex> vertices_;
  std::vector<int> indices_;
};

// Hands them to the software renderer, which keeps its last frame: only what differs is painted.
class CopySubmitter {
 public:
  void submit(SDL_Renderer& renderer, std::span<const ClippedQuad> quads);
  // The window has lost its pixels.
  void forget() { painted_.clear(); }

 private:
  std::vector<ClippedQuad> painted_;  // whose pages may be gone
};

}  // namespace sky
