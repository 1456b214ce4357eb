// A guest takes the same step as any body, and its engine is handed the water's share of the result.
//
// An implicit step must know every force, or a loaded raft would float at the wrong draft. What
// contacts and joints did is read from how the engine's last steps differed from what was expected.
#include "bodies/guest.hpp"

#include <utility>

namespace springwater {
namespace {

constexpr double kWakingShare = 0.004;  // of the area, gained or lost while asleep
constexpr double kLoadMemory = 0.25;    // s; a load that bounces is still there
constexpr double kHeaviestLoad = 50;    // weights; more changes nothing, and would be remembered for longer

/// The part of a push that two steps agree on. A single knock is over, and must not be foreseen.
double lasting(double a, double b) { return a * b <= 0 ? 0 : a > 0 ? min(a, b) : max(a, b); }

/// A kinematic guest.
GuestResponse follow(Body& guest, const GuestState& state, const Surroundings& around, double dt) {
  GuestResponse response;
  if (guest.mass == 0) {
    guest.motion = {state.motion.position, state.motion.angle, {}, 0};
    place(guest, around);
    guest.wet = guest.submerged > 0 && !state.was_dry;
  }
  guest.mass = guest.inertia = guest.shape.area;
  guest.expecting = false;
  // From where it was to where it is, since a game may move it with no velocity.
  steer(guest, around, state.motion.position, state.motion.angle, dt, response.crossing);
  response.submerged = guest.submerged;
  return response;
}

}  // namespace

GuestResponse respond(Body& guest, const GuestState& state, Surroundings around, double dt) {
  guest.tag = state.tag;
  guest.traits = {.kinematic = state.kinematic, .drag = state.drag, .wake = state.wake};
  if (state.kinematic) return follow(guest, state, around, dt);
  const bool first = guest.mass == 0;
  const Motion before = guest.motion;
  const Vec2 weight{guest.mass, guest.inertia};
  const double share_before = guest.submerged;
  guest.motion = state.motion;
  set_velocity(guest.motion, velocity_of(state.motion));
  guest.mass = clamp(state.mass, 1e-9, 1e30);
  guest.inertia = clamp(state.inertia, 1e-12, 1e60);
  around.gravity = cap(state.gravity, 1e9);
  if (first || state.asleep) place(guest, around);
  if (first) guest.wet = guest.submerged > 0 && !state.was_dry;
  const bool reweighed = weight.x != guest.mass || weight.y != guest.inertia;
  const bool unsettled = std::exchange(guest.unsettled, false) || reweighed;

  GuestResponse response;
  if (state.asleep) {
    const bool turned = guest.resting_share >= 0 && before.angle != state.motion.angle;
    if (guest.resting_share < 0 && !first) guest.resting_share = guest.submerged;
    response.submerged = guest.submerged;
    response.wake = std::abs(guest.submerged - max(guest.resting_share, 0)) > kWakingShare || length(guest.kick) > 0 ||
                    ((unsettled || turned) && guest.submerged + share_before > 0);
    guest.expecting = false;
    if (!response.wake) return response;
  }
  guest.resting_share = -1;

  const Twist velocity = velocity_of(guest.motion);
  const Vec2 kick = std::exchange(guest.kick, {});
  const Twist seen = guest.expecting ? (velocity - guest.expected) * (1 / guest.last_dt) : guest.last_push;
  const Twist push{lasting(seen.x, guest.last_push.x), lasting(seen.y, guest.last_push.y),
                   lasting(seen.spin, guest.last_push.spin)};
  guest.load = max(guest.load / (1 + dt / kLoadMemory), min(std::abs(seen.y) / max(around.gravity, 1), kHeaviestLoad));
  const bool was_dry = guest.submerged == 0;
  advance(guest, around, dt, push, response.crossing);

  const Twist falling = velocity + Twist{0, around.gravity * dt, 0};
  const Twist change = was_dry && guest.submerged == 0 ? Twist{} : velocity_of(guest.motion) - falling - push * dt;
  guest.expecting = true;
  guest.expected = falling + change + Twist{kick.x, kick.y, 0};
  guest.last_push = seen;
  guest.last_dt = dt;
  response.velocity_change = Vec2{change.x, change.y} + kick;
  response.spin_change = change.spin;
  response.submerged = guest.submerged;
  return response;
}

}  // namespace springwater
