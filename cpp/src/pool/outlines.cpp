// A pool's outlines: the wet stretches of its curve, each over its part of the floor.
#include "liquid/outlines.hpp"

#include <algorithm>
#include <limits>

#include "pool/pool.hpp"

namespace springwater {

namespace {

constexpr int kChunkPoints = 512;   // points that are traced at a time, on the stack
constexpr int kShoreSteps = 4;      // the fewest points in a segment with which the curve finds a shore
constexpr double kCliffSlope = 12;  // dy/dx beyond which the curve is climbing a cliff
constexpr double kLowestCliff = 2;  // px
constexpr double kInside = 1e-3;    // px; at a cliff the floor has two heights, and this picks the side
constexpr float kSky = -std::numeric_limits<float>::infinity();

/// Follows a pool's curve from left to right, and makes a lake of each stretch that lies over the floor.
class Tracer {
 public:
  Tracer(const Pool& pool, OutlineWriter& writer) : pool_(&pool), floor_(&pool.floor()), writer_(&writer) {}

  /// Follows water that spans its pool, and so has no shore.
  void follow_tank(Vec2 from, Vec2 to) {
    if (!in_lake_) begin(from, floor_->lowest);
    add(to, floor_->lowest);
  }

  void follow_shores(Vec2 from, Vec2 to) {
    const bool cliff = std::abs(to.y - from.y) > max(kCliffSlope * (to.x - from.x), kLowestCliff);
    const bool drops = cliff && to.y > from.y;
    // The water at the foot of a cliff lies level right up to it.
    if (cliff) from.y = to.y = max(from.y, to.y);
    const double left_floor = floor_->at(from.x + kInside);
    const double right_floor = floor_->at(to.x - kInside);
    const bool wet = (!drops && left_floor - from.y > kFilm) || ((drops || !cliff) && right_floor - to.y > kFilm);
    if (drops || !wet) in_lake_ = false;
    if (!wet) return;
    if (!in_lake_) begin(from, left_floor);
    add_floor_corners(from, to);
    add(to, right_floor);
    if (cliff && !drops) in_lake_ = false;
  }

 private:
  void begin(Vec2 top, double floor) {
    in_lake_ = true;
    writer_->begin(writer_->lakes());
    add(top, floor);
    next_corner_ = floor_->first_from(top.x + kInside);
  }

  void add_floor_corners(Vec2 from, Vec2 to) {
    for (; next_corner_ < floor_->points.size() && floor_->points[next_corner_].x < to.x - kInside; ++next_corner_) {
      const Vec2 corner = floor_->points[next_corner_];
      const double x = max(corner.x, from.x);
      add({x, mix(from.y, to.y, (x - from.x) / (to.x - from.x))}, corner.y);
    }
  }

  void add(Vec2 top, double floor) {
    const float foam = pool_->foamy() ? narrow(pool_->foam_at(top.x)) : 0;
    writer_->add({narrow(top.x), narrow(top.y), narrow(max(floor, top.y)), kSky, narrow(top.y), foam, 1});
  }

  const Pool* pool_;
  const Floor* floor_;
  OutlineWriter* writer_;
  std::size_t next_corner_ = 0;
  bool in_lake_ = false;
};

/// Finds the level of a whole lake from its nodes, so that the level is the same whichever part of the lake is in view.
class LevelFinder {
 public:
  LevelFinder(const Profile& profile, const Floor& floor, int nodes)
      : profile_(profile), floor_(&floor), nodes_(nodes) {}

  /// px, the level of the lake that these stations are a part of.
  double level_of(std::span<const Station> stations) {
    const Station& deepest = *std::ranges::max_element(stations, {}, [](const Station& s) { return s.floor - s.top; });
    // At a cliff, the two nodes around a station are in different lakes.
    const int left = profile_.segment_at(deepest.x);
    const auto gap_to = [&](int node) { return std::abs(profile_.node(node).y - deepest.top); };
    const int node = gap_to(left) <= gap_to(left + 1) ? left : left + 1;
    if (node < lake_.first || node > lake_.last) measure_lake_at(node);
    return weight_ > 0 ? sum_ / weight_ : deepest.top;
  }

 private:
  void measure_lake_at(int node) {
    sum_ = weight_ = 0;
    add(profile_.node(node));
    lake_ = {add_joined(node, -1), add_joined(node, 1)};
  }

  /// Adds the nodes to one side for as long as each one's water touches the last's. Returns the farthest.
  int add_joined(int node, int direction) {
    for (Vec2 last = profile_.node(node); node + direction >= 0 && node + direction < nodes_; node += direction) {
      const Vec2 next = profile_.node(node + direction);
      const double sill = floor_->peak(min(last.x, next.x), max(last.x, next.x)).y;
      if (sill - max(last.y, next.y) <= kFilm) break;
      add(next);
      last = next;
    }
    return node;
  }

  /// The weight is the square of the depth, so that a stream that feeds a lake does not move its level.
  void add(Vec2 top) {
    const double depth = floor_->at(top.x) - top.y;
    if (depth <= kFilm) return;
    sum_ += depth * depth * top.y;
    weight_ += depth * depth;
  }

  Profile profile_;
  const Floor* floor_;
  int nodes_;
  NodeRange lake_{0, -1};  // the lake that was measured last
  double sum_ = 0;
  double weight_ = 0;
};

}  // namespace

void Pool::outline(const Bounds& view, CurveStyle style, float back, OutlineWriter& writer) {
  if (view.high.x < basin_.left || view.low.x > basin_.right || view.low.y > basin_.bottom) return;
  const bool shores = basin_.keeps_volume;
  if (shores) style.steps = std::max(style.steps, kShoreSteps);
  const Segments all = segments(view.low.x, view.high.x, back);
  const int stride = kChunkPoints / style.steps;
  Tracer tracer(*this, writer);
  std::array<float, 2UL * (kChunkPoints + 1)> points;  // NOLINT(*-member-init): each chunk fills what it reads
  for (int done = 0; done < all.count; done += stride) {
    const Segments chunk{all.first + done, std::min(stride, all.count - done)};
    trace(chunk, style, back, points.data());
    for (std::size_t i = 2; i < curve_floats(chunk, style); i += 2) {
      const Vec2 from{points[i - 2], points[i - 1]};
      const Vec2 to{points[i], points[i + 1]};
      shores ? tracer.follow_shores(from, to) : tracer.follow_tank(from, to);
    }
  }
  if (!shores) return writer.set_level(0, narrow(basin_.level));
  if (!writer.whole()) return;
  LevelFinder finder(profile(back), basin_.floor, nodes_.count);
  const Outlines found = writer.result();
  for (const auto& [first, count, lake, liquid] : found.pieces)
    writer.set_level(lake, narrow(finder.level_of(found.stations.subspan(first, count))));
}

}  // namespace springwater
