// Fountains, and sources that hold a level, on pools and on maps.
#include <gtest/gtest.h>

#include "maps.hpp"

namespace springwater::testing {
namespace {

/// Both are 320 px wide, with their water at y 160 and their floor at 224. `check(scene)` is called on each.
template <typename Check>
void on_both(Check check, bool overflows = false) {
  Rows rows = filled(20, 15, '.');
  paint(rows, 0, 10, 20, 4, '~');
  paint(rows, 0, 14, 20, 1, '#');
  std::vector<Vec2> floor{{0, 224}, {320, 224}};
  if (overflows) {
    paint(rows, 0, 0, 1, 14, '#');
    paint(rows, 19, 10, 1, 4, '#');
    floor = {{0, 0}, {16, 0}, {16, 224}, {304, 224}, {304, 160}, {320, 160}};
  }
  TileWater map = make_tiles(rows, {}, {.origin = {}, .open_edges = overflows});
  Water pool = make({.y = 160,
                     .width = 320,
                     .depth = 64,
                     .model = Model::flow,
                     .ends = overflows ? Ends::open : Ends::reflect,
                     .floor = floor});
  for (Scene* scene : std::array<Scene*, 2>{&map, &pool}) {
    SCOPED_TRACE(scene == &map ? "on a map" : "on a pool");
    check(*scene);
  }
}

/// The mean y of the surface over a second, away from the ends.
double mean_level(Scene& water) {
  double sum = 0;
  for (int tick = 0; tick < 60; ++tick) {
    water.step();
    for (int x = 60; x < 260; x += 20) sum += water.span_at({1.0 * x, 220}).min;
  }
  return sum / 600;
}

TEST(Sources, AFountainReachesTheHeightOfItsSpeed) {
  for (const double speed : {300.0, 700.0}) {
    for (const double y : {100.0, 160.0, 175.0}) {
      on_both([&](Scene& water) {
        ASSERT_TRUE(water.add_source({.position = {160, y}, .rate = 600, .vy = -speed}).ok());
        run(water, 120);
        std::vector<Parcel> parcels(limits::kParcels);
        parcels.resize(water.parcels(parcels));
        ASSERT_FALSE(parcels.empty());
        const double top = std::ranges::min_element(parcels, {}, &Parcel::y)->y;
        EXPECT_NEAR((y - top) / (speed * speed / (2 * water.options().gravity)), 1, 0.1) << speed << " from " << y;
      });
    }
  }
}

TEST(Sources, ALevelIsHeldAgainstADrainAndAStream) {
  for (const double y : {20.0, 200.0}) {
    for (const double other : {-2000.0, -100.0, 1500.0}) {
      on_both([&](Scene& water) {
        ASSERT_TRUE(water.add_source({.position = {80, y}, .rate = 4000, .level = 140}).ok());
        ASSERT_TRUE(water.add_source({{280, other < 0 ? 222.0 : 100.0}, other}).ok());
        run(water, 600);
        for (int second = 0; second < 4; ++second) EXPECT_NEAR(mean_level(water), 140, 2) << other << " from " << y;
      });
    }
  }
}

TEST(Sources, ALevelIsHeldAgainstAnOverflow) {
  on_both(
      [](Scene& water) {
        ASSERT_TRUE(water.add_source({.position = {60, 60}, .rate = 5000, .level = 150}).ok());
        run(water, 600);
        EXPECT_NEAR(mean_level(water), 150, 2);
        EXPECT_FALSE(water.asleep());
      },
      true);
}

TEST(Sources, ALakeThatIsAtItsLevelSleeps) {
  for (const double level : {130.0, 160.0, 190.0}) {
    on_both([&](Scene& water) {
      ASSERT_TRUE(water.add_source({.position = {100, 40}, .rate = 3000, .level = level}).ok());
      EXPECT_TRUE(settle(water, 60)) << level;
      EXPECT_NEAR(mean_level(water), level, 0.5);
    });
  }
}

TEST(Sources, FallingWaterCountsInAVolume) {
  on_both([](Scene& water) {
    ASSERT_TRUE(water.add_source({{160, 0}, 1200}).ok());
    run(water, 60);
    const auto time_to = [&](double y) { return std::sqrt(2 * y / water.options().gravity); };
    EXPECT_NEAR(volume_in(water, {rectangle(140, 20, 40, 100)}) / (1200 * (time_to(120) - time_to(20))), 1, 0.03);
  });
}

}  // namespace
}  // namespace springwater::testing
