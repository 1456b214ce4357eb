// One step of one body: measures it, solves for its velocity, moves it, and tells the water.
#include "bodies/integration.hpp"

#include "bodies/forces.hpp"
#include "bodies/waves.hpp"
#include "contact/contacts.hpp"

namespace springwater {
namespace {

constexpr double kStripLead = 1.5;      // steps' worth of sideways travel that the strip covers: the body may speed up
constexpr double kAnyAddedMass = 1e30;  // px²
constexpr double kLongestStride = 8;    // px a substep, so that no crest is jumped
constexpr int kMostStrides = 24;
constexpr double kLongestStep = 100;  // px; a kinematic body that goes farther, and faster than the next, was put there
constexpr double kFastestSteer = 3000;  // px/s
constexpr int kLineSearches = 20;
constexpr double kTippyArm = 0.005;  // of the reach: a metacentre this far under the centre of mass
constexpr double kLeaningGap = 0.5;  // px from a wall, within which the wall props a body up

bool in_basin(const Body& body) {
  return (body.kind == Kind::free || body.kind == Kind::rock) && !body.traits.kinematic;
}

Strip strip_for(const Body& body, const Surroundings& around, double travel) {
  const Vec2 at = body.motion.position;
  // A body that the pool does not hold may be in a room under it.
  const bool apart = body.kind == Kind::stray_rock || (!in_basin(body) && at.y > around.basin().floor.at(at.x));
  const double reach = apart ? 0 : body.shape.reach + travel;
  return {around.profile, at.x - reach, at.x + reach, at.y - body.shape.reach,
          in_basin(body) && !around.basin().walled()};
}

/// Moves the body, but only as far as the true lift allows where that outgrows its linear estimate:
/// a light or thin body can pass its whole draft in one step. Leaves the new pose in `after`.
void travel(Body& body, const Strip& strip, const Immersion& before, const Resistance& resistance, double g, double dt,
            double sag, Immersion& after) {
  const Motion start = body.motion;
  const double heave = start.velocity.y;
  const double spin = start.spin;
  const double inertial =
      resistance.y * heave * heave + 2 * resistance.coupling * heave * spin + resistance.spin * spin * spin;
  const double linear_lift = dt * (before.waterline[0] * heave * heave + 2 * before.waterline[1] * heave * spin +
                                   before.waterline[2] * spin * spin);
  double share = 1;
  double stride = 0.5;
  for (int tries = 0; tries < kLineSearches; ++tries, stride /= 2) {
    body.motion = {start.position + Vec2{start.velocity.x * dt, (heave * dt - sag) * share},
                   start.angle + spin * dt * share,
                   {start.velocity.x, heave * share},
                   spin * share};
    after.measure(body.shape, body.motion.position, body.motion.angle, strip);
    // The slope, along this step, of the energy that backward Euler minimises.
    const double true_lift = (after.area - before.area) * heave + (after.moment.x - before.moment.x) * spin;
    const double excess = (share - 1) * inertial + g * dt * (true_lift - share * linear_lift);
    if (tries == 0 ? excess <= inertial / 4 : std::abs(excess) <= inertial / 32) return;
    share += excess > 0 ? -stride : stride;
  }
}

/// Whether the body floats in a balance that any nudge would upset.
bool is_tippy(const Body& body, const Basin& basin, const Immersion& under) {
  // The metacentric height times the area, as a shipwright reckons stability.
  const double righting =
      under.waterline[2] - under.waterline[1] * under.waterline[1] / max(under.waterline[0], 1e-9) - under.moment.y;
  const double x = body.motion.position.x;
  const double wall_gap = min(x + under.low.x - basin.left, basin.right - x - under.high.x);
  return !body.grounded && !body.traits.upright && basin.gravity_x == 0 && wall_gap > kLeaningGap &&
         righting < -kTippyArm * under.area * body.shape.reach;
}

}  // namespace

void advance(Body& body, const Surroundings& around, double dt, Twist push, Crossing& crossing) {
  const Strip strip =
      strip_for(body, around, kStripLead * dt * std::abs(body.motion.velocity.x) + min(body.shape.reach, 1));
  Immersion before;  // NOLINT(*-member-init)
  Immersion after;   // NOLINT(*-member-init)
  before.measure(body.shape, body.motion.position, body.motion.angle, strip);

  const auto [resistance, impulse, added_mass] = balance(body, around, strip, before, dt, push);
  body.added_mass = added_mass;
  Twist velocity = resistance.solve(impulse);
  const Vec2 unblocked{velocity.x, velocity.y};
  body.grounded = in_basin(body) && block(around.basin(), body, before, resistance, dt, velocity);
  set_velocity(body.motion, velocity);

  // In the air the mean of the old and new speed is exact. An engine takes the new speed alone.
  const bool flying = before.area <= 0 && !body.grounded && body.kind != Kind::guest;
  travel(body, strip, before, resistance, max(around.gravity, 0) * around.basin().density, dt,
         flying ? around.gravity * dt * dt / 2 : 0, after);
  if (in_basin(body)) body.motion.position = body.motion.position + way_in(around.basin(), body, after);

  body.submerged = after.area / body.shape.area;
  body.tippy = is_tippy(body, around.basin(), after);

  make_waves(body, around, strip, before, after, dt);
  if (crossing.direction == Direction::none) crossing = cross_surface(body, around, after, unblocked);
}

void steer(Body& body, const Surroundings& around, Vec2 goal, double goal_angle, double dt, Crossing& crossing) {
  const Vec2 way = goal - body.motion.position;
  const bool jumps = is_jump(way, dt);
  // By the short way round: a caller may well keep its angles within one turn.
  const double turn = short_way(goal_angle - body.motion.angle);
  if (jumps) body.motion.position = goal;
  set_velocity(body.motion, jumps ? Twist{} : Twist{way.x, way.y, turn} * (1 / dt));

  const int strides = jumps ? 1 : strides_for(body, dt);
  for (int left = strides; left > 0; --left) {
    const Vec2 stride = (goal - body.motion.position) * (1.0 / left);
    const Strip strip = strip_for(body, around, std::abs(stride.x));
    Immersion before;  // NOLINT(*-member-init)
    Immersion after;   // NOLINT(*-member-init)
    before.measure(body.shape, body.motion.position, body.motion.angle, strip);
    body.motion.position = left > 1 ? body.motion.position + stride : goal;
    body.motion.angle = goal_angle - turn * (left - 1) / strides;
    after.measure(body.shape, body.motion.position, body.motion.angle, strip);
    body.submerged = after.area / body.shape.area;
    if (!jumps) make_waves(body, around, strip, before, after, dt / strides);
    if (crossing.direction == Direction::none) crossing = cross_surface(body, around, after, body.motion.velocity);
  }
}

bool is_jump(Vec2 way, double dt) { return length(way) > max(kLongestStep, kFastestSteer * dt); }

int strides_for(const Body& body, double dt) {
  const double speed =
      length(body.motion.velocity) + (body.shape.round ? 0 : std::abs(body.motion.spin) * body.shape.reach);
  return floor_within(speed * dt / kLongestStride + 1, 1, kMostStrides);
}

void place(Body& body, const Surroundings& around) {
  Immersion under;  // NOLINT(*-member-init)
  for (int pass = in_basin(body) ? 0 : 1; pass < 2; ++pass) {
    under.measure(body.shape, body.motion.position, body.motion.angle, strip_for(body, around, 0));
    if (pass == 0) body.motion.position = body.motion.position + way_in(around.basin(), body, under);
  }
  body.submerged = under.area / body.shape.area;
  // What is placed in the water has not hit it.
  body.added_mass = under.area > 0 ? kAnyAddedMass : 0;
  body.last = body.motion;
}

}  // namespace springwater
