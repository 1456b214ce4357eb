#include "pool/flow/lakes.hpp"

#include <algorithm>

namespace springwater {
namespace {

constexpr double kHeapWidth = 1.5;     // a heap's reach to each side, in units of √area; it is about half as high
constexpr double kSplay = 0.45;        // share of its fall that a stream turns into a run to each side
constexpr double kRunOff = 1.4;        // the fastest of that run, over the speed that carries all of the stream away
constexpr int kMostRims = 64;          // the most rims that one heap can fill up to and run over
constexpr double kNarrowestDraw = 40;  // px to each side, the least reach of a drain
constexpr double kWidestDraw = 200;    // px to each side, the most that depth alone gives a drain
constexpr double kSplashReach = 4.5;   // radii
constexpr double kSplashWave = 1.3;    // the wave number that carries most of a splash, times its radius
constexpr double kSplashFroude = 2;    // shallow water is thrown aside no faster than this many times √(g h)
constexpr double kMostLift = 4;        // px a tick

/// How far a heap reaches to one side, and the rim that stops it.
struct Bank {
  int node;
  double height;  // px by which the heap could rise before it ran over; huge if there is no rim
};

/// A heap runs down any slope, but over no ground that is above the lowest water on its way.
Bank bank_of(const Channel& n, int index, int side, double reach, double height) {
  double lowest = n.y[index];
  int node = index;
  for (; std::abs(node - index) < reach && node + side >= 0 && node + side < n.count; node += side) {
    const double rim = lowest - n.sill[std::min(node, node + side)];
    if (rim > height) return {node, rim};
    lowest = max(lowest, n.y[node + side]);
  }
  return {node, 1e300};
}

}  // namespace

NodeRange lake_around(const Channel& n, int index, double reach) {
  const int most = floor_within(std::ceil(reach), 0, n.end() - n.begin());
  const NodeRange farthest{std::max(index - most, n.begin()), std::min(index + most, n.end() - 1)};
  NodeRange range{index, index};
  while (range.first - 4 >= farthest.first && n.four_joined(range.first - 4)) range.first -= 4;
  while (range.first > farthest.first && n.joined(range.first - 1)) --range.first;
  range.last = n.lake_end(index, farthest.last);
  return range;
}

void heap_up(const Channel& n, int index, double area, double spread) {
  for (int rims = 1; area > 0; ++rims) {
    const double reach = max(spread * kHeapWidth * std::sqrt(area) / n.spacing, 2);
    // A bank that is lower than this is no more than the slope under a heap.
    const double slope_height = min(area / (reach * n.spacing), 2 * n.spacing) / 2;
    const Bank left = bank_of(n, index, -1, reach, slope_height);
    const Bank right = bank_of(n, index, 1, reach, slope_height);
    const auto bell = [&](int i) { return (1 + cos_sin((i - index) / (2 * reach + 2)).x) / 2; };
    double width = 0;
    for (int i = left.node; i <= right.node; ++i) width += bell(i) * n.width(i);
    // A hollow fills to its lower rim first, and only the rest runs over.
    const double room = min(left.height, right.height);
    const bool fits = area / width <= room || rims == kMostRims;
    const double height = fits ? area / width : room;
    for (int i = left.node; i <= right.node; ++i) n.raise(i, height * bell(i));
    area = fits ? 0 : area - height * width;
  }
}

void splay(const Channel& n, int index, Vec2 velocity, double area, double top_speed) {
  const double reach = max(kStreamSpread * kHeapWidth * std::sqrt(area) / n.spacing, 2);
  const NodeRange range = lake_around(n, index, reach);
  for (int face = range.first; face < range.last; ++face) {
    // Each face takes its share of the momentum, mixed into all the water that stands there.
    const double away = (face + 0.5 - index) / reach;
    const double landed = area / (reach * n.spacing) * max(1 - std::abs(away), 0);
    const double depth = n.sill[face] - max(n.y[face], n.y[face + 1]);
    // Any faster, it would dig a hole. That part of its fall is spent in eddies.
    const double turned = min(kSplay * max(velocity.y, 0), kRunOff * area / (kTick * max(depth, kFilm)));
    const double run = cap(velocity.x + cap(3 * away, 1) * turned, top_speed);
    n.u[face] = narrow(mix(n.u[face], run, landed / (landed + depth)));
  }
}

double draw_off(const Channel& n, int index, double area) {
  // What is drawn from the floor lowers the surface about as far around as the water is deep.
  const double around = clamp(n.depth(index), kNarrowestDraw, kWidestDraw);
  double reach = max(max(kHeapWidth * std::sqrt(area), around) / n.spacing, 2);
  const auto share = [&](int i) { return n.depth(i) * max(1 - (i - index) * (i - index) / (reach * reach), 0); };
  NodeRange range{};
  double sum = 0;
  // The reach widens until it holds twice the area, or the whole lake is taken evenly.
  for (int tries = 0; tries < 32 && sum < 2 * area; ++tries) {
    if (tries > 0) reach *= range.last - range.first < reach ? 1e6 : 2;
    range = lake_around(n, index, reach);
    sum = 0;
    for (int i = range.first; i <= range.last; ++i) sum += share(i) * n.width(i);
    if (reach > 1e12) break;
  }
  const double taken = min(area, sum);
  for (int i = range.first; i <= range.last && sum > 0; ++i) n.raise(i, -share(i) * taken / sum);
  return taken;
}

void push_aside(const Channel& nodes, const Push& splash, double gravity) {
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
    const int last = nodes.lake_end(first, nodes.count - 1);
    // Shallow water takes less, so that no depth goes below zero.
    const auto weight = [&](int i) { return min(nodes.depth(i) * (0.5 / kMostLift), 1); };
    double sum = 0;
    double width = 0;
    for (int i = first; i <= last; ++i) {
      sum += weight(i) * nodes.width(i) * cap(lift[i], kMostLift);
      width += weight(i) * nodes.width(i);
    }
    for (int i = first; i <= last && sum != 0; ++i) {
      nodes.raise(i, weight(i) * (cap(lift[i], kMostLift) - sum / width));
    }
    first = last + 1;
  }
}

}  // namespace springwater
