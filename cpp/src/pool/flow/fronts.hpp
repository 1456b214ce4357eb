#pragma once

#include "base/simd.hpp"
#include "liquid/roller.hpp"
#include "pool/flow/channel.hpp"

namespace springwater {

/// A stretch of the surface that goes steeply down, from one node to another.
struct Front {
  int crest;
  int foot;
  int side;       ///< 1 if the foot is to the right, or -1
  double height;  ///< px, down to the water at the foot, or to the sill that it runs over
};

/// The px by which water stands over both the sill of a face and the other side, going to `side`.
inline double drop_at(const Channel& n, int face, int side) {
  const int high = side > 0 ? face : face + 1;
  return min(n.y[high + side], n.sill[face]) - n.y[high];
}

/// The front that a face is a part of.
inline Front front_at(const Channel& n, int face) {
  const int side = n.y[face] < n.y[face + 1] ? 1 : -1;
  const auto face_after = [=](int node) { return side > 0 ? node : node - 1; };
  const auto descends = [&](int node) {
    const int next = face_after(node);
    return next >= 0 && next + 1 < n.count && drop_at(n, next, side) > kGentleSlope * n.spacing;
  };
  int crest = side > 0 ? face : face + 1;
  int foot = crest + side;
  while (descends(crest - side) && n.joined(face_after(crest - side))) crest -= side;
  while (n.joined(face_after(foot - side)) && descends(foot)) foot += side;
  return {crest, foot, side, min(n.y[foot], n.sill[face_after(foot - side)]) - n.y[crest]};
}

/// Calls `visit(front)` for each front that is somewhere steeper than `slope`.
template <typename Visit>
void visit_fronts(const Channel& n, double slope, Visit visit) {
  const float step = narrow(slope * n.spacing);
  for (int first = 0, face = 0; first + 1 < n.count; first += 4) {
    const F4 left = load(n.y + first);
    const F4 right = load(n.y + first + 1);
    if (largest(min(max(left, right), load(n.sill + first)) - min(left, right)) <= step) continue;
    for (face = std::max(face, first); face < std::min(first + 4, n.count - 1); ++face) {
      if (max(drop_at(n, face, 1), drop_at(n, face, -1)) <= step) continue;
      const Front front = front_at(n, face);
      visit(front);
      face = std::max(front.crest, front.foot) - 1;
    }
  }
}

}  // namespace springwater
