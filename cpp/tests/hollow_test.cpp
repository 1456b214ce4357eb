// Hollow bodies, and streams that meet bodies. Expected values are from Archimedes and the broad-crested weir.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "base/random.hpp"
#include "floors.hpp"

namespace springwater::testing {
namespace {

constexpr double kGravity = Options{}.gravity;

/// An open box, with walls and a bottom of one thickness.
struct Tub {
  [[nodiscard]] double capacity() const { return (width - 2 * wall) * (height - wall); }
  [[nodiscard]] double solid() const { return width * height - capacity(); }
  /// px from its rim down to its centre of mass.
  [[nodiscard]] double centre() const { return (width * height * height - capacity() * (height - wall)) / 2 / solid(); }

  BodyId add(Water& water, Vec2 place, double density, Traits traits = {}, double contents = 0,
             double angle = 0) const {
    const std::vector<Vec2> points{{0, 0},
                                   {wall, 0},
                                   {wall, height - wall},
                                   {width - wall, height - wall},
                                   {width - wall, 0},
                                   {width, 0},
                                   {width, height},
                                   {0, height}};
    traits.hollow = true;
    BodyId id = 0;
    EXPECT_TRUE(water.add_body({{points, {}, 0}, {place, angle, {}, 0}, density, traits, 0, contents}, &id).ok());
    return id;
  }

  double width;
  double height;
  double wall;
};

constexpr Tub kBoat{200, 60, 2};
constexpr Tub kBucket{50, 50, 3};
constexpr double kSteel = 7.8;

Water pool(Model model) { return make({.y = 300, .depth = 200, .model = model}); }
double contents(const Water& water, BodyId id) { return water.hollow_facts(id).contents; }
double draft(const Water& water, BodyId id) {
  return water.find_body(id).motion.position.y - kBoat.centre() + kBoat.height - water.surface_at(50);
}

std::vector<Parcel> parcels(const Water& water) {
  std::vector<Parcel> all(limits::kParcels);
  all.resize(water.parcels(all));
  return all;
}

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
  EXPECT_NEAR(contents(water, id), kBucket.capacity(), 3);
  EXPECT_NEAR(water.surface_at(50), 300 + kBucket.capacity() / 800, 0.05);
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

TEST(Hollow, GoesOnAlikeAfterARestore) {
  Water water = pool(Model::flow);
  kBoat.add(water, {400, 290}, kSteel, {}, 3000, 0.1);
  ASSERT_TRUE(water.add_source({{380, 100}, 4000}).ok());
  run(water, 50);
  Water twin = make();
  ASSERT_TRUE(twin.restore(save(water)).ok());
  run(water, 200);
  run(twin, 200);
  EXPECT_EQ(save(twin), save(water));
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
  run(water, 50);
  Water twin = make();
  ASSERT_TRUE(twin.restore(save(water)).ok());
  run(water, 200);
  run(twin, 200);
  EXPECT_EQ(save(twin), save(water));
}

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
