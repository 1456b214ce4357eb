// Open vessels, for the tests of hollows, cargo and streams.
#pragma once

#include <gtest/gtest.h>

#include <vector>

#include "floors.hpp"

namespace springwater::testing {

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

inline Water pool(Model model) { return make({.y = 300, .depth = 200, .model = model}); }
inline double contents(const Water& water, BodyId id) { return water.hollow_facts(id).contents; }
inline double draft(const Water& water, BodyId id) {
  return water.find_body(id).motion.position.y - kBoat.centre() + kBoat.height - water.surface_at(50);
}

inline std::vector<Parcel> parcels(const Water& water) {
  std::vector<Parcel> all(limits::kParcels);
  all.resize(water.parcels(all));
  return all;
}

inline void expect_alike_after_restore(Water& water) {
  run(water, 50);
  Water twin = make();
  ASSERT_TRUE(twin.restore(save(water)).ok());
  run(water, 200);
  run(twin, 200);
  EXPECT_EQ(save(twin), save(water));
}

}  // namespace springwater::testing
