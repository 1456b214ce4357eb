#pragma once

#include "liquid/liquid.hpp"
#include "pool/nodes.hpp"

namespace springwater {

/// Nodes over a floor. Each has a cell of water around it. Face i lies between nodes i and i + 1.
struct Channel : Nodes {
  float* bed = nullptr;   ///< px, downward like y; a node is dry where y reaches it
  float* sill = nullptr;  ///< px, on faces: the highest floor on the way to the next node
  float* u = nullptr;     ///< px/s, on faces: the surface's sideways speed
  float* flow = nullptr;  ///< px/s, the mean sideways speed

  /// Whether water stands over a sill on both its sides.
  [[nodiscard]] bool joined(int face) const { return max(y[face], y[face + 1]) < sill[face]; }
  /// px.
  [[nodiscard]] double depth(int node) const { return bed[node] - y[node]; }
  /// px. The cell of a node on a wall is half as wide.
  [[nodiscard]] double width(int node) const { return node == begin() || node == end() - 1 ? spacing / 2 : spacing; }
};

}  // namespace springwater
