// Random bodies thrown over random floors. None is left out of any check.
#include <gtest/gtest.h>

#include <cmath>
#include <numbers>

#include "floors.hpp"

namespace springwater::testing {
namespace {

constexpr double kDry = 5000;  // px, a rest level under any floor

struct Thrown {
  BodyId id = 0;
  double mass = 0;
  double inertia = 0;
  double radius = 0;  // 0 for a polygon
  std::vector<Vec2> corners;
};

Thrown throw_body(Water& water, Random& random, double x, double most_bounce) {
  const double kind = random.between(0, 3);
  const Vec2 size{random.between(6, 70), random.between(6, 50)};
  std::vector<Vec2> points;
  if (kind < 1) std::ranges::copy(box(size.x, size.y), std::back_inserter(points));
  for (int i = 0, count = kind >= 2 ? static_cast<int>(random.between(3, 9)) : 0; i < count; ++i) {
    const Vec2 way = cos_sin(static_cast<double>(i) / count) * random.between(0.25, 0.5);
    points.push_back({size.x * way.x, size.y * way.y});
  }
  const Motion motion{{x, random.between(-400, -130)},
                      random.between(-3, 3),
                      {random.between(-900, 900), random.between(-600, 900)},
                      random.between(-8, 8)};
  const double density = random.between(0.1, 3);
  const Traits traits{.bounce = max(random.between(-1, 1), 0) * most_bounce,
                      .collide = random.between(0, 1) < 0.7,
                      .friction = random.between(0.1, 1)};
  Thrown body;
  if (!water.add_body({{points, {}, size.y / 2}, motion, density, traits}, &body.id).ok()) std::abort();
  const BodyFacts facts = water.body_facts(body.id);
  body.mass = facts.mass;
  body.radius = points.empty() ? size.y / 2 : 0;
  body.inertia = body.mass * body.radius * body.radius / 2;
  for (std::size_t i = 0; i < facts.corners; ++i) body.corners.push_back(water.body_corner(body.id, i));
  for (std::size_t i = 0; i < facts.corners; ++i) {
    const Vec2 a = body.corners[i];
    const Vec2 b = body.corners[(i + 1) % facts.corners];
    body.inertia += density * cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)) / 12;
  }
  return body;
}

/// Far enough apart that none starts inside another.
std::vector<Thrown> throw_bodies(Water& water, Random& random, double most_bounce) {
  std::vector<Thrown> bodies(8);
  for (std::size_t i = 0; i < bodies.size(); ++i)
    bodies[i] = throw_body(water, random, 50 + 100 * static_cast<double>(i), most_bounce);
  return bodies;
}

/// px by which the outline is in the ground or a wall. A place is in only as far as the nearest air beside it.
double deepest_overlap(const Water& water, const Thrown& body) {
  const Motion motion = water.find_body(body.id).motion;
  const auto depth_of = [&](Vec2 at) {
    double depth = at.y - water.floor_at(at.x);
    for (int i = -20; i <= 20 && depth > 0; ++i)
      depth = min(depth, length({i / 40.0, max(at.y - water.floor_at(at.x + i / 40.0), 0)}));
    return std::max({depth, -at.x, at.x - 800});
  };
  double deepest = 0;
  constexpr int kSamples = 24;
  for (int i = 0; i < kSamples; ++i) {
    const double share = static_cast<double>(i) / kSamples;
    if (body.corners.empty()) deepest = max(deepest, depth_of(motion.position + cos_sin(share) * body.radius));
    for (std::size_t k = 0; k < body.corners.size(); ++k) {
      const Vec2 point = body.corners[k] + (body.corners[(k + 1) % body.corners.size()] - body.corners[k]) * share;
      deepest = max(deepest, depth_of(motion.position + rotate(point, cos_sin(motion.angle / kTau))));
    }
  }
  return deepest;
}

TEST(Contacts, LetNothingIntoTheGroundOrThroughAWall) {
  for_seeds(200, [](std::uint32_t seed) {
    // A wall from 0.1 to 10 px thick stands between the fourth body and the fifth.
    Random random(seed);
    std::vector<Vec2> floor = random_floor(random);
    const double back = 400 + std::pow(10, random.between(-1, 1));
    std::erase_if(floor, [&](Vec2 point) { return point.x >= 400 && point.x <= back; });
    floor.insert(std::ranges::find_if(floor, [](Vec2 point) { return point.x > 400; }),
                 {{400, 100}, {400, -1e5}, {back, -1e5}, {back, 100}});
    floor.insert(floor.begin(), {0, 50});
    Water water = make({.y = seed % 2 == 0 ? 0 : kDry, .model = Model::flow, .floor = floor});
    const std::vector<Thrown> bodies = throw_bodies(water, random, 1);
    double overlap = 0;
    int crossed = 0;
    for (int tick = 0; tick < 240; ++tick) {
      water.step();
      for (std::size_t i = 0; i < bodies.size(); ++i) {
        overlap = max(overlap, deepest_overlap(water, bodies[i]));
        crossed += (water.body(i).motion.position.x < 400) == (i < 4) ? 0 : 1;
      }
    }
    EXPECT_LE(overlap, 0.5) << "seed " << seed;
    EXPECT_EQ(crossed, 0) << "seed " << seed;
  });
}

TEST(Contacts, MakeNoEnergy) {
  for_seeds(150, [](std::uint32_t seed) {
    Random random(seed);
    const std::vector<Vec2> floor = random_floor(random);
    Water water = make({.y = kDry, .model = Model::flow, .floor = floor});
    const std::vector<Thrown> bodies = throw_bodies(water, random, 1);
    double weight = 0;
    for (const Thrown& body : bodies) weight += body.mass * water.options().gravity;
    // As the px by which it would lift them all.
    const auto energy = [&] {
      double sum = 0;
      for (const Thrown& body : bodies) {
        const auto [position, angle, velocity, spin] = water.find_body(body.id).motion;
        sum += body.mass * (dot(velocity, velocity) / 2 - water.options().gravity * position.y) +
               body.inertia * spin * spin / 2;
      }
      return sum / weight;
    };
    double lowest = energy();
    double gained = 0;
    for (int tick = 0; tick < 600; ++tick) {
      water.step();
      lowest = min(lowest, energy());
      gained = max(gained, energy() - lowest);
    }
    EXPECT_LE(gained, 2) << "seed " << seed;
  });
}

TEST(Contacts, LetEverythingSleep) {
  for_seeds(100, [](std::uint32_t seed) {
    Random random(seed);
    const std::vector<Vec2> floor = random_floor(random);
    Water water = make({.y = seed % 2 == 0 ? 0 : kDry, .model = Model::flow, .floor = floor});
    throw_bodies(water, random, 0.9);
    EXPECT_TRUE(settle(water, 120)) << "seed " << seed;
  });
}

}  // namespace
}  // namespace springwater::testing
