// Counts allocations through the address sanitizer's hooks, so it is part of sanitized builds only.
#include <gtest/gtest.h>

#include "maps.hpp"

#ifdef SPRINGWATER_SANITIZED
// NOLINTNEXTLINE(bugprone-reserved-identifier,readability-identifier-naming)
extern "C" int __sanitizer_install_malloc_and_free_hooks(void (*)(const volatile void*, std::size_t),
                                                         void (*)(const volatile void*));

namespace springwater::testing {
namespace {

std::size_t bytes = 0;

class Allocation : public ::testing::Test {
 public:
  static void SetUpTestSuite() {  // NOLINT(readability-identifier-naming)
    __sanitizer_install_malloc_and_free_hooks([](const volatile void*, std::size_t size) { bytes += size; },
                                              [](const volatile void*) {});
  }
};

TEST_F(Allocation, IsNoneInATick) {
  for (const Model model : kAllModels) {
    Water water = make({.swell_height = 10, .rain = 200, .model = model, .ends = Ends::absorb});
    for (int i = 0; i < 30; ++i) ASSERT_TRUE(water.drop_rock({25.0 * i, -10.0 * i}).ok());
    for (std::size_t i = 0; i < 20; ++i) ASSERT_TRUE(water.set_traits(water.body(i).id, {.collide = true}).ok());
    ASSERT_TRUE(water.add_source({{100, -100}}).ok() && water.explode({{300, 50}}).ok());
    std::vector<float> points = curve(water);
    const std::size_t before = bytes;
    for (int i = 0; i < 30; ++i) water.step(0.25);
    const Status status = water.curve_points({0, water.nodes() - 1}, {}, points);
    EXPECT_EQ(bytes, before);
    EXPECT_TRUE(status.ok());
    EXPECT_EQ(water.body_count(), 0U);
  }
}

TEST_F(Allocation, IsNoneWhileAHollowFillsAndFounders) {
  Water water = make({.model = Model::flow});
  const std::array<Vec2, 6> vee{{{0, 0}, {4, 0}, {50, 40}, {96, 0}, {100, 0}, {50, 46}}};
  ASSERT_TRUE(water.add_body({{vee, {}, 0}, {{400, -10}, 0, {}, 0}, 3, {.collide = true, .hollow = true}}).ok());
  ASSERT_TRUE(water.add_body({{{}, {}, 8}, {{400, -40}, 0, {}, 0}, 0.5, {.collide = true}}).ok());
  ASSERT_TRUE(water.add_source({{400, -100}}).ok());
  const std::size_t before = bytes;
  run(water, 300);
  EXPECT_EQ(bytes, before);
}

TEST_F(Allocation, IsNoneInATickOfATileMap) {
  std::mt19937 random(setting("SPRINGWATER_SEED", 1));
  TileWater water = make_tiles(random_cave(random), {.rain = 100});
  ASSERT_TRUE(water.drop_rock({300, -40}).ok() && water.add_source({{500, -100}}).ok());
  const std::size_t before = bytes;
  run(water, 300);
  EXPECT_EQ(bytes, before);
}

TEST_F(Allocation, IsAtMost64BytesANode) {
  for (const Model model : {Model::springs, Model::columns, Model::chain}) {
    const std::size_t before = bytes;
    const Water water = make({.width = 80000, .model = model, .ends = Ends::absorb});
    EXPECT_GT(bytes - before, 8U * 10001);
    EXPECT_LE(bytes - before, 64U * 10001);
  }
}

}  // namespace
}  // namespace springwater::testing
#endif
