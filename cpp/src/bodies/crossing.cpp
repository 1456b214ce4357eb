// Detects a body that enters or leaves the water.
#include <bit>

#include "bodies/integration.hpp"

namespace springwater {
namespace {

constexpr double kDryGap = 4;          // px of clearance at least, before a body counts as out
constexpr double kFarGaps = 8;         // the multiple of that clearance for a body that is not rising
constexpr double kFarthestExit = 200;  // px; a body found higher than this was put there, and drew no water up

constexpr double kGentleFroude = 0.9;  // speed over √(g size), below which it carries no air in, and no water out
constexpr double kEntrainment = 0.6;   // bubbles or drops per px of size, per unit of Froude number above that
constexpr double kMostEntrained = 60;

constexpr double kEntered = 0.01;  // share of its area in a layer, from which a body has entered that

std::uint32_t bit_of(LiquidId liquid) { return 1U << liquid; }

/// A body that is in the liquids enters and leaves each of them too, one in a step. `out` is whether it has left them
/// all. Returns whether it noted a crossing.
bool cross_layers(Body& body, const Liquid& liquid, bool out, double speed, Sweep& sweep) {
  std::uint32_t& entered = body.wetting.entered;
  const Volumes shares = sweep.bath.shares * (out ? 0 : sweep.before.area / body.outer().area);
  const std::span<const LiquidId> order = liquid.environment().substances->order();
  // One that was put where it is has crossed nothing.
  const bool placed = entered == 0;
  for (const LiquidId each : order) entered |= placed && sweep.bath.shares[each] > 0 ? bit_of(each) : 0;
  for (const LiquidId each : order) {
    const bool is_in = (entered & bit_of(each)) != 0;
    if (is_in ? shares[each] > 0 || entered == bit_of(each) : shares[each] < kEntered) continue;
    entered ^= bit_of(each);
    const Vec2 at = body.inner();
    const Range span = liquid.layers_at(at, 0).value_or(Spans{})[each];
    const Vec2 place{at.x, span.min < span.max ? (at.y < mix(span.min, span.max, 0.5) ? span.min : span.max) : at.y};
    sweep.crossing = {body.id, is_in ? Direction::exit : Direction::enter, place, speed, each};
    return true;
  }
  return false;
}

}  // namespace

void note_crossing(Body& body, const Liquid& liquid, Vec2 velocity, Sweep& sweep) {
  if (sweep.crossing.direction != Direction::none) return;
  const Immersion& after = sweep.after;
  bool& wet = body.wetting.wet;
  const double gap = max(kDryGap, body.shape.reach / 4);
  // A trough that drops away under a body is no exit: the body must be rising, or far clear.
  const bool out = after.clearance > (velocity.y < 0 ? gap : kFarGaps * gap);
  const Environment& environment = sweep.bath.environment;
  if (wet && environment.substances != nullptr && cross_layers(body, liquid, out, length(velocity), sweep)) return;
  if (wet ? !out : after.area <= 0) return;
  wet = !wet;
  std::uint32_t& entered = body.wetting.entered;
  const auto crossed = wet || entered == 0 ? sweep.bath.top : static_cast<LiquidId>(std::countr_zero(entered));
  entered = wet && environment.substances != nullptr ? bit_of(crossed) : 0;

  const double radius = (after.high.x - after.low.x) / 2;
  const double offset = after.area > 0 && !body.shape.round ? after.moment.x / after.area : 0;
  const double middle = body.motion.position.x + cap(offset, radius);
  const double x = clamp(middle, environment.left, environment.right);
  const Column column = liquid.column_at({x, body.motion.position.y});
  const Vec2 place{x, column.surface};
  sweep.crossing = {body.id, wet ? Direction::enter : Direction::exit, place, length(velocity), crossed};
  if (!column.wet() || !(environment.spans(middle) || environment.walled)) return;

  const double mass = body.traits.kinematic ? max(body.mass, body.outer().area) : body.mass + body.contents;
  const double share = momentum_share(mass, radius, environment);
  const bool splashes = wet || (velocity.y < 0 && after.clearance < body.shape.reach + kFarthestExit);
  const double size = std::sqrt(body.outer().area) / 2;
  const double froude = std::abs(velocity.y) / std::sqrt(environment.gravity * size);
  body.wetting.entrained =
      splashes ? clamp((froude - kGentleFroude) * kEntrainment * size * share * body.traits.wake, 0, kMostEntrained)
               : 0;
  // What enters while it rises, as into a crest, splashes only by its sideways speed.
  const Vec2 closing{velocity.x, wet ? max(velocity.y, 0) : velocity.y};
  // A hull meets the water with its bottom, and a round body soon wets as wide as it is high.
  const double height = after.high.y - after.low.y;
  const double wetted = min(radius, max(after.underside[0], height) / 2);
  if (splashes) sweep.slam = {place, wetted, height, closing, share, body.traits.wake, body.id};
}

}  // namespace springwater
