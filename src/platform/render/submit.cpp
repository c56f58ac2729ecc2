#include "sky/platform/render/submit.hpp"

#include <utility>

namespace sky {
namespace {

constexpr std::array<int, 6> two_triangles{0, 1, 2, 0, 2, 3};

void clip_to(SDL_Renderer& renderer, Rect pixels) {
  const SDL_Rect clip = to_sdl(pixels);
  SDL_RenderSetClipRect(&renderer, &clip);
}

SDL_Color premultiplied(const Quad& quad) {
  const std::uint8_t alpha = quad.color.a;
  const Color color = quad.color.tinted({alpha, alpha, alpha, 255});
  return {color.r, color.g, color.b, quad.additive ? std::uint8_t{0} : alpha};
}

// The software renderer visits every pixel of a triangle's bounding box, and crashes on a large
// triangle, so a long quad goes in short lengths.
void paint_in_lengths(SDL_Renderer& renderer, const Quad& whole) {
  constexpr float longest_px = 64;
  const int count = static_cast<int>(std::ceil(whole.target.h / longest_px));
  for (int index = 0; index < count; ++index) {
    Quad part = whole;
    part.source = whole.source.row(index, count);
    part.target = whole.target.row(index, count);
    const std::array corners =
        part.corners({whole.color.r, whole.color.g, whole.color.b, whole.color.a});
    // Singly: SDL would round an upright pair to a rectangle, which may not meet the next.
    for (const int* triangle : {two_triangles.data(), &two_triangles[3]}) {
      SDL_RenderGeometry(&renderer, whole.page->texture.get(), corners.data(), corners.size(),
                         triangle, 3);
    }
  }
}

void paint(SDL_Renderer& renderer, const Quad& quad) {
  const Color color = quad.color;
  const bool covers = color.a == 255 && (quad.page == nullptr || quad.page->opaque);
  SDL_BlendMode mode = covers ? SDL_BLENDMODE_NONE : SDL_BLENDMODE_BLEND;
  if (quad.additive) mode = SDL_BLENDMODE_ADD;
  const SDL_Rect target = to_sdl(quad.bounds());
  if (quad.page == nullptr) {
    SDL_SetRenderDrawBlendMode(&renderer, mode);
    SDL_SetRenderDrawColor(&renderer, color.r, color.g, color.b, color.a);
    SDL_RenderFillRect(&renderer, &target);
    return;
  }
  SDL_Texture* texture = quad.page->texture.get();
  SDL_SetTextureBlendMode(texture, mode);
  if (quad.is_turned()) return paint_in_lengths(renderer, quad);
  SDL_SetTextureAlphaMod(texture, color.a);
  const SDL_Rect source = to_sdl(quad.source);
  SDL_RenderCopy(&renderer, texture, &source, &target);
}

// The box round all that lies between the start and the end that two frames have in common.
Rect damage(std::span<const ClippedQuad> before, std::span<const ClippedQuad> after) {
  const auto [first_before, first_after] = std::ranges::mismatch(before, after);
  before = {first_before, before.end()};
  after = {first_after, after.end()};
  const auto common_end = static_cast<std::size_t>(
      std::mismatch(before.rbegin(), before.rend(), after.rbegin(), after.rend()).first -
      before.rbegin());
  Rect all;
  for (const std::span<const ClippedQuad> frame : {before, after}) {
    for (const ClippedQuad& each : frame.first(frame.size() - common_end)) {
      constexpr float rounding_px = 2;
      const Rect box = each.quad.bounds().inset(-rounding_px).within(each.clip);
      all = all.empty() ? box : all.joined(box);
    }
  }
  return to_rect(to_sdl(all));
}

}  // namespace

int TriangleSubmitter::submit(SDL_Renderer& renderer, std::span<const ClippedQuad> quads) {
  int calls = 0;
  for (; !quads.empty(); ++calls) {
    const ClippedQuad& first = quads.front();
    vertices_.clear();
    int count = 0;
    for (; !quads.empty() && quads[0].quad.page == first.quad.page && quads[0].clip == first.clip;
         quads = quads.subspan(1), ++count) {
      const std::array corners = quads[0].quad.corners(premultiplied(quads[0].quad));
      vertices_.insert(vertices_.end(), corners.begin(), corners.end());
      if (std::ssize(indices_) > std::ssize(two_triangles) * count) continue;
      for (const int corner : two_triangles) indices_.push_back(4 * count + corner);
    }
    clip_to(renderer, first.clip);
    SDL_RenderGeometry(&renderer, first.quad.page->texture.get(), vertices_.data(), 4 * count,
                       indices_.data(), 6 * count);
  }
  SDL_RenderSetClipRect(&renderer, nullptr);
  return calls;
}

void CopySubmitter::submit(SDL_Renderer& renderer, std::span<const ClippedQuad> quads) {
  Rect changed = damage(painted_, quads);
  painted_.assign(quads.begin(), quads.end());
  // Band by band, so that each layer finds the one beneath it still in the processor's cache.
  constexpr float band_px = 1'000'000;
  const float rows = std::ceil(band_px / std::max(1.0F, changed.w));
  Rect clip;
  while (!changed.empty()) {
    const Rect band = changed.cut_top(std::min(rows, changed.h));
    for (const ClippedQuad& each : quads) {
      const Rect shown = each.clip.within(band);
      if (each.quad.bounds().inset(-1).within(shown).empty()) continue;
      if (std::exchange(clip, shown) != shown) clip_to(renderer, shown);
      paint(renderer, each.quad);
    }
  }
  SDL_RenderSetClipRect(&renderer, nullptr);
}

}  // namespace sky
