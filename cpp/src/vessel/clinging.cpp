#include "vessel/clinging.hpp"

#include "bodies/passage.hpp"
#include "contact/contact.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr Range kSpeed{60, 220};           // px/s; the wall's friction lets a film go no faster
constexpr Range kStandOff{0.75, 3.5};      // px from the wall to the film's middle
constexpr double kSlack = 0.6;             // px
constexpr double kTornOff = 6;             // px from its place, at which the body has left it behind
constexpr double kFlattestOverhang = 0.9;  // the downward part of the normal of a wall that it can hang from
constexpr double kSteepestClimb = 0.45;

/// The outside of a body, from one lip of its hollow round to the other.
struct Outside {
  [[nodiscard]] std::size_t size() const { return body->shape.edges.size() - (body->hollow->rim.size() - 1); }
  [[nodiscard]] Edge operator[](std::size_t index) const {
    const List<Edge>& edges = body->shape.edges;
    const std::size_t first = body->hollow->first_wall + body->hollow->rim.size() - 1;
    const Edge edge = edges[(first + (rightward ? index : size() - 1 - index)) % edges.size()];
    return rightward ? edge : Edge{edge.to, edge.from};
  }
  [[nodiscard]] Vec2 normal(Vec2 along) const { return normal_of(rightward ? along : along * -1); }

  const Body* body;
  bool rightward;
};

/// A place on the outside.
struct Foothold {
  std::size_t edge = 0;
  double along = 0;  // px
  double distance = 1e300;
};

/// The farthest place on the way that a point is within `reach` of, or else the nearest.
Foothold find_foothold(const Outside& outside, Vec2 point, double reach) {
  Foothold best;
  for (std::size_t i = 0; i < outside.size(); ++i) {
    const auto [from, to] = outside[i];
    const double whole = length(to - from);
    const double along = clamp(dot(point - from, to - from) / whole, 0, whole);
    const double distance = length(point - from - (to - from) * (along / whole));
    if (distance < best.distance || distance < reach) best = {i, along, distance};
  }
  return best;
}

}  // namespace

bool cling(Parcel& parcel, double ticks, const Body& body, bool rightward, const Environment& environment) {
  const Outside outside{&body, rightward};
  const Vec2 place{parcel.x, parcel.y};
  const Vec2 down = down_in(body.motion.angle, environment);
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  const double stand_off = clamp(parcel.area / ticks / kTick / (kSpeed.min + kSpeed.max), kStandOff.min, kStandOff.max);
  Foothold at = find_foothold(outside, Passage(body, place, place).from, stand_off + kSlack);
  if (at.distance > stand_off + kTornOff) return false;
  const double speed = clamp(length(Vec2{parcel.vx, parcel.vy} - body.motion.velocity), kSpeed.min, kSpeed.max);
  const auto set_velocity = [&](Vec2 velocity) {
    parcel.vx = narrow(velocity.x);
    parcel.vy = narrow(velocity.y);
  };
  Vec2 heading = down;
  for (at.along += speed * kTick; at.edge < outside.size(); ++at.edge) {
    const auto [from, to] = outside[at.edge];
    const double whole = length(to - from);
    const Vec2 way = (to - from) * (1 / whole);
    if (dot(outside.normal(way), down) > kFlattestOverhang || dot(way, down) < -kSteepestClimb) break;
    heading = way;
    if (at.along > whole) {
      at.along -= whole;
      continue;
    }
    const Vec2 goal = body.motion.position + rotate(from + way * at.along + outside.normal(way) * stand_off, turn);
    set_velocity((goal - place) * (1 / kTick) - Vec2{environment.gravity_x, environment.gravity} * (kTick / 2));
    return true;
  }
  // It has gathered at the edge, and keeps little of its way across.
  set_velocity(body.motion.velocity +
               rotate(down * dot(heading, down) + (heading - down * dot(heading, down)) * 0.25, turn) * speed);
  return false;
}

}  // namespace springwater
