#include "bodies/integration.hpp"

namespace springwater {
namespace {

constexpr double kStripLead = 1.5;      // steps' worth of sideways travel that the strip covers: the body may speed up
constexpr double kAnyAddedMass = 1e30;  // px²
constexpr double kLongestStride = 8;    // px a substep, so that no crest is jumped
constexpr int kMostStrides = 24;
constexpr double kLongestStep = 100;  // px; a kinematic body that goes farther, and faster than the next, was put there
constexpr double kFastestSteer = 3000;  // px/s
constexpr int kLineSearches = 20;

}  // namespace

void begin_sweep(Body& body, const Liquid& liquid, Reach reach, double lead, double dt, Sweep& sweep) {
  const Vec2 at = body.motion.position;
  const bool apart = reach == Reach::none || (reach == Reach::loose && at.y > liquid.column_at(at).floor);
  sweep.strip.sample(liquid, at.x, body.inner(), apart ? 0 : body.shape.reach + lead, at.y - body.shape.reach,
                     reach == Reach::confined && !liquid.environment().walled);
  sweep.before.measure(body.outer(), at, body.motion.angle, sweep.strip);
  sweep.bath.measure(liquid, body.outer(), body.motion, body.inner(), sweep.strip, sweep.before);
  body.wetting.makeup = Makeup(sweep.bath.shares);
  sweep.dt = dt;
  sweep.crossing = {};
  sweep.slam = {};
}

double lead_of(const Body& body, double dt) {
  return kStripLead * dt * std::abs(body.motion.velocity.x) + min(body.shape.reach, 1);
}

int strides_for(const Body& body, double dt) {
  const double speed =
      length(body.motion.velocity) + (body.shape.round ? 0 : std::abs(body.motion.spin) * body.shape.reach);
  return floor_within(speed * dt / kLongestStride + 1, 1, kMostStrides);
}

// It goes only as far as the true lift allows where that outgrows its linear estimate: a light or thin body can pass
// its whole draft in one step.
void travel(Body& body, const Immersion& under, const EffectiveMass& effective_mass, double lift, double dt, double sag,
            Sweep& sweep) {
  Immersion& after = sweep.after;
  const Motion start = body.motion;
  const double heave = start.velocity.y;
  const double spin = start.spin;
  const double inertial =
      effective_mass.y * heave * heave + 2 * effective_mass.coupling * heave * spin + effective_mass.spin * spin * spin;
  const double linear_lift = dt * (under.waterline[0] * heave * heave + 2 * under.waterline[1] * heave * spin +
                                   under.waterline[2] * spin * spin);
  double share = 1;
  double stride = 0.5;
  for (int tries = 0; tries < kLineSearches; ++tries, stride /= 2) {
    body.motion = {start.position + Vec2{start.velocity.x * dt, (heave * dt - sag) * share},
                   start.angle + spin * dt * share,
                   {start.velocity.x, heave * share},
                   spin * share};
    after.measure(body.outer(), body.motion.position, body.motion.angle, sweep.strip);
    // The slope, along this step, of the energy that backward Euler minimises.
    const double true_lift = (after.area - under.area) * heave + (after.moment.x - under.moment.x) * spin;
    const double excess = (share - 1) * inertial + lift * dt * (true_lift - share * linear_lift);
    if (tries == 0 ? excess <= inertial / 4 : std::abs(excess) <= inertial / 32) break;
    share += excess > 0 ? -stride : stride;
  }
  body.wetting.submerged = after.area / body.outer().area;
}

void carry(Body& body, const Liquid& liquid, Vec2 goal, double goal_angle, double dt, Sweep& sweep) {
  const Vec2 way = goal - body.motion.position;
  const bool jumps = is_jump(way, dt);
  // By the short way round: a caller may well keep its angles within one turn.
  const double turn = short_way(goal_angle - body.motion.angle);
  if (jumps) body.motion.position = goal;
  set_velocity(body.motion, jumps ? Twist{} : Twist{way.x, way.y, turn} * (1 / dt));
  begin_sweep(body, liquid, Reach::loose, jumps ? 0 : std::abs(way.x), jumps ? 0 : dt, sweep);

  const int strides = jumps ? 1 : strides_for(body, dt);
  for (int left = strides; left > 0; --left) {
    body.motion.position = left > 1 ? body.motion.position + (goal - body.motion.position) * (1.0 / left) : goal;
    body.motion.angle = goal_angle - turn * (left - 1) / strides;
    sweep.after.measure(body.outer(), body.motion.position, body.motion.angle, sweep.strip);
    body.wetting.submerged = sweep.after.area / body.outer().area;
    note_crossing(body, liquid, body.motion.velocity, sweep);
  }
}

bool is_jump(Vec2 way, double dt) { return length(way) > max(kLongestStep, kFastestSteer * dt); }

void measure_at_rest(Body& body, const Liquid& liquid, Reach reach) {
  Sweep sweep;
  begin_sweep(body, liquid, reach, 0, 0, sweep);
  body.wetting.submerged = sweep.before.area / body.outer().area;
  body.wetting.added_mass = sweep.before.area > 0 ? kAnyAddedMass : 0;
}

}  // namespace springwater
