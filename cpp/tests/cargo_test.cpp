// Bodies that lie in a hold. Expected values are from Archimedes.
#include <gtest/gtest.h>

#include <cmath>

#include "base/random.hpp"
#include "tubs.hpp"

namespace springwater::testing {
namespace {

BodyId add_cargo(Water& water, const Part& part, Motion motion, double density) {
  BodyId id = 0;
  EXPECT_TRUE(water.add_body({part, motion, density, {.collide = true}}, &id).ok());
  return id;
}

/// Where a body is, in the frame of another.
Vec2 place_in(const Water& water, BodyId vessel, BodyId id) {
  const Motion frame = water.find_body(vessel).motion;
  const Vec2 at = water.find_body(id).motion.position - frame.position;
  return {at.x * std::cos(frame.angle) + at.y * std::sin(frame.angle),
          at.y * std::cos(frame.angle) - at.x * std::sin(frame.angle)};
}

TEST(Cargo, LiesDryOnTheFloorOfABoatAndAddsItsWeightToTheDraft) {
  const auto crate = box(30, 30);
  for (const Model model : kAllModels) {
    Water water = pool(model);
    const BodyId boat = kBoat.add(water, {400, 300}, kSteel, {.anchor = 400, .collide = true});
    std::vector<BodyId> crates;
    for (const double x : {350, 400, 450})
      crates.push_back(add_cargo(water, {crate, {}, 0}, {{x, 240}, 0, {}, 0}, 0.5));
    EXPECT_TRUE(settle(water, 120));
    for (const BodyId id : crates) {
      EXPECT_NEAR(place_in(water, boat, id).y + kBoat.centre(), kBoat.height - kBoat.wall - 15, 0.4);
      EXPECT_EQ(water.find_body(id).submerged, 0);
    }
    const double weight = kSteel * kBoat.solid() + 3 * 0.5 * 900;
    EXPECT_EQ(contents(water, boat), 0);
    EXPECT_NEAR(draft(water, boat), weight / kBoat.width, 0.01 * weight / kBoat.width);
    if (model == Model::flow) EXPECT_NEAR(water.surface_at(50), 300 - weight / 800, 0.05);
  }
}

TEST(Cargo, FloatsOrSinksInTheWaterOfAHold) {
  constexpr double kBilge = 3000;
  const auto slab = box(40, 10);
  for (const double density : {0.5, 2.0}) {
    Water water = pool(Model::flow);
    const BodyId boat = kBoat.add(water, {400, 315}, 4, {.upright = true, .collide = true}, kBilge);
    const BodyId id = add_cargo(water, {slab, {}, 0}, {{400, 290}, 0, {}, 0}, density);
    EXPECT_TRUE(settle(water, 120));
    const double share = std::min(density, 1.0);
    EXPECT_NEAR(water.find_body(id).submerged, share, 0.01);
    const double depth = kBoat.height - kBoat.wall - kBoat.centre() - water.hollow_facts(boat).level;
    EXPECT_NEAR(depth, (kBilge + share * 400) / 196, 0.1);
    EXPECT_NEAR(draft(water, boat), (4 * kBoat.solid() + kBilge + density * 400) / kBoat.width, 0.1);
  }
}

TEST(Cargo, FloatsOutOfABoatThatFounders) {
  Water water = pool(Model::flow);
  const BodyId boat = kBoat.add(water, {400, 310}, kSteel, {.collide = true}, 7000);
  const BodyId id = add_cargo(water, {{}, {}, 15}, {{400, 280}, 0, {}, 0}, 0.5);
  const double volume = water.volume();
  EXPECT_TRUE(settle(water, 120));
  EXPECT_GT(water.find_body(boat).motion.position.y, 440);
  EXPECT_NEAR(water.find_body(id).submerged, 0.5, 0.01);
  EXPECT_NEAR(water.volume(), volume, 1);
}

TEST(Cargo, SlidesOverTheSeamsOfAFloor) {
  std::vector<Vec2> points{{0, 0}, {2, 0}};
  for (int x = 2; x <= 402; x += 20) points.push_back({static_cast<double>(x), 58});
  points.insert(points.end(), {{402, 0}, {404, 0}, {404, 60}, {0, 60}});
  const auto crate = box(20, 20);
  for (const Part& part : {Part{crate, {}, 0}, Part{{}, {}, 10}}) {
    Water water = pool(Model::springs);
    BodyId tub = 0;
    const Traits slippery{.kinematic = true, .collide = true, .friction = 0, .hollow = true};
    ASSERT_TRUE(water.add_body({{points, {}, 0}, {{400, 100}, 0, {}, 0}, 1, slippery}, &tub).ok());
    const BodyId id = add_cargo(water, part, {{250, 90}, 0, {300, 0}, 0}, 1);
    run(water, 55);
    EXPECT_NEAR(water.find_body(id).motion.velocity.x, 300, 1);
  }
}

TEST(Cargo, NeverPassesAWallAndComesToRest) {
  for_seeds(60, [](std::uint32_t seed) {
    SCOPED_TRACE(seed);
    Random random(seed);
    Water water = pool(kAllModels[seed % kAllModels.size()]);
    const Tub tub{random.between(120, 300), random.between(60, 90), random.between(1, 8)};
    const Traits traits{.kinematic = seed % 4 == 0, .collide = true};
    const double bilge = seed % 3 == 0 ? 0 : random.between(0, tub.capacity());
    const BodyId boat = tub.add(water, {400, 280}, random.between(0.3, 5), traits, bilge);
    std::vector<BodyId> cargo;
    for (int i = 0; i < 3; ++i) {
      const auto crate = box(random.between(8, 30), random.between(8, 30));
      const Motion start{
          {400 + random.between(-30, 30), 200.0 - 60 * i}, random.between(-3, 3), {0, random.between(0, 900)}, 0};
      const double density = random.between(0.2, 3);
      if (i == 2 && seed % 2 == 1)
        cargo.push_back(Tub{36, 24, 3}.add(water, start.position, density, {.collide = true}));
      else
        cargo.push_back(
            add_cargo(water, i == 1 ? Part{{}, {}, random.between(4, 15)} : Part{crate, {}, 0}, start, density));
    }
    const double volume = water.volume();
    // Its centre may cross the outline of the tub only by the mouth.
    std::array<bool, 3> inside{};
    std::array<double, 3> depths{-1, -1, -1};
    for (int tick = 0; tick < 600; ++tick) {
      water.step();
      for (std::size_t i = 0; i < 3; ++i) {
        const Vec2 at = place_in(water, boat, cargo[i]) + Vec2{0, tub.centre()};
        const bool now = std::abs(at.x) < tub.width / 2 && at.y > 0 && at.y < tub.height;
        ASSERT_TRUE(now == inside[i] || std::min(at.y, depths[i]) <= 0) << tick << " " << i;
        inside[i] = now;
        depths[i] = at.y;
      }
    }
    EXPECT_TRUE(settle(water, 300));
    if (water.options().model == Model::flow) EXPECT_NEAR(water.volume(), volume, 1);
  });
}

TEST(Cargo, GoesOnAlikeAfterARestore) {
  Water water = pool(Model::flow);
  kBoat.add(water, {400, 300}, kSteel, {.collide = true}, 2000);
  add_cargo(water, {{}, {}, 15}, {{380, 250}, 0, {}, 0}, 0.5);
  expect_alike_after_restore(water);
}

}  // namespace
}  // namespace springwater::testing
