#include "bodies/dynamic.hpp"

#include "contact/ground.hpp"
#include "vessel/cargo.hpp"
#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kTippyArm = 0.005;  // reaches; a metacentre this far under the centre of mass is unstable
constexpr double kRollingLoss = 4;   // 1/s, at the usual friction
constexpr double kRockingLoss = 2;   // at most, in units of √(g / reach), or a huge body would take hours to topple
constexpr double kLeastResistance = 0.01;  // the least rolling resistance on the ground, as a share of gravity
constexpr double kSharpestTurn = 0.4;      // rad a tick, near a contact: its gap is taken to change in a straight line
constexpr double kLongestNudge = 1;        // px

/// Whether the body floats in a balance that any nudge would upset.
bool is_tippy(const BuiltInBody& body, const Environment& environment, const Immersion& under) {
  // The metacentric height times the area, as a shipwright reckons stability.
  const double righting = under.waterline[2] - under.waterline[1] * under.waterline[1] / max(under.waterline[0], 1e-9) -
                          under.moment.y + body.sweep.bath.boundaries[2];
  return !body.support.touching && !body.traits.upright && environment.gravity_x == 0 && body.contents == 0 &&
         righting < -kTippyArm * under.area * body.shape.reach;
}

Prediction predict_laden(const BuiltInBody& body, const Environment& environment, const Immersion& under, double dt) {
  const Loads loads{{environment.gravity_x, environment.gravity}};
  return laden(predict(body, body.sweep.bath, body.sweep.strip, under, loads, dt), body, environment, dt);
}

/// Its friction as a share of the usual, up to 1.
double grip_of(const Body& body) { return min(body.traits.friction / Traits{}.friction, 1); }

/// Rolling and rocking lose energy. On another body only the spin does, or a raft could carry nothing along.
void resist_rolling(BuiltInBody& body, double gravity) {
  const double exposure = kTick * grip_of(body);
  double kept = 1 / (1 + exposure * min(kRollingLoss, kRockingLoss * std::sqrt(gravity / body.shape.reach)));
  if (body.support.grounded) {
    // A loss that shrank with the speed would let a ball creep down the faintest slope for ever.
    const double speed = max(length(body.motion.velocity), std::abs(body.motion.spin) * body.shape.reach);
    kept = clamp(1 - exposure * kLeastResistance * gravity / max(speed, 1e-9), 0, kept);
    body.motion.velocity = body.motion.velocity * kept;
  }
  body.motion.spin *= kept;
}

/// Rolling resistance holds a body that a whole tick has not sped past it, so a ball lies still on a faint slope.
bool is_stuck_to_ground(const BuiltInBody& body, const Collider& solved, double gravity) {
  const double speed =
      max(length({solved.velocity.x, solved.velocity.y}), std::abs(solved.velocity.spin) * body.shape.reach);
  return body.support.grounded && solved.grounded && speed < kTick * grip_of(body) * kLeastResistance * gravity;
}

/// Moves a body from `under` at `velocity`, and leaves the new pose in the sweep's `after`.
void stride(BuiltInBody& body, const Liquid& liquid, const Immersion& under, const Prediction& step, bool pushed,
            double dt) {
  const Environment& environment = liquid.environment();
  set_velocity(body.motion, step.velocity);
  // In the air the mean of the old and new speed is exact.
  const double sag = under.area <= 0 && !pushed ? environment.gravity * dt * dt / 2 : 0;
  travel(body, under, step.effective_mass, environment.gravity * body.sweep.bath.environment.liquid.density, dt, sag,
         body.sweep);
}

/// A fast body with nothing in its way goes in several strides, so that it jumps no crest.
void glide(BuiltInBody& body, const Liquid& liquid, int strides) {
  for (int i = 0; i < strides; ++i) {
    const Immersion under = i == 0 ? body.sweep.before : body.sweep.after;
    const Prediction step = predict_laden(body, liquid.environment(), under, kTick / strides);
    body.wetting.added_mass = step.added_mass;
    stride(body, liquid, under, step, false, kTick / strides);
    note_crossing(body, liquid, {step.velocity.x, step.velocity.y}, body.sweep);
  }
}

/// Whether a way out of the ground is longer than the step that led in. It might then end inside another body.
bool is_leap(BuiltInBody& body, const Liquid& liquid, Vec2 way) {
  if (liquid.ground() == nullptr || length(way) <= step_length(body) + kLongestNudge) return false;
  Collider before = collider_of(body);
  before.position = body.last.position;
  if (!body.shape.round) before.turn = cos_sin(body.last.angle / kTau);
  return is_clear_of_ground(before, liquid, 2 * kContactSkin);
}

/// Moves a body out of the ground, and takes the speed that drove it in. In a tight wedge the contacts are slow to.
void expel(BuiltInBody& body, const Liquid& liquid, double skin) {
  const std::optional<Vec2> found = depenetration(collider_of(body), liquid, body.last.position, skin, Cause::own_step);
  if (!found || is_leap(body, liquid, *found)) {
    jam(body);
    set_velocity(body.motion, {});
    return;
  }
  const Vec2 way = *found;
  body.motion.position = body.motion.position + way;
  if (length(way) < kSlop) return;
  const Vec2 outward = way * (1 / length(way));
  const double inward = clamp(-dot(body.motion.velocity, outward), 0, length(way) / kTick);
  body.motion.velocity = body.motion.velocity + outward * inward;
}

}  // namespace

Collider begin_step(BuiltInBody& body, const Liquid& liquid) {
  Collider collider = collider_of(body);
  collider.last_velocity = collider.free_velocity = velocity_of(body.motion);
  body.last = body.motion;
  begin_sweep(body, liquid, body.reach(), lead_of(body, kTick), kTick, body.sweep);
  if (body.vessel != nullptr) stow(body, *body.vessel, liquid.environment(), body.sweep);
  if (body.support.touching) resist_rolling(body, liquid.environment().gravity);

  const auto [effective_mass, velocity, added_mass] =
      predict_laden(body, liquid.environment(), body.sweep.before, kTick);
  collider.mass = effective_mass;
  set_velocity(body.motion, velocity);
  collider.free_velocity = velocity_of(body.motion);
  if (collider.fixed) collider.free_velocity = {};
  collider.wedged = collider.confined && is_wedged(collider, liquid.environment());
  if (collider.wedged) collider.free_velocity.x = 0;
  body.motion = body.last;
  body.sweep.added_mass = added_mass;
  return collider;
}

void finish_step(BuiltInBody& body, Collider solved, const Liquid& liquid) {
  solved.pushed = solved.pushed || solved.fixed;
  if (solved.fixed || is_stuck_to_ground(body, solved, liquid.environment().gravity)) solved.velocity = {};
  const int strides = solved.near ? 1 : strides_for(body, kTick);
  if (strides > 1) {
    glide(body, liquid, strides);
  } else {
    // It goes no farther than contacts were looked for, but keeps its speed for the next tick.
    const Twist moving = solved.velocity + solved.separation;
    const double turn = solved.near && !body.shape.round ? std::abs(moving.spin) * kTick / kSharpestTurn : 0;
    const double dt = kTick / max(max(solved.travel(moving, kTick) / solved.margin, turn), 1);
    body.wetting.added_mass = body.sweep.added_mass;
    body.motion.position = body.motion.position + Vec2{solved.separation.x, solved.separation.y} * dt;
    body.motion.angle += solved.separation.spin * dt;
    stride(body, liquid, body.sweep.before, {solved.mass, solved.velocity}, solved.pushed && !solved.bounced, dt);
    // It gains speed only for the time that it moved, and a spin too fast to follow is scraped off.
    if (!solved.pushed) body.motion.velocity.y -= (solved.free_velocity.y - solved.last_velocity.y) * (1 - dt / kTick);
    body.motion.spin /= max(turn, 1);
    note_crossing(body, liquid, {solved.free_velocity.x, solved.free_velocity.y}, body.sweep);
  }
  body.support.burden = solved.carried / (liquid.environment().gravity * kTick);
  body.support.grounded = solved.fixed || (solved.grounded && !solved.bounced);
  body.support.touching = solved.pushed && !solved.bounced;
  // A corner that swings in along a curve may have had no contact.
  const bool close = solved.near || is_near_ground(solved, liquid);
  if (solved.confined && (close || strides > 1 || solved.wedged)) expel(body, liquid, close ? kContactSkin : 0);
  // The corrections above may have taken it past the speed limit, which a snapshot must keep to.
  set_velocity(body.motion, velocity_of(body.motion));
  body.plunged = body.vessel != nullptr && body.sweep.crossing.direction == Direction::enter;
  if (body.vessel != nullptr) {
    // The liquid outside knows nothing of it.
    body.sweep.dt = body.wetting.entrained = 0;
    body.sweep.crossing = {};
    body.sweep.slam = {};
  }
  body.repose.tippy = !solved.wedged && is_tippy(body, liquid.environment(), body.sweep.after);
}

}  // namespace springwater
