#include "bodies/passage.hpp"

#include <algorithm>

#include "contact/contact.hpp"

namespace springwater {
namespace {

constexpr double kSteepestTop = 0.3;   // the upward part of the normal of a face that bears a droplet
constexpr double kLevel = 0.05;        // the sine of a slope that sends it no way
constexpr double kRunningSpeed = 140;  // px/s
constexpr double kClearance = 0.3;     // px
constexpr float kKept = 0.992F;        // share of its radius that it keeps in a tick; the rest wets the face
constexpr float kSmallest = 0.4F;      // px

}  // namespace

Passage::Passage(const Body& body, Vec2 start, Vec2 end)
    : was_at(body.motion.position - body.motion.velocity * kTick),
      was_turned(cos_sin((body.motion.angle - body.motion.spin * kTick) / kTau)),
      from(rotate(start - was_at, {was_turned.x, -was_turned.y})),
      to(rotate(end - body.motion.position, cos_sin(-body.motion.angle / kTau))) {}

std::optional<double> Passage::crossing(const Edge& edge, double skin) const {
  // Distances from the edge are scaled by its length.
  const Vec2 along = edge.to - edge.from;
  const double before = cross(from - edge.from, along);
  const double after = cross(to - edge.from, along);
  if (after >= min(before, 0) || (before < 0 && before * before > skin * skin * dot(along, along))) return {};
  const double share = before > 0 ? before / (before - after) : 0;
  const double reached = dot(from + (to - from) * share - edge.from, along);
  return reached >= 0 && reached <= dot(along, along) ? std::optional(share) : std::nullopt;
}

bool enters(const Body& body, Vec2 start, Vec2 end) {
  const Passage passage(body, start, end);
  return std::ranges::any_of(body.shape.edges, [&](const Edge& edge) { return passage.crossing(edge, 0).has_value(); });
}

bool run_off(Droplet& drop, Vec2 start, const Body& body) {
  const Passage passage(body, start, {drop.x, drop.y});
  std::pair<double, std::size_t> first{2, 0};
  for (std::size_t i = 0; i < body.shape.edges.size(); ++i)
    first = std::min(first, {passage.crossing(body.shape.edges[i], 0).value_or(2), i});
  const auto [share, index] = first;
  const Edge& edge = body.shape.edges[index];
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  const Vec2 normal = rotate(normal_of(edge.to - edge.from), turn);
  drop.radius *= kKept;
  if (normal.y > -kSteepestTop || drop.radius < kSmallest || (body.hollow && body.hollow->is_wall(index))) return false;
  const Vec2 arm = rotate(passage.from + (passage.to - passage.from) * share, turn);
  // On a level top it makes for the nearer end.
  const Vec2 velocity =
      Vec2{-normal.y, normal.x} * (kRunningSpeed * sign_of(std::abs(normal.x) > kLevel ? normal.x : arm.x));
  const Vec2 place = body.motion.position + arm + normal * kClearance + velocity * ((1 - share) * kTick);
  const Vec2 carried = velocity + body.motion.velocity;
  drop = {narrow(place.x), narrow(place.y), narrow(carried.x), narrow(carried.y), drop.radius};
  return true;
}

}  // namespace springwater
