// Liquid in a polygon that moves: a body's hollow, and a pool's vessel.
#include <numbers>
#include <set>

#include "geometry.hpp"
#include "maps.hpp"
#include "tubs.hpp"

namespace springwater::testing {
namespace {

constexpr double kPi = std::numbers::pi;
Polygon bottle() {
  return {{38, 0}, {38, 60}, {0, 130},  {0, 320},  {100, 320}, {100, 130}, {62, 60}, {62, 0},
          {59, 0}, {59, 61}, {97, 131}, {97, 317}, {3, 317},   {3, 131},   {41, 61}, {41, 0}};
}

Polygon martini() {
  return {{0, 0},    {3, 0},    {40, 42},  {77, 0},   {80, 0},   {42, 47}, {42, 110},
          {65, 114}, {65, 117}, {15, 117}, {15, 114}, {38, 110}, {38, 47}};
}

constexpr Tub kGlass{100, 120, 3};

void accept(Status status) { ASSERT_TRUE(status.ok()) << status.subject; }

/// A dry table, far below.
Water table() { return make({.y = 900, .width = 900, .depth = 1, .model = Model::flow}); }

BodyId add_vessel(Water& water, const Polygon& points, Vec2 place, double share, double angle = 0) {
  BodyId id = 0;
  accept(water.add_body(
      {{points, {}, 0}, {place, angle, {}, 0}, 1, {.kinematic = true, .collide = true, .hollow = true}}, &id));
  accept(water.set_contents(id, share * water.hollow_facts(id).capacity));
  return id;
}

BodyId add_glass(Water& water, Vec2 place, double share, const Tub& tub = kGlass) {
  return tub.add(water, place, 1, {.kinematic = true, .collide = true}, share * tub.capacity());
}

std::vector<SurfaceSample> surface_of(const Water& water, BodyId id) {
  std::vector<SurfaceSample> samples(201);
  accept(water.hollow_surface(id, samples));
  return samples;
}

double roughness_of(const Water& water, BodyId id) {
  const auto [high, low] = std::ranges::minmax(surface_of(water, id), {}, &SurfaceSample::y);
  return low.y - high.y;
}

/// px² that are both in a body's hollow and under its painted surface, by counting points.
double painted_area(const Water& water, BodyId id) {
  const Polygon outline = outline_of(water, id);
  const HollowFacts facts = water.hollow_facts(id);
  Polygon hollow;
  for (std::size_t i = 0; i < facts.corners; ++i) hollow.push_back(outline[(facts.first_corner + i) % outline.size()]);
  const std::vector<SurfaceSample> surface = surface_of(water, id);
  double area = 0;
  for (std::size_t i = 1; i < surface.size(); ++i) {
    const Vec2 top{(surface[i - 1].x + surface[i].x) / 2.0, (surface[i - 1].y + surface[i].y) / 2.0};
    for (int down = 0; down < 350; ++down)
      area += depth_in(hollow, {top.x, top.y + down + 0.5}) > 0 ? surface[i].x - surface[i - 1].x : 0;
  }
  return area;
}

TEST(Vessel, TheHollowIsTheLargestPocketThatOpensUpward) {
  Water water = table();
  EXPECT_NEAR(water.hollow_facts(add_vessel(water, martini(), {200, 200}, 0)).capacity, 74 * 42 / 2.0, 1e-6);
  const Polygon hook{{0, 0}, {40, 0}, {40, 5}, {5, 5}, {5, 25}, {40, 25}, {40, 30}, {0, 30}};
  EXPECT_NEAR(water.hollow_facts(add_vessel(water, hook, {500, 200}, 0)).capacity, 35 * 20, 1e-6);
}

TEST(Vessel, ItsLiquidLiesLevelAndKeepsItsAreaWhileItTurns) {
  Water water = table();
  const BodyId id = add_vessel(water, bottle(), {400, 300}, 0.15);
  const double area = contents(water, id);
  for (int tick = 1; tick <= 150; ++tick) {
    accept(water.move_body(id, {400, 300}, tick * 0.01));
    water.step();
    if (tick % 15 == 0) EXPECT_NEAR(painted_area(water, id) / area, 1, 0.01) << tick;
  }
  ASSERT_TRUE(settle(water, 8));
  EXPECT_EQ(contents(water, id), area);
  EXPECT_LT(roughness_of(water, id), 0.01);
}

TEST(Vessel, BubblesInABilgeDoNotPassThroughTheHull) {
  Water water = pool(Model::springs);
  const BodyId boat = kBoat.add(water, {400, 310}, 1, {.kinematic = true, .collide = true});
  accept(water.add_source({{400, 60}, 1800}));
  const double keel = water.find_body(boat).motion.position.y - kBoat.centre() + kBoat.height;
  std::size_t seen = 0;
  for (int tick = 0; tick < 200; ++tick) {
    water.step();
    std::vector<Bubble> bubbles(limits::kBubbles);
    bubbles.resize(water.bubbles(bubbles));
    seen += bubbles.size();
    for (const Bubble& bubble : bubbles) ASSERT_LT(bubble.y, keel) << tick;
  }
  EXPECT_GT(seen, 0U);
}

TEST(Vessel, ABoxSloshesWithThePeriodOfItsFirstWave) {
  for (const auto& [tub, share] : {std::pair{kGlass, 0.5}, {Tub{300, 60, 2}, 0.4}, {Tub{50, 200, 2}, 0.6}}) {
    Water water = table();
    const BodyId id = add_glass(water, {400, 300}, share, tub);
    water.step();
    for (int tick = 1; tick <= 4; ++tick) {
      accept(water.move_body(id, {400.0 + tick, 300}));
      water.step();
    }
    std::vector<double> crossings;
    double before = 0;
    for (int tick = 0; tick < 300 && crossings.size() < 3; ++tick) {
      water.step();
      double moment = 0;
      for (const SurfaceSample& sample : surface_of(water, id)) moment += (sample.x - 404) * (sample.y - 300);
      if (before * moment < 0) crossings.push_back(tick - moment / (moment - before));
      before = moment;
    }
    ASSERT_EQ(crossings.size(), 3U);
    const double k = kPi / (tub.width - 2 * tub.wall);
    const double period = 2 * kPi / std::sqrt(kGravity * k * std::tanh(k * share * (tub.height - tub.wall)));
    EXPECT_NEAR((crossings[2] - crossings[0]) * kTick / period, 1, 0.1) << tub.width;
  }
}

TEST(Vessel, AShakenGlassSpillsAndOneThatIsCarriedGentlyDoesNot) {
  for (const bool shaken : {true, false}) {
    Water water = table();
    const BodyId id = add_glass(water, {200, 300}, 0.95);
    const double volume = water.volume();
    for (int tick = 0; tick <= 180; ++tick) {
      const double x = shaken ? 15 * std::sin(tick * kPi / 15) : 150 * (1 - std::cos(tick * kPi / 180));
      accept(water.move_body(id, {200 + x, 300}));
      water.step();
      ASSERT_NEAR(water.volume() / volume, 1, 1e-4);
    }
    ASSERT_TRUE(settle(water, 60));
    const double kept = contents(water, id) / (0.95 * kGlass.capacity());
    EXPECT_TRUE(shaken ? kept < 0.97 && kept > 0.5 : kept == 1) << kept;
  }
}

TEST(Vessel, AStreamRainAndABodyMakeWavesInIt) {
  for (int cause = 0; cause < 3; ++cause) {
    Water water = make({.y = 500, .width = 200, .depth = 1, .rain = cause == 1 ? 500.0 : 0.0, .model = Model::flow});
    const BodyId id = add_glass(water, {100, 400}, 0.5);
    if (cause == 0) accept(water.add_source({{100, 200}, 1000}));
    if (cause == 2) accept(water.drop_rock({100, 200}, 10, nullptr, true));
    double roughness = 0;
    std::size_t drops = 0;
    for (int tick = 0; tick < 90; ++tick) {
      water.step();
      roughness = std::max(roughness, roughness_of(water, id));
      std::array<Droplet, 64> some{};
      drops += water.droplets(some);
    }
    EXPECT_GT(roughness, 0.5) << cause;
    EXPECT_GT(drops, 0U) << cause;
    if (cause > 0) EXPECT_EQ(contents(water, id), 0.5 * kGlass.capacity());
  }
}

TEST(Vessel, ADrainInsideEmptiesItDownToItself) {
  Water water = make({.y = 600});
  const BodyId id = add_glass(water, {400, 300}, 0.8);
  ASSERT_TRUE(settle(water, 5));
  const double bottom = 300 - kGlass.centre() + 117;
  accept(water.add_source({{400, bottom - 10}, -2000}));
  run(water, 60);
  EXPECT_NEAR(contents(water, id), 0.8 * kGlass.capacity() - 2000, 1);
  ASSERT_TRUE(settle(water, 20));
  EXPECT_NEAR(contents(water, id), 94 * 10, 94 * 0.4);
}

TEST(Vessel, ABottlePoursOneStreamThatIsNoWiderThanItsNeck) {
  for (const double angle : {1.5, 1.85, 2.4, kPi, -2.0}) {
    Water water = table();
    const BodyId id = add_vessel(water, bottle(), {400, 250}, 0.7, angle);
    const double volume = water.volume();
    std::set<float> streams;
    Range rates{1e9, 0};
    for (int tick = 0; tick < 120; ++tick) {
      const double before = contents(water, id);
      water.step();
      rates = {std::min(rates.min, before - contents(water, id)), std::max(rates.max, before - contents(water, id))};
      const Parcel newest = parcels(water).back();
      streams.insert(newest.stream);
      ASSERT_LE(newest.area / kTick / std::hypot(newest.vx, newest.vy), 18) << angle;
      ASSERT_NEAR(water.volume() / volume, 1, 1e-4);
    }
    EXPECT_EQ(streams.size(), 1U) << angle;
    EXPECT_GT(rates.min, 0);
    if (angle == kPi) EXPECT_GT(rates.max / rates.min, 2) << "it does not glug";
    if (angle > 2) EXPECT_TRUE(settle(water, 90) && contents(water, id) < 1) << contents(water, id);
  }
}

TEST(Vessel, ABottleThatIsTurnedInJerksPoursWithNoKink) {
  constexpr double kJerk = 0.04;  // rad, in every fifth tick
  Water water = table();
  const BodyId id = add_vessel(water, bottle(), {400, 250}, 0.8, 2);
  run(water, 20);
  for (int jerk = 1; jerk <= 5; ++jerk) {
    accept(water.move_body(id, {400, 250}, 2 + kJerk * jerk));
    run(water, 5);
  }
  // The mouth is about 190 px from the pivot. A pour that took all of its speed would be thrown aside by this.
  const double thrown = 190 * kJerk / kTick * std::abs(std::cos(2.1));
  const std::vector<Parcel> stream = parcels(water);
  ASSERT_GT(stream.size(), 20U);
  for (std::size_t i = 1; i < stream.size(); ++i) EXPECT_LT(std::abs(stream[i].vx - stream[i - 1].vx), thrown / 4) << i;
}

TEST(Vessel, ABottlesShoulderKeepsWhatLiesUnderItsNeck) {
  Water water = table();
  constexpr double kAngle = 1.75;
  const BodyId id = add_vessel(water, bottle(), {400, 250}, 0.5, kAngle);
  ASSERT_TRUE(settle(water, 120));
  // A triangle: 38 px deep across the bottle, and as long as the shoulder and as the level reaches up the side.
  EXPECT_NEAR(contents(water, id) / (38 * (38 / std::tan(kAngle - kPi / 2) - 70) / 2), 1, 0.03);
  EXPECT_NEAR(painted_area(water, id) / contents(water, id), 1, 0.02);
}

TEST(Vessel, ASlowOverflowRunsDownTheOutsideAndFillsATower) {
  Water water = table();
  const Polygon tumbler{{0, 0}, {3, 0}, {10, 77}, {50, 77}, {57, 0}, {60, 0}, {53, 80}, {7, 80}};
  const BodyId top = add_vessel(water, tumbler, {400, 200}, 0);
  const std::array lower{add_vessel(water, tumbler, {367, 300}, 0), add_vessel(water, tumbler, {433, 300}, 0)};
  const double capacity = water.hollow_facts(top).capacity;
  SourceId tap = 0;
  accept(water.add_source({{400, 60}, 1000}, &tap));
  run(water, static_cast<int>(2.5 * capacity / 1000 * 60));
  accept(water.remove_source(tap));
  ASSERT_TRUE(settle(water, 60));
  EXPECT_NEAR(contents(water, top) / capacity, 1, 0.03);
  for (const BodyId id : lower) EXPECT_NEAR(contents(water, id) / capacity, 0.75, 0.1);
}

TEST(Vessel, APourOnIceStaysInTheGlassAndGoesOnAlikeAfterARestore) {
  for (int offset = -40; offset <= 40; offset += 10) {
    Water water = table();
    const BodyId glass = add_glass(water, {400, 500}, 0);
    const auto cube = box(26, 26);
    for (int i = 0; i < 3; ++i)
      accept(
          water.add_body({{cube, {}, 0}, {{385.0 + 14 * i, 510.0 - 34 * i}, 0.3 * i, {}, 0}, 0.9, {.collide = true}}));
    SourceId tap = 0;
    accept(water.add_source({{400.0 + offset, 400}, 1400}, &tap));
    expect_alike_after_restore(water);
    accept(water.remove_source(tap));
    EXPECT_TRUE(settle(water, 60)) << offset;
    EXPECT_NEAR(contents(water, glass), 1400 * 250 * kTick, 1) << offset;
  }
}

TEST(Vessel, RainRunsOffTheEndsOfAKinematicBody) {
  Water water = make({.y = 500, .width = 400, .rain = 300});
  const auto roof = box(200, 40);
  accept(water.add_body({{roof, {}, 0}, {{200, 200}, 0, {}, 0}, 1, {.kinematic = true}}));
  int running = 0;
  for (int tick = 0; tick < 240; ++tick) {
    water.step();
    std::vector<Droplet> drops(limits::kDroplets);
    drops.resize(water.droplets(drops));
    for (const Droplet& drop : drops) {
      ASSERT_FALSE(std::abs(drop.x - 200) < 99 && std::abs(drop.y - 200) < 19);
      running += drop.x < 100 && drop.y > 180 && drop.vx < 0 ? 1 : 0;
    }
  }
  EXPECT_GT(running, 100);
}

/// px² of a polygon that are under a y, once it has been turned about a point, by counting points.
double area_under(const Polygon& polygon, Vec2 pivot, double angle, double y) {
  double area = 0;
  for (int across = -200; across < 200; ++across) {
    for (int down = 0; down < 400; ++down) {
      const Vec2 at{across + 0.5, y - pivot.y + down + 0.5};
      const Vec2 own{pivot.x + at.x * std::cos(angle) + at.y * std::sin(angle),
                     pivot.y + at.y * std::cos(angle) - at.x * std::sin(angle)};
      area += depth_in(polygon, own) > 0 ? 1 : 0;
    }
  }
  return area;
}

Polygon flask() { return {{38, 0}, {62, 0}, {62, 60}, {100, 140}, {100, 320}, {0, 320}, {0, 140}, {38, 60}}; }

void contain(Water& water, const Polygon& polygon, Vec2 pivot) {
  accept(water.contain({polygon, std::array{static_cast<std::uint32_t>(polygon.size())}, pivot}));
}

TEST(Container, KeepsItsAreaAndItsLevelThroughAWholeTurn) {
  for (const Model model : kModels) {
    Water water = make({.y = 200, .width = 100, .depth = 120, .damping = 4, .model = model});
    contain(water, flask(), {50, 160});
    for (int tick = 1; tick <= 380; ++tick) {
      const double angle = tick * kTick;
      accept(water.turn(angle));
      water.step();
      if (tick % 76 != 0) continue;
      EXPECT_FALSE(water.asleep());
      ASSERT_TRUE(settle(water, 30));
      EXPECT_NEAR(area_under(flask(), {50, 160}, angle, water.rest_level()) / 12000, 1, 0.01) << angle;
      EXPECT_NEAR(water.volume(), 12000, 1e-6);
      EXPECT_NEAR(volume_in(water, {rectangle(-200, -100, 500, 500)}) / 12000, 1, 0.03);
      EXPECT_FALSE(water.wet_at({-115, water.rest_level() + 0.5}));
      for (const double x : {-50.0, 50.0, 150.0}) EXPECT_NEAR(water.surface_at(x), water.rest_level(), 1e-3);
    }
    EXPECT_EQ(water.options().y, 200);
  }
}

TEST(Container, ReflectsWavesAtItsWaterline) {
  Water water =
      make({.y = 75, .width = 480, .depth = 75, .stiffness = 0, .damping = 0, .viscosity = 0, .model = Model::columns});
  contain(water, {{0, 0}, {480, 0}, {240, 150}}, {240, 75});
  accept(water.slosh(20));
  std::vector<int> crossings;
  double before = 0;
  for (int tick = 0; tick < 600 && crossings.size() < 3; ++tick) {
    water.step();
    double moment = 0;
    for (int x = 120; x <= 360; x += 8) moment += std::cos(kPi * (x - 120) / 240) * (water.surface_at(x) - 75);
    if (std::exchange(before, moment) * moment < 0) crossings.push_back(tick);
  }
  ASSERT_EQ(crossings.size(), 3U);
  EXPECT_NEAR((crossings[2] - crossings[0]) * kTick / (2 * 240 / water.options().wave_speed), 1, 0.1);
}

TEST(Container, KeepsBodiesInsideAndGoesOnAlikeAfterARestore) {
  Water water = make({.y = 200, .width = 100, .depth = 120});
  contain(water, flask(), {50, 160});
  const auto cube = box(18, 18);
  for (const Vec2 place : {Vec2{50, 190}, {5, 20}, {50, -200}})
    accept(water.add_body({{cube, {}, 0}, {place, 0, {300, 0}, 0}, place.y > 0 ? 0.9 : 2, {.collide = true}}));
  for (int tick = 1; tick <= 400; ++tick) {
    const double angle = tick * 0.03 + (tick > 200 ? 2 : 0);
    accept(water.turn(angle));
    water.step();
    for (std::size_t i = 0; i < water.body_count(); ++i) {
      const Vec2 at{water.body(i).motion.position.x - 50, water.body(i).motion.position.y - 160};
      const Vec2 own{50 + at.x * std::cos(angle) + at.y * std::sin(angle),
                     160 + at.y * std::cos(angle) - at.x * std::sin(angle)};
      ASSERT_GT(depth_in(flask(), own), 9 - 0.75) << "body " << i << " at tick " << tick;
    }
  }
  Water twin = make();
  accept(twin.restore(save(water)));
  for (Water* each : {&water, &twin}) run(*each, 100);
  EXPECT_EQ(save(twin), save(water));
  EXPECT_TRUE(settle(water, 120));
}

TEST(Container, NeedsWalls) {
  Water water = make({.ends = Ends::open});
  const std::uint32_t before = water.checksum();
  EXPECT_EQ(water.contain({flask(), std::array{8U}, {}}).error, Error::needs_walls);
  EXPECT_FALSE(water.contain({flask(), std::array{7U}, {}}).ok());
  EXPECT_EQ(water.checksum(), before);
}

}  // namespace
}  // namespace springwater::testing
