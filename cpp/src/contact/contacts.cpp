#include "contact/contacts.hpp"

#include "contact/touches.hpp"

namespace springwater {
namespace {

constexpr double kFloorFriction = 0.6;  // the walls have none, so a body against one keeps its draft
constexpr double kRollingLoss = 4;      // 1/s
constexpr double kCreep = 1.5;          // px/s
constexpr double kSoftestBounce = 3;    // steps of falling; a softer touch would bounce for ever
constexpr int kRounds = 20;

double speed_of(Twist velocity, double reach) {
  return std::abs(velocity.x) + std::abs(velocity.y) + std::abs(velocity.spin) * reach;
}

/// Applies the impulse along `direction` that brings that speed to `wanted`, as far as its total may go.
void nudge(const EffectiveMass& effective_mass, Twist direction, double wanted, double& total, Range allowed,
           Twist& velocity) {
  const Twist response = effective_mass.solve(direction);
  const double next =
      clamp(total + (wanted - dot(direction, velocity)) / dot(direction, response), allowed.min, allowed.max);
  velocity = velocity + response * (next - total);
  total = next;
}

double approach_of(const Contact& contact, Twist velocity) {
  return -dot({contact.normal.x, contact.normal.y, cross(contact.point, contact.normal)}, velocity);
}

/// px/s, or none. The body turns round short of the floor, so the rest of its fall and rise is worked in, or it would
/// gain energy at each bounce.
double rebound_speed(const Body& body, const Contact& contact, Twist velocity, double gravity, double dt) {
  const double before = approach_of(contact, velocity_of(body.motion));
  const double after = approach_of(contact, velocity);
  // px/s² towards the contact: from gravity, an anchor or anything else.
  const double pull = max(after - before, 0) / dt;
  if (after <= max(contact.gap / dt, kSoftestBounce * max(gravity, pull) * dt)) return 0;
  const double gained = 2 * pull * max(contact.gap, 0);
  const double kept = body.traits.bounce * body.traits.bounce;
  return std::sqrt(max(kept * (min(before, after) * min(before, after) + gained) - gained, 0)) - pull * dt;
}

}  // namespace

bool solve_contacts(const Liquid& liquid, const Body& body, const Immersion& bounds,
                    const EffectiveMass& effective_mass, double dt, Twist& velocity) {
  const bool fits = !liquid.environment().walled ||
                    bounds.high.x - bounds.low.x < liquid.environment().right - liquid.environment().left;
  if (!fits) velocity.x = 0;
  Touches touches(bounds, 2 * dt * speed_of(velocity, body.shape.reach));
  touches.find(liquid, body, fits && liquid.environment().walled);
  const std::span<Contact> contacts = touches.contacts();
  bool bounced = false;
  for (Contact& contact : contacts) {
    const double rebound = rebound_speed(body, contact, velocity, liquid.environment().gravity, dt);
    contact.min_speed = rebound > 0 ? rebound : -max(contact.gap, 0) / dt;
    bounced = bounced || rebound > 0;
  }

  int supports = 0;
  bool grounded = false;
  for (int round = 0; round < kRounds && !contacts.empty(); ++round) {
    supports = 0;
    grounded = false;
    for (auto& [normal, point, gap, min_speed, normal_impulse, tangent_impulse] : contacts) {
      const double grip = fits && normal.y < 0 ? -normal.y * kFloorFriction * normal_impulse : 0;
      const Vec2 tangent{-normal.y, normal.x};
      nudge(effective_mass, {tangent.x, tangent.y, cross(point, tangent)}, 0, tangent_impulse, {-grip, grip}, velocity);
      nudge(effective_mass, {normal.x, normal.y, cross(point, normal)}, min_speed, normal_impulse, {0, 1e300},
            velocity);
      supports += static_cast<int>(normal_impulse > 0);
      grounded = grounded || normal.y * normal_impulse < 0;
    }
  }
  // The rounds leave a little error, on which a body that stands firm would creep for ever.
  const bool stands = supports > 1 && speed_of(velocity, body.shape.reach) < kCreep;
  if (grounded && !bounced) velocity = velocity * (stands ? 0 : 1 / (1 + kRollingLoss * dt));
  return grounded;
}

Vec2 depenetration(const Liquid& liquid, const Body& body, const Immersion& bounds) {
  const Vec2 position = body.motion.position;
  const double leftmost = liquid.environment().left - position.x - bounds.low.x;
  const double rightmost = liquid.environment().right - position.x - bounds.high.x;
  const double across = !liquid.environment().walled ? 0
                        : leftmost < rightmost       ? clamp(0, leftmost, rightmost)
                                                     : (leftmost + rightmost) / 2;
  if (liquid.ground_under(body.motion.position).points.empty())
    return {across, min(0, liquid.ground_under(body.motion.position).lowest - position.y - bounds.high.y)};

  Touches touches(bounds, 0);
  touches.find(liquid, body, false);
  Vec2 way{across, 0};
  for (const Contact& contact : touches.contacts())
    way = way + contact.normal * max(-contact.gap - dot(way, contact.normal), 0);
  // The walls have the last word.
  if (liquid.environment().walled) way.x = leftmost < rightmost ? clamp(way.x, leftmost, rightmost) : across;
  return way;
}

}  // namespace springwater
