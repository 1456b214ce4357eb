// Random caves, and random calls on them.
#include <gtest/gtest.h>

#include <cstring>

#include "base/archive.hpp"
#include "maps.hpp"

namespace springwater::testing {
namespace {

double between(std::mt19937& random, double low, double high) {
  return low + (high - low) * static_cast<double>(random()) / 4294967296.0;
}

void dig_at(TileWater& water, std::mt19937& random) {
  const auto column = static_cast<int>(random() % static_cast<unsigned>(water.layout().columns));
  const auto row = static_cast<int>(random() % static_cast<unsigned>(water.layout().rows));
  ASSERT_TRUE(water.set_tile(column, row, random() % 3 == 0).ok());
}

bool in_rock(const TileWater& water, double x, double y) {
  return water.is_solid(static_cast<int>(std::floor(x / 16)), static_cast<int>(std::floor(y / 16)));
}

/// px by which the tallest free surface stands over those of the water on both its sides.
double tallest_needle(const TileWater& water, const std::vector<Slab>& slabs) {
  double tallest = 0;
  for (const Slab& slab : slabs) {
    const double x = 16 * slab.column + 8;
    const double top = slab.top;
    const auto drop_to = [&](double beside) {
      return std::min<double>(water.surface_at({beside, top + 0.01}), slab.floor) - top;
    };
    const double left = drop_to(x - 16);
    const double right = drop_to(x + 16);
    if (!slab.roofed && left > 0 && right > 0) tallest = std::max(tallest, std::min(left, right));
  }
  return tallest;
}

::testing::AssertionResult looks_like_water(const TileWater& water) {
  const std::vector<Slab> slabs = slabs_of(water);
  for (const Slab& slab : slabs) {
    const double top = slab.crest + 0.01;
    for (int down = 0; top + down < slab.floor - 0.01; down += 8) {
      if (in_rock(water, 16 * slab.column + 8, top + down))
        return ::testing::AssertionFailure() << "water in rock, in column " << slab.column;
    }
  }
  for (const Parcel& parcel : parcels_of(water)) {
    if (in_rock(water, parcel.x, parcel.y))
      return ::testing::AssertionFailure() << "a stream in rock, at " << parcel.x << ", " << parcel.y;
  }
  const double needle = tallest_needle(water, slabs);
  return needle > 16 ? ::testing::AssertionFailure() << "a needle of " << needle << " px"
                     : ::testing::AssertionSuccess();
}

TEST(TileFuzz, CavesThatAreLetGoAndDugAtComeToRest) {
  const unsigned first = setting("SPRINGWATER_SEED", 1);
  for (unsigned seed = first; seed < first + setting("SPRINGWATER_RUNS", 40); ++seed) {
    std::mt19937 random(seed);
    TileWater water = make_tiles(random_cave(random));
    const double volume = water.volume();
    int tick = 0;
    for (; tick < 90 * 60 && (tick < 300 || !water.asleep()); ++tick) {
      if (tick < 300 && tick % 5 == 0) dig_at(water, random);
      water.step();
      // Every frame while it is wild, and then one a second.
      if (tick > 400 && tick % 60 != 0) continue;
      const ::testing::AssertionResult looks = looks_like_water(water);
      EXPECT_TRUE(looks) << "seed " << seed << ", tick " << tick;
      if (!looks) break;
    }
    EXPECT_TRUE(water.asleep()) << "seed " << seed;
    EXPECT_NEAR(water.volume() / volume, 1, 1e-6) << "seed " << seed;
  }
}

TEST(TileFuzz, CavesThatAreCarvedWithARoundBrushComeToRest) {
  const unsigned first = setting("SPRINGWATER_SEED", 1);
  for (unsigned seed = first; seed < first + setting("SPRINGWATER_RUNS", 20); ++seed) {
    std::mt19937 random(seed);
    TileWater water = make_tiles(random_cave(random, 24, 16));
    const double volume = water.volume();
    Vec2 brush;
    double radius = 0;
    bool digs = false;
    for (int tick = 0; tick < 300; ++tick) {
      if (tick % 20 == 0) {
        brush = {between(random, 0, 384), between(random, 0, 256)};
        radius = between(random, 4, 24);
        digs = random() % 3 != 0;
      }
      brush = {brush.x + between(random, -6, 6), brush.y + between(random, -6, 6)};
      ASSERT_TRUE((digs ? water.dig({{&brush, 1}, radius}) : water.build({{&brush, 1}, radius})).ok());
      water.step();
    }
    EXPECT_TRUE(settle(water, 120)) << "seed " << seed;
    EXPECT_NEAR(water.volume() / volume, 1, 1e-6) << "seed " << seed;
  }
}

TEST(TileFuzz, AnHourOfDiggingBuildingAndPouringKeepsTheVolume) {
  std::mt19937 random(setting("SPRINGWATER_SEED", 1));
  TileWater water = make_tiles(random_cave(random, 20, 12), {.spray = false});
  const double painted = water.volume();
  double volume = painted;
  for (int tick = 0; tick < 3600 * 60; ++tick) {
    if (tick % 6 == 0) dig_at(water, random);
    if (tick % 30 == 0) {
      const Vec2 point{between(random, 0, 320), between(random, 0, 192)};
      double moved = 0;
      ASSERT_TRUE(water.add_water(point, between(random, 0, volume < painted ? 2000 : -2000), &moved).ok());
      volume += moved;
    }
    water.step();
  }
  EXPECT_NEAR(water.volume() / volume, 1, 1e-4);
}

/// One of any size from 0.001 to `most`, of either sign.
double any_size(std::mt19937& random, double most) {
  const double sign = random() % 2 == 0 ? 1 : -1;
  return sign * 0.001 * std::pow(most / 0.001, between(random, 0, 1));
}

void accept(Status status) { EXPECT_TRUE(status.ok()) << status.subject; }

void call_anything(TileWater& water, std::mt19937& random) {
  const MapLayout& layout = water.layout();
  const Vec2 point{layout.origin.x + between(random, -2, layout.columns + 2) * layout.size,
                   layout.origin.y + between(random, -2, layout.rows + 2) * layout.size};
  const double amount = any_size(random, 1e9);
  const double size = std::abs(any_size(random, 30 * layout.size)) + 0.01;
  const auto crate = box(size, layout.size * between(random, 0.1, 3));
  Options options = water.options();
  switch (random() % 15) {
    case 0:
      return accept(water.splash(point, amount, size));
    case 1:
      return accept(water.add_water(point, amount));
    case 2:
      return accept(water.explode({point, size, std::abs(amount)}));
    case 3:
      return accept(water.drop_rock(point, size));
    case 4:
      return accept(water.add_body(
          {{crate, {}, 0}, {point, 1, {amount, 0}, 0}, between(random, 0.1, 3), {.collide = amount > 0}}));
    case 5:
      return accept(water.add_source({point, any_size(random, 1e7), any_size(random, 5000)}));
    case 6: {
      const OptionRule& rule = kOptionRules.at(random() % kOptionRules.size());
      options.*rule.field = random() % 2 == 0 ? rule.range.min : between(random, rule.range.min, rule.range.max);
      return accept(water.configure(options));
    }
    case 9:
      return accept(water.dig({{&point, 1}, size}));
    case 10:
      return accept(water.build({std::array{point, Vec2{point.x + size, point.y + amount / 1e6},
                                            Vec2{point.x + amount / 1e7, point.y - size}}}));
    case 11:
      return accept(water.fill({{&point, 1}, size}));
    case 7:
    case 8:
      return dig_at(water, random);
    default:
      for (auto steps = random() % 8; steps > 0; --steps) water.step(between(random, 0, 0.06));
  }
}

TileWater any_map(std::mt19937& random) {
  const auto columns = static_cast<int>(1 + random() % 24);
  const Rows rows = random_cave(random, columns, static_cast<int>(1 + random() % 16));
  const double size = std::pow(1024, between(random, 0, 1));
  const Vec2 origin{any_size(random, 1e6), any_size(random, 1e6)};
  const bool open_edges = random() % 3 == 0;
  return make_tiles(rows, {}, {0, 0, size, origin, open_edges, random() % 5 != 0});
}

void expect_finite(const TileWater& water) {
  EXPECT_TRUE(std::isfinite(water.volume() + water.agitation(-1e9, 1e9)));
  for (const Station& at : outlines_of(water).stations)
    EXPECT_TRUE(std::isfinite(at.top + at.head + at.foam) && at.top <= at.floor);
  for (std::size_t i = 0; i < water.body_count(); ++i) EXPECT_TRUE(std::isfinite(water.body(i).motion.position.y));
}

TEST(TileFuzz, AnyCallsLeaveItFiniteAndARestoreGoesOnBitForBit) {
  const unsigned first = setting("SPRINGWATER_SEED", 1);
  TileWater copy = make_tiles({"~"});
  for (unsigned seed = first; seed < first + setting("SPRINGWATER_RUNS", 150); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    TileWater water = any_map(random);
    for (int call = 0; call < 40; ++call) call_anything(water, random);
    ASSERT_TRUE(copy.restore(save(water)).ok());
    std::mt19937 same = random;
    for (int call = 0; call < 30; ++call) {
      call_anything(water, random);
      call_anything(copy, same);
    }
    expect_finite(water);
    EXPECT_EQ(copy.checksum(), water.checksum());
  }
}

TEST(TileFuzz, ASpoiledSnapshotIsRefusedOrHarmless) {
  const unsigned first = setting("SPRINGWATER_SEED", 1);
  int accepted = 0;
  for (unsigned seed = first; seed < first + setting("SPRINGWATER_RUNS", 300); ++seed) {
    SCOPED_TRACE(seed);
    std::mt19937 random(seed);
    TileWater water = any_map(random);
    for (int call = 0; call < 12; ++call) call_anything(water, random);
    const std::vector<std::byte> bytes = save(water);
    std::vector<std::uint32_t> words(bytes.size() / 4);
    std::memcpy(words.data(), bytes.data(), bytes.size());
    std::uint32_t& word = words[4 + random() % (words.size() - 4)];
    word = static_cast<std::uint32_t>(random() % 2 == 0 ? random() % 20 : word ^ (1U << (random() % 32)));
    words[3] = Hash().add(std::as_bytes(std::span(words).subspan(4))).value();
    const std::uint32_t before = water.checksum();
    if (!water.restore(std::as_bytes(std::span(words))).ok()) {
      EXPECT_EQ(water.checksum(), before);
      continue;
    }
    ++accepted;
    for (int call = 0; call < 12; ++call) call_anything(water, random);
    expect_finite(water);
  }
  EXPECT_GT(accepted, 0);
}

TEST(TileFuzz, PoolsAndMapsRefuseEachOthersSnapshots) {
  TileWater map = make_tiles({"~"});
  Water pool = make();
  EXPECT_EQ(map.restore(save(pool)).error, Error::other_snapshot);
  EXPECT_EQ(pool.restore(save(map)).error, Error::other_snapshot);
}

}  // namespace
}  // namespace springwater::testing
