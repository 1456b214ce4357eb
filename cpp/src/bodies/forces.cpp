// A backward Euler step of  m a = m g - g A - drag,  with A the submerged area. Lift and drag are
// both implicit: a light body's are hundreds of times its weight, and would launch it otherwise.
#include "bodies/forces.hpp"

namespace springwater {
namespace {

constexpr double kDragPerRootGravity = 0.12;  // 5.3 /s at the default gravity
constexpr double kSidewaysDrag = 0.25;        // shares of that
constexpr double kSpinDrag = 0.6;
constexpr double kFormDrag = 0.6;    // half a drag coefficient
constexpr double kSlopePush = 0.35;  // share of the sideways pressure gradient that is applied
constexpr double kSwellGrip = 0.8;   // share of the swell's slope that is left out of it

}  // namespace

Balance balance(const Body& body, const Surroundings& around, const Strip& strip, const Immersion& under, double dt,
                Twist push) {
  const Twist unaided = velocity_of(body.motion) + (push + Twist{0, around.gravity, 0}) * dt;
  Balance result{{body.mass, body.mass, 0, body.inertia},
                 {body.mass * unaided.x, body.mass * unaided.y, body.inertia * unaided.spin}};
  if (under.area <= 0) return result;

  // Drag is against the swell alone. Against the simulated waves it would feed on the body's own.
  const double near = under.nearness(body.shape);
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

}  // namespace springwater
