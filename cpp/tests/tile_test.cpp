// Water in a tile map, against theory. Tiles are 16 px.
#include <gtest/gtest.h>

#include <numbers>

#include "maps.hpp"

namespace springwater::testing {
namespace {

constexpr double kGravity = Options{}.gravity;

Vec2 middle_of(int column, int row) { return {16.0 * column + 8, 16.0 * row + 8}; }

/// Two tanks of `width` tiles with levels at rows 6 and 8, and a tunnel between their floors at row 20.
Rows joined_tanks(int width, int length, int height) {
  Rows rows = filled(2 * width + length + 2, 21, '#');
  for (const int left : {1, 1 + width + length}) paint(rows, left, 0, width, 20, '.');
  paint(rows, 1, 6, width, 14, '~');
  paint(rows, 1 + width + length, 8, width, 12, '~');
  paint(rows, 1 + width, 20 - height, length, height, '~');
  return rows;
}

TEST(Tiles, JoinedTanksComeLevel) {
  for (const auto& [width, length, height] : {std::array{6, 20, 2}, {2, 3, 1}, {15, 30, 1}, {4, 10, 4}}) {
    TileWater water = make_tiles(joined_tanks(width, length, height));
    ASSERT_TRUE(settle(water, 90));
    EXPECT_NEAR(water.surface_at(middle_of(1, 10)), 7 * 16, 0.5);
    EXPECT_NEAR(water.surface_at(middle_of(2 * width + length, 10)), 7 * 16, 0.5);
  }
}

TEST(Tiles, JoinedTanksSwingAsAUTube) {
  for (const auto& [width, length, height] : {std::array{6, 20, 2}, {3, 30, 1}, {4, 24, 3}}) {
    TileWater water = make_tiles(joined_tanks(width, length, height), {.damping = 0});
    std::vector<int> crossings;
    bool high = true;
    for (int tick = 0; tick < 6000 && crossings.size() < 5; ++tick) {
      water.step();
      if (std::exchange(high, water.surface_at(middle_of(2, 10)) < 7 * 16) != high) crossings.push_back(tick);
    }
    ASSERT_EQ(crossings.size(), 5U);
    const double theory = 2 * std::numbers::pi * std::sqrt(16.0 * length * width / (2 * kGravity * height));
    EXPECT_NEAR((crossings[4] - crossings[2]) * kTick / theory, 1, 0.1) << width;
  }
}

TEST(Tiles, AJetFollowsTorricelli) {
  for (const int head : {3, 6, 13}) {
    Rows rows = filled(90, 30, '.');
    paint(rows, 0, 0, 61, 20, '#');
    paint(rows, 0, 0, 60, 19, '.');
    paint(rows, 0, 16 - head, 60, head + 3, '~');
    TileWater water = make_tiles(rows, {}, {.origin = {}, .open_edges = false});
    ASSERT_TRUE(water.asleep());
    ASSERT_TRUE(water.set_tile(60, 16, false).ok());
    run(water, 60);
    const double theory = std::sqrt(2 * kGravity * (16.5 * 16 - water.surface_at(middle_of(57, 17))));
    const Parcel newest = parcels_of(water).back();
    EXPECT_NEAR(newest.vx / theory, 1, 0.1) << head;
    EXPECT_NEAR(newest.area / kTick / (16 * theory), 1, 0.1) << head;
  }
}

TEST(Tiles, AHoleInTheFloorDrainsAsTorricelliSays) {
  Rows rows = filled(41, 40, '.');
  paint(rows, 0, 2, 41, 8, '~');
  paint(rows, 0, 10, 41, 1, '#');
  TileWater water = make_tiles(rows);
  ASSERT_TRUE(water.set_tile(20, 10, false).ok());
  run(water, 180);
  // The root of the depth falls evenly.
  const double root = std::sqrt(128) - 3 * std::sqrt(kGravity / 2) / 41;
  double mean = 0;
  for (int column = 0; column < 41; ++column) mean += (160 - water.surface_at(middle_of(column, 9))) / 41;
  EXPECT_NEAR((128 - mean) / (128 - root * root), 1, 0.1);
  EXPECT_NEAR(water.surface_at(middle_of(20, 9)), water.surface_at(middle_of(17, 9)), 8)
      << "no slit opens over the hole";
}

TEST(Tiles, AWeirHoldsItsHead) {
  for (const auto& [crest, rate] : {std::pair{1, 1500.}, {2, 500.}, {4, 3000.}, {4, 8000.}, {8, 4000.}}) {
    Rows rows = filled(40, 24, '.');
    paint(rows, 0, 0, 1, 24, '#');
    paint(rows, 1, 12, 20 + crest, 12, '#');
    paint(rows, 1, 12, 20, 11, '~');
    TileWater water = make_tiles(rows, {}, {.origin = {}, .open_edges = true});
    ASSERT_TRUE(water.add_source({{40, 100}, rate}).ok());
    run(water, 1800);
    double head = 0;
    for (int tick = 0; tick < 120; ++tick, water.step()) head += (12 * 16 - water.surface_at(middle_of(15, 14))) / 120;
    EXPECT_NEAR(head / (1.5 * std::cbrt(rate * rate / kGravity)), 1, 0.1) << crest << " tiles, " << rate;
  }
}

TEST(Tiles, AnAirPocketHoldsUntilItIsOpened) {
  const Rows rows{"#............#",  //
                  "#~~~~~~~~~~~~#",  //
                  "#~~~#####~~~~#",  //
                  "#~~~#...#~~~~#",  //
                  "#~~~#...#~~~~#",  //
                  "#~~~~~~~~~~~~#",  //
                  "##############"};
  TileWater water = make_tiles(rows);
  EXPECT_TRUE(water.asleep());
  ASSERT_TRUE(water.splash(middle_of(2, 1), 300).ok() && water.splash(middle_of(6, 4), 200).ok());
  ASSERT_TRUE(settle(water, 60));
  EXPECT_NEAR(water.surface_at(middle_of(6, 4)), 80, 0.01);
  EXPECT_NEAR(water.surface_at(middle_of(2, 4)), 16, 0.01);

  ASSERT_TRUE(water.set_tile(6, 2, false).ok());
  ASSERT_TRUE(settle(water, 60));
  EXPECT_TRUE(water.wet_at(middle_of(5, 3)));
  // The sea has lost 7 tiles, and lies over 12.
  EXPECT_NEAR(water.surface_at(middle_of(2, 4)), 16 + 16.0 * 7 / 12, 0.5);
}

TEST(Tiles, WaterPaintedOverItsLakeStaysUntilAirReachesIt) {
  TileWater water = make_tiles({"......###", "......#~#", "......#~#", "~~~~~~#~#", "~~~~~~~~#", "#########"});
  ASSERT_TRUE(water.asleep() && water.splash(middle_of(2, 3), 200).ok() && settle(water, 60));
  EXPECT_TRUE(water.wet_at(middle_of(7, 1)));
  ASSERT_TRUE(water.set_tile(7, 0, false).ok() && settle(water, 60));
  EXPECT_NEAR(water.surface_at(middle_of(7, 4)), 48 - 32.0 / 7, 0.5);
}

TEST(Tiles, WaterWithNowhereToGoIsHeldUntilThereIsRoom) {
  TileWater water = make_tiles({"#####", "#~~~#", "#####"});
  ASSERT_TRUE(water.set_tile(3, 1, true).ok() && settle(water, 30));
  EXPECT_NEAR(water.volume(), 3 * 256, 1e-6);
  ASSERT_TRUE(water.set_tile(1, 0, false).ok() && settle(water, 30));
  EXPECT_NEAR(water.surface_at(middle_of(1, 1)), 0, 0.5);
}

TEST(Tiles, WaterThatDoesNotFlowStaysWhereItWasPainted) {
  const Rows rows{"..~~~..", "..~~~..", ".......", "~~~...."};
  TileWater water = make_tiles(rows, {}, {.origin = {}, .flows = false});
  ASSERT_TRUE(water.splash(middle_of(3, 0), 300).ok() && water.set_tile(3, 1, true).ok());
  run(water, 5);
  EXPECT_GT(water.surface_at(middle_of(3, 0)), 1);
  EXPECT_EQ(water.volume(), 9 * 256);
  ASSERT_TRUE(water.set_tile(3, 1, false).ok() && settle(water, 30));
  for (int tile = 0; tile < 28; ++tile)
    EXPECT_EQ(water.wet_at(middle_of(tile % 7, tile / 7)), rows[tile / 7][tile % 7] == '~') << tile;
}

TEST(Tiles, OpenEdgesLetWaterGo) {
  TileWater water = make_tiles({"~~~~", "~~~~", "##.#"}, {}, {.origin = {}, .open_edges = true});
  ASSERT_TRUE(water.drop_rock({40, -20}, 4).ok() && settle(water, 30));
  EXPECT_TRUE(slabs_of(water).empty());
  EXPECT_LT(water.volume(), 64 * 0.3);
}

TEST(Tiles, BodiesFloatLieOnTilesAndArePinnedUnderARoof) {
  Rows rows = filled(40, 16, '.');
  paint(rows, 0, 4, 30, 12, '~');
  paint(rows, 14, 0, 16, 8, '#');
  paint(rows, 30, 0, 1, 16, '#');
  paint(rows, 33, 9, 4, 1, '#');
  TileWater water = make_tiles(rows);
  const auto crate = box(40, 20);
  for (const Vec2 start : {Vec2{100, 0}, {350, 220}, {560, 0}})
    ASSERT_TRUE(water.add_body({{crate, {}, 0}, {start, 0, {}, 0}, 0.4}).ok());
  ASSERT_TRUE(water.add_body({{{}, {}, 10}, {{430, 220}, 0, {}, 0}, 0.3}).ok());
  ASSERT_TRUE(settle(water, 60));
  // The lake is open over 14 tiles. It rises by what one crate floats on, and by all of the two bodies under the roof.
  const double level = 64 - (0.4 * 800 + 800 + 100 * std::numbers::pi) / (14 * 16);
  EXPECT_NEAR(water.body(0).motion.position.y, level - 10 + 0.4 * 20, 0.1);
  EXPECT_NEAR(water.body(1).motion.position.y, 128 + 10, 0.2);
  EXPECT_NEAR(water.body(1).motion.position.x, 350, 5);
  EXPECT_NEAR(water.body(1).submerged, 1, 0.01);
  EXPECT_NEAR(water.body(2).motion.position.y, 144 - 10, 0.2);
  EXPECT_NEAR(water.body(3).motion.position.y, 128 + 10, 0.2);

  for (int column = 33; column < 37; ++column) ASSERT_TRUE(water.set_tile(column, 9, false).ok());
  ASSERT_TRUE(settle(water, 60));
  EXPECT_NEAR(water.body(2).motion.position.y, 256 - 10, 0.2);
}

TEST(Tiles, ALakeOfManyCellsComesLevel) {
  // A comb of 130 flooded galleries, each 130 tiles long, off one shaft.
  Rows rows = filled(135, 270, '#');
  paint(rows, 0, 0, 5, 270, '~');
  paint(rows, 0, 0, 5, 6, '.');
  for (int row = 10; row < 270; row += 2) paint(rows, 5, row, 130, 1, '~');
  TileWater water = make_tiles(rows);
  const double volume = water.volume();
  ASSERT_TRUE(water.asleep() && water.add_water({8, 0}, 5 * 256).ok());
  run(water, 40);
  EXPECT_NEAR(water.volume(), volume + 5 * 256, 1e-3);
  EXPECT_NEAR(water.surface_at({70, 0}), 80, 8);
}

}  // namespace
}  // namespace springwater::testing
