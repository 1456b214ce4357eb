#include "bodies/contacts.hpp"

#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kFloorFriction = 0.6;  // the walls have none, so a body against one keeps its draft
constexpr double kRollingLoss = 4;      // 1/s
constexpr double kCreep = 1.5;          // px/s
constexpr int kRounds = 20;

// NOLINTNEXTLINE(*-member-init): an array of these is on the stack at every step, and seldom used
struct Contact {
  Vec2 normal;
  Vec2 point;    // px from the centre of mass
  double least;  // px/s along the normal; negative while there is a gap to close
  double normal_impulse;
  double tangent_impulse;
};

double speed_of(Twist velocity, double reach) {
  return std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.spin) * reach;
}

/// Writes a contact for each corner within `travel` px of a side that is `distance` px away. Returns their end.
Contact* touch(const Body& body, Vec2 normal, double distance, double travel, double dt, Contact* out) {
  if (distance > body.shape.reach + travel) return out;
  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  for (const Edge& edge : body.shape.edges) {
    const Vec2 point = body.shape.round ? normal * -body.shape.reach : rotate(edge.from, turn);
    const double gap = max(distance + dot(point, normal), 0);
    if (gap <= travel) *out++ = {normal, point, -gap / dt, 0, 0};
    if (body.shape.round) break;
  }
  return out;
}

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

bool block(const Basin& basin, const Body& body, const Immersion& bounds, const Resistance& resistance, double dt,
           Twist& velocity) {
  const Vec2 centre = body.motion.position;
  const double travel = 2 * dt * speed_of(velocity, body.shape.reach);
  const bool fits = bounds.high.x - bounds.low.x < basin.right - basin.left;

  // NOLINTNEXTLINE(*-member-init): only those up to `end` are read
  std::array<Contact, 3 * static_cast<std::size_t>(limits::kPolygonPoints.max)> contacts;
  Contact* end = touch(body, {0, -1}, basin.floor_at(centre.x) - centre.y, travel, dt, contacts.data());
  if (fits) {
    end = touch(body, {1, 0}, centre.x - basin.left, travel, dt, end);
    end = touch(body, {-1, 0}, basin.right - centre.x, travel, dt, end);
  } else {
    velocity.x = 0;
  }

  int supports = 0;
  bool grounded = false;
  for (int round = 0; round < kRounds && end != contacts.data(); ++round) {
    supports = 0;
    grounded = false;
    for (auto& [normal, point, least, normal_impulse, tangent_impulse] : std::span(contacts.data(), end)) {
      const double grip = fits ? -normal.y * kFloorFriction * normal_impulse : 0;
      nudge(resistance, {1, 0, -point.y}, 0, tangent_impulse, {-grip, grip}, velocity);
      nudge(resistance, {normal.x, normal.y, cross(point, normal)}, least, normal_impulse, {0, 1e300}, velocity);
      supports += static_cast<int>(normal_impulse > 0);
      grounded = grounded || normal.y * normal_impulse < 0;
    }
  }
  // The rounds leave a little error, on which a body that stands firm would creep for ever.
  const bool stands = supports > 1 && speed_of(velocity, body.shape.reach) < kCreep;
  if (grounded) velocity = velocity * (stands ? 0 : 1 / (1 + kRollingLoss * dt));
  return grounded;
}

Vec2 way_in(const Basin& basin, Vec2 position, const Immersion& bounds) {
  const double least = basin.left - position.x - bounds.low.x;
  const double most = basin.right - position.x - bounds.high.x;
  return {least < most ? clamp(0, least, most) : (least + most) / 2,
          min(0, basin.floor_at(position.x) - position.y - bounds.high.y)};
}

}  // namespace springwater
