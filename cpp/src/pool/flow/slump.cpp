#include "pool/flow/slump.hpp"

#include <algorithm>

#include "pool/flow/fronts.hpp"

namespace springwater {
namespace {

// These slopes are dy/dx, beyond that of water at rest.
constexpr double kBreaking = 0.5;  // a front that is steeper somewhere becomes a roller
constexpr double kSteepest = 1.3;  // that of a low roller; a steeper crest reads as a spike
constexpr double kBillow = 34;     // px of height from one billow to the next
constexpr double kSheet = 12;      // px of depth up to which water is a sheet
constexpr int kRounds = 3;         // of sweeps; between them the fronts are found anew
constexpr int kSweeps = 8;         // each spreads a spike by about a node; what is left waits for the next tick
constexpr int kBacking = 4;        // nodes behind a brink: only water that is as deep there can stand over it
constexpr float kSlack = 0.25F;    // px of excess that is left alone, or the sweeps would never end

/// Leaves in `scratch` the px by which the surface may drop at each face. Returns the faces of the steep fronts.
NodeRange find_steps(const Channel& n, double tilt) {
  NodeRange faces{n.count, -1};
  visit_fronts(n, kBreaking + tilt, [&](const Front& front) {
    if (faces.last < 0) std::fill_n(n.scratch, n.count, narrow((kSteepest + tilt) * n.spacing));
    for (int node = front.crest; node != front.foot; node += front.side) {
      const int next = node + front.side;
      const double depth = (n.y[node] + min(n.y[next], n.y[front.crest] + front.height)) / 2 - n.y[front.crest];
      // They roll down the face as the front grows or sinks.
      const double billows = (front.height - depth) / kBillow;
      // A sheet may follow its bed.
      const double ground =
          min(n.bed[next] - n.bed[node], kSteepest * n.spacing) * min(kSheet / max(n.depth(node), 1), 1);
      n.scratch[std::min(node, next)] =
          narrow(max(roller_slope(depth, front.height, kSteepest, billows) * n.spacing, ground) + tilt * n.spacing);
    }
    faces = {std::min({faces.first, front.crest, front.foot}), std::max(front.crest, front.foot) - 1};
  });
  return faces;
}

/// The height of the water behind a brink, px over its sill. It holds up the water that stands on the brink.
double backing(const Channel& n, int face, int side) {
  int node = side > 0 ? face : face + 1;
  for (int i = 0; i < kBacking; ++i, node -= side) {
    const int behind = side > 0 ? node - 1 : node;
    if (behind < n.begin() || behind + 1 >= n.end()) break;
    // A bank holds water up as well as water does.
    if (n.y[node] >= n.sill[behind]) break;
    if (!n.joined(behind)) return 0;
  }
  return max(n.sill[face] - n.y[node], 0);
}

/// Returns whether it moved any water.
bool slump_face(const Channel& n, int face, double step, Brinks& brinks, const Basin& basin, bool spills) {
  const int side = n.y[face] < n.y[face + 1] ? 1 : -1;
  const int high = side > 0 ? face : face + 1;
  const int low = high + side;
  const double over_sill = n.sill[face] - n.y[high] - step;
  if (min(over_sill, n.y[low] - n.y[high] - step) <= kSlack) return false;
  if (brinks.falls_clear(n, face, side)) {
    const double area = (over_sill - backing(n, face, side)) * n.width(high);
    if (!spills || area <= kSlack * n.spacing) return false;
    n.raise(high, -area / n.width(high));
    brinks.let_fall(n, face, side, area, basin);
    return true;
  }
  // The area that, once moved, leaves exactly `step` between the two levels.
  const double levelling = (n.y[low] - n.y[high] - step) / (1 / n.width(high) + 1 / n.width(low));
  const double area = min(levelling, over_sill * n.width(high));
  n.raise(high, -area / n.width(high));
  n.raise(low, area / n.width(low));
  return true;
}

/// Returns whether it moved any water.
bool slump_fronts(const Channel& channel, Brinks& brinks, const Basin& basin, bool spills) {
  NodeRange faces = find_steps(channel, std::abs(basin.rest_slope()));
  bool moved = false;
  for (int sweep = 0; sweep < kSweeps && faces.first <= faces.last; ++sweep) {
    NodeRange next{channel.count, -1};
    for (int i = faces.first; i <= faces.last; ++i) {
      // The sweeps alternate in direction, so that they favour no side.
      const int face = sweep % 2 == 0 ? i : faces.first + faces.last - i;
      if (!slump_face(channel, face, channel.scratch[face], brinks, basin, spills)) continue;
      moved = true;
      next = {std::min(next.first, face), std::max(next.last, face)};
    }
    faces = {std::max(next.first - kBacking, 0),
             next.last < 0 ? -1 : std::min(next.last + kBacking, channel.count - 2)};
  }
  return moved;
}

}  // namespace

void slump(const Channel& channel, Brinks& brinks, const Basin& basin, bool spills) {
  for (int round = 0; round < kRounds && slump_fronts(channel, brinks, basin, spills);) ++round;
}

}  // namespace springwater
