#include "sky/platform/render/atlas.hpp"

#include <bit>
#include <optional>
#include <utility>

#define STB_RECT_PACK_IMPLEMENTATION
#include <stb/stb_rect_pack.h>

namespace sky {
namespace {

SDL_RendererInfo info_of(SDL_Renderer& renderer) {
  SDL_RendererInfo info{};
  SDL_GetRendererInfo(&renderer, &info);
  return info;
}

}  // namespace

// The free room of a shared page.
class Atlas::Packer {
 public:
  explicit Packer(std::shared_ptr<Page> shared)
      : page(std::move(shared)), nodes_(static_cast<std::size_t>(page->size.x)) {
    stbrp_init_target(&context_, page->size.x, page->size.y, nodes_.data(), page->size.x);
  }

  std::optional<SDL_Point> place(SDL_Point size) {
    stbrp_rect rect{.w = size.x, .h = size.y};
    if (!page->texture || stbrp_pack_rects(&context_, &rect, 1) == 0) return std::nullopt;
    return SDL_Point{rect.x, rect.y};
  }

  std::shared_ptr<Page> page;

 private:
  std::vector<stbrp_node> nodes_;
  stbrp_context context_{};
};

std::size_t Page::bytes() const {
  constexpr std::size_t bookkeeping = 512;
  return bookkeeping + sizeof(Uint32) * static_cast<std::size_t>(size.x * size.y);
}

Atlas::Atlas(SDL_Renderer& renderer)
    : renderer_(&renderer),
      on_gpu_((info_of(renderer).flags & SDL_RENDERER_SOFTWARE) == 0),
      largest_side_(std::min(4096, info_of(renderer).max_texture_height)) {}

Atlas::~Atlas() = default;

void Atlas::begin_frame(SDL_Point window_pixels) {
  ++frame_;
  if (!on_gpu_) return;
  // Room for one game's small sprites and text, which grow with the window's shorter side.
  const auto wanted = static_cast<unsigned>(std::min(window_pixels.x, window_pixels.y) * 7 / 4);
  shared_side_ = std::min(largest_side_, static_cast<int>(std::bit_ceil(std::max(wanted, 1024U))));
}

Picture Atlas::add(const Bitmap& bitmap, Kind kind) {
  Picture picture{.visible = to_rect(bitmap.visible),
                  .size = {as_float(bitmap.size.x), as_float(bitmap.size.y)}};
  if (!bitmap.surface) return picture;
  const SDL_Surface& pixels = *bitmap.surface;
  const SDL_Point size{pixels.w, pixels.h};
  std::optional<SDL_Point> corner;
  if (std::max(size.x, size.y) > shared_side_) {
    picture.page = add_page(size, pixels.format->format);
    corner = {0, 0};
  } else {
    const bool is_small =
        kind == Kind::lettering || size.x * size.y <= shared_side_ * shared_side_ / 128;
    std::unique_ptr<Packer>& packer = is_small ? small_ : large_;
    if (packer) corner = packer->place(size);
    if (!corner) {
      if (is_small) {
        // Where a single screen fills a page, beginning again would gain nothing.
        constexpr int attempts_at_a_frame = 3;
        fragmented_ = packer && frame_ - small_begun_in_frame_ > attempts_at_a_frame;
        small_begun_in_frame_ = frame_;
      }
      packer =
          std::make_unique<Packer>(add_page({shared_side_, shared_side_}, pixels.format->format));
      packer->page->holds_small = is_small;
      corner = packer->place(size);
    }
    picture.page = packer->page;
  }
  // Out of video memory, a picture is left out rather than made again in every frame.
  if (!corner || !picture.page->texture) return {.size = picture.size};

  const SDL_Rect place{corner->x, corner->y, size.x, size.y};
  SDL_UpdateTexture(picture.page->texture.get(), &place, pixels.pixels, pixels.pitch);
  picture.source = to_rect(place).inset(as_float(size.x - bitmap.visible.w) / 2);
  mark_used(picture);
  return picture;
}

std::shared_ptr<Page> Atlas::add_page(SDL_Point size, Uint32 format) {
  const bool opaque = !SDL_ISPIXELFORMAT_ALPHA(format);
  // SDL's software renderer copies rows of an odd width with the C library, and others with slower
  // code of its own that bypasses the cache.
  if (opaque) size.x |= 1;
  Texture texture(SDL_CreateTexture(renderer_, format, SDL_TEXTUREACCESS_STATIC, size.x, size.y));
  if (on_gpu_) {
    // With premultiplied alpha, light is only a colour whose alpha is 0, and needs no draw call.
    constexpr SDL_BlendFactor behind = SDL_BLENDFACTOR_ONE_MINUS_SRC_ALPHA;
    SDL_SetTextureBlendMode(
        texture.get(),
        SDL_ComposeCustomBlendMode(SDL_BLENDFACTOR_ONE, behind, SDL_BLENDOPERATION_ADD,
                                   SDL_BLENDFACTOR_ONE, behind, SDL_BLENDOPERATION_ADD));
  }
  SDL_SetTextureScaleMode(texture.get(), on_gpu_ ? SDL_ScaleModeLinear : SDL_ScaleModeNearest);
  pages_.push_back(
      std::make_shared<Page>(Page{std::move(texture), size, opaque, false, ++pages_made_}));
  bytes_ += pages_.back()->bytes();
  return pages_.back();
}

bool Atlas::drop_if(auto unwanted) {
  const auto drop = [&](const std::shared_ptr<Page>& page) {
    if (!unwanted(*page)) return false;
    bytes_ -= page->bytes();
    page->texture.reset();
    return true;
  };
  return std::erase_if(pages_, drop) > 0;
}

// Drops first what has held the most memory idle for longest, such as the last stage's backdrop.
// What has only just been used, or is small and not long idle, stays even over budget: baking it
// again would cost more than it frees.
bool Atlas::trim(std::size_t budget_bytes) {
  constexpr std::uint64_t least_byte_frames = 1U << 22U;
  bool dropped = false;
  for (auto limit = std::uint64_t{1} << 32U; limit >= least_byte_frames && bytes_ > budget_bytes;
       limit /= 2) {
    dropped |= drop_if([&](const Page& page) {
      return static_cast<std::uint64_t>(frame_ - page.used_in_frame) * page.bytes() >= limit;
    });
  }
  return dropped;
}

bool Atlas::defragment() {
  if (!std::exchange(fragmented_, false)) return false;
  small_.reset();
  return drop_if([](const Page& page) { return page.holds_small; });
}

void Atlas::clear() {
  drop_if([](const Page& /*page*/) { return true; });
  small_.reset();
  large_.reset();
  fragmented_ = false;
}

}  // namespace sky
