// The faces of a cave's ground. Each runs with the ground on its right as seen on the screen, and in tiles.
#pragma once

#include "map/cave.hpp"

namespace springwater {

class FaceSink {
 public:
  FaceSink() = default;
  FaceSink(const FaceSink&) = delete;
  FaceSink& operator=(const FaceSink&) = delete;
  virtual ~FaceSink() = default;

  /// With `may_extend` it may be in line with a face of another gap or cell that has been given already.
  virtual void add(Vec2 from, Vec2 to, bool may_extend) = 0;
};

/// Gives every face that touches a box, and some more, from left to right.
void find_faces(const Cave& cave, const Bounds& box, FaceSink& sink);
/// The same for the sides and the underside of a map whose edges are open.
void find_outer_faces(const Cave& cave, const Bounds& box, FaceSink& sink);

}  // namespace springwater
