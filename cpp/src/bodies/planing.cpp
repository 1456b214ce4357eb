// A face that skims the surface at U is pushed along its normal n by  C ρ U l (v · n),  with l its wetted length.
// That turns forward speed into upward speed, and its power, -C ρ U l (v · n)², is never positive.
#include "bodies/planing.hpp"

namespace springwater {
namespace {

constexpr double kLiftSlope = std::numbers::pi / 2;  // C of a flat plate (Wagner, 1932)
constexpr Range kPlaningFroude{1.2, 3};              // speeds, over √(g length), with no lift, and with all of it
constexpr double kPressureCentre = 0.75;  // where the lift acts, as a share of the wetted length from its trailing end
constexpr double kSteadying = 4;          // how strongly the lift damps pitching, in squared radii of gyration
constexpr double kSpinSteadying = 400;    // that damping for a skipping stone, whose spin holds its tilt

/// px by which a point is under the strip's surface.
double depth_of(Vec2 point, const Strip& strip) {
  const auto cells = static_cast<double>(strip.cells);
  const double along = clamp((point.x - strip.left) / strip.cell, 0, cells);
  const auto cell = static_cast<std::size_t>(min(along, cells - 1));
  return point.y - mix(strip.y[cell], strip.y[cell + 1], along - static_cast<double>(cell));
}

/// The part of an edge that is under water. The edge is measured from `centre`.
Edge wetted(Edge edge, Vec2 centre, const Strip& strip) {
  const double from = depth_of(centre + edge.from, strip);
  const double to = depth_of(centre + edge.to, strip);
  if (from <= 0 && to <= 0) return {};
  if (from < 0 || to < 0) (from < 0 ? edge.from : edge.to) = edge.from + (edge.to - edge.from) * (from / (from - to));
  return edge;
}

/// An implicit damper of `strength` px² on the speed along `axis`, through water that moves at `flow`.
void damp(Prediction& step, Twist axis, Twist flow, double strength) {
  const Twist response = step.effective_mass.solve(axis);
  const double impulse = strength * dot(axis, step.velocity - flow) / (1 + strength * dot(axis, response));
  step.velocity = step.velocity - response * impulse;
}

}  // namespace

void add_planing(const Body& body, const Environment& environment, const Strip& strip, const Immersion& under,
                 double dt, Prediction& step) {
  // Once the water has closed over it, it presses on the top as well.
  if (body.shape.round || under.area <= 0 || under.area >= body.shape.area * (1 - 1e-6)) return;
  const Twist flow{strip.current.velocity.x, 0, 0};
  const double slip = body.motion.velocity.x - flow.x;
  const double froude = std::abs(slip) / std::sqrt(2 * environment.gravity * body.shape.reach);
  if (froude <= kPlaningFroude.min) return;
  const double share = min((froude - kPlaningFroude.min) / (kPlaningFroude.max - kPlaningFroude.min), 1);
  const double grip = min(body.traits.drag.y * environment.liquid.drag, 1);
  const double per_length = kLiftSlope * environment.liquid.density * std::abs(slip) * share * grip * dt;

  const Vec2 turn = cos_sin(body.motion.angle / kTau);
  const bool is_stone = body.mass > environment.liquid.density * body.outer().area;
  double steadying = 0;
  for (const Edge& edge : body.shape.edges) {
    const auto [from, to] = wetted({rotate(edge.from, turn), rotate(edge.to, turn)}, body.motion.position, strip);
    // An underside runs leftward.
    if (from.x - to.x < 1e-9) continue;
    const double wet_length = length(to - from);
    const Vec2 normal = Vec2{to.y - from.y, from.x - to.x} * (1 / wet_length);
    const auto [trailing, leading] = slip > 0 ? Edge{to, from} : Edge{from, to};
    const double arm = cross(trailing + (leading - trailing) * kPressureCentre, normal);
    // A stone's spin about its own axis, which a plane cannot show, holds its tilt while it rides on its tail.
    const bool on_tail = arm * slip <= 0;
    const Twist axis{normal.x, normal.y, on_tail ? 0 : arm};
    // A steep face ploughs, which form drag has counted.
    const double strength = per_length * wet_length * normal.y * normal.y;
    const bool presses = dot(axis, step.velocity - flow) > 0;
    if (presses) damp(step, axis, flow, strength);
    steadying += strength * (on_tail && is_stone ? kSpinSteadying : presses ? kSteadying : 0);
  }
  if (steadying > 0) damp(step, {0, 0, 1}, {}, steadying * body.shape.gyration);
}

}  // namespace springwater
