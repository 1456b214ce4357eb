#include "bodies/own_body.hpp"

#include "contact/contacts.hpp"

namespace springwater {
namespace {

constexpr double kTippyArm = 0.005;  // of the reach: a metacentre this far under the centre of mass
constexpr double kLeaningGap = 0.5;  // px from a wall, within which the wall props a body up

Reach reach_of(const OwnBody& body) {
  return body.role == Role::stray_rock ? Reach::none : body.confined() ? Reach::confined : Reach::loose;
}

/// Whether the body floats in a balance that any nudge would upset.
bool is_tippy(const OwnBody& body, const Environment& environment, const Immersion& under) {
  // The metacentric height times the area, as a shipwright reckons stability.
  const double righting =
      under.waterline[2] - under.waterline[1] * under.waterline[1] / max(under.waterline[0], 1e-9) - under.moment.y;
  const double x = body.motion.position.x;
  const double wall_gap = min(x + under.low.x - environment.left, environment.right - x - under.high.x);
  return !body.repose.grounded && !body.traits.upright && environment.gravity_x == 0 && wall_gap > kLeaningGap &&
         righting < -kTippyArm * under.area * body.shape.reach;
}

/// One of the pieces into which a fast body's tick is cut. It starts from `under`, and ends in the sweep's `after`.
void stride(OwnBody& body, const Liquid& liquid, const Immersion& under, double dt) {
  const Environment& environment = liquid.environment();
  const Loads loads{{environment.gravity_x, environment.gravity}};
  auto [effective_mass, velocity] = predict(body, environment, body.sweep.strip, under, loads, dt);
  const Vec2 arriving{velocity.x, velocity.y};
  body.repose.grounded = body.confined() && solve_contacts(liquid, body, under, effective_mass, dt, velocity);
  set_velocity(body.motion, velocity);

  // In the air the mean of the old and new speed is exact.
  const bool flying = under.area <= 0 && !body.repose.grounded;
  travel(body, under, effective_mass, environment.gravity * environment.density, dt,
         flying ? environment.gravity * dt * dt / 2 : 0, body.sweep);
  if (body.confined()) body.motion.position = body.motion.position + depenetration(liquid, body, body.sweep.after);
  note_crossing(body, liquid, arriving, body.sweep);
}

}  // namespace

void weigh(OwnBody& body) {
  body.mass = body.density * body.shape.area;
  body.inertia = body.mass * body.shape.gyration;
}

double usable_angle(double angle) {
  return std::abs(angle) > 1e6 ? kTau * (angle / kTau - std::floor(angle / kTau)) : angle;
}

Status make_body(const BodyDef& def, Role role, OwnBody& body) {
  if (const Status status = make_shape(def.shape, body.shape); !status.ok()) return status;
  body.role = role;
  body.fingerprint = Hash()
                         .add_value(def.motion)
                         .add_value(std::array{def.density, def.tag, body.shape.area, body.shape.reach})
                         .value();
  body.tag = def.tag;
  body.density = def.density;
  body.traits = def.traits;
  body.motion = def.motion;
  body.motion.angle = usable_angle(def.motion.angle);
  set_velocity(body.motion, velocity_of(def.motion));
  weigh(body);
  return {};
}

void place(OwnBody& body, const Liquid& liquid) {
  if (body.confined()) {
    begin_sweep(body, liquid, reach_of(body), 0, 0, body.sweep);
    body.motion.position = body.motion.position + depenetration(liquid, body, body.sweep.before);
  }
  measure_at_rest(body, liquid, reach_of(body));
  body.last = body.motion;
  body.repose.calm_ticks = 0;
}

void immerse(OwnBody& body, const Liquid& liquid) {
  body.last = body.motion;
  begin_sweep(body, liquid, reach_of(body), lead_of(body, kTick), kTick, body.sweep);
}

void solve(OwnBody& body, const Liquid& liquid) {
  const int strides = strides_for(body, kTick);
  stride(body, liquid, body.sweep.before, kTick / strides);
  for (int i = 1; i < strides; ++i) stride(body, liquid, Immersion(body.sweep.after), kTick / strides);
  body.repose.tippy = is_tippy(body, liquid.environment(), body.sweep.after);
}

void steer(OwnBody& body, const Liquid& liquid, double share, double dt) {
  const Goal from{body.motion.position, body.motion.angle};
  const Goal goal = body.goal.value_or(from);
  const Vec2 way = goal.position - from.position;
  const bool arrives = share == 1 || is_jump(way, dt / share);
  const Goal next =
      arrives ? goal : Goal{from.position + way * share, from.angle + short_way(goal.angle - from.angle) * share};
  carry(body, liquid, next.position, next.angle, dt, body.sweep);
  // It keeps the caller's time, and is not ahead of it.
  body.last = body.motion;
  body.repose.calm_ticks = length(way) == 0 && body.motion.spin == 0 ? Repose::kCalmTicks : 0;
  if (arrives) body.goal.reset();
}

void transfer(Archive& archive, OwnBody& body) {
  const Archive::Section section(archive, "OWN ");
  transfer(archive, static_cast<Body&>(body));
  archive.choice(body.role, static_cast<std::size_t>(Role::stray_rock) + 1);
  archive.word(body.fingerprint);
  archive.whole(body.repose.calm_ticks, 0, Repose::kCalmTicks);
  archive.flag(body.repose.grounded);
  archive.flag(body.repose.tippy);
  archive.number(body.density, limits::kDensity);
  transfer(archive, body.last);
  archive.number(body.opacity, 0, 1);
  bool steered = body.goal.has_value();
  Goal goal = body.goal.value_or(Goal{});
  archive.flag(steered);
  archive.point(goal.position, limits::kPosition.max);
  archive.number(goal.angle);
  body.goal = steered ? std::optional(goal) : std::nullopt;
  weigh(body);
}

}  // namespace springwater
