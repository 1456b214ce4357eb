// What is true in every tick of a map that is dug and built with a round brush, with one liquid or several.
#include <map>

#include "liquids.hpp"
#include "play.hpp"

namespace springwater::testing {
namespace {

constexpr int kSecondsToCreep = 600;  // lava that is 10 px deep runs down a slope of 1 in 2 at 1.6 px/s

/// px from a point in the ground to the nearest open place, or 1 if that is farther than a body may be.
double depth_in_ground(const TileWater& water, Vec2 point) {
  if (!water.solid_at(point)) return 0;
  for (const double radius : {0.01, 0.06, 0.25, 0.5, kInGround}) {
    for (int way = 0; way < 32; ++way) {
      const double angle = way * std::numbers::pi / 16;
      if (!water.solid_at({point.x + std::cos(angle) * radius, point.y + std::sin(angle) * radius})) return radius;
    }
  }
  return 1;
}

/// A map with a round dig or build in every frame. A thin, slanting wall parts its right end, which is roofed and dry,
/// from the rest. That wall is never dug.
class BrushPlay {
 public:
  BrushPlay(std::mt19937& random, const Liquids& liquids)
      : water_(make_map(random, liquids)), copy_(make_tiles({"~"})), play_(water_, random, {{0, 0}, {290, 256}}) {}

  void tick(int tick) {
    play_.act(tick);
    if (play_.chance(40)) {
      brush_ = {play_.between(0, 384), play_.between(0, 256)};
      radius_ = play_.between(4, 24);
      digs_ = !play_.chance(3);
    }
    brush_ = {brush_.x + play_.between(-5, 5), brush_.y + play_.between(-5, 5)};
    const bool rolls_back = play_.chance(20);
    if (rolls_back) ASSERT_TRUE(copy_.restore(save(water_)).ok());
    const double volume = water_.volume();
    edit(water_);
    ASSERT_NEAR(water_.volume(), volume, 0.01);
    note_walled_in();
    play_.step(true);
    check();
    if (!rolls_back) return;
    edit(copy_);
    copy_.step();
    ASSERT_EQ(copy_.checksum(), water_.checksum());
  }
  Play& play() { return play_; }

 private:
  static double wall_at(double y) { return 330 - y / 10; }

  static TileWater make_map(std::mt19937& random, const Liquids& liquids) {
    const Rows cave = random_cave(random, 24, 16);
    TileWater water = make_tiles(liquids.others.empty() ? cave : with_patches(cave, random), {}, {}, liquids);
    const Polygon wall{
        {384, 0}, {wall_at(0) - 1, 0}, {wall_at(256) - 1, 256}, {wall_at(256) + 1, 256}, {wall_at(4) + 1, 4}, {384, 4}};
    EXPECT_TRUE(water.build({wall}).ok());
    return water;
  }

  void edit(TileWater& water) const {
    const double from_wall = brush_.x - wall_at(brush_.y);
    if (digs_ && (std::abs(from_wall) < radius_ + 2 || (from_wall > 0 && brush_.y < radius_ + 5))) return;
    ASSERT_TRUE((digs_ ? water.dig({{&brush_, 1}, radius_}) : water.build({{&brush_, 1}, radius_})).ok());
  }

  [[nodiscard]] double depth_of(BodyId id) const {
    return deepest_along(outline_of(water_, id), [&](Vec2 point) { return depth_in_ground(water_, point); });
  }

  void note_walled_in() {
    walled_in_.clear();
    for (std::size_t i = 0; i < water_.body_count(); ++i) {
      const BodyState body = water_.body(i);
      const bool known = std::exchange(places_[body.id], body.motion.position).x != 0;
      if (depth_of(body.id) <= kInGround && distance(body.motion.velocity, {}) > 0) continue;
      ASSERT_TRUE(!known || distance(body.motion.velocity, {}) == 0) << "body " << body.id << " moves in the ground";
      if (depth_of(body.id) > 0) walled_in_.insert(body.id);
    }
  }

  void check() {
    ASSERT_LT(volume_in(water_, {Polygon{{384, 4}, {wall_at(4), 4}, {wall_at(256), 256}, {384, 256}}}), 1e-9)
        << "water came through the wall";
    for (const Parcel& parcel : parcels_of(water_))
      ASSERT_LE(depth_in_ground(water_, {parcel.x, parcel.y}), 0.25) << "a parcel at " << parcel.x << ", " << parcel.y;
    for (const Station& at : outlines_of(water_).stations) {
      // Where a gap tapers to a point, it has no inside to find.
      if (at.floor - at.top < 0.1) continue;
      for (const double y : {at.top + 0.02, at.floor - 0.02})
        ASSERT_LE(depth_in_ground(water_, {at.x, y}), 0.25) << "water at " << at.x << ", " << y;
    }
    // Rock from a reaction closes on a body at the end of the step.
    if (!water_.reactions().empty()) note_walled_in();
    for (std::size_t i = 0; i < water_.body_count(); ++i) {
      const BodyState body = water_.body(i);
      if (depth_of(body.id) > kInGround)
        ASSERT_EQ(distance(body.motion.position, places_[body.id]), 0) << "body " << body.id << " is in the ground";
    }
    play_.check_bodies_apart(walled_in_);
  }

  TileWater water_;
  TileWater copy_;
  Play play_;
  Vec2 brush_{100, 100};
  double radius_ = 12;
  bool digs_ = true;
  std::set<BodyId> walled_in_;
  std::map<BodyId, Vec2> places_;
};

void play_brush(std::mt19937& random, const Liquids& liquids = {}) {
  BrushPlay map(random, liquids);
  const int before = failures();
  for (int tick = 0; tick < kTicks && failures() == before; ++tick) {
    SCOPED_TRACE("tick " + std::to_string(tick));
    map.tick(tick);
  }
  if (failures() == before) map.play().check_rest(liquids.others.empty() ? kSecondsToRest : kSecondsToCreep);
}

TEST(Laws, HoldUnderARoundBrush) {
  for_each_seed([](std::mt19937& random) { play_brush(random); });
}

TEST(Laws, HoldInLayers) {
  for_each_seed([](std::mt19937& random) { play_brush(random, {kOthers}); });
}

TEST(Laws, HoldWhereRockForms) {
  for_each_seed([](std::mt19937& random) { play_brush(random, {kOthers, kQuenching}); });
}

}  // namespace
}  // namespace springwater::testing
