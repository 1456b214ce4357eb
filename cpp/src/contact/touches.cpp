#include "contact/touches.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr double kUpright = 0.7;      // a normal's x beyond which the ground is more wall than floor
constexpr double kSkin = 6;           // px; a point that is in deeper than this was buried, and comes out upward
constexpr double kOnTheFloor = 1e-4;  // px
constexpr double kFinestProbes = 5;   // px
constexpr int kProbesPerReach = 12;
constexpr std::size_t kMostStretches = 16;  // of the floor near one point; a finer floor is thinned

}  // namespace

void Touches::add(Vec2 normal, Vec2 point, double gap) {
  if (gap > travel_) return;
  const bool wall = std::abs(normal.x) > kUpright;
  const double along = wall ? (point.y - low_.y) / (high_.y - low_.y) : (point.x - low_.x) / (high_.x - low_.x);
  const int facing = (wall ? 2 : 0) + (normal.x < 0 ? 1 : 0);
  const int slot = facing * kStretches + floor_within(along * kStretches, 0, kStretches - 1);
  std::uint8_t& place = places_[static_cast<std::size_t>(slot)];
  if (place != 0 && contacts_[place - 1U].gap <= gap) return;
  if (place == 0) place = static_cast<std::uint8_t>(++count_);
  contacts_[place - 1U] = {normal, point, gap, 0, 0, 0};
}

/// A side that is `distance` px from the centre of mass.
void Touches::find_plane(const Body& body, Vec2 normal, double distance) {
  if (distance > body.shape.reach + travel_) return;
  if (body.shape.round) return add(normal, normal * -body.shape.reach, distance - body.shape.reach);
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  for (const Edge& edge : body.shape.edges) {
    const Vec2 point = rotate(edge.from, turn);
    add(normal, point, distance + dot(point, normal));
  }
}

/// Touches the floor with a disc of `radius` px around `point`, which is from the centre of mass.
void Touches::probe(const Liquid& liquid, Vec2 centre, Vec2 point, double radius) {
  const Vec2 at = centre + point;
  if (liquid.column_at(at).bottomless) return;
  const Floor& floor = liquid.ground_under(centre);
  const std::span<const Vec2> points = floor.points;
  const double range = radius + travel_ + kSkin;
  const double height = floor.at(at.x) - at.y;
  const double side = sign_of(height);

  // Straight up or down, unless some stretch of the floor is nearer.
  Vec2 nearest{0, -height};
  const std::size_t first = std::max<std::size_t>(floor.first_from(at.x - range), 1) - 1;
  const std::size_t last = std::min(floor.first_from(at.x + range), points.size() - 1);
  const std::size_t stride = (last - first) / kMostStretches + 1;
  for (std::size_t i = first; i < last; i += stride) {
    const Vec2 along = points[std::min(i + stride, last)] - points[i];
    if (dot(along, along) == 0) continue;
    const double share = dot(at - points[i], along) / dot(along, along);
    const Vec2 away = at - points[i] - along * clamp(share, 0, 1);
    const Vec2 normal = Vec2{along.y, -along.x} * (1 / length(along));
    // In a corner, a body touches both its sides.
    const bool faces = share >= 0 && share <= 1 && dot(away, normal) > -kOnTheFloor && length(away) < range;
    if (faces && height > -kSkin) add(normal, point - normal * radius, dot(away, normal) - radius);
    if (length(away) < length(nearest) && (side > 0 || length(away) < range)) nearest = away;
  }
  const double distance = length(nearest);
  if (distance > kOnTheFloor || first == last) {
    const Vec2 normal = distance > 0 ? nearest * (side / distance) : Vec2{0, -1};
    add(normal, point - normal * radius, side * distance - radius);
  }
}

void Touches::find_floor(const Liquid& liquid, const Body& body) {
  const Vec2 centre = body.motion.position;
  const double top =
      liquid.ground_under(body.motion.position).peak(centre.x + low_.x - travel_, centre.x + high_.x + travel_).y -
      centre.y - travel_;
  if (high_.y + kSkin < top) return;
  if (body.shape.round) return probe(liquid, centre, {}, body.shape.reach);
  // Along the edges too, or a peak would go through them.
  const double spacing = max(kFinestProbes, body.shape.reach / kProbesPerReach);
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  for (const Edge& edge : body.shape.edges) {
    const int probes = floor_within(length(edge.to - edge.from) / spacing + 1, 1, 4 * kProbesPerReach);
    for (int i = 0; i < probes; ++i) {
      const Vec2 point = rotate(edge.from + (edge.to - edge.from) * (static_cast<double>(i) / probes), turn);
      if (point.y >= top) probe(liquid, centre, point, 0);
    }
  }
}

void Touches::find(const Liquid& liquid, const Body& body, bool walls) {
  const Vec2 centre = body.motion.position;
  if (liquid.ground_under(body.motion.position).points.empty()) {
    find_plane(body, {0, -1}, liquid.ground_under(body.motion.position).lowest - centre.y);
  } else {
    find_floor(liquid, body);
  }
  if (!walls) return;
  find_plane(body, {1, 0}, centre.x - liquid.environment().left);
  find_plane(body, {-1, 0}, liquid.environment().right - centre.x);
}

}  // namespace springwater
