// Single bodies on dry ground, in places where it is hard to keep still.
#include <gtest/gtest.h>

#include <cmath>

#include "base/math.hpp"
#include "support.hpp"

namespace springwater::testing {
namespace {

Water dry_land(std::span<const Vec2> floor) { return make({.y = 5000, .model = Model::flow, .floor = floor}); }

Vec2 centroid_of(std::span<const Vec2> corners) {
  Vec2 moment;
  double area = 0;
  for (std::size_t i = 0; i < corners.size(); ++i) {
    const Vec2 next = corners[(i + 1) % corners.size()];
    area += cross(corners[i], next) / 2;
    moment = moment + (corners[i] + next) * (cross(corners[i], next) / 6);
  }
  return moment * (1 / area);
}

/// Adds a polygon with its corners at these places.
Status lay(Water& water, std::span<const Vec2> corners) {
  return water.add_body({{corners, {}, 0}, {centroid_of(corners), 0, {}, 0}, 1, {}});
}

TEST(Resting, ABallStopsOnAFaintSlopeAndRollsDownAPlainOne) {
  for (const double slope : {0.003, 0.006, 0.01, 0.05}) {
    const std::vector<Vec2> floor{{0, 0}, {800, 800 * slope}};
    Water water = dry_land(floor);
    ASSERT_TRUE(water.add_body({{{}, {}, 10}, {{100, -10}, 0, {}, 0}, 1, {}}).ok());
    EXPECT_TRUE(settle(water, 60)) << slope;
    // A disc gains ⅔ g sin θ, against a resistance of g / 100.
    EXPECT_NEAR(water.body(0).motion.position.x, 2 * slope / 3 > 0.01 ? 790 : 100, 2) << slope;
  }
}

TEST(Resting, ABallThatSpinsAgainstAWallSlowsByItsFriction) {
  const std::vector<Vec2> floor{{0, 0}, {800, 0}};
  Water water = dry_land(floor);
  ASSERT_TRUE(water.add_body({{{}, {}, 100}, {{700, -100}, 0, {}, 10}, 1, {}}).ok());
  run(water, 6);
  // dω/dt = −2 μ g / r − k ω, where the ground's loss k is 4 /s.
  const double braking = 2 * Traits{}.friction * water.options().gravity / 100 / 4;
  EXPECT_NEAR(water.body(0).motion.spin, (10 + braking) * std::exp(-4 * 0.1) - braking, 0.6);
}

TEST(Resting, APlankLiesStillOnTheVeryEdgeOfALedge) {
  for (const double bearing : {0.5, 1.0, 1.5, 3.0}) {
    const std::vector<Vec2> floor{{0, 0}, {350, 0}, {350, 200}, {450, 200}, {450, 0}, {800, 0}};
    Water water = dry_land(floor);
    const std::vector<Vec2> plank{{350 - bearing, -10}, {460, -10}, {460, 0}, {350 - bearing, 0}};
    ASSERT_TRUE(lay(water, plank).ok());
    EXPECT_TRUE(settle(water, 10)) << bearing;
    EXPECT_LT(length(water.body(0).motion.position - centroid_of(plank)), 0.15) << bearing;
  }
}

TEST(Resting, ABodyThatIsAHairTooDeepInAWedgeMovesByAsLittle) {
  // Between a slope of 20 and a cliff, it is 0.1 px too far right, and has 0.2 px to spare on its left.
  const std::vector<Vec2> floor{{0, 0}, {200, 0}, {210, 200}, {240, 200}, {240, 20}, {243, 200}, {800, 200}};
  Water water = dry_land(floor);
  const std::vector<Vec2> corners{{202.2, 30}, {240.1, 30}, {240.1, 60}, {202.2, 40}};
  ASSERT_TRUE(lay(water, corners).ok());
  EXPECT_NEAR(length(water.body(0).motion.position - centroid_of(corners)), 0.1, 0.05);
}

}  // namespace
}  // namespace springwater::testing
