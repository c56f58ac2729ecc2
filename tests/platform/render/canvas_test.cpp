#include "canvas_fixture.hpp"

namespace sky::testing {
namespace {

constexpr std::string_view opaque_tile = "shooter/backdrop/coast-far";
constexpr std::string_view two_bars = "ui/icon/pause";  // white, 14 by 17 in the middle of 24

class Drawing : public ::testing::TestWithParam<Renderer> {
 protected:
  void expect_ink_near(std::array<int, 4> expected, int pixels, std::uint32_t bits = 0x80) const {
    const std::array<int, 4> found = sheet.ink(bits);
    for (std::size_t side = 0; side < 4; ++side) {
      EXPECT_NEAR(found[side], expected[side], pixels) << side;
    }
  }

  Sheet sheet{GetParam()};
};
INSTANTIATE_TEST_SUITE_P(On, Drawing, ::testing::Values(Renderer::software, Renderer::gpu),
                         ::testing::PrintToStringParamName());

TEST_P(Drawing, PlacingNestsAndNeighboursMeetAtAnyScale) {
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

TEST_P(Drawing, ALargeVeilIsEvenAndEndsAtItsEdges) {
  sheet.frame([](const Canvas& canvas) { canvas.fill({7, 9, 380, 280}, white.faded(0.5F)); });
  EXPECT_EQ(sheet.ink(), (std::array{7, 9, 380, 280}));
  EXPECT_NEAR(sheet.at(7, 9) & 0xffU, 0x7f, 2);
  EXPECT_EQ(std::ranges::count(sheet.pixels(), sheet.at(7, 9)), 380 * 280);
}

TEST_P(Drawing, ClipsNestAndAreUndoneInTurn) {
  sheet.frame([](const Canvas& canvas) {
    canvas.clipped({50, 50, 100, 100}, [&] {
      canvas.clipped({100, 0, 300, 80}, [&] { canvas.fill(Sheet::whole, rgb(0xff0000)); });
      canvas.fill({0, 100, 400, 300}, rgb(0x00ff00));
    });
    canvas.fill({390, 290, 10, 10}, rgb(0x0000ff));
  });
  EXPECT_EQ(sheet.ink(0xff0000), (std::array{100, 50, 50, 30}));
  EXPECT_EQ(sheet.ink(0x00ff00), (std::array{50, 100, 100, 50}));
  EXPECT_EQ(sheet.ink(0x0000ff), (std::array{390, 290, 10, 10}));
}

TEST_P(Drawing, AnEmptyClipHidesEverything) {
  sheet.frame([](const Canvas& canvas) {
    canvas.clipped({50, 50, 0, 100}, [&] {
      canvas.fill(Sheet::whole, white);
      canvas.tile(opaque_tile, Sheet::whole, {});
      canvas.clipped(Sheet::whole, [&] { canvas.sprite("ui/medal-gold", {50, 80}); });
    });
  });
  EXPECT_EQ(sheet.ink(), (std::array{0, 0, 0, 0}));
}

TEST_P(Drawing, TilesCoverExactlyTheirAreaWithNoGapAtAnyScaleOrScroll) {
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

TEST_P(Drawing, ScrollingByWholeTilesChangesNothingThoughATileIsRounded) {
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

TEST_P(Drawing, APlateOfAnyWidthIsSeamlessWithItsBorderAllRound) {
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

TEST_P(Drawing, ATranslucentPlateOfAnyShapeCoversEachPixelOnce) {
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

TEST_P(Drawing, ASpriteIsCentredAndItsOpacityDoesNotOutlastTheCall) {
  const auto draw = [](const Canvas& canvas, Point at, float opacity) {
    canvas.sprite(two_bars, at, {.size = 2, .opacity = opacity});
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

TEST_P(Drawing, ASpriteIsTurnedClockwiseAboutItsCentreAndScaled) {
  sheet.frame([](const Canvas& canvas) { canvas.sprite(two_bars, {200, 150}, {.size = 6}); });
  expect_ink_near({158, 99, 84, 102}, 2);
  sheet.frame([](const Canvas& canvas) {
    canvas.sprite(two_bars, {200, 150}, {.size = 6, .degrees = 90});
  });
  expect_ink_near({149, 108, 102, 84}, 2);
  sheet.frame([](const Canvas& canvas) {
    canvas.sprite("ui/icon/play", {200, 150}, {.size = 6, .degrees = 90});
  });
  EXPECT_GE(sheet.at(170, 130) & 0xffU, 0xf0U) << "its broad side is at the top";
  EXPECT_EQ(sheet.at(170, 180), 0U);
}

TEST_P(Drawing, LightAddsToWhatIsBehindItAndPaintCoversIt) {
  const SpriteStyle red{.size = 2, .tint = rgb(0xc00000)};
  sheet.frame([&](const Canvas& canvas) {
    canvas.fill(Sheet::whole, rgb(0x200080));
    SpriteStyle style = red;
    canvas.sprite(two_bars, {100, 100}, style);
    style.additive = true;
    canvas.sprite(two_bars, {200, 100}, style);
    style.opacity = 0.5F;
    canvas.sprite(two_bars, {300, 100}, style);
  });
  EXPECT_EQ(sheet.at(90, 100), 0xc00000U);
  EXPECT_EQ(sheet.at(190, 100), 0xe00080U);
  EXPECT_NEAR(sheet.at(290, 100) >> 16U, 0x80, 2);
  EXPECT_EQ(sheet.at(290, 100) & 0xffffU, 0x80U);
}

TEST_P(Drawing, ABeamIsUnbrokenAndEvenFromEndToEndInEveryDirection) {
  constexpr Point from{200, 150};
  for (int degrees = 0; degrees < 360; degrees += 15) {
    SCOPED_TRACE(degrees);
    const Point along = turn_of(as_float(degrees));
    sheet.frame([&](const Canvas& canvas) {
      canvas.beam("shooter/fx/ray", from, from + rounded(along * 140),
                  {.tint = rgb(0x000080), .additive = true});
    });
    const auto at = [&](float forward, float aside) {
      const Point place = from + turned({forward, aside}, along);
      return sheet.at(static_cast<int>(place.x), static_cast<int>(place.y));
    };
    for (int step = 2; step < 138; ++step) ASSERT_GE(at(as_float(step), 0), 0x58U) << step;
    EXPECT_LE(std::ranges::max(sheet.pixels()), 0x80U) << "no pixel is lit twice";
    EXPECT_GT(at(70, 9), 0U);
    EXPECT_EQ(at(70, 18) + at(70, -18) + at(-3, 0) + at(143, 0), 0U);
  }
}

TEST_P(Drawing, ABeamFarLongerThanTheWindowIsSafe) {
  sheet.frame([](const Canvas& canvas) {
    canvas.beam("shooter/fx/ray", {-3000, -3050}, {3000, 2950}, {.size = 9, .tint = rgb(0x0000ff)});
  });
  EXPECT_GE(sheet.at(200, 150), 0xf0U);
}

TEST_P(Drawing, ABackdropThatIsUnknownStillCoversTheLastFrame) {
  sheet.frame([](const Canvas& canvas) { canvas.tile("no/such-backdrop", Sheet::whole, {}); });
  EXPECT_EQ(std::ranges::count(sheet.pixels(), night.bits() & 0xffffffU),
            Sheet::width * Sheet::height);
}

// Where its light is, to a fraction of a pixel.
double centre_of_light(const Sheet& sheet) {
  double sum = 0;
  double moment = 0;
  for (int index = 0; index < Sheet::width * Sheet::height; ++index) {
    const double light = sheet.at(index % Sheet::width, index / Sheet::width) & 0xffU;
    sum += light;
    moment += light * (index % Sheet::width);
  }
  return moment / sum;
}

TEST(GlidingOnAGpu, SpritesAndTilesMoveByFractionsOfAPixelAndOthersStaySharp) {
  Sheet sheet(Renderer::gpu);
  const auto sprite_at = [&](float x, bool glides) {
    sheet.frame([&](const Canvas& canvas) {
      (glides ? canvas.gliding() : canvas).sprite(two_bars, {x, 100});
    });
    return centre_of_light(sheet);
  };
  const auto tile_at = [&](float x) {
    sheet.frame(
        [&](const Canvas& canvas) { canvas.gliding().tile(two_bars, {0, 0, 24, 24}, {x, 0}); });
    return centre_of_light(sheet);
  };
  for (int step = 1; step < 10; ++step) {
    const float way = as_float(step) * 0.21F;  // the slowest scenery, at 144 Hz
    EXPECT_NEAR(sprite_at(100 + way, true) - sprite_at(100, true), way, 0.03);
    EXPECT_NEAR(tile_at(way) - tile_at(0), way, 0.03);
    EXPECT_NEAR(sprite_at(100 + way, false) - sprite_at(100, false), nearest_int(way), 0.001);
  }
}

TEST(GlidingOnAGpu, NothingShowsBetweenTiles) {
  Sheet sheet(Renderer::gpu);
  for (const float offset : {0.3F, 0.5F, -7.77F}) {
    const auto over = [&](Color behind) {
      sheet.frame([&](const Canvas& canvas) {
        canvas.fill(Sheet::whole, behind);
        canvas.gliding().tile(opaque_tile, Sheet::whole, {offset, offset}, {.size = 0.2F});
      });
      return sheet.pixels();
    };
    EXPECT_TRUE(over(white) == over(rgb(0))) << offset;
  }
}

}  // namespace
}  // namespace sky::testing
