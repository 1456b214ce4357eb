// Streams that meet bodies.
#include <gtest/gtest.h>

#include <cmath>

#include "maps.hpp"
#include "tubs.hpp"

namespace springwater::testing {
namespace {

TEST(Stream, DoesNotSwingForEverInADip) {
  for (const double dip : {4.0, 8.0, 15.0, 30.0}) {
    Water water = pool(Model::flow);
    const double volume = water.volume();
    const std::vector<Vec2> deck{{0, 0}, {70, dip}, {130, dip}, {200, 0}, {200, 40}, {0, 40}};
    ASSERT_TRUE(water.add_body({{deck, {}, 0}, {{400, 200}, 0, {}, 0}, 0.5, {.kinematic = true}}).ok());
    SourceId source = 0;
    ASSERT_TRUE(water.add_source({{380, 160}, 100}, &source).ok());
    run(water, 60);
    ASSERT_TRUE(water.remove_source(source).ok());
    EXPECT_TRUE(settle(water, 60)) << dip;
    EXPECT_NEAR(water.volume(), volume + 100, 1);
  }
}

TEST(Stream, DoesNotSlideDownASteepFaceThroughAClosedEdge) {
  for (int foot = 60; foot < 120; foot += 3) {
    TileWater water = make_tiles(filled(8, 10, '.'));
    const std::vector<Vec2> cliff{{0, 1.0 * foot}, {foot / 3.0, 0}, {128, 0}, {128, 160}, {0, 160}};
    ASSERT_TRUE(water.build({cliff}).ok());
    ASSERT_TRUE(water.add_source({{foot / 3.0 - 2, -40}, 6}).ok());
    run(water, 300);
    EXPECT_NEAR(water.volume(), 6 * 5, 0.01) << foot;
  }
}

TEST(Stream, DoesNotHoverWhereADeckMeetsRock) {
  for (int i = 0; i <= 20; ++i) {
    // A crate leans on a steep bank with its upper corner, which is from 0.1 px clear of it to 0.1 px in.
    const std::vector<Vec2> floor{{0, 400}, {480, 400}, {510, 100}, {800, 100}};
    Water water = make({.y = 300, .model = Model::flow, .floor = floor});
    const auto crate = box(60, 60);
    const Vec2 centre = Vec2{499.9 + 0.01 * i, 200} - rotate({30, -30}, cos_sin(0.1 / kTau));
    ASSERT_TRUE(water.add_body({{crate, {}, 0}, {centre, 0.1, {}, 0}, 0.5, {.kinematic = true}}).ok());
    const double volume = water.volume();
    SourceId source = 0;
    ASSERT_TRUE(water.add_source({{490, 180}, 100}, &source).ok());
    run(water, 60);
    ASSERT_TRUE(water.remove_source(source).ok());
    run(water, 180);
    EXPECT_EQ(parcels(water).size(), 0U) << i;
    EXPECT_NEAR(water.volume(), volume + 100, 1);
  }
}

TEST(Stream, IsNotLedThroughAWallByADeck) {
  for (const double side : {-1.0, 1.0}) {
    Water water = pool(Model::flow);
    const double volume = water.volume();
    const auto deck = box(200, 20);
    const Motion motion{{400 + 350 * side, 200}, 0.3 * side, {}, 0};
    ASSERT_TRUE(water.add_body({{deck, {}, 0}, motion, 0.5, {.kinematic = true}}).ok());
    ASSERT_TRUE(water.add_source({{motion.position.x, 100}, 1000}).ok());
    run(water, 180);
    EXPECT_NEAR(water.volume(), volume + 3000, 1) << side;
  }
}

TEST(Stream, FillsAHollowAndRunsOver) {
  Water water = pool(Model::flow);
  const double volume = water.volume();
  const BodyId id = kBucket.add(water, {400, 200}, 1, {.kinematic = true});
  ASSERT_TRUE(water.add_source({{400, 100}, 1000}).ok());
  run(water, 30);
  const double before = contents(water, id);
  run(water, 60);
  // The rising level also takes in a little more of the fall.
  EXPECT_NEAR(contents(water, id) - before, 1000, 70);
  EXPECT_NEAR(water.surface_at(50), 300, 1e-3);
  run(water, 210);
  EXPECT_NEAR(contents(water, id), kBucket.capacity(), 1);
  EXPECT_NEAR(water.volume(), volume + 5000, 1);
}

TEST(Stream, FallsIntoAHoldThatHasOneLipUnderWater) {
  std::array<double, 2> shipped{};
  for (const std::size_t i : {0U, 1U}) {
    Water water = make({.y = 300, .depth = 200, .spray = false});
    const BodyId id = kBoat.add(water, {400, 290 + kBoat.centre()}, kSteel, {.kinematic = true}, 0, 0.25);
    ASSERT_TRUE(water.add_source({{470, 280}, 600.0 * static_cast<double>(i)}).ok());
    run(water, 30);
    shipped.at(i) = contents(water, id);
    for (const Parcel& parcel : parcels(water)) shipped.at(i) += parcel.area;
  }
  EXPECT_NEAR(shipped[1] - shipped[0], 300, 15);
}

TEST(Stream, RunsOffBothEndsOfADeck) {
  Water water = pool(Model::flow);
  const double volume = water.volume();
  const auto deck = box(200, 20);
  ASSERT_TRUE(water.add_body({{deck, {}, 0}, {{400, 200}, 0, {}, 0}, 0.5, {.kinematic = true}}).ok());
  ASSERT_TRUE(water.add_source({{400, 100}}).ok());
  run(water, 180);
  std::array<double, 2> falling{};
  for (const Parcel& parcel : parcels(water)) {
    EXPECT_FALSE(parcel.y > 190 && std::abs(parcel.x - 400) < 100);
    if (parcel.y > 210) falling.at(parcel.x > 400 ? 1 : 0) += parcel.area;
  }
  EXPECT_GT(falling[0], 0);
  EXPECT_NEAR(falling[0], falling[1], 0.15 * falling[0]);
  EXPECT_NEAR(water.volume(), volume + 3000, 1);
}

TEST(Stream, PressesARaftDownByItsMomentumAndWeight) {
  constexpr double kRate = 3000;
  Water water = make({.y = 300, .depth = 200, .spray = false});
  const auto raft = box(200, 60);
  BodyId id = 0;
  ASSERT_TRUE(water.add_body({{raft, {}, 0}, {{400, 300}, 0, {}, 0}, 0.5, {.upright = true, .anchor = 400}}, &id).ok());
  ASSERT_TRUE(water.add_source({{400, 70}, kRate}).ok());
  run(water, 600);
  double sinkage = 0;
  double aboard = 0;
  for (int i = 0; i < 600; ++i) {
    water.step();
    const Vec2 at = water.find_body(id).motion.position;
    sinkage += (at.y - 300) / 600;
    for (const Parcel& parcel : parcels(water))
      aboard += parcel.stream < 0 && std::abs(parcel.x - at.x) < 100 ? parcel.area / 600 : 0;
  }
  const double expected = (kRate * std::sqrt(2 * kGravity * (200 + sinkage)) / kGravity + aboard) / 200;
  EXPECT_NEAR(sinkage, expected, 0.1 * expected);
}

}  // namespace
}  // namespace springwater::testing
