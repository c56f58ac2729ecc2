#include "canvas_fixture.hpp"

namespace sky::testing {
namespace {

constexpr Rect whole_sheet{0, 0, Sheet::width, Sheet::height};
constexpr std::string_view opaque_tile = "shooter/backdrop/coast-far";

TEST(Canvas, PlacingNestsAndNeighboursMeetAtAnyScale) {
  Sheet sheet;
  sheet.frame([](const Canvas& canvas) {
    canvas.placed({10, 20}, 2).placed({5, 5}, 3).fill({1, 2, 4, 5}, white);
  });
  EXPECT_EQ(sheet.ink(), (std::array{26, 42, 24, 30}));

  sheet.frame([](const Canvas& canvas) {
    for (int strip = 0; strip < 100; ++strip) {
      canvas.placed({}, 1.37F).fill({as_float(strip), 0, 1, 1}, white.faded(0.5F));
    }
  });
  for (int x = 0; x < 137; ++x) ASSERT_EQ(sheet.at(x, 0), 0x7f7f7fU) << x;
}

TEST(Canvas, ALargeVeilIsEvenAndEndsAtItsEdges) {
  Sheet sheet;
  sheet.frame([](const Canvas& canvas) { canvas.fill({7, 9, 380, 280}, white.faded(0.5F)); });
  EXPECT_EQ(sheet.ink(), (std::array{7, 9, 380, 280}));
  EXPECT_NEAR(sheet.at(7, 9) & 0xffU, 0x7f, 2);
  EXPECT_EQ(std::ranges::count(sheet.pixels(), sheet.at(7, 9)), 380 * 280);
}

TEST(Canvas, ClipsNestAndAreUndoneInTurn) {
  Sheet sheet;
  sheet.frame([](const Canvas& canvas) {
    canvas.clipped({50, 50, 100, 100}, [&] {
      canvas.clipped({100, 0, 300, 80}, [&] { canvas.fill(whole_sheet, rgb(0xff0000)); });
      canvas.fill({0, 100, 400, 300}, rgb(0x00ff00));
    });
    canvas.fill({390, 290, 10, 10}, rgb(0x0000ff));
  });
  EXPECT_EQ(sheet.ink(0xff0000), (std::array{100, 50, 50, 30}));
  EXPECT_EQ(sheet.ink(0x00ff00), (std::array{50, 100, 100, 50}));
  EXPECT_EQ(sheet.ink(0x0000ff), (std::array{390, 290, 10, 10}));
}

TEST(Canvas, AnEmptyClipHidesEverything) {
  Sheet sheet;
  sheet.frame([](const Canvas& canvas) {
    canvas.clipped({50, 50, 0, 100}, [&] {
      canvas.fill(whole_sheet, white);
      canvas.tile(opaque_tile, whole_sheet, {});
      canvas.clipped(whole_sheet, [&] { canvas.sprite("ui/medal-gold", {50, 80}); });
    });
  });
  EXPECT_EQ(sheet.ink(), (std::array{0, 0, 0, 0}));
}

TEST(Canvas, TilesCoverExactlyTheirAreaWithNoGapAtAnyScaleOrScroll) {
  Sheet sheet;
  for (const float scale : {0.113F, 0.25F, 0.307F}) {
    for (const Point corner : {Point{}, Point{-33.3F, 12.7F}, Point{5000.5F, -99'999}}) {
      sheet.frame([&](const Canvas& canvas) {
        const Rect area{10 / scale, 20 / scale, 380 / scale, 270 / scale};
        canvas.placed({}, scale).tile(opaque_tile, area, corner);
      });
      EXPECT_EQ(sheet.ink(), (std::array{10, 20, 380, 270}));
      EXPECT_EQ(std::ranges::count(sheet.pixels(), 0U), 400 * 300 - 380 * 270) << scale;
    }
  }
}

TEST(Canvas, ScrollingByWholeTilesChangesNothingThoughATileIsRounded) {
  Sheet sheet;
  const auto scrolled_by = [&](float tiles) {
    sheet.frame([&](const Canvas& canvas) {
      canvas.placed({}, 0.113F)
          .tile(opaque_tile, {0, 0, 3000, 2500}, canvas.sprite_size(opaque_tile) * tiles);
    });
    return sheet.pixels();
  };
  EXPECT_TRUE(scrolled_by(0) == scrolled_by(57));
  EXPECT_FALSE(scrolled_by(0) == scrolled_by(0.5F));
}

TEST(Canvas, APlateOfAnyWidthIsSeamlessWithItsBorderAllRound) {
  Sheet sheet;
  const Plate style{rgb(0x0000ff), rgb(0x0000ff), rgb(0xff0000), 10, 2};
  for (const int width : {24, 85, 151, 380}) {
    sheet.frame([&](const Canvas& canvas) { canvas.plate({10, 10, as_float(width), 40}, style); });
    EXPECT_EQ(sheet.ink(0x800000), (std::array{10, 10, width, 40}));
    EXPECT_EQ(sheet.at(10, 10), 0U);
    EXPECT_EQ(sheet.at(9 + width, 49), 0U);
    for (int x = 13; x < 7 + width; ++x) ASSERT_GE(sheet.at(x, 30), 0xf8U) << width << " " << x;
    for (int x = 13; x < 7 + width; ++x) ASSERT_LE(sheet.at(x, 30), 0xffU) << width << " " << x;
  }
}

TEST(Canvas, ATranslucentPlateOfAnyShapeCoversEachPixelOnce) {
  Sheet sheet;
  const Color half_blue = rgb(0x0000ff).faded(0.5F);
  for (const float width : {7.0F, 20.0F, 21.0F, 150.0F}) {
    for (const float height : {7.0F, 20.0F, 21.0F, 150.0F, 201.0F}) {
      sheet.frame([&](const Canvas& canvas) {
        canvas.plate({10, 10, width, height}, {half_blue, half_blue, {}, 10, 0});
      });
      SCOPED_TRACE(::testing::Message() << width << "x" << height);
      EXPECT_LE(std::ranges::max(sheet.pixels()), 0x82U);
      const float corner = std::min({10.0F, width / 2, height / 2});
      for (int y = 1; as_float(y) < height - 1; ++y) {
        for (int x = 1; as_float(x) < width - 1; ++x) {
          const auto clear_of_corners = [&](int at, float length) {
            return as_float(at) + 1 >= corner && as_float(at) <= length - corner;
          };
          if (!clear_of_corners(x, width) && !clear_of_corners(y, height)) continue;
          ASSERT_GE(sheet.at(10 + x, 10 + y), 0x78U) << x << ", " << y;
        }
      }
    }
  }
}

TEST(Canvas, ASpriteIsCentredAndItsOpacityDoesNotOutlastTheCall) {
  Sheet sheet;
  const auto draw = [](const Canvas& canvas, Point at, float opacity) {
    canvas.sprite("ui/icon/pause", at, {.size = 2, .opacity = opacity});
  };
  sheet.frame([&](const Canvas& canvas) { draw(canvas, {100, 100}, 1); });
  EXPECT_EQ(sheet.ink(), (std::array{86, 83, 28, 34}));
  sheet.frame([&](const Canvas& canvas) {
    draw(canvas, {100, 100}, 0.5F);
    draw(canvas, {200, 100}, 1);
  });
  EXPECT_NEAR(sheet.at(90, 100) & 0xffU, 0x7f, 2);
  EXPECT_NEAR(sheet.at(190, 100) & 0xffU, 0xff, 2);
}

TEST(Sprites, AnUnknownNameDrawsNothingAndIsNoted) {
  Sheet sheet;
  sheet.frame([](const Canvas& canvas) { canvas.sprite("ui/medal", {100, 100}); });
  EXPECT_EQ(sheet.ink(), (std::array{0, 0, 0, 0}));
  EXPECT_EQ(sheet.sprites.unknown_names(), (std::set<std::string, std::less<>>{"ui/medal"}));
}

auto large_medal(float side) {
  return [side](const Canvas& canvas) { canvas.sprite_in("ui/medal-gold", {0, 0, side, side}); };
}

TEST(Sprites, WhileALargeOneBakesAnotherSizeStandsInAtTheRightSize) {
  Sheet sheet;
  sheet.frame(large_medal(200));
  sheet.one_frame(large_medal(280));
  EXPECT_FALSE(sheet.sprites.complete());
  const std::array<int, 4> stand_in = sheet.ink();
  sheet.frame(large_medal(280));
  EXPECT_TRUE(sheet.sprites.complete());
  for (std::size_t side = 0; side < 4; ++side) EXPECT_NEAR(stand_in[side], sheet.ink()[side], 3);
}

TEST(Sprites, ABackdropThatIsUnknownOrMayNotBeStretchedStillCoversTheLastFrame) {
  constexpr Rect whole{0, 0, Sheet::width, Sheet::height};
  Sheet sheet;
  const auto is_all_night = [&] {
    return std::ranges::count(sheet.pixels(), night.bits() & 0xffffffU) ==
           std::ptrdiff_t{Sheet::width} * Sheet::height;
  };
  sheet.frame([&](const Canvas& canvas) { canvas.tile("no/such-backdrop", whole, {}, {}); });
  EXPECT_TRUE(is_all_night());
  sheet.frame([&](const Canvas& canvas) { canvas.tile("ui/backdrop", whole, {}, {}); });
  EXPECT_FALSE(is_all_night());
  sheet.one_frame([&](const Canvas& canvas) {
    canvas.without_stretching().tile("ui/backdrop", whole, {}, {.size = 0.8F});
  });
  EXPECT_TRUE(is_all_night());
}

TEST(Sprites, OverBudgetTheLongestUnusedGoFirstAndThoseOnScreenStay) {
  Sheet sheet;
  const auto is_kept = [&](float side) {
    const auto& variants = sheet.sprites.find("ui/medal-gold")->variants;
    return std::ranges::any_of(variants, [&](const Sprites::Variant& variant) {
      return std::max(variant.baking.width, variant.baking.height) == nearest_int(side);
    });
  };
  for (const float side : {200.0F, 201.0F, 202.0F}) {
    for (int frame = 0; frame < 20; ++frame) sheet.frame(large_medal(side));
  }
  std::size_t bytes = 0;
  for (const auto& kept : sheet.sprites.find("ui/medal-gold")->variants) {
    bytes += kept.picture.bytes();
  }
  sheet.one_frame(large_medal(202), bytes);
  EXPECT_TRUE(is_kept(200));
  sheet.one_frame(large_medal(202), bytes - 1);
  EXPECT_FALSE(is_kept(200));
  EXPECT_TRUE(is_kept(201));
  sheet.one_frame(large_medal(202), 0);
  EXPECT_FALSE(is_kept(201));
  EXPECT_TRUE(is_kept(202));
}

TEST(GlyphCache, OverBudgetTheyDropOnlyWhatAFrameDidNotUse) {
  Sheet sheet;
  // A mark on the texture tells the kept picture from one that is made again.
  const auto texture = [&](char32_t letter) {
    return sheet.glyph_cache.glyph(letter, 20, 0, white).picture.texture.get();
  };
  for (const char32_t letter : {U'A', U'B'}) SDL_SetTextureUserData(texture(letter), &sheet);
  for (int frame = 0; frame < 3; ++frame) {
    sheet.one_frame([](const Canvas& canvas) { canvas.text("A", {50, 50}, {20}); }, 0);
  }
  EXPECT_EQ(SDL_GetTextureUserData(texture(U'A')), &sheet);
  EXPECT_EQ(SDL_GetTextureUserData(texture(U'B')), nullptr);
}

}  // namespace
}  // namespace sky::testing
