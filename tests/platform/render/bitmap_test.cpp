#include <gtest/gtest.h>

#include <set>

#include "sky/platform/render/sprite_baker.hpp"
#include "sky/platform/window.hpp"

namespace sky {
namespace {

// A red bar in the top left of a wide canvas, and a canvas that is red all over.
constexpr std::string_view corner_bar =
    R"(<?xml version="1.0"?><svg xmlns="http://www.w3.org/2000/svg" width="40" height="20">)"
    R"(<rect x="2" y="4" width="10" height="6" fill="#f00"/></svg>)";
constexpr std::string_view red_square =
    R"(<svg width="8" height="8"><rect x="-1" y="-1" width="10" height="10" fill="#f00"/></svg>)";

std::array<int, 6> size_and_visible_part(const Bitmap& bitmap) {
  const SDL_Rect& part = bitmap.visible;
  return {bitmap.size.x, bitmap.size.y, part.x, part.y, part.w, part.h};
}

std::uint32_t first_pixel(const Bitmap& bitmap) {
  return *static_cast<const std::uint32_t*>(bitmap.surface->pixels);
}

TEST(Bitmap, IsScaledTurnedClockwiseAndTrimmed) {
  EXPECT_EQ(size_and_visible_part(rasterise(corner_bar, {80, 40})),
            (std::array{80, 40, 4, 8, 20, 12}));
  EXPECT_EQ(size_and_visible_part(rasterise(corner_bar, {40, 20, Baking::turn_steps / 4})),
            (std::array{20, 40, 10, 2, 6, 10}));
}

TEST(Bitmap, TintMultipliesAndAFlashGoesHalfwayToWhite) {
  EXPECT_EQ(first_pixel(rasterise(corner_bar, {.width = 40, .height = 20})), 0xffff0000);
  EXPECT_EQ(first_pixel(rasterise(corner_bar, {40, 20, 0, {0x80, 0xff, 0xff, 0x40}})), 0x40800000U);
  EXPECT_EQ(first_pixel(rasterise(corner_bar, {40, 20, 0, white, true})), 0xffff8080);
}

TEST(Bitmap, OnlyAnOpaqueOneLosesItsAlpha) {
  EXPECT_EQ(rasterise(red_square, {13, 13}).surface->format->Amask, 0U);
  EXPECT_NE(rasterise(red_square, {13, 13, 0, white.faded(0.5F)}).surface->format->Amask, 0U);
  EXPECT_FALSE(rasterise(R"(<svg width="8" height="8"></svg>)", {8, 8}).surface);
}

TEST(Bitmap, ForAGpuItIsPremultipliedAndPaddedWithNothingOrItsOwnEdge) {
  const auto pixel = [](Padding padding, int x, int y) {
    const Bitmap bitmap = rasterise(red_square, {10, 6, 0, white.faded(0.5F), false, padding});
    EXPECT_EQ(size_and_visible_part(bitmap), (std::array{10, 6, 0, 0, 10, 6}));
    return static_cast<const std::uint32_t*>(bitmap.surface->pixels)[y * 12 + x];
  };
  EXPECT_EQ(pixel(Padding::clear, 1, 1), 0x7f7f0000U);
  for (const auto& [x, y] : {std::pair{0, 0}, {5, 0}, {11, 3}, {11, 7}}) {
    EXPECT_EQ(pixel(Padding::clear, x, y), 0U);
    EXPECT_EQ(pixel(Padding::extruded, x, y), 0x7f7f0000U);
  }
}

TEST(Bitmap, KeepsNoLinkToItsSourceWhichAnotherThreadMayFree) {
  const Surface whole = rasterise(red_square);
  EXPECT_EQ(Bitmap::trimmed(whole).surface->list_blitmap, nullptr);
}

TEST(SpriteBaker, BakesEachOrderOnceHoweverOftenItIsRepeated) {
  SpriteBaker baker;
  const std::array<SpriteBaker::Order, 3> orders{{{"square", red_square, {5, 5}},
                                                  {"square", red_square, {9, 9}},
                                                  {"square", red_square, {5, 5}}}};
  for (int frame = 0; frame < 3; ++frame) {
    baker.set_orders(orders);
    baker.finish(orders);
  }
  std::multiset<int> widths;
  while (const auto baked = baker.take()) widths.insert(baked->bitmap.size.x);
  EXPECT_EQ(widths, (std::multiset{5, 9}));
}

constexpr std::array<SDL_Rect, 2> two_displays{{{0, 30, 1920, 1040}, {-1280, 0, 1280, 720}}};

TEST(OpeningPlace, IsCentredAndFourByThreeAt85PercentOfTheHeight) {
  EXPECT_EQ(opening_place({}, two_displays), (WindowPlace{371, 108, 1178, 884}));
  EXPECT_EQ(opening_place({}, std::array{SDL_Rect{0, 0, 400, 300}}), (WindowPlace{0, 0, 480, 360}));
}

TEST(OpeningPlace, IsNoWiderThanAnUprightDisplay) {
  EXPECT_EQ(opening_place({}, std::array{SDL_Rect{0, 0, 1080, 1920}}).width, 1080);
}

TEST(OpeningPlace, KeepsASavedPlaceOrBringsItAndItsTitleBarOntoADisplay) {
  const auto opens = [](WindowPlace saved) { return opening_place(saved, two_displays); };
  EXPECT_EQ(opens({-1000, 50, 800, 600}), (WindowPlace{-1000, 50, 800, 600}));
  EXPECT_EQ(opens({1400, -100, 800, 600}), (WindowPlace{1120, 62, 800, 600}));
  EXPECT_EQ(opens({-1400, -100, 1600, 900}), (WindowPlace{-1280, 32, 1280, 688}));
  EXPECT_EQ(opens({5000, 0, 800, 600}), (WindowPlace{560, 266, 800, 600}));
}

}  // namespace
}  // namespace sky
