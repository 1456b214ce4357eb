#include "bodies/built_in_body.hpp"

#include "vessel/contents.hpp"

namespace springwater {
namespace {

enum class StoredRole : std::uint8_t { lasting, rock, stray_rock };

/// Takes all of a definition but its shape and contents.
void take_def(const BodyDef& def, BuiltInBody& body) {
  body.tag = def.tag;
  body.density = def.density;
  body.traits = def.traits;
  body.motion = def.motion;
  body.motion.angle = usable_angle(def.motion.angle);
  set_velocity(body.motion, velocity_of(def.motion));
  weigh(body);
}

}  // namespace

Collider collider_of(BuiltInBody& body) {
  return {.id = body.id,
          .shape = &body.shape,
          .traits = &body.traits,
          .warm_starts = &body.support.warm_starts,
          .position = body.motion.position,
          .turn = cos_sin(body.shape.round ? 0 : body.motion.angle / kTau),
          .confined = body.confined() && !body.support.walled_in,
          .fixed = body.traits.kinematic || body.support.walled_in};
}

double step_length(const BuiltInBody& body) {
  return length(body.motion.position - body.last.position) +
         (body.shape.round ? 0 : std::abs(body.motion.angle - body.last.angle) * body.shape.reach);
}

void jam(BuiltInBody& body) {
  body.motion.position = body.last.position;
  body.motion.angle = body.last.angle;
  body.support.touching = true;
  body.sweep.dt = 0;
  body.sweep.slam = {};
}

void weigh(BuiltInBody& body) {
  body.mass = body.density * body.shape.area;
  body.inertia = body.mass * body.shape.gyration;
}

double room_taken(const Body& body, bool floats_free, double burden, const Environment& environment) {
  const double share = body.wetting.submerged;
  if (share <= 0 || !floats_free || body.traits.kinematic) return share * body.outer().area;
  const double density = environment.density_of(body.wetting.makeup, 1);
  return clamp((body.mass + burden + body.load(environment)) / density, 0, body.outer().area);
}

double usable_angle(double angle) {
  return std::abs(angle) > 1e6 ? kTau * (angle / kTau - std::floor(angle / kTau)) : angle;
}

Status make_body(const BodyDef& def, BuiltInBody& body) {
  if (const Status status = make_shape(def.shape, body.shape); !status.ok()) return status;
  if (!cut_into_pieces(body.shape) || !find_dips(body.shape, body.dips)) return {Error::out_of_memory, "body"};
  take_def(def, body);
  if (!set_hollow(body, def.traits.hollow)) return {Error::out_of_memory, "body"};
  fill(body, def.contents);
  return {};
}

Status make_rock(const BodyDef& def, Rock rock, BuiltInBody& body) {
  if (const Status status = make_disc(def.shape.radius, body.shape); !status.ok()) return status;
  take_def(def, body);
  body.rock = rock;
  return {};
}

void apply_impulse(BuiltInBody& body, const Liquid& liquid, Vec2 impulse, Vec2 arm) {
  // Past this size the speed is capped anyway, and the torque could overflow.
  impulse = {cap(impulse.x, 1e100), cap(impulse.y, 1e100)};
  Sweep sweep;
  begin_sweep(body, liquid, body.reach(), 0, 0, sweep);
  const Prediction bare{moving_mass(body, sweep.bath.environment, sweep.before), {}};
  const EffectiveMass mass = laden(bare, body, liquid.environment(), kTick).effective_mass;
  set_velocity(body.motion, velocity_of(body.motion) + mass.solve({impulse.x, impulse.y, cross(arm, impulse)}));
}

void wall_in(BuiltInBody& body, Vec2 position) {
  body.support.walled_in = true;
  body.last = body.motion = {position, body.motion.angle, {}, 0};
}

void place(BuiltInBody& body, const Liquid& liquid, Cause cause) {
  if (liquid.ground() != nullptr && body.confined()) {
    const Vec2 inner = body.inner();
    body.motion.position = body.motion.position + (liquid.ground()->admit(inner) - inner);
  }
  const std::optional<Vec2> way =
      body.confined()
          ? depenetration(collider_of(body), liquid, body.motion.position,
                          cause == Cause::new_ground && liquid.ground() != nullptr ? kContactSkin : 0, cause)
          : Vec2{};
  body.support.walled_in = false;
  if (!way) wall_in(body, body.motion.position);
  body.motion.position = body.motion.position + way.value_or(Vec2{});
  body.placed = body.placed || cause == Cause::put_there || length(way.value_or(Vec2{})) > 2 * kContactSkin;
  measure_at_rest(body, liquid, body.reach());
  body.last = body.motion;
  body.repose.calm_ticks = 0;
}

void transfer(Archive& archive, BuiltInBody& body) {
  const Archive::Section section(archive, "OWN ");
  transfer(archive, body, true);
  StoredRole role = body.stray() ? StoredRole::stray_rock : body.rock ? StoredRole::rock : StoredRole::lasting;
  archive.choice(role, static_cast<std::size_t>(StoredRole::stray_rock) + 1);
  archive.word(body.fingerprint);
  archive.whole(body.repose.calm_ticks, 0, Repose::kCalmTicks);
  archive.flag(body.support.grounded);
  archive.flag(body.repose.tippy);
  archive.number(body.density, limits::kDensity);
  transfer(archive, body.last);
  double opacity = body.rock.value_or(Rock{}).opacity;
  archive.number(opacity, role == StoredRole::lasting ? 1 : 0, 1);
  if (role != StoredRole::lasting) body.rock = Rock{role == StoredRole::stray_rock, opacity};
  bool steered = body.goal.has_value();
  Goal goal = body.goal.value_or(Goal{});
  archive.flag(steered);
  archive.point(goal.position, limits::kPosition.max);
  archive.number(goal.angle);
  body.goal = steered ? std::optional(goal) : std::nullopt;
  archive.flag(body.support.touching);
  archive.point(body.repose.spot, limits::kPosition.max * 2);
  archive.number(body.repose.spot_angle);
  archive.number(body.support.burden, kHugestMass * kHugestMass);
  const std::size_t count = archive.length(body.support.warm_starts.size(), WarmStarts::kCapacity);
  for (std::size_t i = 0; i < count; ++i) {
    if (archive.reading()) body.support.warm_starts.push({});
    auto& [other, feature, normal_impulse, tangent_impulse] = body.support.warm_starts.begin()[i];
    archive.word(other);
    archive.word(feature);
    archive.number(normal_impulse, 0, kHugestMass);
    archive.number(tangent_impulse, kHugestMass);
  }
  for (bool* flag : {&body.repose.asleep, &body.support.walled_in, &body.placed}) archive.flag(*flag);
  weigh(body);
}

}  // namespace springwater
