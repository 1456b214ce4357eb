// Hollow bodies. Expected values are from Archimedes and the broad-crested weir.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "base/random.hpp"
#include "tubs.hpp"

namespace springwater::testing {
namespace {

/// Takes a kinematic body to a pose in a second.
void bring(Water& water, BodyId id, Vec2 to, double angle) {
  const Motion from = water.find_body(id).motion;
  for (int i = 1; i <= 60; ++i) {
    const double share = i / 60.0;
    const Vec2 at{std::lerp(from.position.x, to.x, share), std::lerp(from.position.y, to.y, share)};
    ASSERT_TRUE(water.move_body(id, at, std::lerp(from.angle, angle, share)).ok());
    water.step();
  }
}

TEST(Hollow, FloatsASteelBoatDryAtItsDraft) {
  for (const Model model : kAllModels) {
    Water water = pool(model);
    const BodyId id = kBoat.add(water, {400, 290}, kSteel);
    EXPECT_NEAR(water.hollow_facts(id).capacity, kBoat.capacity(), 1e-6);
    EXPECT_TRUE(settle(water, 120));
    EXPECT_EQ(contents(water, id), 0);
    EXPECT_NEAR(draft(water, id), kSteel * kBoat.solid() / kBoat.width, 0.1);
  }
}

TEST(Hollow, SitsDeeperByWhatItHolds) {
  Water water = pool(Model::springs);
  const BodyId id = kBoat.add(water, {400, 300}, kSteel, {}, 2000);
  EXPECT_TRUE(settle(water, 120));
  EXPECT_EQ(contents(water, id), 2000);
  EXPECT_NEAR(draft(water, id), (kSteel * kBoat.solid() + 2000) / kBoat.width, 0.1);
}

TEST(Hollow, ShipsWaterAtTheRateOfAWeir) {
  for (const double head : {2.0, 8.0}) {
    Water water = pool(Model::springs);
    const BodyId id = kBoat.add(water, {400, 300 + head + kBoat.centre()}, kSteel, {.kinematic = true});
    run(water, 30);
    const double rate = std::sqrt(kGravity) * std::pow(2 * head / 3, 1.5);
    EXPECT_NEAR(contents(water, id), 2 * rate * 0.5, 0.01 * rate);
  }
}

TEST(Hollow, FoundersWhenOverloadedAndKeepsTheVolume) {
  for (const Model model : kAllModels) {
    Water water = pool(model);
    const BodyId id = kBoat.add(water, {400, 310}, kSteel, {}, 8000);
    const double volume = water.volume();
    for (int i = 0; i < 600 && model == Model::flow; ++i) {
      water.step();
      ASSERT_NEAR(water.volume(), volume, 1);
    }
    EXPECT_TRUE(settle(water, 120));
    EXPECT_NEAR(contents(water, id), kBoat.capacity(), 1);
    EXPECT_GT(water.find_body(id).motion.position.y, 440);
    if (model != Model::flow) continue;
    EXPECT_NEAR(water.surface_at(50), 300 - (8000 + kBoat.solid()) / 800, 0.1);
    ASSERT_TRUE(water.remove_body(id).ok());
    EXPECT_NEAR(water.volume(), volume, 1);
  }
}

TEST(Hollow, LetsASwampedWoodenBoatRestAwash) {
  constexpr Tub kDinghy{160, 40, 8};
  for (const Model model : kAllModels) {
    for (const double angle : {0.0, 1.0, 3.0}) {
      Water water = pool(model);
      const BodyId id = kDinghy.add(water, {400, 380}, 0.8, {}, kDinghy.capacity(), angle);
      EXPECT_TRUE(settle(water, 200)) << static_cast<int>(model) << " " << angle;
      const double displaced = water.find_body(id).submerged * kDinghy.width * kDinghy.height;
      EXPECT_NEAR(displaced, 0.8 * kDinghy.solid() + contents(water, id), 10);
    }
  }
}

TEST(Hollow, KeepsItsAirUpsideDown) {
  Water water = pool(Model::springs);
  const BodyId id = kBucket.add(water, {400, 400}, kSteel, {.kinematic = true}, 0, std::numbers::pi);
  run(water, 120);
  EXPECT_NEAR(contents(water, id), 0, 0.01);
}

TEST(Hollow, ScoopsCarriesAndPours) {
  Water water = pool(Model::flow);
  const double volume = water.volume();
  const BodyId id = kBucket.add(water, {200, 200}, kSteel, {.kinematic = true});
  bring(water, id, {200, 380}, 0);
  run(water, 120);
  bring(water, id, {200, 150}, 0);
  bring(water, id, {600, 150}, 0);
  EXPECT_TRUE(settle(water, 120));
  // It is full to the brim and carried briskly, so a little sloshes over.
  EXPECT_NEAR(contents(water, id) / kBucket.capacity(), 0.97, 0.03);
  EXPECT_NEAR(water.surface_at(50), 300 + contents(water, id) / 800, 0.05);
  EXPECT_NEAR(water.volume(), volume, 1);

  // Tipped by an angle a, it loses a wedge of its width squared times tan(a) / 2.
  bring(water, id, {600, 150}, 0.5);
  EXPECT_FALSE(parcels(water).empty());
  EXPECT_NEAR(water.volume(), volume, 1);
  EXPECT_TRUE(settle(water, 120));
  EXPECT_NEAR(contents(water, id), kBucket.capacity() - 44 * 44 * std::tan(0.5) / 2, 4);

  bring(water, id, {600, 150}, 2.5);
  EXPECT_TRUE(settle(water, 120));
  EXPECT_NEAR(contents(water, id), 0, 0.1);
  EXPECT_NEAR(water.surface_at(50), 300, 0.05);
  EXPECT_NEAR(water.volume(), volume, 1);
}

TEST(Hollow, AnyTubUnderAStreamKeepsTheVolumeAndComesToRest) {
  const std::array<Vec2, 4> beach{{{0, 480}, {400, 450}, {650, 280}, {800, 260}}};
  for (std::uint32_t seed = 0; seed < 100; ++seed) {
    Random random(seed);
    const Model model = seed % 2 == 0 ? Model::flow : kModels.at(seed / 2 % kModels.size());
    Options options{.y = 300, .depth = 200, .model = model};
    if (model == Model::flow) options.floor = beach;
    Water water = make(options);
    const Tub tub{random.between(30, 200), random.between(20, 80), random.between(1, 8)};
    const Vec2 place{random.between(100, 700), random.between(100, 250)};
    const BodyId id = tub.add(water, place, random.between(0.1, seed % 3 == 0 ? 1 : 8), {}, 0, random.between(-2, 2));
    const double volume = water.volume();
    SourceId source = 0;
    ASSERT_TRUE(water.add_source({{place.x, 0}, 2000}, &source).ok());
    run(water, 180);
    ASSERT_TRUE(water.remove_source(source).ok());
    EXPECT_TRUE(settle(water, 300)) << seed << ": " << contents(water, id) << " of " << tub.capacity();
    if (model == Model::flow) EXPECT_NEAR(water.volume(), volume + 6000, 1) << seed;
  }
}

TEST(Hollow, PoursNothingThroughTheWallThatItLeansOn) {
  for (const double side : {-1.0, 1.0}) {
    Water water = pool(Model::flow);
    kBucket.add(water, {400 + 400 * side, 100}, 1, {}, 1000, 1.5 * side);
    const double volume = water.volume();
    run(water, 60);
    EXPECT_NEAR(water.volume(), volume, 1) << side;
  }
}

TEST(Hollow, GoesOnAlikeAfterARestore) {
  Water water = pool(Model::flow);
  kBoat.add(water, {400, 290}, kSteel, {}, 3000, 0.1);
  ASSERT_TRUE(water.add_source({{380, 100}, 4000}).ok());
  expect_alike_after_restore(water);
}

TEST(Hollow, RefusesContentsThatCannotBe) {
  Water water = pool(Model::springs);
  const BodyId id = kBucket.add(water, {200, 200}, 1);
  EXPECT_FALSE(water.set_contents(id, -1).ok());
  EXPECT_FALSE(water.set_contents(id, NAN).ok());
  ASSERT_TRUE(water.set_contents(id, 1e9).ok());
  EXPECT_NEAR(contents(water, id), kBucket.capacity(), 1e-6);
  ASSERT_TRUE(water.set_traits(id, {}).ok());
  EXPECT_FALSE(water.set_contents(id, 1).ok());
}

}  // namespace
}  // namespace springwater::testing
