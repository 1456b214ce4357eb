// What is true of flowing water in every tick, over any floor.
#include <gtest/gtest.h>

#include <cmath>

#include "floors.hpp"

namespace springwater::testing {
namespace {

constexpr double kSpacing = 4;  // px between nodes

/// The height of the worst needle of water, or slit of air: by how much water stands over, or gapes under, the water
/// 8 px to both sides. Ground between two places is not water, so it counts only from the top of that.
double worst_needle(const Water& water, std::span<const Vec2> floor) {
  const std::vector<double> ys = heights(water);
  const auto stands_over = [&](std::size_t high, std::size_t low) {
    const Range xs{kSpacing * static_cast<double>(std::min(high, low)),
                   kSpacing * static_cast<double>(std::max(high, low))};
    double base = std::min({ys[low], water.floor_at(xs.min), water.floor_at(xs.max)});
    for (const Vec2 point : floor) base = xs.holds(point.x) ? std::min(base, point.y) : base;
    return base - ys[high];
  };
  double worst = 0;
  for (std::size_t i = 2; i + 2 < ys.size(); ++i) {
    if (std::min(std::abs(ys[i] - ys[i - 2]), std::abs(ys[i] - ys[i + 2])) <= worst) continue;
    const double size = std::max(std::min(stands_over(i, i - 2), stands_over(i, i + 2)),
                                 std::min(stands_over(i - 2, i), stands_over(i + 2, i)));
    worst = std::max(worst, size);
  }
  return worst;
}

double farthest_apart(const std::vector<double>& a, const std::vector<double>& b) {
  double most = 0;
  for (std::size_t i = 0; i < a.size(); ++i) most = std::max(most, std::abs(a[i] - b[i]));
  return most;
}

TEST(Flow, HasNoNeedlesAndKeepsItsVolumeInEveryTick) {
  for_seeds(150, [](std::uint32_t seed) {
    Random random(seed);
    std::vector<Vec2> floor = random_floor(random);
    Water water = make({.model = Model::flow, .floor = floor});
    double needle = 0;
    double error = 0;
    double expected = 0;
    const auto check = [&](double volume) {
      expected = volume;
      needle = std::max(needle, worst_needle(water, floor));
      error = std::max(error, std::abs(water.volume() / volume - 1));
    };
    storm(water, random, check);
    floor = random_floor(random);
    ASSERT_TRUE(water.configure({.model = Model::flow, .floor = floor}).ok());
    for (int tick = 0; tick < 120; ++tick) {
      water.step();
      check(expected);
    }
    EXPECT_LE(needle, 20) << "seed " << seed;
    EXPECT_LE(error, 1e-4) << "seed " << seed;
  });
}

TEST(Flow, PassesNoWall) {
  for_seeds(150, [](std::uint32_t seed) {
    // A wall too high to splash over, of any thickness, with a sealed lake behind it.
    Random random(seed);
    const double wall = random.between(300, 500);
    const double back = wall + std::pow(10, random.between(-1, 1.5));
    std::vector<Vec2> floor = random_floor(random);
    std::erase_if(floor, [&](Vec2 point) { return point.x >= wall; });
    floor.insert(floor.end(),
                 {{wall, random.between(-50, 150)}, {wall, -3000}, {back, -3000}, {back, 100}, {800, 100}, {800, -50}});
    Water water = make({.swell_height = 20, .model = Model::flow, .ends = Ends::open, .floor = floor});
    BodyId boat = 0;
    ASSERT_TRUE(water.add_source({{wall - 60, -150}, 5000, 300}).ok());
    ASSERT_TRUE(
        water
            .add_body(
                {.shape = {box(40, 20), {}, 0}, .motion = {{wall - 21, 0}, 0, {}, 0}, .traits = {.kinematic = true}},
                &boat)
            .ok());
    double moved = 0;
    for (int tick = 0; tick < 240; ++tick) {
      const double x = wall - std::pow(10, random.between(-1, 2));
      ASSERT_TRUE(water.move_body(boat, {wall - 21 - 7 * std::abs((tick + 30) % 60 - 30), 0}).ok());
      const Status status = tick % 12 == 0   ? water.add_water(x, random.between(-2000, 2000))
                            : tick % 12 == 4 ? water.splash(x, 900, 30)
                            : tick % 12 == 8 ? water.drop_rock({x - 12, -60})
                                             : Status{};
      ASSERT_TRUE(status.ok());
      water.step();
      const std::vector<double> ys = heights(water);
      for (auto i = static_cast<std::size_t>(back / kSpacing) + 1; i + 1 < ys.size(); ++i)
        moved = std::max(moved, std::abs(ys[i]));
    }
    EXPECT_EQ(moved, 0) << "seed " << seed;
  });
}

TEST(Flow, StaysLevelUpToAThinRidgeThatItIsAboutToPass) {
  // The crest is between two nodes. The lake is on the side of the deeper one, and then of the shallower.
  for (const double beyond : {20.0, 120.0}) {
    const std::vector<Vec2> floor{{0, 60}, {401, 60}, {402, 0}, {403, beyond}, {800, beyond}};
    for (const double head : {-0.005, 0.005}) {
      Water water = make({.y = 200, .model = Model::flow, .floor = floor});
      std::vector<double> ys = heights(water);
      std::fill_n(ys.begin(), 101, -head);
      ASSERT_TRUE(water.set_surface(ys).ok());
      for (const double x : {400.0, 400.5, 401.0, 401.5}) EXPECT_NEAR(water.surface_at(x), 0, 0.25) << x << " " << head;
    }
  }
}

TEST(Flow, FallsAsleepWithNoJumpAndAtRest) {
  for_seeds(200, [](std::uint32_t seed) {
    Random random(seed);
    const std::vector<Vec2> floor = random_floor(random);
    Water water = make({.model = Model::flow, .floor = floor});
    storm(water, random, [](double /*volume*/) {});
    const double volume = water.volume();
    std::vector<double> before;
    for (int tick = 0; tick < 90 * 60 && !water.asleep(); ++tick) {
      before = heights(water);
      water.step();
    }
    ASSERT_TRUE(water.asleep()) << "seed " << seed;
    const std::vector<double> asleep = heights(water);
    EXPECT_LE(farthest_apart(before, asleep), 0.5) << "seed " << seed;
    EXPECT_NEAR(water.volume() / volume, 1, 1e-4) << "seed " << seed;
    // Woken by next to nothing, water that is at rest stays where it is.
    double moved = 0;
    for (int tick = 0; tick < 60; ++tick) {
      ASSERT_TRUE(water.slosh(1e-6).ok());
      water.step();
      moved = std::max(moved, farthest_apart(heights(water), asleep));
    }
    EXPECT_LE(moved, 0.05) << "seed " << seed;
  });
}

}  // namespace
}  // namespace springwater::testing
