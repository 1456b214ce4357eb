// What is true of water and solids in every tick of a random scene, on pools and on maps.
#include <gtest/gtest.h>

#include <map>
#include <set>

#include "play.hpp"

namespace springwater::testing {
namespace {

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
