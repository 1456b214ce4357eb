// A backward Euler step of  (m + added mass) a = m g - g A - drag,  with A the submerged area. Lift and drag are
// both implicit: a light body's are hundreds of times its weight, and would launch it otherwise.
#include "bodies/forces.hpp"

#include "bodies/planing.hpp"

namespace springwater {
namespace {

// Added mass, for each px² of the width across the motion.
constexpr double kDeepAdded = std::numbers::pi / 4;             // a plate or disc in open water
constexpr double kFloatingAdded = 0.75 * std::numbers::pi / 8;  // the half under it, less what the surface gives way
constexpr double kRollAdded = 3.0 / 8;  // a turning plate's, against its heave's spread evenly along it

constexpr double kStreamlining = 0.35;  // by which each further length of its own thickness divides the form drag
constexpr double kFullness = 1.3;       // a draft over the mean draft, at most; a disc's is 4 / π
constexpr double kPlaning = 120;        // px/s through the water, at which slopes hold a body half as much
constexpr double kSuction = 0.25;       // share of the waterline that drags on a rising body
constexpr double kRadiation = 0.16;     // damping by the waves that it makes, in units of √(g waterline³)
/// 1/px. A body meets its own bow wave a tick late, when that has become a trough that would draw it on. This is
/// the drag that cancels it, in units of g tick draft².
constexpr double kWakeDrag = 0.03;
constexpr double kCreepDrag = 0.9;     // 1/s; form drag alone would never bring a body to rest
constexpr double kCreepSpeed = 8;      // px/s above which that stops growing
constexpr double kLayerDamping = 0.5;  // share of the critical damping of a body between two liquids
constexpr double kStokes = 3;          // 4π over the logarithm of how much wider its lake is than the body
constexpr double kSlopePush = 0.35;    // share of the sideways pressure gradient that is applied
constexpr double kSwellGrip = 0.8;     // share of the swell's slope that is left out of it
constexpr double kKeel = 1;            // an upright body's righting arm, in reaches a radian
constexpr double kKeelDamping = 0.2;   // share of the critical damping, low enough that it rocks
constexpr double kAnchorRate = 2;      // rad/s
constexpr double kAnchorLine = 200;    // px beyond which an anchor pulls no harder
constexpr double kThinnest = 1e-9;     // px

/// Adds `amount` that acts vertically `lever` px from the centre, with `spread` px² of variance about there.
void add_heave(EffectiveMass& effective_mass, double amount, double lever, double spread) {
  effective_mass.y += amount;
  effective_mass.coupling += amount * lever;
  effective_mass.spin += amount * (lever * lever + spread);
}

/// The middle of a line and its variance, from its integrals of 1, x and x².
Vec2 middle_and_spread(const std::array<double, 3>& line, double reach) {
  const double middle = cap(line[1] / max(line[0], kThinnest), reach);
  return {middle, clamp(line[2] / max(line[0], kThinnest) - middle * middle, 0, reach * reach)};
}

/// The water that moves with the body.
EffectiveMass added_mass(const Body& body, const Immersion& under, double most) {
  const double beam = under.underside[0];
  const double draft = under.draft();
  const double heave = mix(kDeepAdded, kFloatingAdded, under.nearness(body.shape)) * beam * beam;
  const double share = min(1, most / max(heave, kThinnest));
  const auto [lever, spread] = middle_and_spread(under.underside, body.shape.reach);
  EffectiveMass added{share * kDeepAdded * draft * draft, 0, 0, 0};
  add_heave(added, share * heave, lever, kRollAdded * spread);
  if (!body.shape.round) added.spin += added.x * kRollAdded * draft * draft / 12;
  return added;
}

/// px of flat face that drag as much as a body `across` wide and `along` long.
double bluffness(double across, double along) {
  return across / (1 + kStreamlining * (along / max(across, kThinnest) - 1));
}

/// The force, for each px/s through water that moves at `flow`.
EffectiveMass drag(const Body& body, const Immersion& under, Twist flow, double gravity) {
  const Twist slip = velocity_of(body.motion) - flow;
  const double speed = length({slip.x, slip.y});
  const double rim_speed = std::abs(slip.spin) * body.shape.reach;
  const double beam = under.underside[0];
  // Not the height of its own bow wave, which it rides over.
  const double draft = min(under.draft(), kFullness * under.area / max(beam, kThinnest));
  const double waterline = under.waterline[0];
  const double creep_rate = kCreepDrag / (1 + speed / kCreepSpeed);
  const double creep = under.area * creep_rate;
  // A slanted plate has next to no area, but the water that it carries along must be stopped too.
  const double carried = max(under.area, kDeepAdded * under.draft() * under.draft());
  const double face = slip.y < 0 ? max(beam - (1 - kSuction) * waterline, 0) : beam;
  const auto [lever, spread] = middle_and_spread(under.underside, body.shape.reach);

  EffectiveMass result{carried * creep_rate + kFormDrag * speed * bluffness(draft, beam), 0, 0, 0};
  // The eddies of running water take hold of even a slender hull.
  result.x += kFormDrag * std::abs(flow.x) * draft;
  result.x += kWakeDrag * gravity * kTick * draft * draft * under.nearness(body.shape);
  add_heave(result, creep + kFormDrag * speed * bluffness(face, draft), lever, spread);
  result.spin += body.shape.gyration * (under.area * kCreepDrag + kFormDrag * rim_speed * (beam + draft) / 4);
  // A body that outruns its own waves loses less to them.
  const double wave_speed = std::sqrt(gravity * waterline);
  const double froude = slip.y / max(wave_speed, kThinnest);
  const auto [middle, width] = middle_and_spread(under.waterline, body.shape.reach);
  add_heave(result, kRadiation * waterline * wave_speed / (1 + froude * froude), middle, width);
  return result;
}

/// Stokes's drag, for each px²/s of viscosity. In two dimensions it hardly depends on the body's size.
EffectiveMass viscous_drag(const Body& body, const Immersion& under) {
  const double grip = kStokes * std::sqrt(under.area / body.outer().area);
  return {grip, grip, 0, 4 * grip * body.shape.gyration};
}

/// A body's own drag factors, turned onto the world's axes.
EffectiveMass with_factors(EffectiveMass effective_mass, const Body& body) {
  const Vec2 factors = body.traits.drag;
  const double sine = factors.x == factors.y ? 0 : cos_sin(body.motion.angle / kTau).y;
  const double across = mix(factors.x, factors.y, sine * sine) * effective_mass.x;
  effective_mass = effective_mass * mix(factors.y, factors.x, sine * sine);
  effective_mass.x = across;
  return effective_mass;
}

/// px²: times gravity, the push of the waves' slopes.
double downhill_area(const Strip& strip, const Immersion& under, double at_rest) {
  double sum = 0;
  for (std::size_t i = 0; i < strip.cells; ++i) {
    sum += under.cell_area[i] * cap((strip.y[i + 1] - strip.y[i]) / strip.cell - at_rest, 1);
  }
  // The swell moves slowly for its slope, and would otherwise carry every body off like a surfer.
  return kSlopePush * (sum - kSwellGrip * under.area * cap(strip.current.swell_slope, 1));
}

/// `effective_mass` times the new velocity equals `impulse`.
struct Balance {
  EffectiveMass effective_mass;
  Twist impulse;
  double added_mass = 0;  // px², in heave
};

/// Lift, added mass and drag, of a liquid as dense as water.
Balance from_water(const Body& body, const Bath& bath, const Strip& strip, const Immersion& under, const Loads& loads,
                   double dt) {
  const Environment& environment = bath.environment;
  // Up and down, drag at the surface is against the swell alone. Against the simulated waves it would feed on the
  // body's own. Deeper down it is against the flow.
  const double near = under.nearness(body.shape);
  const Twist flow{strip.current.velocity.x, mix(strip.current.sinking, strip.current.velocity.y, near), 0};
  const Twist velocity = velocity_of(body.motion);
  const double g = max(loads.gravity.y, 0);
  const EffectiveMass added = added_mass(body, under, loads.most_added / environment.liquid.density);
  EffectiveMass damping = with_factors(drag(body, under, flow, g), body) * (environment.liquid.drag * dt);
  if (environment.liquid.thickness > 0)
    damping = damping + with_factors(viscous_drag(body, under), body) * (environment.liquid.thickness * dt);
  const auto [width, lever, spread] = bath.boundaries;
  if (width > 0) {
    // It makes waves in the boundaries that it floats in.
    const auto [middle, variance] = middle_and_spread(bath.boundaries, body.shape.reach);
    add_heave(damping, 2 * kLayerDamping * std::sqrt(g * width * (under.area + added.y)) * dt, middle, variance);
  }
  const EffectiveMass stiffness = EffectiveMass{0, under.waterline[0] + width, under.waterline[1] + lever,
                                                under.waterline[2] + spread + max(0, -under.moment.y)} *
                                  (g * dt * dt);
  const double planing = (velocity.x - flow.x) / kPlaning;
  const Twist lift = Twist{near / (1 + planing * planing) * downhill_area(strip, under, environment.rest_slope()),
                           -under.area, -(under.moment.x + bath.moment)} *
                         (g * dt) +
                     Twist{-under.area, 0, under.moment.y} * (environment.gravity_x * dt);
  // Slamming: water that has only now been met is still at rest, and takes its share of the body's fall.
  const double carried = min(1, body.wetting.added_mass / max(added.y, kThinnest));
  const Twist entrained{velocity.x, mix(flow.y, velocity.y, carried), velocity.spin * carried};
  return {added + damping + stiffness, added * entrained + damping * flow + lift, added.y};
}

/// An implicit spring with `offset` from its rest, and `damping` as a share of the critical.
void add_spring(double& effective_mass, double& impulse, double stiffness, double offset, double damping, double dt) {
  impulse -= stiffness * offset * dt;
  effective_mass += dt * (stiffness * dt + 2 * damping * std::sqrt(stiffness * effective_mass));
}

}  // namespace

EffectiveMass moving_mass(const Body& body, const Environment& environment, const Immersion& under) {
  const EffectiveMass own{body.mass, body.mass, 0, body.inertia};
  return under.area > 0 ? own + added_mass(body, under, body.wetting.added_mass) * environment.liquid.density : own;
}

Prediction predict(const Body& body, const Bath& bath, const Strip& strip, const Immersion& under, const Loads& loads,
                   double dt) {
  const Environment& environment = bath.environment;
  const Twist gravity{loads.gravity.x, loads.gravity.y, 0};
  const EffectiveMass own{body.mass, body.mass, 0, body.inertia};
  Balance sum{own, own * (velocity_of(body.motion) + (loads.push + gravity) * dt)};
  if (under.area > 0) {
    const Balance water = from_water(body, bath, strip, under, loads, dt);
    sum = {own + water.effective_mass * environment.liquid.density,
           sum.impulse + water.impulse * environment.liquid.density, water.added_mass};
  }
  if (body.traits.upright) {
    // As if all its weight hung at the end of its reach.
    add_spring(sum.effective_mass.spin, sum.impulse.spin, kKeel * body.mass * environment.gravity * body.shape.reach,
               short_way(body.motion.angle), kKeelDamping, dt);
  }
  if (body.traits.anchor && under.area > 0) {
    add_spring(sum.effective_mass.x, sum.impulse.x, kAnchorRate * kAnchorRate * sum.effective_mass.x,
               cap(body.motion.position.x - *body.traits.anchor, kAnchorLine), 1, dt);
  }
  Prediction step{sum.effective_mass, sum.effective_mass.solve(sum.impulse), sum.added_mass};
  add_planing(body, environment, strip, under, dt, step);
  return step;
}

}  // namespace springwater
