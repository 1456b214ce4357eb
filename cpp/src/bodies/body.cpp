#include "bodies/body.hpp"

#include <limits>

#include "springwater/limits.hpp"

namespace springwater {

namespace {

constexpr double kHugest = 1e70;  // of a mass or an inertia

void transfer(Archive& archive, Motion& motion) {
  archive.point(motion.position);
  archive.number(motion.angle);
  archive.point(motion.velocity, limits::kBodySpeed);
  archive.number(motion.spin, 2 * limits::kBodySpin);
}

void transfer(Archive& archive, Twist& twist) {
  for (double* value : {&twist.x, &twist.y, &twist.spin}) archive.number(*value, kHugest);
}

void transfer(Archive& archive, Traits& traits) {
  archive.flag(traits.kinematic);
  archive.point(traits.drag);
  archive.number(traits.wake);
  archive.flag(traits.upright);
  bool anchored = traits.anchor.has_value();
  double anchor = traits.anchor.value_or(0);
  archive.flag(anchored);
  archive.number(anchor);
  traits.anchor = anchored ? std::optional(anchor) : std::nullopt;
  archive.number(traits.bounce);
  archive.require(check(traits).ok());
}

}  // namespace

Status check(const Traits& traits) {
  const auto refuse = [](const char* subject) { return Status{Error::out_of_range, subject}; };
  if (!limits::kFactor.holds(traits.drag.x) || !limits::kFactor.holds(traits.drag.y)) return refuse("drag");
  if (!limits::kFactor.holds(traits.wake)) return refuse("wake");
  if (!limits::kPosition.holds(traits.anchor.value_or(0))) return refuse("anchor");
  return limits::kBounce.holds(traits.bounce) ? Status{} : refuse("bounce");
}

void transfer(Archive& archive, Body& body) {
  archive.word(body.id);
  archive.choice(body.kind, static_cast<std::size_t>(Kind::guest) + 1);
  archive.word(body.birth);
  archive.number(body.tag, std::numeric_limits<double>::max());
  transfer(archive, body.traits);
  transfer(archive, body.shape);
  transfer(archive, body.motion);
  for (double* amount : {&body.added_mass, &body.air, &body.run}) archive.number(*amount, 0, kHugest);
  archive.whole(body.calm_ticks, 0, kCalmTicks);
  archive.number(body.submerged, 0, 1);
  for (bool* flag : {&body.wet, &body.grounded, &body.tippy}) archive.flag(*flag);
  if (body.kind == Kind::guest) {
    for (double* amount : {&body.mass, &body.inertia, &body.load, &body.last_dt}) archive.number(*amount, 0, kHugest);
    for (bool* flag : {&body.expecting, &body.unsettled}) archive.flag(*flag);
    transfer(archive, body.expected);
    transfer(archive, body.last_push);
    archive.point(body.kick, limits::kBodySpeed);
    archive.number(body.resting_share, 1);
    archive.require(!body.expecting || body.last_dt > 1e-9);
    return;
  }
  archive.number(body.density, limits::kDensity);
  transfer(archive, body.last);
  archive.number(body.opacity, 0, 1);
  archive.flag(body.bound);
  archive.point(body.goal, limits::kPosition.max);
  archive.number(body.goal_angle);
  body.mass = body.density * body.shape.area;
  body.inertia = body.mass * body.shape.gyration;
}

Twist Resistance::solve(Twist impulse) const {
  const double share = coupling / y;
  // The floor guards against rounding: in exact arithmetic the pivot is positive.
  const double turn = (impulse.spin - share * impulse.y) / max(spin - share * coupling, spin * 1e-9);
  return {impulse.x / x, impulse.y / y - share * turn, turn};
}

void set_velocity(Motion& motion, Twist velocity) {
  motion.velocity = {cap(velocity.x, limits::kBodySpeed), cap(velocity.y, limits::kBodySpeed)};
  motion.spin = cap(velocity.spin, limits::kBodySpin);
}

}  // namespace springwater
