#include "bodies/tank.hpp"

#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kFloorFriction = 0.6;  // the walls have none, so a body against one keeps its draft
constexpr double kRollingLoss = 4;      // 1/s
constexpr double kCreep = 1.5;          // px/s
constexpr int kRounds = 20;

struct Contact {
  Twist normal;
  double least;  // px/s along the normal; negative while there is a gap to close
  double lever;  // px from the centre down to a point on the floor; 0 on a wall
  double pushed;
  double rubbed;
};

/// Applies the impulse along `direction` that brings that speed to `wanted`, as far as its total may go.
void nudge(const Resistance& resistance, Twist direction, double wanted, double& total, Range allowed,
           Twist& velocity) {
  const Twist response = resistance.solve(direction);
  const double next =
      clamp(total + (wanted - dot(direction, velocity)) / dot(direction, response), allowed.min, allowed.max);
  velocity = velocity + response * (next - total);
  total = next;
}

}  // namespace

bool Tank::block(const Body& body, const Immersion& bounds, const Resistance& resistance, double dt,
                 Twist& velocity) const {
  const Vec2 centre = body.motion.position;
  const double reach = body.shape.reach;
  const auto speed_of = [reach](Twist v) { return std::abs(v.x) + std::abs(v.y) + std::abs(v.spin) * reach; };
  const double travel = 2 * dt * speed_of(velocity);
  const bool fits = bounds.high.x - bounds.low.x < right - left;
  if (!fits) velocity.x = 0;

  // NOLINTNEXTLINE(*-member-init): only `count` are read
  std::array<Contact, 3 * static_cast<std::size_t>(limits::kPolygonPoints.max)> contacts;
  std::size_t count = 0;
  const std::array<Vec2, 3> normals{{{0, -1}, {1, 0}, {-1, 0}}};
  const std::array<double, 3> distances{floor - centre.y, centre.x - left, right - centre.x};
  for (std::size_t side = 0; side < (fits ? 3 : 1); ++side) {
    if (distances[side] > reach + travel) continue;
    const Vec2 normal = normals[side];
    const Vec2 turn = unit(body.motion.angle / kTau);
    for (const Edge& edge : body.shape.edges) {
      const Vec2 point = body.shape.round ? normal * -reach : rotate(edge.from, turn);
      const double gap = max(distances[side] + dot(point, normal), 0);
      if (gap <= travel)
        contacts[count++] = {{normal.x, normal.y, cross(point, normal)}, -gap / dt, side == 0 ? point.y : 0, 0, 0};
      if (body.shape.round) break;
    }
  }

  const std::span<Contact> near(contacts.data(), count);
  int supports = 0;
  bool grounded = false;
  for (int round = 0; round < kRounds && count > 0; ++round) {
    supports = 0;
    grounded = false;
    for (Contact& contact : near) {
      const double grip = contact.normal.y < 0 && fits ? kFloorFriction * contact.pushed : 0;
      nudge(resistance, {1, 0, -contact.lever}, 0, contact.rubbed, {-grip, grip}, velocity);
      nudge(resistance, contact.normal, contact.least, contact.pushed, {0, 1e300}, velocity);
      supports += contact.pushed > 0 ? 1 : 0;
      grounded = grounded || (contact.normal.y < 0 && contact.pushed > 0);
    }
  }
  // The rounds leave a little error, on which a body that stands firm would creep for ever.
  const bool stands = supports > 1 && speed_of(velocity) < kCreep;
  if (grounded) velocity = velocity * (stands ? 0 : 1 / (1 + kRollingLoss * dt));
  return grounded;
}

Vec2 Tank::way_in(Vec2 position, const Immersion& bounds) const {
  const double least = left - position.x - bounds.low.x;
  const double most = right - position.x - bounds.high.x;
  return {least < most ? clamp(0, least, most) : (least + most) / 2, min(0, floor - position.y - bounds.high.y)};
}

}  // namespace springwater
