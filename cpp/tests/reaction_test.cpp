// Liquids that react.
#include "liquids.hpp"
#include "play.hpp"

namespace springwater::testing {
namespace {

/// Expects no two points a quarter of a px apart to be water and lava.
void expect_parted(const TileWater& water) {
  const Bounds box = water.bounds();
  int touching = 0;
  for (int column = 0; column < box.high.x; ++column) {
    for (int row = 0; row < 4 * box.high.y; ++row) {
      const Vec2 point{column + 0.9, row / 4.0 + 0.1};
      if (water.liquid_at(point) != kLava) continue;
      for (const Vec2 other : {Vec2{point.x + 0.25, point.y}, {point.x, point.y - 0.25}})
        touching += water.liquid_at(other) == kWater && !water.solid_at(other) ? 1 : 0;
    }
  }
  EXPECT_EQ(touching, 0);
}

/// Runs a map with a source for some seconds, and then to rest. Checks its books, and returns the px² that reacted.
double quench(TileWater& water, const SourceDef& def, int seconds) {
  std::array<double, limits::kLiquids> before{volume_of(water, kWater), 0, volume_of(water, kLava)};
  const double ground = ground_area(water);
  std::array<double, 1> reacted{};
  SourceId tap = 0;
  EXPECT_TRUE(water.add_source(def, &tap).ok());
  for (int tick = 0; tick < 60 * seconds; ++tick) step_counting(water, reacted);
  before[def.liquid.value_or(kWater)] += def.rate * seconds;
  EXPECT_TRUE(water.remove_source(tap).ok());
  for (int tick = 0; tick < 60 * kSecondsToRest && !water.asleep(); ++tick) step_counting(water, reacted);
  EXPECT_TRUE(water.asleep());
  for (const LiquidId liquid : {kWater, kLava})
    EXPECT_NEAR(volume_of(water, liquid), before[liquid] - reacted[0], 0.01);
  EXPECT_NEAR(ground_area(water) - ground, 2 * reacted[0], 0.03 * 2 * reacted[0]);
  expect_parted(water);
  return reacted[0];
}

TEST(Reactions, WaterOnLavaMakesACrustThatSavesTheRestOfBoth) {
  Rows rows = filled(16, 12, '.');
  paint(rows, 0, 8, 16, 4, '^');
  TileWater water = make_liquids(rows, kQuenching);
  const double reacted = quench(water, {{100, 20}, 1500}, 6);
  EXPECT_LT(reacted, 256 * 6);
  for (int x = 2; x < 256; x += 4) {
    EXPECT_EQ(water.liquid_at({1.0 * x, 112}), kWater);
    EXPECT_EQ(water.liquid_at({1.0 * x, 160}), kLava);
  }

  // A body lands on the crust, and when that is dug the two react again.
  ASSERT_TRUE(water.add_body({{{}, {}, 6}, {{200, 60}}, 8}).ok());
  ASSERT_TRUE(settle(water, 60));
  EXPECT_LT(water.body(0).motion.position.y, 130);
  const double ground = ground_area(water);
  ASSERT_TRUE(water.dig({rectangle(30, 110, 140, 40)}).ok());
  EXPECT_LT(ground_area(water), ground - 20);
  EXPECT_GT(quench(water, {{100, 20}, 0}, 0), 10);
}

TEST(Reactions, ALavaFallBuildsOnTheBedOfALake) {
  Rows rows = filled(16, 12, '.');
  paint(rows, 0, 8, 16, 4, '~');
  TileWater water = make_liquids(rows, kQuenching);
  quench(water, {.position = {100, 20}, .rate = 400, .liquid = kLava}, 6);
  EXPECT_TRUE(water.solid_at({100, 191.5}) || water.liquid_at({100, 191.5}) == kLava);
  EXPECT_GT(volume_of(water, kWater), 0.8 * 64 * 256);
}

TEST(Reactions, TwoLakesThatMeetAreParted) {
  for (const double size : {8.0, 16.0, 64.0}) {
    TileWater water =
        make_liquids({"............", "~~~~~~^^^^^^", "\\~~~~~^^^^^/", "#\\~~~~^^^^/#"}, kQuenching, {.size = size});
    const double lava = volume_of(water, kLava);
    EXPECT_LT(quench(water, {{0, 0}, 0}, 0), lava / 2) << size;
  }
}

TEST(Reactions, GiveALiquidOrNothingUntilOneIsUsedUp) {
  for (const Product gives : {Product::liquid, Product::nothing}) {
    const std::array<ReactionDef, 1> rules{{{{kOil, kWater}, gives, kPoison}}};
    TileWater water = make_liquids({"........", "oo~~~~~~", "oo~~~~~~"}, rules);
    std::array<double, 1> reacted{};
    for (int tick = 0; tick < 60 * kSecondsToRest && !water.asleep(); ++tick) step_counting(water, reacted);
    EXPECT_TRUE(water.asleep());
    EXPECT_NEAR(volume_of(water, kOil), 1024 - reacted[0], 1e-6);
    EXPECT_NEAR(volume_of(water, kWater), 3072 - reacted[0], 1e-6);
    EXPECT_NEAR(volume_of(water, kPoison), gives == Product::liquid ? 2 * reacted[0] : 0, 1e-6);
    // What they give may come to lie between them. A film is left.
    EXPECT_GT(reacted[0], gives == Product::liquid ? 0 : 1024 - 0.3 * 128);
  }
}

/// Digs, builds, pours and drops bodies at random, and keeps the books of each liquid.
class Books {
 public:
  explicit Books(std::mt19937& random)
      : water_(make_liquids(with_patches(random_cave(random, 24, 16), random), kRules)),
        play_(water_, random, {{0, 0}, {384, 256}}) {
    for (const LiquidId liquid : kLiquidIds) put_in_[liquid] = volume_of(water_, liquid);
  }

  void tick() {
    const Vec2 at = play_.anywhere();
    const Region circle{{&at, 1}, play_.between(4, 30)};
    const LiquidId liquid = play_.any_liquid();
    double added = 0;
    if (play_.chance(30)) ASSERT_TRUE((play_.chance(3) ? water_.build(circle) : water_.dig(circle)).ok());
    const double area = water_.volume() < 40000 ? play_.between(0, 400) : play_.between(-800, 0);
    if (play_.chance(30)) ASSERT_TRUE(water_.add_water(at, area, &added, liquid).ok());
    if (added == 0 && area > 0 && play_.chance(200)) ASSERT_TRUE(water_.fill(circle, &added, liquid).ok());
    put_in_[liquid] += added;
    if (play_.chance(200) && water_.body_count() < 4) play_.add_body();
    if (play_.chance(900) && water_.body_count() > 0) ASSERT_TRUE(water_.remove_body(water_.body(0).id).ok());
    step_counting(water_, reacted_);
  }

  void check() {
    while (water_.body_count() > 0) ASSERT_TRUE(water_.remove_body(water_.body(0).id).ok());
    const std::array expected{put_in_[kWater] - reacted_[0] - reacted_[2], put_in_[kOil] - reacted_[1] - reacted_[2],
                              put_in_[kLava] - reacted_[0] - reacted_[1], put_in_[kPoison] + 2 * reacted_[2]};
    for (const LiquidId liquid : kLiquidIds)
      EXPECT_NEAR(volume_of(water_, liquid), expected[liquid], 1e-4 * std::max(expected[liquid], 100.0)) << +liquid;
    EXPECT_GT(reacted_[0] + reacted_[1] + reacted_[2], 0);
  }

 private:
  static constexpr std::array<ReactionDef, 3> kRules{
      {{{kWater, kLava}}, {{kLava, kOil}, Product::nothing}, {{kOil, kWater}, Product::liquid, kPoison}}};

  TileWater water_;
  Play play_;
  std::array<double, limits::kLiquids> put_in_{};
  std::array<double, kRules.size()> reacted_{};
};

TEST(Reactions, EachLiquidsBooksBalance) {
  for_each_seed([](std::mt19937& random) {
    Books books(random);
    for (unsigned tick = 0; tick < 60 * setting("SPRINGWATER_SECONDS", 20); ++tick) books.tick();
    books.check();
  });
}

}  // namespace
}  // namespace springwater::testing
