#pragma once

#include "base/simd.hpp"
#include "liquid/liquid.hpp"
#include "pool/nodes.hpp"

namespace springwater {

/// Nodes over a floor. Each has a cell of water around it. Face i lies between nodes i and i + 1.
struct Channel : Nodes {
  float* bed = nullptr;    ///< px, downward like y; a node is dry where y reaches it
  float* sill = nullptr;   ///< px, on faces: the highest floor on the way to the next node
  float* u = nullptr;      ///< px/s, on faces: the surface's sideways speed
  float* flow = nullptr;   ///< px/s, the mean sideways speed
  float* carry = nullptr;  ///< px, downward: what rounding has kept out of y so far, and is still owed to it

  /// Lifts a node's surface by `rise` px, and loses nothing to rounding.
  void raise(int node, double rise) const {
    const double exact = static_cast<double>(y[node]) + carry[node] - rise;
    y[node] = narrow(min(exact, bed[node]));
    carry[node] = narrow(exact - y[node]);
  }
  /// Whether water stands over a sill on both its sides.
  [[nodiscard]] bool joined(int face) const { return max(y[face], y[face + 1]) < sill[face]; }
  /// The same for a face and the three after it.
  [[nodiscard]] bool four_joined(int face) const {
    return largest(max(load(y + face), load(y + face + 1)) - load(sill + face)) < 0;
  }
  /// The last node that water joins to one, going right no farther than `farthest`.
  [[nodiscard]] int lake_end(int node, int farthest) const {
    while (node + 4 <= farthest && four_joined(node)) node += 4;
    while (node < farthest && joined(node)) ++node;
    return node;
  }
  /// The depth of the water at a node, px.
  [[nodiscard]] double depth(int node) const { return static_cast<double>(bed[node]) - y[node]; }
  /// The width of a node's cell, px. The cell of a node on a wall is half as wide.
  [[nodiscard]] double width(int node) const { return node == begin() || node == end() - 1 ? spacing / 2 : spacing; }
};

}  // namespace springwater
