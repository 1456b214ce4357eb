// Ground of any shape, against theory. Tiles are 16 px.
#include <gtest/gtest.h>

#include <numbers>

#include "geometry.hpp"
#include "maps.hpp"

namespace springwater::testing {
namespace {

constexpr double kPi = std::numbers::pi;
constexpr double kGravity = Options{}.gravity;

void accept(Status status) { ASSERT_TRUE(status.ok()) << status.subject; }

void dig_circle(TileWater& water, Vec2 centre, double radius) { accept(water.dig({{&centre, 1}, radius})); }

/// A plateau at y 64 up to x 160, a slope from there down to y 224, and a floor.
TileWater make_hill(double degrees, const Options& options = {}) {
  TileWater water = make_tiles(filled(70, 15, '.'), options);
  const double foot = 160 + 160 / std::tan(degrees * kPi / 180);
  accept(water.build({Polygon{{0, 64}, {160, 64}, {foot, 224}, {1120, 224}, {1120, 240}, {0, 240}}}));
  return water;
}

TEST(Ground, AKnownVolumeStandsAtItsLevelInAValley) {
  for (const double area : {30.0, 200.0, 1000.0, 3500.0}) {
    TileWater water = make_tiles({"\\......./", "#\\...../#", "##\\.../##", "###\\./###", "#########"});
    accept(water.add_water({72, 40}, area));
    ASSERT_TRUE(settle(water, 60)) << area;
    // A trapezoid with a bottom of 16 px, and sides at 45°.
    const double depth = std::sqrt(64 + area) - 8;
    EXPECT_NEAR(water.surface_at({72, 63}), 64 - depth, 0.5) << area;
    EXPECT_NEAR(volume_in(water, {rectangle(0, 0, 144, 80)}) / area, 1, 0.03) << area;
  }
}

TEST(Ground, AKnownVolumeStandsAtItsLevelInARoundHole) {
  for (const double radius : {7.0, 20.0, 55.0}) {
    for (const double share : {0.2, 0.5, 0.85}) {
      TileWater water = make_tiles(filled(10, 10, '#'));
      const Vec2 centre{77.3, 81.9};
      dig_circle(water, centre, radius);
      const double depth = 2 * radius * share;
      const double angle = 2 * std::acos(1 - depth / radius);
      accept(water.add_water(centre, radius * radius * (angle - std::sin(angle)) / 2));
      ASSERT_TRUE(settle(water, 60));
      for (const double aside : {-0.4, 0.0, 0.4})
        EXPECT_NEAR(water.surface_at({centre.x + aside * radius, centre.y}), centre.y + radius - depth, 0.5) << radius;
    }
  }
}

TEST(Ground, AreasAreThoseOfTheirRegions) {
  const Vec2 centre{70.1, 83.7};
  const auto box = rectangle(21.3, 30.6, 10.4, 47.2);
  const Polygon bow_tie{{20, 20}, {120, 100}, {120, 20}, {20, 100}};
  for (const auto& [region, area] : {std::pair{Region{{&centre, 1}, 3}, 9 * kPi},
                                     {{{&centre, 1}, 10}, 100 * kPi},
                                     {{{&centre, 1}, 61}, 61 * 61 * kPi},
                                     {{box}, 10.4 * 47.2},
                                     {{bow_tie}, 4000}}) {
    TileWater rock = make_tiles(filled(10, 10, '#'));
    accept(rock.dig(region));
    EXPECT_NEAR((160 * 160 - ground_area(rock)) / area, 1, 0.03) << area;
    double added = 0;
    accept(rock.fill({rectangle(0, 0, 160, 160)}, &added));
    EXPECT_NEAR(added / area, 1, 0.03);
    EXPECT_NEAR(rock.volume(), added, 1e-6);

    TileWater air = make_tiles(filled(10, 10, '.'));
    accept(air.fill(region, &added));
    EXPECT_NEAR(added / area, 1, 0.03);
    EXPECT_NEAR(air.volume(), added, 1e-6);

    EXPECT_NEAR(volume_in(make_tiles(filled(10, 10, '~')), region) / area, 1, 0.03);
    EXPECT_NEAR(volume_in(make(), region) / area, 1, 0.03);
  }
}

TEST(Ground, WaterThatIsFilledInStartsInTheShapeOfItsRegion) {
  const Vec2 centre{200.3, 200};
  const auto box = rectangle(70, 250, 101, 70);
  for (const double size : {16.0, 64.0}) {
    for (const Region& region : {Region{{&centre, 1}, 40}, Region{box}}) {
      const int tiles = static_cast<int>(320 / size);
      TileWater water = make_tiles(filled(tiles, tiles, '.'), {}, {.size = size, .origin = {}, .flows = false});
      double added = 0;
      accept(water.fill(region, &added));
      EXPECT_NEAR(volume_in(water, region) / added, 1, 0.03) << size;
      const double volume = water.volume();
      accept(water.fill(region));
      EXPECT_NEAR(water.volume() / volume, 1, 0.03) << size;
    }
  }
}

TEST(Ground, AFallOfHalfALargeTileIsSeen) {
  TileWater water = make_tiles(filled(10, 4, '.'), {}, {.size = 64, .origin = {}});
  accept(water.build({rectangle(0, 230, 150, 26)}));
  accept(water.add_source({{20, 229}, 500}));
  run(water, 240);
  EXPECT_TRUE(std::ranges::any_of(parcels_of(water), [](const Parcel& parcel) { return parcel.x > 150; }));
}

TEST(Ground, AShapeStartsWetWherePaintedWaterLiesAgainstIt) {
  TileWater water = make_tiles({"#.....|..#", "#\\~~~~|../", "##\\~/#####", "##########"});
  EXPECT_TRUE(water.asleep());
  EXPECT_NEAR(water.volume(), 256 * (5 + 3 * 0.5 + 0.4), 3);
  EXPECT_TRUE(water.wet_at({100, 24}));
  EXPECT_FALSE(water.wet_at({108, 24}));
  EXPECT_TRUE(water.solid_at({104, 24}));
  EXPECT_FALSE(water.is_solid(6, 1));
}

TEST(Ground, AThinWallAndARidgeHoldWaterBack) {
  for (const Rows& rows : {Rows{"#...|...#", "#...|...#", "#########"}, Rows{"#.......#", "#../\\...#", "#########"}}) {
    TileWater water = make_tiles(rows);
    for (int i = 0; i < 40; ++i) {
      accept(water.add_water({24, 20}, 10));
      run(water, 5);
    }
    ASSERT_TRUE(settle(water, 60));
    EXPECT_EQ(volume_in(water, {rectangle(72, 0, 80, 48)}), 0);
  }
}

TEST(Ground, AStreamRunsDownASlopeAsASheet) {
  for (const double degrees : {10.0, 30.0, 45.0, 60.0}) {
    for (const double rate : {400.0, 3000.0}) {
      SCOPED_TRACE(std::to_string(degrees) + " degrees at " + std::to_string(rate));
      TileWater water = make_hill(degrees, {.friction = 0});
      accept(water.add_source({{20, 62}, rate}));
      accept(water.add_source({{1110, 223}, -2 * rate}));
      const double slope = std::tan(degrees * kPi / 180);
      for (int tick = 0; tick < 420; ++tick) {
        water.step();
        for (const Parcel& parcel : parcels_of(water)) ASSERT_LT(parcel.x, 30) << "it hops";
      }
      for (const double drop : {50.0, 75.0, 100.0, 120.0}) {
        const double x = 160 + drop / slope;
        const auto [top, floor] = water.span_at({x, 60});
        EXPECT_NEAR(floor, 64 + drop, 0.2);
        // It has the speed of its fall, and of the head over the brink.
        const double head = 1.5 * std::cbrt(rate * rate / kGravity);
        const double thickness = rate / std::sqrt(2 * kGravity * (drop + head) / (1 + slope * slope));
        EXPECT_NEAR((floor - top) / thickness, 1, 0.25) << drop;
      }
    }
  }
}

TEST(Ground, BodiesGoDownASlopeOfTilesWithNoBump) {
  Rows rows = filled(24, 16, '.');
  for (int row = 2; row < 16; ++row) {
    paint(rows, 0, row, row - 2, 1, '#');
    paint(rows, row - 2, row, 1, 1, '\\');
  }
  const auto crate = box(20, 20);
  for (const bool round : {true, false}) {
    TileWater water = make_tiles(rows);
    const double off = 10 / std::numbers::sqrt2;
    BodyId id = 0;
    accept(water.add_body({round ? Part{{}, {}, 10} : Part{crate, {}, 0},
                           {{20 + off, 52 - off}, kPi / 4, {}, 0},
                           1,
                           {.friction = round ? 1 : 0.2}},
                          &id));
    int ticks = 0;
    for (; water.find_body(id).motion.position.x < 190 && ticks < 200; ++ticks) {
      water.step();
      const Vec2 at = water.find_body(id).motion.position;
      ASSERT_NEAR((at.x + 32 - at.y) / std::numbers::sqrt2, 10, 1) << ticks;
    }
    // A disc that rolls gains two thirds of g sin θ, and a crate loses μ g cos θ. Both have the rolling loss of their
    // grip.
    const double gain = kGravity / std::numbers::sqrt2 * (round ? 2. / 3 : 0.8);
    const double loss = 4 * (round ? 1 : 0.2 / Traits{}.friction);
    const double speed = gain / loss * (1 - std::exp(-loss * ticks * kTick));
    EXPECT_NEAR(distance(water.find_body(id).motion.velocity, {}) / speed, 1, 0.1) << round;
  }
}

TEST(Ground, APlatformBearsBodiesFromAboveAndLetsWaterThrough) {
  const auto crate = box(20, 20);
  for (const Part& part : {Part{crate, {}, 0}, Part{{}, {}, 10}}) {
    TileWater water = make_tiles({"........", "........", "........", "..====..", "........", "........", "########"});
    BodyId id = 0;
    accept(water.add_body({part, {{64, 84}, 0, {0, -560}, 0}, 2, {}}, &id));
    ASSERT_TRUE(settle(water, 10));
    EXPECT_NEAR(water.find_body(id).motion.position.y, 38, 0.3);
    accept(water.add_water({40, 10}, 128));
    ASSERT_TRUE(settle(water, 60));
    EXPECT_NEAR(water.surface_at({40, 10}), 95, 0.3);
    accept(water.dig({rectangle(32, 40, 64, 20)}));
    ASSERT_TRUE(settle(water, 60));
    EXPECT_NEAR(water.find_body(id).motion.position.y, 86, 0.3);
  }
}

TEST(Ground, ABodyLeavesWhatIsBuiltOnItByTheShortestWay) {
  for (const double radius : {20.0, 70.0}) {
    TileWater water = make_tiles(filled(20, 20, '.'));
    BodyId id = 0;
    accept(water.add_body({{{}, {}, 5}, {{160, 150}, 0, {}, 0}, 1, {}}, &id));
    const Vec2 centre{160, 160};
    accept(water.build({{&centre, 1}, radius}));
    EXPECT_NEAR(distance(water.find_body(id).motion.position, {160, 155 - radius}), 0, 1 + radius / 10);
  }
}

TEST(Ground, ALakeDrainsDownASlantingTunnelWithNoFall) {
  Rows rows = filled(30, 20, '#');
  paint(rows, 1, 1, 18, 5, '~');
  TileWater water = make_tiles(rows);
  accept(water.dig({Polygon{{150, 90}, {185, 90}, {365, 310}, {330, 310}}}));
  accept(water.dig({rectangle(330, 280, 140, 30)}));
  run(water, 25);
  for (int tick = 0; tick < 15; ++tick) {
    water.step();
    for (const Parcel& parcel : parcels_of(water)) ASSERT_LT(parcel.x, 200) << tick;
  }
}

TEST(Ground, OutlinesAreFewAndAgreeWithEveryPoint) {
  TileWater plain = make_tiles({"......", "../#\\.", "######"});
  GroundOutlines ground;
  accept(plain.ground(kEverywhere, ground));
  EXPECT_EQ(ground.loops.size(), 1U);
  EXPECT_EQ(ground.points.size(), 8U);

  std::mt19937 random(setting("SPRINGWATER_SEED", 1));
  const auto up_to = [&](double most) { return most * static_cast<double>(random() % 10000) / 10000; };
  TileWater water = make_tiles(random_cave(random, 20, 14));
  for (int edit = 0; edit < 150; ++edit) {
    const Vec2 centre{up_to(320), up_to(224)};
    const Region circle{{&centre, 1}, 3 + up_to(25)};
    const bool digs = random() % 2 == 0;
    accept(digs ? water.dig(circle) : water.build(circle));
    ASSERT_EQ(water.solid_at(centre), !digs);
    const Vec2 low{16 * std::floor(up_to(10)), 16 * std::floor(up_to(7))};
    double sampled = 0;
    for (int y = 0; y < 48; ++y) {
      for (int x = 0; x < 64; ++x) sampled += water.solid_at({low.x + 2 * x + 1, low.y + 2 * y + 1}) ? 4 : 0;
    }
    ASSERT_NEAR(ground_area(water, {low, {low.x + 128, low.y + 96}}), sampled, 60) << edit;
  }
}

TEST(Ground, ABrushThatIsHeldStillLetsTheWaterSleep) {
  TileWater water = make_tiles({"#~~~~~~#", "#~~~~~~#", "########", "########", "########"});
  for (int tick = 0; tick < 3600 && (tick == 0 || !water.asleep()); ++tick) {
    dig_circle(water, {61.3, 40.2}, 17);
    water.step();
  }
  ASSERT_TRUE(water.asleep());
  dig_circle(water, {61.3, 40.2}, 17);
  EXPECT_TRUE(water.asleep());
  EXPECT_TRUE(water.wet_at({61, 55}));
}

TEST(Ground, WaterThatIsFilledBeforeTheFirstStepStaysAsIfPainted) {
  TileWater water = make_tiles({"#..####", "#..#..#", "#..#..#", "#.....#", "#######"});
  accept(water.fill({rectangle(16, 0, 32, 64)}));
  accept(water.fill({rectangle(16, 32, 96, 32)}));
  ASSERT_TRUE(settle(water, 1));
  EXPECT_NEAR(water.surface_at({80, 40}), 32, 0.01);
  EXPECT_NEAR(water.surface_at({24, 40}), 0, 0.01);
}

TEST(Ground, SwellMovesOnlyLakesUnderTheSky) {
  Rows rows = filled(60, 14, '#');
  paint(rows, 1, 0, 58, 2, '.');
  paint(rows, 1, 2, 58, 4, '~');
  paint(rows, 1, 7, 58, 2, '.');
  paint(rows, 1, 9, 58, 4, '~');
  const Options options{.width = 960, .swell_height = 10};
  TileWater water = make_tiles(rows, options);
  Water pool = make(options);
  BodyId id = 0;
  accept(water.add_body({{{}, {}, 8}, {{700, 32}, 0, {}, 0}, 0.5, {}}, &id));
  Range bobbed{1e9, -1e9};
  for (int tick = 0; tick < 600; ++tick) {
    water.step();
    pool.step();
    ASSERT_NEAR(water.surface_at({200, 60}) - 32, pool.swell_at(200), 0.5);
    ASSERT_EQ(water.surface_at({200, 170}), 144);
    const double y = water.find_body(id).motion.position.y;
    bobbed = {std::min(bobbed.min, y), std::max(bobbed.max, y)};
  }
  EXPECT_GT(bobbed.max - bobbed.min, 7);
  accept(water.configure({}));
  EXPECT_TRUE(settle(water, 30));
}

/// A sea over flooded galleries, which a shaft at the right joins to it.
Rows sea_over(int galleries) {
  Rows rows = filled(1000, 12 + 2 * galleries, '#');
  paint(rows, 1, 0, 998, 5, '.');
  paint(rows, 1, 5, 998, 5, '~');
  paint(rows, 998, 5, 1, 5 + 2 * galleries, '~');
  for (int i = 0; i < galleries; ++i) paint(rows, 1, 11 + 2 * i, 998, 1, '~');
  return rows;
}

TEST(Ground, TimeRunsTrueInALakeOfAnySize) {
  TileWater small = make_tiles(sea_over(2));
  TileWater large = make_tiles(sea_over(22));
  for (TileWater* water : {&small, &large}) {
    accept(water->add_water({4000, 90}, 3000));
    run(*water, 90);
  }
  for (int x = 3000; x < 5000; x += 100)
    EXPECT_NEAR(large.surface_at({1.0 * x, 90}), small.surface_at({1.0 * x, 90}), 0.01);
}

TEST(Ground, AFloodedDeadEndFollowsItsLakeDown) {
  Rows rows = filled(100, 12, '#');
  paint(rows, 1, 1, 6, 10, '~');
  paint(rows, 1, 0, 6, 1, '.');
  paint(rows, 7, 8, 90, 1, '~');
  TileWater water = make_tiles(rows);
  SourceId drain = 0;
  accept(water.add_source({{40, 170}, -1500}, &drain));
  run(water, 60 * 60);
  EXPECT_GT(water.surface_at({150, 140}), 136);
  EXPECT_GT(water.surface_at({1500, 140}), 130);
}

TEST(Ground, ALakeFullOfRubbleComesLevel) {
  std::mt19937 random(setting("SPRINGWATER_SEED", 1));
  Rows rows = filled(60, 40, '~');
  paint(rows, 0, 0, 60, 5, '.');
  for (int tile = 60 * 10; tile < 60 * 40; ++tile) {
    if (random() % 100 < 12) paint(rows, tile % 60, tile / 60, 1, 1, '#');
  }
  // Only the rubble joins its two halves.
  paint(rows, 30, 0, 1, 12, '#');
  TileWater water = make_tiles(rows);
  accept(water.add_water({100, 90}, 59 * 16 * 8));
  ASSERT_TRUE(settle(water, 180));
  for (const double x : {100.0, 800.0}) EXPECT_NEAR(water.surface_at({x, 90}), 72, 0.5);
}

}  // namespace
}  // namespace springwater::testing
