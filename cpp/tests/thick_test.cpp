// Thick liquids in a map.
#include <gtest/gtest.h>

#include "liquids.hpp"

namespace springwater::testing {
namespace {

double front_of(const TileWater& water) {
  double front = 0;
  for (const Station& station : outlines_of(water).stations) front = std::max<double>(front, station.x);
  return front;
}

class Heap : public ::testing::TestWithParam<std::tuple<double, double, bool>> {};

// Huppert (1982): x = 1.411 (g A³ t / 3ν)^(1/5)
TEST_P(Heap, SpreadsAsHuppertFound) {
  const auto [size, viscosity, alone] = GetParam();
  const auto side = static_cast<int>(64 / size);
  Rows rows = filled(16 * side, 2 * side, '.');
  paint(rows, 0, side, side, side, alone ? '~' : 'o');
  const std::array<LiquidDef, 1> lava{{{"lava", 2.5, viscosity}}};
  TileWater water =
      alone ? make_tiles(rows, {.viscosity = viscosity}, {.size = size}) : make_tiles(rows, {}, {.size = size}, {lava});
  int ticks = 0;
  for (const int seconds : {2, 5, 20, 60}) {
    run(water, 60 * seconds - std::exchange(ticks, 60 * seconds));
    const double expected = 1.411 * std::pow(1960 * std::pow(64 * 64, 3) * seconds / (3 * viscosity), 0.2);
    EXPECT_NEAR(front_of(water) / expected, 1, 0.2) << seconds << " s";
  }
}

INSTANTIATE_TEST_SUITE_P(Thick, Heap,
                         ::testing::Combine(::testing::Values(4.0, 16.0), ::testing::Values(2000.0, 20000.0, 100000.0),
                                            ::testing::Bool()));

Rows lake_of(char liquid) {
  Rows rows = filled(20, 24, '.');
  paint(rows, 0, 16, 20, 8, liquid);
  return rows;
}

TEST(Thick, FallsInASlowRopeAndHardlySplashes) {
  std::array<double, 2> fastest{};
  std::array<std::size_t, 2> drops{};
  for (const bool thick : {false, true}) {
    TileWater water = make_liquids(lake_of(thick ? '^' : '~'));
    ASSERT_TRUE(water.add_source({.position = {160, 0}, .liquid = thick ? kLava : kWater}).ok());
    ASSERT_TRUE(water.drop_rock({60, 100}).ok());
    std::array<Droplet, limits::kDroplets> droplets{};
    for (int tick = 0; tick < 240; ++tick) {
      water.step();
      drops[thick ? 1 : 0] += water.droplets(droplets);
      for (const Parcel& parcel : parcels_of(water))
        fastest[thick ? 1 : 0] = std::max<double>(fastest[thick ? 1 : 0], parcel.vy);
    }
    EXPECT_NEAR(water.span_at({160, 300}).min, 256 - 3000.0 / 320, 12);
  }
  EXPECT_NEAR(fastest[0], std::sqrt(2 * 1960 * 250), 60);
  EXPECT_LT(fastest[1], fastest[0] / 5);
  EXPECT_LT(drops[1], drops[0] / 10);
}

TEST(Thick, HoldsABodyBackAndStillFloatsItByItsWeight) {
  const std::array<Vec2, 4> crate = box(40, 20);
  std::array<double, 2> sunk{};
  for (const bool thick : {false, true}) {
    TileWater water = make_tiles(lake_of('~'), {.viscosity = thick ? 20000.0 : 60.0});
    ASSERT_TRUE(water.add_body({{crate}, {{160, 280}}, 2}).ok());
    run(water, 30);
    sunk[thick ? 1 : 0] = water.body(0).motion.position.y - 280;
  }
  EXPECT_GT(sunk[1], 0);
  EXPECT_LT(sunk[1], sunk[0] / 3);

  TileWater lava = make_liquids(lake_of('^'));
  ASSERT_TRUE(lava.add_body({{crate}, {{160, 200}}, 1.5}).ok());
  ASSERT_TRUE(settle(lava, 180));
  EXPECT_NEAR(lava.body(0).submerged, 1.5 / 2.5, 0.02);
}

TEST(Thick, RunsOnWhenItIsMadeThin) {
  TileWater water = make_tiles({"............", "~~.........."}, {.viscosity = 100000});
  ASSERT_TRUE(settle(water, 180));
  EXPECT_LT(front_of(water), 100);
  ASSERT_TRUE(water.configure({}).ok());
  ASSERT_TRUE(settle(water, 180));
  EXPECT_NEAR(water.surface_at({180, 30}), 32 - 512.0 / 192, 0.5);
}

}  // namespace
}  // namespace springwater::testing
