// What is true of water and solids in every tick of a random scene, on pools and on maps.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "geometry.hpp"
#include "maps.hpp"

namespace springwater::testing {
namespace {

constexpr int kTicks = 420;
constexpr double kInGround = 0.75;  // px that a body may be pressed into the ground
constexpr double kInBody = 2;       // px that it may be pressed into another body
constexpr int kSecondsToRest = 180;

/// Random bodies, sources and blasts, and the laws that hold on any water.
class Play {
 public:
  Play(Scene& scene, std::mt19937& random, Bounds area) : scene_(&scene), random_(&random), area_(area) {}

  double between(double low, double high) {
    return low + (high - low) * static_cast<double>((*random_)() % 10000) / 10000;
  }
  bool chance(unsigned one_in) { return (*random_)() % one_in == 0; }
  Vec2 anywhere() { return {between(area_.low.x, area_.high.x), between(area_.low.y, area_.high.y)}; }

  void add_body() {
    const double w = between(10, 60);
    const double h = between(10, 40);
    const double t = between(3, 4.5);
    const std::array<Polygon, 6> outlines{
        {{},
         {{0, 0}, {w, 0}, {w, h}, {0, h}},
         {{0, 0}, {16, 0}, {16, 16}, {0, 16}},
         {{0, 0}, {t, 0}, {t, h - t}, {w, h - t}, {w, h}, {0, h}},
         {{0, 0}, {w / 2, h}, {w, 0}, {w, 2 * t}, {w / 2, h + 2 * t}, {0, 2 * t}},
         {{0, 0}, {t, 0}, {t, h - t}, {w - t, h - t}, {w - t, 0}, {w, 0}, {w, h}, {0, h}}}};
    const std::size_t kind = (*random_)() % outlines.size();
    const BodyDef def{{outlines[kind], {}, h / 2},
                      {anywhere(), chance(2) ? 0 : between(-3, 3), {between(-300, 300), between(-300, 300)}, 0},
                      chance(2) ? between(0.2, 0.9) : between(1.2, 4),
                      {.bounce = chance(3) ? 0.3 : 0, .collide = true, .hollow = kind >= 4 && chance(2)}};
    ASSERT_TRUE(scene_->add_body(def).ok());
  }

  void act(int tick) {
    if (tick < kTicks / 2 && chance(20) && scene_->body_count() < 10) add_body();
    if (chance(200)) {
      ASSERT_TRUE(scene_->drop_rock(anywhere(), between(4, 12), nullptr, true).ok());
    }
    if (chance(100) && scene_->sources().size() < 3) {
      ASSERT_TRUE(
          scene_->add_source({anywhere(), chance(3) ? -between(200, 3000) : between(100, 3000), between(-100, 100)})
              .ok());
    }
    if (chance(100) && !scene_->sources().empty()) {
      ASSERT_TRUE(scene_->remove_source(scene_->sources()[0].id).ok());
    }
    if (scene_->body_count() == 0) return;
    const BodyId id = scene_->body((*random_)() % scene_->body_count()).id;
    if (chance(60)) {
      ASSERT_TRUE(scene_->set_velocity(id, {between(-2000, 2000), between(-2000, 2000)}, between(-10, 10)).ok());
    }
    if (chance(300)) {
      ASSERT_TRUE(scene_->remove_body(id).ok());
    }
  }

  /// Steps, and checks that water comes only from sources, and goes only into drains that are under water.
  void step(bool keeps_all) {
    const double before = scene_->volume();
    Range change{-0.5, 0.5};
    for (const Source& source : scene_->sources()) {
      const Range span = scene_->span_at(source.def.position);
      // A wave may rise over a drain within the tick.
      if (source.def.rate > 0 || source.def.position.y > span.min - 40)
        (source.def.rate > 0 ? change.max : change.min) += source.def.rate * kTick;
    }
    scene_->step();
    if (!keeps_all) return;
    ASSERT_GE(scene_->volume() - before, change.min);
    ASSERT_LE(scene_->volume() - before, change.max);
  }

  /// `walled_in` are the bodies that the ground has closed on.
  void check_bodies_apart(const std::set<BodyId>& walled_in) const {
    for (std::size_t i = 0; i < scene_->body_count(); ++i) {
      for (std::size_t j = 0; j < i; ++j) {
        const BodyId a = scene_->body(i).id;
        const BodyId b = scene_->body(j).id;
        if (walled_in.contains(a) || walled_in.contains(b)) continue;
        ASSERT_LT(overlap_of(*scene_, a, b), kInBody) << "bodies " << a << " and " << b;
      }
    }
  }

  void check_rest() {
    while (!scene_->sources().empty()) ASSERT_TRUE(scene_->remove_source(scene_->sources()[0].id).ok());
    ASSERT_TRUE(settle(*scene_, kSecondsToRest)) << "it does not come to rest";
  }

 private:
  Scene* scene_;
  std::mt19937* random_;
  Bounds area_;
};

/// The open tiles of a map, numbered so that those which are joined share a number. The sky is 0.
class Caves {
 public:
  explicit Caves(const TileWater& water)
      : layout_(water.layout()), numbers_(static_cast<std::size_t>(layout_.columns * layout_.rows), -1) {
    for (int column = 0; column < layout_.columns; ++column) fill(water, column, 0, 0);
    for (int tile = 0; tile < layout_.columns * layout_.rows; ++tile)
      fill(water, tile % layout_.columns, tile / layout_.columns, tile + 1);
  }

  /// -1 in a solid tile.
  [[nodiscard]] int at(Vec2 point) const {
    const int column = std::clamp(static_cast<int>(point.x / layout_.size), 0, layout_.columns - 1);
    const int row = std::min(static_cast<int>(point.y / layout_.size), layout_.rows - 1);
    return point.y < 0 ? 0 : numbers_[index_of(column, row)];
  }

 private:
  [[nodiscard]] std::size_t index_of(int column, int row) const {
    return static_cast<std::size_t>(row) * static_cast<std::size_t>(layout_.columns) + static_cast<std::size_t>(column);
  }
  void fill(const TileWater& water, int column, int row, int number) {  // NOLINT(misc-no-recursion)
    if (column < 0 || column >= layout_.columns || row < 0 || row >= layout_.rows || water.is_solid(column, row))
      return;
    if (numbers_[index_of(column, row)] >= 0) return;
    numbers_[index_of(column, row)] = number;
    for (const auto& [across, down] : {std::pair{1, 0}, {-1, 0}, {0, 1}, {0, -1}})
      fill(water, column + across, row + down, number);
  }

  MapLayout layout_;
  std::vector<int> numbers_;
};

/// px² of water that stands in each cave.
std::map<int, double> water_by_cave(const TileWater& water, const Caves& caves) {
  std::map<int, double> areas;
  const double size = water.layout().size;
  for (const Slab& slab : slabs_of(water))
    areas[caves.at({(slab.column + 0.5) * size, slab.floor - 0.1})] += size * (slab.floor - slab.top);
  return areas;
}

class MapPlay {
 public:
  MapPlay(TileWater& water, std::mt19937& random)
      : water_(&water), play_(water, random, {{0, 0}, {kWidth, kHeight}}), caves_(water) {
    note_wet_caves();
  }

  static constexpr int kColumns = 24;
  static constexpr int kRows = 16;

  void tick(int tick) {
    play_.act(tick);
    if (play_.chance(12)) edit();
    if (play_.chance(150)) blast();
    for (const Source& source : water_->sources()) may_be_wet_.insert(caves_.at(source.def.position));
    note_walled_in();
    play_.step(true);
    check_water();
    check_bodies();
  }
  Play& play() { return play_; }

 private:
  static constexpr double kWidth = 16 * kColumns;
  static constexpr double kHeight = 16 * kRows;

  void note_wet_caves() {
    for (const auto& [cave, area] : water_by_cave(*water_, caves_)) may_be_wet_.insert(cave);
  }

  /// Half of the edits are at a body.
  void edit() {
    Vec2 at = play_.anywhere();
    if (water_->body_count() > 0 && play_.chance(2)) {
      const Vec2 body =
          water_->body(static_cast<std::size_t>(play_.between(0, static_cast<double>(water_->body_count()))))
              .motion.position;
      at = {std::clamp(body.x + play_.between(-20, 20), 0.0, kWidth - 1),
            std::clamp(body.y + play_.between(-20, 20), 0.0, kHeight - 1)};
    }
    const auto column = static_cast<int>(at.x / 16);
    const auto row = static_cast<int>(at.y / 16);
    const bool builds = !water_->is_solid(column, row);
    const bool wet = builds ? may_be_wet_.contains(caves_.at(at)) : built_in_wet_.contains({column, row});
    if (builds && wet) built_in_wet_.insert({column, row});
    const double volume = water_->volume();
    ASSERT_TRUE(water_->set_tile(column, row, builds).ok());
    ASSERT_NEAR(water_->volume(), volume, 0.01);

    // A cave may be wet if any of its tiles was in one that might.
    const Caves before = std::exchange(caves_, Caves(*water_));
    const std::set<int> were_wet = std::exchange(may_be_wet_, {});
    for (int down = -1; down < kRows; ++down) {
      for (int across = 0; across < kColumns; ++across) {
        const Vec2 tile{16.0 * across + 8, 16.0 * down + 8};
        if (before.at(tile) >= 0 && were_wet.contains(before.at(tile))) may_be_wet_.insert(caves_.at(tile));
      }
    }
    if (wet && !builds) may_be_wet_.insert(caves_.at(at));
  }

  /// No body is thrown that is in another cave than the blast.
  void blast() {
    const Vec2 at = play_.anywhere();
    std::vector<BodyState> before;
    before.reserve(water_->body_count());
    for (std::size_t i = 0; i < water_->body_count(); ++i) before.push_back(water_->body(i));
    ASSERT_TRUE(water_->explode({at}).ok());
    for (const BodyState& body : before) {
      const auto is_beside_blast = [&](Vec2 corner) { return caves_.at(corner) == caves_.at(at); };
      if (caves_.at(at) < 0 || is_beside_blast(body.motion.position) ||
          std::ranges::any_of(outline_of(*water_, body.id), is_beside_blast) || walled_in_.contains(body.id))
        continue;
      ASSERT_EQ(distance(water_->find_body(body.id).motion.velocity, body.motion.velocity), 0) << "body " << body.id;
    }
  }

  /// A body can be in the ground only because it was put there or built over, with no way out.
  void note_walled_in() {
    walled_in_.clear();
    for (std::size_t i = 0; i < water_->body_count(); ++i) {
      const BodyState body = water_->body(i);
      const bool known = std::exchange(places_[body.id], body.motion.position).x != 0;
      if (depth_in_tiles(*water_, body.id) < kInGround) continue;
      ASSERT_TRUE(!known || distance(body.motion.velocity, {}) == 0) << "body " << body.id << " moves in the ground";
      walled_in_.insert(body.id);
    }
  }

  void check_water() {
    for (const auto& [cave, area] : water_by_cave(*water_, caves_))
      ASSERT_TRUE(may_be_wet_.contains(cave)) << area << " px² came through the ground";
    for (const Parcel& parcel : parcels_of(*water_))
      ASSERT_LT(depth_in_tiles(*water_, Vec2{parcel.x, parcel.y}), 0.1)
          << "a parcel is in the ground, at " << parcel.x << ", " << parcel.y;
  }

  void check_bodies() {
    for (std::size_t i = 0; i < water_->body_count(); ++i) {
      const BodyState body = water_->body(i);
      const Vec2 before = places_[body.id];
      if (walled_in_.contains(body.id)) {
        ASSERT_EQ(distance(body.motion.position, before), 0) << "body " << body.id << " is walled in";
      } else {
        ASSERT_LT(depth_in_tiles(*water_, body.id), kInGround) << "body " << body.id;
      }
    }
    play_.check_bodies_apart(walled_in_);
  }

  TileWater* water_;
  Play play_;
  Caves caves_;
  std::set<int> may_be_wet_;
  std::set<std::pair<int, int>> built_in_wet_;
  std::set<BodyId> walled_in_;
  std::map<BodyId, Vec2> places_;
};

/// Runs `scene(random)` for each seed, and goes on to the next after a failure.
template <typename PlayScene>
void for_each_seed(PlayScene scene) {
  const unsigned first = setting("SPRINGWATER_SEED", 1);
  for (unsigned seed = first; seed < first + setting("SPRINGWATER_RUNS", 6); ++seed) {
    SCOPED_TRACE("seed " + std::to_string(seed));
    std::mt19937 random(seed);
    scene(random);
  }
}

int failures() { return ::testing::UnitTest::GetInstance()->current_test_info()->result()->total_part_count(); }

TEST(Laws, HoldOnMaps) {
  for_each_seed([](std::mt19937& random) {
    TileWater water = make_tiles(random_cave(random, MapPlay::kColumns, MapPlay::kRows));
    MapPlay map(water, random);
    const int before = failures();
    for (int tick = 0; tick < kTicks && failures() == before; ++tick) {
      SCOPED_TRACE("tick " + std::to_string(tick));
      map.tick(tick);
    }
    if (failures() == before) map.play().check_rest();
  });
}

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
  explicit BrushPlay(std::mt19937& random)
      : water_(make_map(random)), copy_(make_tiles({"~"})), play_(water_, random, {{0, 0}, {290, 256}}) {}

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

  static TileWater make_map(std::mt19937& random) {
    TileWater water = make_tiles(random_cave(random, 24, 16));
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

TEST(Laws, HoldUnderARoundBrush) {
  for_each_seed([](std::mt19937& random) {
    BrushPlay map(random);
    const int before = failures();
    for (int tick = 0; tick < kTicks && failures() == before; ++tick) {
      SCOPED_TRACE("tick " + std::to_string(tick));
      map.tick(tick);
    }
    if (failures() == before) map.play().check_rest();
  });
}

void check_above_floor(const Water& water) {
  const Options& options = water.options();
  for (std::size_t i = 0; i < water.body_count(); ++i) {
    // A steep floor is nearer to the side than overhead.
    const auto depth = [&](Vec2 point) {
      double under = 1e9;
      for (const double aside : {0.0, -kInGround, kInGround})
        under = std::min(under, point.y - water.floor_at(point.x + aside));
      return std::max({under, options.x - point.x, point.x - options.x - options.width});
    };
    ASSERT_LT(deepest_along(outline_of(water, water.body(i).id), depth), kInGround) << "body " << water.body(i).id;
  }
}

TEST(Laws, HoldOnPools) {
  for_each_seed([](std::mt19937& random) {
    const bool flows = random() % 2 == 0;
    Polygon floor;
    for (int x = 0; x <= 400; x += 50) floor.push_back({1.0 * x, 170.0 + static_cast<double>(random() % 130)});
    Options options{
        .y = 200, .width = 400, .depth = 100, .model = flows ? Model::flow : kModels[random() % kModels.size()]};
    if (flows) options.floor = floor;
    Water water = make(options);
    Play play(water, random, {{0, 0}, {250, 280}});
    const int before = failures();
    for (int tick = 0; tick < kTicks && failures() == before; ++tick) {
      SCOPED_TRACE("tick " + std::to_string(tick));
      play.act(tick);
      if (play.chance(150)) {
        ASSERT_TRUE(water.explode({play.anywhere()}).ok());
      }
      if (play.chance(300)) {
        options.width = play.between(250, 400);
        ASSERT_TRUE(water.configure(options).ok());
      }
      play.step(flows && options.width == 400);
      check_above_floor(water);
      play.check_bodies_apart({});
    }
    if (failures() == before) play.check_rest();
  });
}

}  // namespace
}  // namespace springwater::testing
