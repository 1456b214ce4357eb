#include "flow/lakes.hpp"

namespace springwater {
namespace {

constexpr double kHeapWidth = 1.5;     // each side, in roots of the area: a heap about half as high as that
constexpr double kNarrowestDraw = 40;  // px each side
constexpr double kWidestDraw = 200;    // likewise
constexpr double kSplashReach = 4.5;   // radii
constexpr double kSplashWave = 1.3;    // the wave number that carries most of a splash, times its radius
constexpr double kSplashFroude = 2;    // shallow water is thrown aside no faster than this many times √(g h)
constexpr double kSheet = 2;           // px; still water that is thinner than this may be on its way down
constexpr double kRounding = 1e-5;     // px; a lake this near the rest level has left it only by rounding
constexpr double kMostLift = 4;        // px a tick

/// The nodes within `reach` of `index` that can be reached without crossing a face for which `is_barrier` holds.
template <typename Barrier>
NodeRange reachable(const Channel& n, int index, double reach, Barrier is_barrier) {
  NodeRange range{index, index};
  while (range.first > n.begin() && index - range.first < reach && !is_barrier(range.first - 1)) --range.first;
  while (range.last < n.end() - 1 && range.last - index < reach && !is_barrier(range.last)) ++range.last;
  return range;
}

double heap_up(const Channel& n, int index, double area, double spread) {
  const double reach = max(spread * kHeapWidth * std::sqrt(area) / n.spacing, 2);
  // Not over a bank, nor down a cliff.
  const double top = n.y[index] - area / (reach * n.spacing) / 2;
  const NodeRange range = reachable(n, index, reach, [&](int face) {
    return n.sill[face] < top || (!n.joined(face) && std::abs(n.bed[face + 1] - n.bed[face]) > 2 * n.spacing);
  });
  const auto bell = [&](int i) { return 1 + cos_sin((i - index) / (2 * reach + 2)).x; };
  double sum = 0;
  for (int i = range.first; i <= range.last; ++i) sum += bell(i) * n.width(i);
  double moved = 0;
  for (int i = range.first; i <= range.last; ++i) {
    const double rise = clamp(area * bell(i) / sum, 0, max(n.y[i] - min(n.bed[i], 0) + limits::kWaveHeight, 0));
    n.y[i] -= narrow(rise);
    moved += rise * n.width(i);
  }
  return moved;
}

double draw_off(const Channel& n, int index, double area) {
  // What is drawn from the floor lowers the surface about as far around as the water is deep.
  const double around = clamp(n.depth(index), kNarrowestDraw, kWidestDraw);
  double reach = max(max(kHeapWidth * std::sqrt(area), around) / n.spacing, 2);
  const auto share = [&](int i) { return n.depth(i) * max(1 - (i - index) * (i - index) / (reach * reach), 0); };
  NodeRange range{};
  double sum = 0;
  // Wider and wider, until there is twice enough, or the whole lake is taken evenly.
  for (int tries = 0; tries < 32 && sum < 2 * area; ++tries) {
    if (tries > 0) reach *= range.last - range.first < reach ? 1e6 : 2;
    range = lake_around(n, index, reach);
    sum = 0;
    for (int i = range.first; i <= range.last; ++i) sum += share(i) * n.width(i);
    if (reach > 1e12) break;
  }
  const double taken = min(area, sum);
  for (int i = range.first; i <= range.last && sum > 0; ++i)
    n.y[i] = narrow(min(n.y[i] + share(i) * taken / sum, n.bed[i]));
  return taken;
}

/// Finishes at once what would trickle on for ever towards `side`: sheets run down, and lakes drop to their sills.
void finish_draining(const Channel& n, int side, double slope) {
  const int start = side > 0 ? n.begin() : n.end() - 1;
  const int stop = side > 0 ? n.end() - 1 : n.begin();
  // Heights are taken from the line on which water rests.
  const auto line = [&](double i) { return slope * n.spacing * i; };
  const auto sill_after = [&](int i) { return n.sill[std::min(i, i + side)] - line(i + side / 2.0); };

  // From the far end back, mark each face from which it is downhill all the way to lower water.
  double below = 0;
  double crest = 0;
  for (int i = stop; i != start; i -= side) {
    const double sill = sill_after(i - side);
    const bool wet = n.y[i - side] - line(i - side) < sill;
    const double y = n.y[i] - line(i);
    const bool lake = i == stop || n.depth(i) > kSheet || n.y[i] - line(i) >= sill_after(i);
    below = lake ? y : max(below, y);
    if (lake) crest = below;
    n.scratch[i - side] =
        wet && sill <= crest && below > sill && sill - (n.y[i - side] - line(i - side)) < kSheet ? 1 : 0;
    crest = min(crest, sill);
  }

  for (int i = start; i != stop; i += side) {
    if (n.scratch[i] == 0) continue;
    double taken = 0;
    for (int node = i; n.y[node] < sill_after(i) + line(node); node -= side) {
      const bool goes_on = node != start && n.joined(std::min(node, node - side));
      const float lowered = narrow(min(sill_after(i) + line(node), n.bed[node]));
      taken += (lowered - n.y[node]) * n.width(node);
      n.y[node] = lowered;
      if (!goes_on) break;
    }
    n.y[i + side] -= narrow(taken / n.width(i + side));
  }
}

}  // namespace

NodeRange lake_around(const Channel& n, int index, double reach) {
  return reachable(n, index, reach, [&](int face) { return !n.joined(face); });
}

double pour_into(const Channel& nodes, int index, double area, double spread) {
  return area > 0 ? heap_up(nodes, index, area, spread) : -draw_off(nodes, index, -area);
}

void push_aside(const Channel& nodes, const Splash& splash, double gravity) {
  const auto [index, speed, radius] = splash;
  const double width = clamp(radius, kNarrowestSplash * nodes.spacing, 1e9);
  const NodeRange range =
      lake_around(nodes, floor_within(index + 0.5, 0, nodes.count - 1), kSplashReach * width / nodes.spacing);
  for (int face = range.first; face < range.last; ++face) {
    const double r = (face + 0.5 - index) * nodes.spacing / width;
    const double depth = nodes.sill[face] - max(nodes.y[face], nodes.y[face + 1]);
    // The flux whose spreading is the splash's profile, over the depth of water that a wave so long moves.
    const double flux = speed * width * r * exp_minus(r * r / 2);
    const double push = flux * length({1 / depth, kSplashWave / width});
    nodes.u[face] += narrow(cap(push, kSplashFroude * std::sqrt(gravity * depth)));
  }
}

void raise_lakes(const Channel& nodes, const float* lift) {
  for (int first = 0; first < nodes.count;) {
    int last = first;
    while (last < nodes.count - 1 && nodes.joined(last)) ++last;
    // Shallow water takes less, so that none is left with under nothing.
    const auto weight = [&](int i) { return min(nodes.depth(i) * (0.5 / kMostLift), 1); };
    double sum = 0;
    double width = 0;
    for (int i = first; i <= last; ++i) {
      sum += weight(i) * nodes.width(i) * cap(lift[i], kMostLift);
      width += weight(i) * nodes.width(i);
    }
    for (int i = first; i <= last && sum != 0; ++i) {
      nodes.y[i] = narrow(min(nodes.y[i] + weight(i) * (sum / width - cap(lift[i], kMostLift)), nodes.bed[i]));
    }
    first = last + 1;
  }
}

void level_lakes(const Channel& nodes, double slope) {
  for (const int side : {1, -1}) finish_draining(nodes, side, slope);

  for (int first = nodes.begin(); first < nodes.end();) {
    int last = first;
    while (last < nodes.end() - 1 && nodes.joined(last)) ++last;
    const auto line = [&](int i) { return slope * nodes.spacing * (i - first); };
    double sum = 0;
    double width = 0;
    for (int i = first; i <= last; ++i) {
      sum += (nodes.y[i] - line(i)) * nodes.width(i);
      width += nodes.width(i);
    }
    const double level = std::abs(sum / width) < kRounding ? 0 : sum / width;
    bool fits = true;
    for (int i = first; i <= last; ++i) fits = fits && level + line(i) <= nodes.bed[i];
    for (int i = first; i <= last && fits; ++i) nodes.y[i] = std::min(narrow(level + line(i)), nodes.bed[i]);
    first = last + 1;
  }
}

}  // namespace springwater
