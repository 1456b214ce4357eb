// A guest takes the same step as any body, and its engine is handed the water's share of the result.
// An implicit step must know every force, or a loaded raft would float at the wrong draft: hence the load's estimate.
#include "bodies/guest.hpp"

#include <utility>

#include "bodies/wake.hpp"

namespace springwater {
namespace {

constexpr double kWakingShare = 0.004;  // a sleeping guest wakes when this share of its area gets wet or dry
constexpr double kWakingFlow = 3;       // px/s of change in the current that wake it
constexpr double kLoadMemory = 0.25;    // s; a load that bounces is still there
constexpr double kHeaviestLoad = 50;    // weights; more changes nothing, and would be remembered for longer

/// The part of a push that two steps agree on. A single knock is over, and must not be foreseen.
double lasting(double a, double b) { return a * b <= 0 ? 0 : a > 0 ? min(a, b) : max(a, b); }

/// Takes in the velocity that the engine's last step left, and gives the loads for the next.
Loads foresee(Guest& guest, double gravity, double dt) {
  LoadEstimate& estimate = guest.estimate;
  const Twist last = estimate.last_push;
  const Twist seen =
      estimate.expecting ? (velocity_of(guest.motion) - estimate.expected) * (1 / estimate.last_dt) : last;
  const double load =
      max(estimate.load / (1 + dt / kLoadMemory), min(std::abs(seen.y) / max(gravity, 1), kHeaviestLoad));
  estimate = {true, {}, seen, load, dt};
  // An engine learns of a load only a step late. With more added mass than this, a loaded raft would rock itself up.
  const double most_added = load > 1 ? guest.mass * (load + 1) / (load - 1) : Loads{}.most_added;
  // It gets all its gravity from its engine.
  return {{0, gravity}, {lasting(seen.x, last.x), lasting(seen.y, last.y), lasting(seen.spin, last.spin)}, most_added};
}

/// Makes the waves of a kinematic guest, which the water does not move.
GuestResponse follow(Guest& guest, const GuestState& state, const Liquid& liquid, double dt, Wake& wake) {
  if (guest.mass == 0) {
    guest.motion = {state.motion.position, state.motion.angle, {}, 0};
    measure_at_rest(guest, liquid, Reach::loose);
    guest.wetting.wet = guest.wetting.submerged > 0 && !state.was_dry;
  }
  guest.mass = guest.inertia = guest.shape.area;
  guest.stream_impulse = {};
  guest.estimate.expecting = false;
  // From where it was to where it is, since a game may move it with no velocity.
  Sweep sweep;
  carry(guest, liquid, state.motion.position, state.motion.angle, dt, sweep);
  add_wake(guest, liquid, sweep, wake);
  return {{}, 0, guest.wetting.submerged, false, sweep.crossing};
}

/// Takes the engine's state. Returns whether a guest that sleeps must be woken.
bool take_state(Guest& guest, const GuestState& state, const Liquid& liquid) {
  const bool first = guest.mass == 0;
  const double angle_before = guest.motion.angle;
  const Vec2 weight{guest.mass, guest.inertia};
  const double share_before = guest.wetting.submerged;
  locate(guest, state);
  if (first || state.asleep) measure_at_rest(guest, liquid, Reach::loose);
  const double share = guest.wetting.submerged;
  if (first) guest.wetting.wet = share > 0 && !state.was_dry;
  const bool reweighed = weight.x != guest.mass || weight.y != guest.inertia;
  const bool unsettled = std::exchange(guest.unsettled, false) || reweighed;
  if (!state.asleep) return false;

  const bool turned = guest.resting_share >= 0 && angle_before != state.motion.angle;
  const double flow = share > 0 ? liquid.current_at(guest.motion.position, 0).velocity.x : 0;
  // Another liquid may come to it while it sleeps.
  const Environment& environment = liquid.environment();
  const double lift = share * (environment.density_of(guest.wetting.makeup, 1) / environment.liquid.density);
  if (guest.resting_share < 0 && !first) {
    guest.resting_share = lift;
    guest.resting_flow = flow;
  }
  guest.estimate.expecting = false;
  return std::abs(lift - max(guest.resting_share, 0)) > kWakingShare ||
         std::abs(flow - guest.resting_flow) > kWakingFlow || length(guest.kick) > 0 ||
         dot(guest.stream_impulse, guest.stream_impulse) > 0 || ((unsettled || turned) && share + share_before > 0);
}

void transfer(Archive& archive, Twist& twist) {
  for (double* value : {&twist.x, &twist.y, &twist.spin}) archive.number(*value, kHugestMass);
}

}  // namespace

void locate(Guest& guest, const GuestState& state) {
  guest.tag = state.tag;
  guest.motion = state.motion;
  set_velocity(guest.motion, velocity_of(state.motion));
  guest.mass = clamp(state.mass, 1e-9, 1e30);
  guest.inertia = clamp(state.inertia, 1e-12, 1e60);
}

GuestResponse respond(Guest& guest, const GuestState& state, const Liquid& liquid, double dt, Wake& wake) {
  guest.tag = state.tag;
  guest.traits = {.kinematic = state.kinematic, .drag = state.drag, .wake = state.wake};
  if (state.kinematic) return follow(guest, state, liquid, dt, wake);
  const bool wakes = take_state(guest, state, liquid);
  if (state.asleep && !wakes) return {{}, 0, guest.wetting.submerged, false, {}};
  guest.resting_share = -1;

  const double gravity = cap(state.gravity, 1e9);
  const Twist falling = velocity_of(guest.motion) + Twist{0, gravity * dt, 0};
  const Loads loads = foresee(guest, gravity, dt);
  const bool was_dry = guest.wetting.submerged == 0;
  Sweep sweep;
  begin_sweep(guest, liquid, Reach::loose, lead_of(guest, dt), dt, sweep);
  const auto [effective_mass, velocity, added_mass] = predict(guest, sweep.bath, sweep.strip, sweep.before, loads, dt);
  guest.wetting.added_mass = added_mass;
  set_velocity(guest.motion, velocity);
  travel(guest, sweep.before, effective_mass, max(gravity, 0) * sweep.bath.environment.liquid.density, dt, 0, sweep);
  note_crossing(guest, liquid, {velocity.x, velocity.y}, sweep);
  add_wake(guest, liquid, sweep, wake);

  const bool untouched = was_dry && guest.wetting.submerged == 0;
  const Twist change = untouched ? Twist{} : velocity_of(guest.motion) - falling - loads.push * dt;
  const Vec2 kick = std::exchange(guest.kick, {});
  const Twist total = change + Twist{kick.x, kick.y, 0} + effective_mass.solve(std::exchange(guest.stream_impulse, {}));
  guest.estimate.expected = falling + total;
  return {{total.x, total.y}, total.spin, guest.wetting.submerged, wakes, sweep.crossing};
}

void transfer(Archive& archive, Guest& guest) {
  const Archive::Section section(archive, "GEST");
  transfer(archive, guest, false);
  auto& [expecting, expected, last_push, load, last_dt] = guest.estimate;
  for (double* amount : {&guest.mass, &guest.inertia, &load, &last_dt}) archive.number(*amount, 0, kHugestMass);
  for (bool* flag : {&expecting, &guest.unsettled}) archive.flag(*flag);
  transfer(archive, expected);
  transfer(archive, last_push);
  archive.point(guest.kick, limits::kBodySpeed);
  archive.number(guest.resting_share);
  archive.number(guest.resting_flow);
  archive.require(!expecting || last_dt > 1e-9);
}

}  // namespace springwater
