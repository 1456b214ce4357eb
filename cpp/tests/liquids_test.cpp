// Liquids that lie in layers: their levels, their falls, and the bodies in them.
#include "liquids.hpp"

#include <gtest/gtest.h>

namespace springwater::testing {
namespace {

/// Expects a liquid to lie between two y, all across.
void expect_layer(const TileWater& water, LiquidId liquid, Range xs, Range ys, double within = 1) {
  for (int across = 1; xs.min + across < xs.max; across += 5) {
    const double x = xs.min + across;
    const Range span = water.span_at({x, (ys.min + ys.max) / 2}, liquid);
    ASSERT_NEAR(span.min, ys.min, within) << "liquid " << +liquid << " at " << x;
    ASSERT_NEAR(span.max, ys.max, within) << "liquid " << +liquid << " at " << x;
    ASSERT_EQ(water.liquid_at({x, (ys.min + ys.max) / 2}), liquid);
  }
}

class SideBySide : public ::testing::TestWithParam<std::tuple<double, int, char>> {};

TEST_P(SideBySide, EndInLevelLayers) {
  const auto [size, columns, lighter] = GetParam();
  Rows rows = filled(columns, 8, '.');
  paint(rows, 0, 4, columns / 4, 4, lighter);
  paint(rows, columns / 4, 4, 3 * columns / 4, 4, '~');
  TileWater water = make_liquids(rows, {}, {.size = size});
  ASSERT_TRUE(settle(water, 180));
  expect_layer(water, lighter == 'o' ? kOil : kPoison, {0, columns * size}, {4 * size, 5 * size});
  expect_layer(water, kWater, {0, columns * size}, {5 * size, 8 * size});
}

// Poison is as dense as water.
INSTANTIATE_TEST_SUITE_P(Liquids, SideBySide,
                         ::testing::Combine(::testing::Values(4.0, 16.0, 64.0), ::testing::Values(8, 32),
                                            ::testing::Values('o', 'p')));

TEST(Liquids, FourEndInTheOrderOfTheirDensities) {
  Rows rows = filled(16, 10, '.');
  for (int i = 0; i < 4; ++i) paint(rows, 4 * i, 2, 4, 8, std::string_view("o^p~")[static_cast<std::size_t>(i)]);
  TileWater water = make_liquids(rows);
  ASSERT_TRUE(settle(water, 180));
  double top = 32;
  for (const LiquidId liquid : {kOil, kPoison, kWater, kLava}) {
    EXPECT_NEAR(water.span_at({128, 100}, liquid).min, top, 1);
    top += 32;
  }
}

TEST(Liquids, WaterThatIsPouredOntoOilSinksThroughIt) {
  Rows rows = filled(20, 12, '.');
  paint(rows, 0, 8, 20, 4, 'o');
  TileWater water = make_liquids(rows);
  SourceId tap = 0;
  ASSERT_TRUE(water.add_source({{100, 10}, 2000}, &tap).ok());
  run(water, 192);
  EXPECT_TRUE(std::ranges::any_of(parcels_of(water), [&](const Parcel& parcel) {
    return water.liquid_at({parcel.x, parcel.y}) == kOil && parcel.y > 150;
  }));
  ASSERT_TRUE(water.remove_source(tap).ok());
  ASSERT_TRUE(settle(water, 120));
  // 6,400 px² over 320 px
  expect_layer(water, kWater, {0, 320}, {172, 192});
  expect_layer(water, kOil, {0, 320}, {108, 172});
}

TEST(Liquids, BalanceInAUTube) {
  for (const int arm : {1, 2, 5}) {
    Rows rows = filled(2 * arm + 6, 16, '.');
    paint(rows, arm, 0, 6, 14, '#');
    for (const int left : {0, arm + 6}) paint(rows, left, 8, arm, 6, '~');
    paint(rows, 0, 14, 2 * arm + 6, 2, '~');
    paint(rows, 0, 3, arm, 5, 'o');
    TileWater water = make_liquids(rows);
    ASSERT_TRUE(settle(water, 120));
    // 80 px of oil weigh as much as 64 of water, so the water goes 32 px down in one arm and up in the other.
    expect_layer(water, kOil, {0, 16.0 * arm}, {80, 160});
    expect_layer(water, kWater, {16.0 * arm + 96, 32.0 * arm + 96}, {96, 256});
  }
}

TEST(Liquids, LayersThatArePaintedAtRestStayAsleepWithTheirAirPocket) {
  const TileWater water =
      make_liquids({"...######", "ooo######", "ooo#...##", "~~~#...##", "~~~#~~~##", "~~~~~~~/#", "^^^^^^^##"});
  EXPECT_TRUE(water.asleep());
  EXPECT_EQ(water.liquid_at({113, 81}), kWater);
  TileWater stirred = make_liquids({"~"});
  ASSERT_TRUE(stirred.restore(save(water)).ok());
  ASSERT_TRUE(stirred.add_water({20, 20}, 1, nullptr, kOil).ok());
  ASSERT_TRUE(settle(stirred, 60));
  expect_layer(stirred, kWater, {64, 112}, {64, 96}, 0.2);
}

TEST(Liquids, AHeavierOneRunsDownAShaftAndLiftsTheLighter) {
  Rows rows = filled(9, 12, '#');
  paint(rows, 0, 0, 9, 4, '.');
  paint(rows, 0, 2, 9, 2, '~');
  paint(rows, 4, 4, 1, 5, 'o');
  paint(rows, 1, 9, 7, 1, 'o');
  TileWater water = make_liquids(rows);
  ASSERT_TRUE(settle(water, 180));
  // The 12 tiles of oil now lie over 9 columns.
  expect_layer(water, kOil, {0, 144}, {32, 32 + 16.0 * 12 / 9});
}

TEST(Liquids, ChangePlacesWhenTheWaterIsMadeLighter) {
  TileWater water = make_liquids({"....", "oooo", "~~~~"});
  ASSERT_TRUE(water.configure({.density = 0.5}).ok());
  ASSERT_TRUE(settle(water, 10));
  expect_layer(water, kOil, {0, 64}, {32, 48}, 0.01);
}

TEST(Liquids, KeepTheirKindAsTheyFallAndSplash) {
  TileWater water = make_liquids({"oooo........", "oooo........", "####........", "####........", "####........",
                                  "####........", "####~~~~~~~~", "####~~~~~~~~"});
  std::array<LiquidId, limits::kParcels> liquids{};
  std::size_t parcels = 0;
  std::size_t drops = 0;
  for (int tick = 0; tick < 60; ++tick) {
    water.step();
    for (const LiquidId liquid : std::span(liquids).first(water.parcel_liquids(liquids))) {
      ASSERT_EQ(liquid, kOil);
      ++parcels;
    }
    drops +=
        static_cast<std::size_t>(std::ranges::count(std::span(liquids).first(water.droplet_liquids(liquids)), kOil));
  }
  EXPECT_GT(parcels, 0U);
  EXPECT_GT(drops, 0U);
  EXPECT_NEAR(volume_of(water, kOil), 8 * 256, 0.01);
}

TEST(Liquids, ADrainTakesOneOrAny) {
  for (const std::optional<LiquidId> liquid : {std::optional(kOil), std::optional(kWater), std::optional<LiquidId>()}) {
    TileWater water = make_liquids({"......", "oooooo", "~~~~~~"});
    ASSERT_TRUE(water.add_source({.position = {40, 47}, .rate = -1000, .on_floor = true, .liquid = liquid}).ok());
    ASSERT_TRUE(settle(water, 180));
    for (const LiquidId each : {kOil, kWater}) {
      // A film is left.
      const bool drained = liquid.value_or(each) == each;
      EXPECT_NEAR(volume_of(water, each), drained ? 0 : 1536, drained ? 0.6 * 96 : 1e-6);
    }
  }
}

/// The top and the floor of a liquid's outline at an x.
std::optional<Range> outlined_at(const Outlines& outlines, LiquidId wanted, double x) {
  for (const auto& [first, count, lake, liquid] : outlines.pieces) {
    for (std::size_t i = first + 1; i < first + count && liquid == wanted; ++i) {
      const Station& a = outlines.stations[i - 1];
      const Station& b = outlines.stations[i];
      const double share = (x - a.x) / (b.x - a.x);
      if (a.x <= x && x < b.x) return Range{std::lerp(a.top, b.top, share), std::lerp(a.floor, b.floor, share)};
    }
  }
  return {};
}

TEST(Liquids, OutlinesMeetWithNoGapOrOverlap) {
  Rows rows = filled(16, 8, '.');
  paint(rows, 0, 2, 6, 6, 'o');
  paint(rows, 6, 4, 10, 4, '~');
  TileWater water = make_liquids(rows);
  for (int tick = 0; tick < 240; ++tick) {
    water.step();
    const Outlines outlines = outlines_of(water);
    for (int x = 4; x < 256; x += 8) {
      double y = 128;
      for (const LiquidId liquid : {kWater, kOil}) {
        const std::optional<Range> span = outlined_at(outlines, liquid, x);
        if (!span) continue;
        ASSERT_NEAR(span->max, y, 0.1) << "tick " << tick << ", x " << x;
        y = span->min;
      }
      ASSERT_NEAR(y, water.surface_at({1.0 * x, 127}), 0.1) << "tick " << tick << ", x " << x;
    }
  }
}

Rows oil_over_water() {
  Rows rows = filled(16, 14, '.');
  paint(rows, 0, 4, 16, 5, 'o');
  paint(rows, 0, 9, 16, 5, '~');
  return rows;
}

TEST(Liquids, ABodyRestsBetweenThem) {
  for (const double density : {0.83, 0.9, 0.97}) {
    TileWater water = make_liquids(oil_over_water());
    const std::array<Vec2, 4> slab = box(60, 20);
    ASSERT_TRUE(water.add_body({{slab}, {{128, 30}}, density}).ok());
    ASSERT_TRUE(settle(water, 180));
    const double in_water = (density - 0.8) / 0.2;
    const double boundary = water.span_at({20, 150}, kWater).min;
    EXPECT_NEAR(water.body(0).motion.position.y + 10 - boundary, 20 * in_water, 0.02 * 20) << density;
    // Each layer has risen by what the body takes up of it.
    EXPECT_NEAR(boundary, 144 - 1200 * in_water / 256, 0.3);
    EXPECT_NEAR(water.surface_at({20, 100}), 64 - 1200.0 / 256, 0.3);
  }
}

TEST(Liquids, ASinkingBodyEntersAndLeavesEach) {
  TileWater water = make_liquids(oil_over_water());
  const std::array<Vec2, 4> crate = box(20, 20);
  ASSERT_TRUE(water.add_body({{crate}, {{128, 30}}, 3}).ok());
  std::vector<std::pair<Direction, LiquidId>> crossings;
  std::vector<LiquidId> splashes;
  for (int tick = 0; tick < 300; ++tick) {
    water.step();
    for (const Crossing& crossing : water.crossings()) crossings.emplace_back(crossing.direction, crossing.liquid);
    for (const Splash& splash : water.splashes()) splashes.push_back(splash.liquid);
  }
  const decltype(crossings) expected{{Direction::enter, kOil}, {Direction::enter, kWater}, {Direction::exit, kOil}};
  EXPECT_EQ(crossings, expected);
  EXPECT_EQ(splashes, std::vector{kOil});
}

TEST(Liquids, ABucketCarriesAndPoursWhatItCaught) {
  TileWater water = make_liquids(filled(20, 12, '.'));
  const std::array<Vec2, 8> cup{{{0, 0}, {4, 0}, {4, 36}, {36, 36}, {36, 0}, {40, 0}, {40, 40}, {0, 40}}};
  BodyId bucket = 0;
  ASSERT_TRUE(water.add_body({{cup}, {{160, 100}}, 1, {.kinematic = true, .hollow = true}}, &bucket).ok());
  for (const auto& [liquid, ticks] : {std::pair{kOil, 60}, {kWater, 30}}) {
    SourceId tap = 0;
    ASSERT_TRUE(water.add_source({.position = {160, 40}, .rate = 400, .liquid = liquid}, &tap).ok());
    run(water, ticks);
    ASSERT_TRUE(water.remove_source(tap).ok());
  }
  run(water, 60);
  EXPECT_NEAR(water.hollow_facts(bucket).contents, 600, 0.01);
  EXPECT_EQ(water.hollow_facts(bucket).liquid, kOil);
  for (int tick = 1; tick <= 180; ++tick) {
    ASSERT_TRUE(water.move_body(bucket, {160, 100}, tick / 60.0).ok());
    water.step();
  }
  ASSERT_TRUE(settle(water, 180));
  EXPECT_EQ(water.hollow_facts(bucket).contents, 0);
  EXPECT_NEAR(volume_of(water, kOil), 400, 0.01);
  EXPECT_NEAR(volume_of(water, kWater), 200, 0.01);
}

TEST(Liquids, ThatDoNotFlowComeBackToWhatIsDug) {
  TileWater water = make_liquids({"^^^#~~~"}, kQuenching, {.flows = false});
  for (const bool solid : {true, false}) {
    for (const int column : {1, 5}) ASSERT_TRUE(water.set_tile(column, 0, solid).ok());
  }
  EXPECT_EQ(water.liquid_at({24, 8}), kLava);
  EXPECT_EQ(water.liquid_at({88, 8}), kWater);
}

TEST(Liquids, AResetDropsThoseThatASnapshotBrought) {
  TileWater other = make_liquids({"....", "^^^^"});
  ASSERT_TRUE(other.add_source({.position = {8, 0}, .rate = 60, .liquid = kLava}).ok());
  TileWater water = make_tiles({"....", "~~~~"});
  ASSERT_TRUE(water.restore(save(other)).ok());
  EXPECT_EQ(water.liquid(kLava).value_or(LiquidDef{}).name, "lava");
  ASSERT_TRUE(water.reset().ok());
  EXPECT_EQ(water.liquid_count(), 1U);
  run(water, 60);
  EXPECT_NEAR(volume_of(water, kWater), 4 * 256 + 60, 0.01);
}

TEST(Liquids, BadOnesAreRefused) {
  const auto subject = [](Tile tile, const Liquids& liquids) {
    Status status;
    EXPECT_FALSE(TileWater::create(std::array{tile}, {}, liquids, {1, 1}, {}, &status));
    return std::string_view(status.subject);
  };
  EXPECT_EQ(subject(tile_of(kOil), {}), "tiles");
  EXPECT_EQ(subject(Tile::air, {std::array<LiquidDef, 4>{}}), "liquids");
  EXPECT_EQ(subject(Tile::air, {std::array{LiquidDef{"air", 0}}}), "liquids");
  EXPECT_EQ(subject(Tile::air, {{}, kQuenching}), "reactions");
  EXPECT_EQ(subject(Tile::air, {kOthers, std::array{kQuenching[0], ReactionDef{{kLava, kWater}}}}), "reactions");
  TileWater water = make_tiles({"."});
  EXPECT_FALSE(water.add_water({8, 8}, 1, nullptr, kOil).ok());
  EXPECT_FALSE(water.fill({rectangle(0, 0, 8, 8)}, nullptr, kOil).ok());
  EXPECT_FALSE(water.add_source({.position = {}, .liquid = kOil}).ok());
}

}  // namespace
}  // namespace springwater::testing
