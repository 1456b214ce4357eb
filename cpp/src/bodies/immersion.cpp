// The submerged area is the sum, over the edges, of the water above each: added for an underside
// and taken away for a top side. That holds for concave outlines too.
#include "bodies/immersion.hpp"

#include <algorithm>

#include "base/math.hpp"

namespace springwater {
namespace {

constexpr double kFinestCell = 8;  // px, the usual spacing of the spring models
constexpr double kOverRoof = 4;    // body reaches from a flooded gap's roof up to its notional surface: too far to feel
constexpr double kFar = 1e9;       // px

/// A point of an edge, and the px of water over it.
struct Sounding {
  Vec2 point;
  double depth;
};

/// Sums over the wet pieces of one edge.
struct Wetted {
  /// Adds the wet part of a piece under a straight surface. Returns the area of the water over it.
  double add(Sounding start, Sounding finish) {
    if (start.depth < 0 || finish.depth < 0) {
      const Sounding meeting{start.point + (finish.point - start.point) * (start.depth / (start.depth - finish.depth)),
                             0};
      if (start.depth < 0) {
        start = meeting;
      } else {
        finish = meeting;
      }
    }
    const auto [from, to] = std::pair{start.point.x, finish.point.x};
    const double width = to - from;
    const Vec2 start_middle{from, start.point.y - start.depth / 2};
    const Vec2 finish_middle{to, finish.point.y - finish.depth / 2};
    const double piece = width * (start.depth + finish.depth) / 2;
    area += piece;
    moment =
        moment +
        (start_middle * (2 * start.depth + finish.depth) + finish_middle * (start.depth + 2 * finish.depth)) * width;
    powers = {powers[0] + width, powers[1] + width * (from + to),
              powers[2] + width * (from * from + from * to + to * to)};
    keel = max(keel, max(start.point.y, finish.point.y));
    crown = min(crown, min(start.point.y - start.depth, finish.point.y - finish.depth));
    return piece;
  }

  double area = 0;
  Vec2 moment;                     ///< six times that of `Immersion`
  std::array<double, 3> powers{};  ///< the integrals of 1, 2 x and 3 x²
  double keel = -kFar;
  double crown = kFar;
};

}  // namespace

void Strip::sample(const Liquid& liquid, double middle, Vec2 centre, double reach, double ceiling, bool beyond) {
  const Environment& environment = liquid.environment();
  left = beyond ? middle - reach : max(middle - reach, environment.left);
  const double width = (beyond ? middle + reach : min(middle + reach, environment.right)) - left;
  cells = 0;
  berth.reset();
  if (width < 1e-6) return;
  const auto count =
      static_cast<std::size_t>(floor_within(width / max(environment.resolution, kFinestCell) + 1, 2, kMostCells));
  cell = width / static_cast<double>(count);

  // Water behind a wall does not act on the body.
  const Column own = liquid.column_at(centre);
  const Vec2 viewpoint{centre.x, own.roofed ? centre.y : min(centre.y, own.surface)};
  const auto farthest = [&](double x) {
    return liquid.cast(viewpoint, {x, viewpoint.y}).value_or(Hit{{x, viewpoint.y}, {}}).point.x;
  };
  const Range in_sight{farthest(left - cell), farthest(left + width + cell)};

  std::array<bool, kMostCells + 1> dry{};
  std::size_t wet = count + 1;
  double roof = kFar;
  for (std::size_t i = count + 1; i-- > 0;) {
    const double x = left + cell * static_cast<double>(i);
    const Column column = liquid.column_at({x, centre.y});
    // A roof is not a free surface: the water's pressure goes on above it.
    const bool hidden = !in_sight.holds(x) || column.buried || column.roofed;
    if (column.roofed && in_sight.holds(x)) roof = min(roof, column.surface);
    dry[i] = !column.wet() || column.floor < ceiling || hidden;
    y[i] = hidden ? -kFar : dry[i] ? column.floor : column.surface;
    if (!dry[i]) wet = i;
  }
  if (wet > count && roof == kFar) return;
  if (wet > count) {
    wet = 0;
    std::fill_n(y.begin(), count + 1, roof - kOverRoof * reach);
  }
  cells = count;
  // The water's level is extended under dry ground, so that a bank is not taken for a wave.
  for (std::size_t i = 0; i <= cells; ++i) {
    if (!dry[i]) wet = i;
    y[i] = max(y[i], y[wet]);
  }
  current = liquid.current_at({left + width / 2 + (centre.x - middle), centre.y}, width / 2);
}

void Immersion::add_edge(Vec2 a, Vec2 b, Vec2 position, const Strip& strip) {
  const double sign = a.x > b.x ? 1 : -1;
  if (a.x > b.x) std::swap(a, b);
  const double left = strip.left - position.x;
  const double end = min(b.x, left + strip.cell * static_cast<double>(strip.cells));
  double x = max(a.x, left);
  if (end - x < 1e-12) return;

  const double slope = (b.y - a.y) / (b.x - a.x);
  const double per_cell = 1 / strip.cell;
  const auto sounding = [&](double at, std::size_t cell) {
    const double y = a.y + (at - a.x) * slope;
    const double share = (at - left) * per_cell - static_cast<double>(cell);
    return Sounding{{at, y}, y + position.y - mix(strip.y[cell], strip.y[cell + 1], share)};
  };
  auto cell = static_cast<std::size_t>(floor_within((x - left) * per_cell, 0, static_cast<int>(strip.cells) - 1));
  Sounding start = sounding(x, cell);
  double deepest = start.depth;
  Wetted wetted;
  for (; x < end; ++cell) {
    x = cell + 1 < strip.cells ? min(left + strip.cell * static_cast<double>(cell + 1), end) : end;
    const Sounding finish = sounding(x, cell);
    deepest = max(deepest, finish.depth);
    if (start.depth > 0 || finish.depth > 0) cell_area[cell] += sign * wetted.add(start, finish);
    start = finish;
  }
  clearance = min(clearance, -deepest);
  if (deepest <= 0) return;

  area += sign * wetted.area;
  moment = moment + wetted.moment * (sign / 6);
  const std::array<double, 3> integrals{wetted.powers[0], wetted.powers[1] / 2, wetted.powers[2] * (1. / 3)};
  for (std::size_t i = 0; i < integrals.size(); ++i) {
    waterline[i] += sign * integrals[i];
    if (sign > 0) underside[i] += integrals[i];
  }
  keel = max(keel, wetted.keel);
  crown = min(crown, wetted.crown);
}

void Immersion::add_berth(const Shape& shape, Vec2 position, Vec2 turn, const Berth& berth) {
  if (!berth.wet) return;
  Strip inside;  // NOLINT(*-member-init)
  inside.cells = 1;
  inside.cell = 4 * shape.reach;
  inside.left = position.x - inside.cell / 2;
  inside.y[0] = berth.surface.y + (inside.left - berth.surface.x) * berth.slope;
  inside.y[1] = inside.y[0] + inside.cell * berth.slope;
  cell_area[0] = 0;
  const HalfPlane mouth{berth.mouth.point - position, berth.mouth.inward};
  for (const Edge& edge : shape.edges) {
    mouth.clip(rotate(edge.from, turn), rotate(edge.to, turn),
               [&](Vec2 from, Vec2 to) { add_edge(from, to, position, inside); });
  }
}

void Immersion::measure(const Shape& shape, Vec2 position, double angle, const Strip& strip) {
  area = 0;
  moment = {};
  waterline = underside = {};
  keel = -kFar;
  crown = kFar;
  low = {kFar, kFar};
  high = low * -1;
  clearance = kFar;

  const Vec2 turn = cos_sin(shape.round ? 0 : angle / kTau);
  std::optional<HalfPlane> mouth;
  bool outside = true;
  if (strip.berth) {
    add_berth(shape, position, turn, *strip.berth);
    mouth = HalfPlane{strip.berth->mouth.point - position, strip.berth->mouth.inward}.opposite();
    outside = std::ranges::any_of(shape.edges,
                                  [&](const Edge& edge) { return mouth->depth_of(rotate(edge.from, turn)) > 0; });
  }
  std::fill_n(cell_area.begin(), strip.cells, 0.0);
  for (const Edge& edge : shape.edges) {
    const Vec2 a = rotate(edge.from, turn);
    const Vec2 b = rotate(edge.to, turn);
    low = {min(low.x, a.x), min(low.y, a.y)};
    high = {max(high.x, a.x), max(high.y, a.y)};
    if (!outside) continue;
    if (mouth) {
      mouth->clip(a, b, [&](Vec2 from, Vec2 to) { add_edge(from, to, position, strip); });
    } else {
      add_edge(a, b, position, strip);
    }
  }
  area = clamp(area, 0, shape.area);
  waterline[0] = max(waterline[0], 0);
  waterline[2] = max(waterline[2], 0);
  if (shape.round) {
    // Pressure on a circle passes through its centre.
    moment = {};
    waterline[1] = waterline[2] = underside[1] = underside[2] = 0;
  }
}

double Immersion::draft() const { return max(keel - max(crown, low.y), 0); }

double Immersion::nearness(const Shape& shape) const {
  const double cover = max(0, -clearance - (high.y - low.y)) / shape.reach;
  return 1 / (1 + cover * cover);
}

}  // namespace springwater
