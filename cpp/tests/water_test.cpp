#include <gtest/gtest.h>

#include <cmath>
#include <string>

#include "support.hpp"

namespace springwater::testing {
namespace {

TEST(Water, NamesEachOptionThatItRefuses) {
  for (const OptionRule& rule : kOptionRules) {
    for (const double value : {rule.range.min - 0.001, rule.range.max + 1, std::nan("")}) {
      Options options;
      options.*rule.field = value;
      Status status;
      EXPECT_FALSE(Water::create(options, &status));
      EXPECT_EQ(status.error, Error::out_of_range);
      EXPECT_STREQ(status.subject, rule.name);
    }
  }
}

TEST(Water, ExplainsARefusalInASentence) {
  const Status status = check({.model = Model::dispersive, .ends = Ends::fixed});
  EXPECT_EQ(std::string(status.subject) + " " + explain(status.error), "ends cannot be fixed on the dispersive model");
}

TEST(Water, RefusesACurveThatDoesNotFit) {
  const Water water = make();
  std::vector<float> out(curve_floats({0, 100}, {}) - 1);
  EXPECT_STREQ(water.curve_points({0, 100}, {}, out).subject, "out");
  EXPECT_STREQ(water.curve_points({99, 2}, {}, out).subject, "segments");
  EXPECT_STREQ(water.curve_points({0, 1}, {Curve::linear, 65}, out).subject, "style");
}

/// The sanitizer sees a write past a vector of exactly the promised size.
TEST(Water, WritesExactlyThePromisedFloats) {
  const Water water = make({.width = 4160, .nodes = 521});
  for (int steps = 1; steps <= 64; ++steps) {
    const std::vector<float> points = curve(water, {Curve::catmull_rom, steps});
    for (std::size_t i = 0; i < points.size(); i += 2)
      ASSERT_NEAR(points[i], 4.0 * static_cast<double>(i) / steps, 0.001);
  }
}

TEST(Water, NeverReusesABodysId) {
  Water water = make();
  BodyId first = 0;
  BodyId second = 0;
  ASSERT_TRUE(water.drop_rock({100, -50}, 12, &first).ok());
  ASSERT_TRUE(water.remove_body(first).ok());
  ASSERT_TRUE(water.drop_rock({100, -50}, 12, &second).ok());
  EXPECT_EQ(water.remove_body(first).error, Error::no_such_body);
  EXPECT_EQ(water.body(0).id, second);
}

}  // namespace
}  // namespace springwater::testing
