#include <map>

#include "canvas_fixture.hpp"
#include "sky/core/rng.hpp"

namespace sky::testing {
namespace {

auto large_medal(float side) {
  return [side](const Canvas& canvas) { canvas.sprite_in("ui/medal-gold", {0, 0, side, side}); };
}

TEST(Sprites, AnUnknownNameDrawsNothingAndIsNoted) {
  Sheet sheet;
  sheet.frame([](const Canvas& canvas) { canvas.sprite("ui/medal", {100, 100}); });
  EXPECT_EQ(sheet.ink(), (std::array{0, 0, 0, 0}));
  EXPECT_EQ(sheet.graphics.sprites.unknown_names(),
            (std::set<std::string, std::less<>>{"ui/medal"}));
}

TEST(Sprites, ANewSizeIsSharpInItsFirstFrame) {
  Sheet resized;
  resized.frame(large_medal(200));
  resized.frame(large_medal(280));
  Sheet fresh;
  fresh.frame(large_medal(280));
  EXPECT_GT(fresh.ink()[3], 200);
  EXPECT_TRUE(resized.pixels() == fresh.pixels());
}

TEST(Sprites, WhatWasPrefetchedNeedsNoWait) {
  Sheet sheet;
  const SpriteStyle style{.size = 3.3F, .degrees = 40, .tint = rgb(0x336699)};
  sheet.compose([&](const Canvas& canvas) {
    canvas.prefetch("ui/medal-gold", style);
    canvas.prefetch_tile("ui/backdrop", style);
  });
  EXPECT_TRUE(sheet.graphics.sprites.complete());
  sheet.graphics.sprites.finish(Sprites::Urgency::soon);
  sheet.compose([&](const Canvas& canvas) {
    canvas.sprite("ui/medal-gold", {}, style);
    canvas.tile("ui/backdrop", Sheet::whole, {}, style);
  });
  EXPECT_TRUE(sheet.graphics.sprites.complete());
}

TEST(Sprites, WhatCanWaitIsLeftOutWholeUntilItsLargeOnesAreBaked) {
  Sheet sheet;
  const auto draw = [](const Canvas& canvas) {
    canvas.once_baked([](const Canvas& patient) {
      patient.fill({390, 290, 10, 10}, white);
      large_medal(200)(patient);
    });
  };
  sheet.frame(draw);
  EXPECT_EQ(sheet.ink(), (std::array{0, 0, 0, 0}));
  sheet.graphics.sprites.finish(Sprites::Urgency::soon);
  sheet.frame(draw);
  EXPECT_NE(sheet.at(100, 100), 0U);
  EXPECT_NE(sheet.at(395, 295), 0U);
}

TEST(Atlas, OverBudgetTheLongestUnusedGoFirstAndThoseOnScreenStay) {
  Sheet sheet;
  const auto is_kept = [&](float side) {
    const auto& variants = sheet.graphics.sprites.find("ui/medal-gold")->variants;
    return std::ranges::any_of(variants, [&](const Sprites::Variant& variant) {
      return std::max(variant.baking.width, variant.baking.height) == nearest_int(side);
    });
  };
  for (const float side : {500.0F, 501.0F, 502.0F}) {
    for (int frame = 0; frame < 20; ++frame) sheet.frame(large_medal(side));
  }
  const std::size_t bytes = sheet.graphics.atlas.bytes();
  sheet.frame(large_medal(502), bytes);
  EXPECT_TRUE(is_kept(500));
  sheet.frame(large_medal(502), bytes - 1);
  EXPECT_FALSE(is_kept(500));
  EXPECT_TRUE(is_kept(501));
  sheet.frame(large_medal(502), 0);
  EXPECT_FALSE(is_kept(501));
  EXPECT_TRUE(is_kept(502));
}

TEST(Atlas, OverBudgetIdleGlyphsGoTooAndComeBackTheSame) {
  Sheet sheet;
  const auto letter = [](std::string_view text) {
    return [text](const Canvas& canvas) { canvas.text(text, {50, 150}, {280}); };
  };
  sheet.frame(letter("B"));
  const std::vector<std::uint32_t> before = sheet.pixels();
  for (int frame = 0; frame < 60; ++frame) sheet.frame(letter("A"), 0);
  EXPECT_EQ(sheet.graphics.atlas.pages_made(), 2U);
  sheet.frame(letter("B"));
  EXPECT_EQ(sheet.graphics.atlas.pages_made(), 3U);
  EXPECT_TRUE(sheet.pixels() == before);
}

TEST(AtlasOnAGpu, SpritesLightTextPlatesAndFillsAreOneDrawCallAndStyleBakesNothing) {
  Sheet sheet(Renderer::gpu);
  for (int frame = 0; frame < 20; ++frame) {
    const float share = as_float(frame) / 20;
    const Color color = rgb(0x102030U * static_cast<std::uint32_t>(frame % 5)).faded(1 - share);
    sheet.frame([&](const Canvas& canvas) {
      canvas.plate({10, 10, 100 + share * 99, 40}, {white});
      canvas.sprite("shooter/plane-1", {99, 99}, {1 - 0.4F * share, 99 * share, color});
      canvas.text("A飞", {50, 50}, {20, color});
      canvas.beam("shooter/fx/ray", {9, 9}, {300 * share, 200}, {.tint = color, .additive = true});
      canvas.fill({0, 0, 300, 290}, color);
    });
    EXPECT_EQ(sheet.graphics.draw_calls(), 1);
  }
  EXPECT_EQ(sheet.graphics.atlas.pages_made(), 1U);
  EXPECT_EQ(sheet.graphics.sprites.find("shooter/plane-1")->variants.size(), 1U);
}

TEST(AtlasOnAGpu, PicturesSurviveFullPagesAndOneTooLargeForAny) {
  Sheet sheet(Renderer::gpu);
  const auto picture = [&](float side) {
    sheet.frame([&](const Canvas& canvas) {
      canvas.sprite_in("ui/confetti", Rect::around({200, 150}, side, side));
    });
    return sheet.pixels();
  };
  std::map<int, std::vector<std::uint32_t>> first;
  for (const int side : {80, 500, 1500}) first[side] = picture(as_float(side));
  const std::uint64_t pages = sheet.graphics.atlas.pages_made();
  sheet.frame([](const Canvas& canvas) {
    for (int side = 501; side < 520; ++side) large_medal(as_float(side))(canvas);
    for (int size = 60; size < 110; ++size) canvas.text("ABCDEFGHK", {0, 99}, {as_float(size)});
  });
  EXPECT_GT(sheet.graphics.atlas.pages_made(), pages + 3);
  for (const auto& [side, pixels] : first) {
    EXPECT_NE(std::ranges::max(pixels), 0U);
    EXPECT_TRUE(picture(as_float(side)) == pixels) << side;
  }
}

TEST(AtlasOnAGpu, TextThatHasComeToLieOnSeveralPagesIsBroughtTogetherAgain) {
  Sheet sheet(Renderer::gpu);
  const auto letters = [](std::string_view text) {
    return [text](const Canvas& canvas) { canvas.text(text, {0, 99}, {12}); };
  };
  sheet.frame(letters("a"));
  for (int size = 100; sheet.graphics.atlas.pages_made() == 1; ++size) {
    sheet.frame([size](const Canvas& canvas) { canvas.text("WMQ", {0, 99}, {as_float(size)}); });
  }
  const auto mixed = letters("abababababababababababababababababab");
  sheet.frame(mixed);
  EXPECT_EQ(sheet.graphics.draw_calls(), 36);
  const std::vector<std::uint32_t> before = sheet.pixels();
  sheet.frame(mixed);
  EXPECT_EQ(sheet.graphics.draw_calls(), 1);
  EXPECT_TRUE(sheet.pixels() == before);
}

void draw_at_random(const Canvas& canvas, std::uint32_t seed) {
  Rng dice(seed);
  const auto roll = [&](int low, int high) {
    return as_float(dice.between(4 * low, 4 * high)) / 4;
  };
  const Point at{roll(-20, 420), roll(-20, 320)};
  const Point size{roll(1, 150), roll(1, 150)};
  const Rect box = Rect::around(at, size.x, size.y);
  const Color color = rgb(static_cast<std::uint32_t>(dice.between(0, 0xffffff))).faded(0.7F);
  canvas.clipped(dice.chance(30) ? box.inset(5) : Sheet::whole, [&] {
    switch (seed % 5) {
      case 0:
        return canvas.fill(box, color);
      case 1:
        return canvas.plate(box, {color, color, white});
      case 2:
        return canvas.sprite("ui/icon/play", at, {.size = 2, .degrees = size.x});
      case 3:
        return canvas.text("Ag", at, {30, color});
      default:
        return canvas.beam("shooter/fx/ray", at, at + size, {.additive = true});
    }
  });
}

TEST(SoftwareFrames, PaintingOnlyWhatChangedGivesTheSamePixelsAsPaintingAll) {
  Sheet partly;
  Sheet wholly;
  std::vector<std::uint32_t> things(12);
  Rng dice(7);
  for (std::uint32_t frame = 0; frame < 120; ++frame) {
    const auto place = things.begin() + dice.between(0, static_cast<int>(things.size()) - 1);
    if (frame % 3 == 0) things.insert(place, frame);
    if (frame % 3 == 1) *place = frame;
    if (frame % 3 == 2) things.erase(place);
    const auto draw = [&](const Canvas& canvas) {
      for (const std::uint32_t seed : things) draw_at_random(canvas, seed);
    };
    partly.frame(draw);
    wholly.graphics.repaint_all();
    wholly.frame(draw);
    ASSERT_TRUE(partly.pixels() == wholly.pixels()) << frame;
  }
}

}  // namespace
}  // namespace sky::testing
