#include "vessel/stirring.hpp"

#include "vessel/contents.hpp"

namespace springwater {
namespace {

constexpr double kSunk = 0.999;      // share of its area
constexpr int kTrembling = 4;        // calm ticks, after which what is left of a body's motion is that of its contacts
constexpr double kTakenOn = 0.1;     // share of a steered body's change of speed that its pour takes on in a tick
constexpr double kWaveGain = 0.4;    // share of what cargo displaces that becomes waves
constexpr double kGentlest = 20;     // px/s; slower cargo makes none, or its own waves would keep it bobbing
constexpr double kCraterGain = 0.5;  // a crater in a vessel is soon filled from its walls

}  // namespace

void slosh(BuiltInBody& body, const Options& options, const Environment& environment) {
  Hollow& hollow = *body.hollow;
  // A page that scrolls moves a bottle in jerks, each of which would put a kink in its stream.
  const double taken = body.traits.kinematic ? kTakenOn : 1;
  for (std::size_t i = 0; i < hollow.lips.size(); ++i) {
    const Vec2 lip = body.motion.position + rotate(hollow.lips[i], cos_sin(body.motion.angle / kTau));
    hollow.carried[i] = hollow.carried[i] + (velocity_at(body.motion, lip) - hollow.carried[i]) * taken;
  }
  const Vec2 down = down_in(body.motion.angle, environment);
  const bool trembles = !body.traits.kinematic && body.repose.calm_ticks >= kTrembling;
  const double speed =
      trembles ? 0 : body.motion.velocity.x + body.motion.spin * swing_of(hollow.filling(body.filled(), down), down);
  if (body.contents <= 0 || body.wetting.submerged > kSunk) return hollow.slosh.calm(speed);
  hollow.slosh.tick(StillContents(body, environment, body.motion).waterline,
                    {environment.gravity, options.damping, options.viscosity}, speed);
}

void add_cargo_wake(const BuiltInBody& cargo, const Environment& environment, Wake& wake) {
  const Body& vessel = *cargo.vessel;
  if (vessel.contents <= 0) return;
  const Immersion& after = cargo.sweep.after;
  const Vec2 velocity = cargo.last.velocity - vessel.motion.velocity;
  const Vec2 place{cargo.motion.position.x, contents_surface(vessel, environment, cargo.motion.position.x)};
  const double radius = (after.high.x - after.low.x) / 2;
  if (cargo.plunged && velocity.y > kGentlest) {
    const double share = momentum_share(cargo.mass + cargo.contents, radius, environment);
    add_slam({place, radius, after.high.y - after.low.y, velocity, share, cargo.traits.wake, cargo.id}, environment,
             wake);
    for (Disturbance& each : wake.disturbances) each.amount *= each.kind == Disturbance::Kind::strike ? kCraterGain : 1;
  } else if (std::abs(velocity.y) > kGentlest) {
    const double gain = kWaveGain * min(cargo.traits.wake, 1);
    wake.disturbances.push({Disturbance::Kind::heap, place, radius, gain * (after.area - cargo.sweep.before.area)});
  }
}

}  // namespace springwater
