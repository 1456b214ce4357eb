// A backward Euler step of  m a = m g - g A - drag,  with A the submerged area. Lift and drag are
// both implicit: a light body's are hundreds of times its weight, and would launch it otherwise.
#include "bodies/buoyancy.hpp"

#include "bodies/immersion.hpp"
#include "springwater/limits.hpp"

namespace springwater {
namespace {

constexpr double kDragPerRootGravity = 0.12;  // 5.3 /s at the default gravity
constexpr double kSidewaysDrag = 0.25;        // shares of that
constexpr double kSpinDrag = 0.6;
constexpr double kFormDrag = 0.6;    // half a drag coefficient
constexpr double kSlopePush = 0.35;  // share of the sideways pressure gradient that is applied
constexpr double kSwellGrip = 0.8;   // share of the swell's slope that is left out of it
constexpr double kWaveGain = 0.5;    // share of displaced water that becomes waves
constexpr double kPlunge = 150;      // px/s above which a splash takes over from displacement
constexpr double kWaveReach = 14;    // px
constexpr double kDryGap = 4;        // px of clearance at least, before a body counts as out

/// Waves die away with depth: 1 at the surface, 1/2 for a body under as much water as its reach.
double nearness(const Body& body, const Immersion& under) {
  const double cover = max(0, -under.clearance - (under.high.y - under.low.y)) / body.shape.reach;
  return 1 / (1 + cover * cover);
}

Strip strip_for(const Body& body, const Surroundings& around, double travel) {
  const Vec2 at = body.motion.position;
  // An engine's body may be in a room under the pool.
  const bool apart = body.kind == Kind::stray_rock || (body.kind == Kind::guest && at.y > around.tank.floor);
  const double reach = apart ? 0 : body.shape.reach + travel;
  return {around.profile, at.x - reach, at.x + reach};
}

bool in_tank(const Body& body) { return body.kind == Kind::free || body.kind == Kind::rock; }

/// The linearised step: `resistance` times the new velocity equals `impulse`.
struct Balance {
  Resistance resistance;
  Twist impulse;
};

Balance balance(const Body& body, const Surroundings& around, const Strip& strip, const Immersion& under, double dt,
                Twist push) {
  const Twist unaided = velocity_of(body.motion) + (push + Twist{0, around.gravity, 0}) * dt;
  Balance result{{body.mass, body.mass, 0, body.inertia},
                 {body.mass * unaided.x, body.mass * unaided.y, body.inertia * unaided.spin}};
  if (under.area <= 0) return result;

  // Drag is against the swell alone. Against the simulated waves it would feed on the body's own.
  const double near = nearness(body, under);
  const double flow = near * around.profile.interpolate(around.profile.nodes->swell_v, strip.index[strip.cells / 2]);
  const double g = max(around.gravity, 0);
  const double linear = under.area * kDragPerRootGravity * std::sqrt(max(g, 200));
  const double form = kFormDrag * length(body.motion.velocity - Vec2{0, flow}) * under.area / body.shape.area;
  const double heave = dt * (linear + form * (under.high.x - under.low.x));
  const double lever = cap(under.moment.x / under.area, body.shape.reach);
  const double roll = body.shape.gyration * (linear * kSpinDrag + kFormDrag * under.area * std::abs(body.motion.spin));
  const double stiff = g * dt * dt;

  Resistance& resistance = result.resistance;
  resistance.x += dt * (linear * kSidewaysDrag + form * (under.high.y - under.low.y));
  resistance.y += heave + stiff * under.waterline[0];
  resistance.coupling = heave * lever + stiff * under.waterline[1];
  resistance.spin += heave * lever * lever + dt * roll + stiff * (under.waterline[2] + max(0, -under.moment.y));

  double downhill = 0;
  for (std::size_t i = 0; i < strip.cells; ++i)
    downhill += under.cell_area[i] * cap((strip.y[i + 1] - strip.y[i]) / strip.cell, 1);
  // The swell moves slowly for its slope, and would otherwise carry every body off like a surfer.
  const double swell_rise = around.profile.interpolate(around.profile.nodes->swell, strip.index[strip.cells]) -
                            around.profile.interpolate(around.profile.nodes->swell, strip.index[0]);
  downhill -= kSwellGrip * under.area * cap(swell_rise / (strip.cell * static_cast<double>(strip.cells)), 1);
  result.impulse = result.impulse + Twist{kSlopePush * near * downhill, -under.area, -under.moment.x} * (g * dt) +
                   Twist{0, 1, lever} * (heave * flow);
  return result;
}

/// Moves the body, but only as far as the true lift allows where that outgrows its linear estimate:
/// a light or thin body can pass its whole draft in one step. Leaves the new pose in `after`.
void travel(Body& body, const Strip& strip, const Immersion& before, const Resistance& resistance, double g, double dt,
            double sag, Immersion& after) {
  const Motion start = body.motion;
  const double heave = start.velocity.y;
  const double spin = start.spin;
  const double effort =
      resistance.y * heave * heave + 2 * resistance.coupling * heave * spin + resistance.spin * spin * spin;
  const double foreseen = dt * (before.waterline[0] * heave * heave + 2 * before.waterline[1] * heave * spin +
                                before.waterline[2] * spin * spin);
  double share = 1;
  double stride = 0.5;
  for (int tries = 0; tries < 20; ++tries, stride /= 2) {
    body.motion = {start.position + Vec2{start.velocity.x * dt, (heave * dt - sag) * share},
                   start.angle + spin * dt * share,
                   {start.velocity.x, heave * share},
                   spin * share};
    after.measure(body.shape, body.motion.position, body.motion.angle, strip);
    // The slope, along this step, of the energy that backward Euler minimises.
    const double met = (after.area - before.area) * heave + (after.moment.x - before.moment.x) * spin;
    const double excess = (share - 1) * effort + g * dt * (met - share * foreseen);
    if (tries == 0 ? excess <= effort / 4 : std::abs(excess) <= effort / 32) return;
    share += excess > 0 ? -stride : stride;
  }
}

/// Both poses are measured against the same surface, so the water never feeds back on itself.
void make_waves(const Body& body, const Surroundings& around, const Strip& strip, const Immersion& before,
                const Immersion& after, double dt) {
  if (before.area + after.area <= 0) return;
  const double plunge = body.motion.velocity.y / kPlunge;
  const double near = nearness(body, after);
  const double gain = kWaveGain * near / (1 + plunge * plunge);
  const double covered = near * strip.cell * min(dt / kTick, 1);
  for (std::size_t i = 0; i < strip.cells; ++i) {
    if (before.cell_area[i] + after.cell_area[i] <= 0) continue;
    around.wake->displace((strip.index[i] + strip.index[i + 1]) / 2, max(kWaveReach, 2 * strip.cell),
                          gain * (after.cell_area[i] - before.cell_area[i]), covered);
  }
}

Crossing cross_surface(Body& body, const Surroundings& around, const Immersion& after, Vec2 velocity) {
  const double gap = max(kDryGap, body.shape.reach / 4);
  // A trough that drops away under a body is no exit: the body must be rising, or far clear.
  const bool out = after.clearance > (velocity.y < 0 ? gap : 8 * gap);
  if (body.wet ? !out : after.area <= 0) return {};
  body.wet = !body.wet;

  const double radius = (after.high.x - after.low.x) / 2;
  const double offset = after.area > 0 && !body.shape.round ? after.moment.x / after.area : 0;
  const double x = clamp(body.motion.position.x + cap(offset, radius), around.tank.left, around.tank.right);
  // The body shares its momentum with about a quarter disc of water under it.
  const double shared = body.mass / (body.mass + 0.8 * radius * radius);
  if (body.wet) {
    around.wake->strike(x, (max(velocity.y, 0) + std::abs(velocity.x) / 4) * shared, radius);
  } else if (after.clearance < body.shape.reach + 200) {
    around.wake->strike(x, min(velocity.y, 0) * shared / 4, radius);
  }
  return {body.id, body.wet ? Direction::enter : Direction::exit, {x, around.profile.at(x).y}, length(velocity)};
}

}  // namespace

void advance(Body& body, const Surroundings& around, double dt, Twist push, Crossing& crossing) {
  const Strip strip = strip_for(body, around, 1.5 * dt * std::abs(body.motion.velocity.x) + min(body.shape.reach, 1));
  Immersion before;  // NOLINT(*-member-init)
  Immersion after;   // NOLINT(*-member-init)
  before.measure(body.shape, body.motion.position, body.motion.angle, strip);

  const auto [resistance, impulse] = balance(body, around, strip, before, dt, push);
  Twist velocity = resistance.solve(impulse);
  const Vec2 unblocked{velocity.x, velocity.y};
  body.grounded = in_tank(body) && around.tank.block(body, before, resistance, dt, velocity);
  set_velocity(body.motion, velocity);

  // In the air the mean of the old and new speed is exact. An engine takes the new speed alone.
  const bool flying = before.area <= 0 && !body.grounded && body.kind != Kind::guest;
  travel(body, strip, before, resistance, max(around.gravity, 0), dt, flying ? around.gravity * dt * dt / 2 : 0, after);
  if (in_tank(body)) body.motion.position = body.motion.position + around.tank.way_in(body.motion.position, after);

  body.submerged = after.area / body.shape.area;
  // The metacentric height times the area, as a shipwright reckons stability.
  const double righting =
      after.waterline[2] - after.waterline[1] * after.waterline[1] / max(after.waterline[0], 1e-9) - after.moment.y;
  const double wall_gap = min(body.motion.position.x + after.low.x - around.tank.left,
                              around.tank.right - body.motion.position.x - after.high.x);
  body.tippy = !body.grounded && wall_gap > 0.5 && righting < -0.005 * after.area * body.shape.reach;

  make_waves(body, around, strip, before, after, dt);
  if (crossing.direction == Direction::none) crossing = cross_surface(body, around, after, unblocked);
}

void place(Body& body, const Surroundings& around) {
  Immersion under;  // NOLINT(*-member-init)
  for (int pass = in_tank(body) ? 0 : 1; pass < 2; ++pass) {
    under.measure(body.shape, body.motion.position, body.motion.angle, strip_for(body, around, 0));
    if (pass == 0) body.motion.position = body.motion.position + around.tank.way_in(body.motion.position, under);
  }
  body.submerged = under.area / body.shape.area;
  body.last = body.motion;
}

}  // namespace springwater
