#include "bodies/bath.hpp"

namespace springwater {
namespace {

using Samples = std::array<Spans, Strip::kMostCells + 1>;

/// The layers at each node of a strip. A node that is dry or out of sight takes those of its neighbour. False if all
/// are.
bool sample(const Liquid& liquid, Vec2 centre, const Strip& strip, Samples& samples) {
  const auto farthest = [&](double x) {
    return liquid.cast(centre, {x, centre.y}).value_or(Hit{{x, centre.y}, {}}).point.x;
  };
  const auto x_of = [&](std::size_t node) { return strip.left + strip.cell * static_cast<double>(node); };
  const Range in_sight{farthest(x_of(0) - strip.cell), farthest(x_of(strip.cells + 1))};
  std::optional<std::size_t> last;
  const auto take = [&](std::size_t node, double x) {
    const std::optional<Spans> spans = in_sight.holds(x) ? liquid.layers_at({x, centre.y}, 0) : std::nullopt;
    if (!spans && last) samples[node] = samples[*last];
    if (!spans) return;
    std::fill(samples.begin() + (last ? node : 0), samples.begin() + node + 1, *spans);
    last = node;
  };
  for (std::size_t node = 0; node <= strip.cells; ++node) take(node, x_of(node));
  if (!last) take(strip.cells, centre.x);
  return last.has_value();
}

}  // namespace

void Bath::set_mixed(const Volumes& volumes) {
  if (environment.substances == nullptr) return;
  environment.liquid = environment.substances->mean_of(volumes);
  moment = 0;
  boundaries = {};
}

void Bath::measure(const Liquid& liquid, const Shape& shape, const Motion& pose, Vec2 centre, const Strip& strip,
                   const Immersion& under) {
  *this = {liquid.environment(), Volumes::only(kWater, 1)};
  Samples samples;  // NOLINT(*-member-init): only those that are set are read
  if (environment.substances == nullptr || strip.cells == 0 || !sample(liquid, centre, strip, samples)) return;
  const Substances& substances = *environment.substances;
  const std::span<const Spans> nodes = std::span(samples).first(strip.cells + 1);
  Few<LiquidId, limits::kLiquids> layers;
  for (const LiquidId each : substances.order()) {
    if (std::ranges::any_of(nodes, [&](const Spans& spans) { return spans[each].max > spans[each].min; }))
      layers.push(each);
  }
  if (layers.empty()) return;

  const Spans& middle = nodes[nodes.size() / 2];
  top = layers.end()[-1];
  for (const LiquidId each : layers) top = middle[each].max > middle[each].min ? each : top;
  shares = Volumes::only(top, 1);
  environment.liquid = substances[top];
  if (under.area <= 0 || layers.size() == 1) return;

  Volumes areas;
  double lower_area = 0;
  double weighted_moment = substances[layers.end()[-1]].density * under.moment.x;
  for (const LiquidId* each = layers.begin(); each + 1 < layers.end(); ++each) {
    Strip boundary = strip;
    for (std::size_t i = 0; i < nodes.size(); ++i) {
      // With nothing on it, it goes up as far as the strip does, which may be past a roof.
      const double y = nodes[i][*each].min;
      if (y > nodes[i][layers.end()[-1]].min) boundary.y[i] = max(y, strip.y[i]);
    }
    Immersion part;  // NOLINT(*-member-init)
    part.measure(shape, pose.position, pose.angle, boundary);
    const double step = substances[*each].density - substances[each[1]].density;
    areas[*each] = max(part.area - std::exchange(lower_area, part.area), 0);
    weighted_moment += step * part.moment.x;
    for (std::size_t i = 0; i < boundaries.size(); ++i) boundaries[i] += step * part.waterline[i];
  }
  areas[layers.end()[-1]] = max(under.area - lower_area, 0);
  shares = areas * (1 / areas.total());
  environment.liquid = substances.mean_of(shares);
  moment = weighted_moment / environment.liquid.density - under.moment.x;
  for (double& integral : boundaries) integral /= environment.liquid.density;
}

}  // namespace springwater
