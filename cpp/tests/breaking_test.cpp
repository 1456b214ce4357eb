// Steep water: bores, their rollers, and what they throw.
#include "floors.hpp"
#include "maps.hpp"

namespace springwater::testing {
namespace {

constexpr double kStride = 4;           // px between samples
constexpr double kTallestRuler = 40;    // px
constexpr double kSharpestCrest = 1.2;  // the change of slope within a stride each side: a corner of 62°

/// The worst of a surface.
struct Flaws {
  /// `spans` are the top and the floor of one stretch of water, a stride apart.
  void add(std::span<const Range> spans) {
    double ruler = 0;
    for (std::size_t i = 1; i + 1 < spans.size(); ++i) {
      const double before = (spans[i].min - spans[i - 1].min) / kStride;
      const double after = (spans[i + 1].min - spans[i].min) / kStride;
      const auto is_deep = [](Range span) { return span.max - span.min > 8; };
      const bool deep = std::ranges::all_of(spans.subspan(i - 1, 3), is_deep);
      const auto is_steep = [&](std::size_t face) {
        return std::abs(spans[face + 1].max - spans[face].max) >= 0.5 * kStride;
      };
      const bool follows_ground = is_steep(i);
      const bool straight = deep && !follows_ground && std::abs(after) > 0.9 && std::abs(after - before) < 0.06;
      ruler = straight ? ruler + kStride * std::abs(after) : 0;
      tallest_ruler = std::max(tallest_ruler, ruler);
      if (deep && !is_steep(i - 1) && !is_steep(i) && before < 0 && after > 0)
        sharpest_crest = std::max(sharpest_crest, 2 * std::min(-before, after));
    }
  }

  double tallest_ruler = 0;
  double sharpest_crest = 0;
};

void look_at(const Water& water, Flaws& flaws) {
  std::vector<Range> spans;
  for (int x = 0; x <= water.options().width; x += 4) spans.push_back({water.surface_at(x), water.floor_at(x)});
  flaws.add(spans);
}

void look_at(const TileWater& water, Flaws& flaws) {
  const Outlines outlines = outlines_of(water);
  for (const Outline& piece : outlines.pieces) {
    std::vector<Range> spans;
    for (std::size_t i = piece.first + 1; i < piece.first + piece.count; ++i) {
      const Station& a = outlines.stations[i - 1];
      const Station& b = outlines.stations[i];
      if (a.free == 0) flaws.add(std::exchange(spans, {}));
      for (auto at = static_cast<int>(std::ceil(a.x / kStride)); a.free > 0 && at * kStride < b.x; ++at) {
        const double share = (at * kStride - a.x) / (b.x - a.x);
        spans.push_back({std::lerp(a.top, b.top, share), std::lerp(a.floor, b.floor, share)});
      }
    }
    flaws.add(spans);
  }
}

TEST(Breaking, NoFaceIsRuledAndNoCrestIsAPointOnRandomFloors) {
  for_seeds(40, [](std::uint32_t seed) {
    Random random(seed);
    const std::vector<Vec2> floor = random_floor(random);
    Water water = make({.model = Model::flow, .floor = floor});
    Flaws flaws;
    storm(water, random, [&](double /*volume*/) { look_at(water, flaws); });
    EXPECT_LE(flaws.tallest_ruler, kTallestRuler) << "seed " << seed;
    EXPECT_LE(flaws.sharpest_crest, kSharpestCrest) << "seed " << seed;
  });
}

TEST(Breaking, NoFaceIsRuledAndNoCrestIsAPointInRandomCaves) {
  for_seeds(40, [](std::uint32_t seed) {
    std::mt19937 random(seed);
    TileWater water = make_tiles(random_cave(random));
    Flaws flaws;
    for (int tick = 0; tick < 240; ++tick) {
      water.step();
      look_at(water, flaws);
    }
    EXPECT_LE(flaws.tallest_ruler, kTallestRuler) << "seed " << seed;
    EXPECT_LE(flaws.sharpest_crest, kSharpestCrest) << "seed " << seed;
  });
}

/// The depth behind the bore of a dam that breaks onto still water, and that bore's speed (Stoker, 1957).
std::pair<double, double> stoker(double deep, double shallow) {
  constexpr double kGravity = 1960;
  const auto speed_of = [&](double depth) { return std::sqrt(kGravity * depth * (depth + shallow) / (2 * shallow)); };
  Range depths{shallow, deep};
  for (int i = 0; i < 50; ++i) {
    const double depth = (depths.min + depths.max) / 2;
    const double released = 2 * (std::sqrt(kGravity * deep) - std::sqrt(kGravity * depth));
    (speed_of(depth) * (1 - shallow / depth) < released ? depths.min : depths.max) = depth;
  }
  return {depths.min, speed_of(depths.min)};
}

/// A dam 96 px deep at x = 1,600 px breaks onto 16 px, over a floor at y = 128 px.
void expect_a_white_bore(Scene& water) {
  const std::pair<double, double> bore = stoker(96, 16);
  const double depth = bore.first;
  const double speed = bore.second;
  const auto depth_at = [&](double x) { return 128 - water.span_at({x, 127}).min; };
  const auto front = [&] {
    int x = 3199;
    while (depth_at(x) < (depth + 16) / 2) --x;
    return x;
  };
  run(water, 60);
  const int first = front();
  run(water, 60);
  EXPECT_NEAR((front() - first) / speed, 1, 0.1);
  // Waves trail behind it, so its depth is taken over 200 px.
  double mean = 0;
  for (int back = 50; back < 250; ++back) mean += depth_at(front() - back) / 200;
  EXPECT_NEAR(mean / depth, 1, 0.1);

  double at_front = 0;
  double behind = 0;
  for (const Station& station : outlines_of(water).stations) {
    const double back = front() - double{station.x};
    if (back > -40 && back < 200)
      (back < 40 ? at_front : behind) = std::max<double>(back < 40 ? at_front : behind, station.foam);
  }
  EXPECT_GT(at_front, 0.8);
  EXPECT_GT(behind, 0.2);
  std::array<Droplet, limits::kDroplets> droplets{};
  EXPECT_GT(water.droplets(droplets), 3U);
}

TEST(Breaking, ABoreOnAFloorFollowsTheJumpConditions) {
  Water water = make({.y = 112, .width = 3200, .depth = 16, .damping = 0, .model = Model::flow, .friction = 0});
  std::vector<double> ys(static_cast<std::size_t>(water.nodes()), 112);
  std::fill_n(ys.begin(), ys.size() / 2, 32);
  ASSERT_TRUE(water.set_surface(ys).ok());
  expect_a_white_bore(water);
}

TEST(Breaking, ABoreInAMapFollowsTheJumpConditions) {
  Rows rows = filled(200, 8, '.');
  paint(rows, 0, 2, 100, 6, '~');
  paint(rows, 0, 7, 200, 1, '~');
  TileWater water = make_tiles(rows, {.damping = 0, .friction = 0});
  expect_a_white_bore(water);
}

TEST(Breaking, AWaveRunsUpABeachAsAWhiteSheetAndDrawsBack) {
  const std::vector<Vec2> floor{{0, 120}, {150, 120}, {1000, -90}};
  Water water = make(
      {.width = 1000, .damping = 0.25, .swell_height = 40, .model = Model::flow, .ends = Ends::open, .floor = floor});
  run(water, 600);
  Range reach{1e9, 0};
  double whitest = 0;
  for (int tick = 0; tick < 600; ++tick) {
    water.step();
    int tip = 150;
    while (water.floor_at(tip) - water.surface_at(tip) > 1) ++tip;
    reach = {std::min<double>(reach.min, tip), std::max<double>(reach.max, tip)};
    if (water.floor_at(tip - 6) < -5) whitest = std::max(whitest, water.foam_at(tip - 6));
  }
  EXPECT_GT(reach.max - reach.min, 30);
  EXPECT_GT(whitest, 0.8);
}

TEST(Breaking, AThinOverflowLeavesItsBrinkSteadily) {
  const std::vector<Vec2> floor{{0, -100}, {300, -100}, {300, 100}, {800, 100}};
  for (const double rate : {80, 130, 200, 300}) {
    Water water = make({.model = Model::flow, .floor = floor});
    ASSERT_TRUE(water.add_source({{100, -140}, rate}).ok());
    run(water, 1200);
    std::array<Parcel, limits::kParcels> parcels{};
    double jerk = 0;
    std::optional<double> last;
    for (int tick = 0; tick < 300; ++tick) {
      water.step();
      const Parcel& newest = parcels[water.parcels(parcels) - 1];
      if (newest.stream > 0) continue;
      jerk = std::max(jerk, std::abs(newest.vx - last.value_or(newest.vx)));
      last = newest.vx;
    }
    EXPECT_TRUE(last.has_value()) << rate;
    EXPECT_LT(jerk, 3) << rate;
  }
}

TEST(Breaking, AHeavyStreamRaisesNoMound) {
  Water water = make({.width = 3000, .depth = 20, .model = Model::flow});
  ASSERT_TRUE(water.add_source({{1500, -200}, 20000}).ok());
  run(water, 90);
  double mound = 0;
  for (int tick = 0; tick < 60; ++tick) {
    water.step();
    mound += ((water.surface_at(1300) + water.surface_at(1700)) / 2 - water.surface_at(1500)) / 60;
  }
  EXPECT_LT(mound, 2);
}

TEST(Breaking, AirComesUpAsBubblesThroughAHoleInALakesBed) {
  Rows rows = filled(9, 14, '.');
  paint(rows, 0, 1, 9, 5, '~');
  paint(rows, 0, 6, 9, 3, '#');
  TileWater water = make_tiles(rows);
  ASSERT_TRUE(water.dig({rectangle(64, 96, 16, 48)}).ok());
  run(water, 20);
  std::array<Bubble, limits::kBubbles> bubbles{};
  const auto is_in_lake = [](const Bubble& bubble) { return bubble.y < 96; };
  EXPECT_GT(std::ranges::count_if(std::span(bubbles).first(water.bubbles(bubbles)), is_in_lake), 5);
}

}  // namespace
}  // namespace springwater::testing
