// A body in layers of liquid. Its lift is that of the top liquid over all its wet area, and of each step in density
// over the area that is under that boundary.
#pragma once

#include "bodies/immersion.hpp"

namespace springwater {

/// The liquids that a body is in, or is about to meet.
struct Bath {
  /// `under` is the body's outline under the whole `strip`, and `centre` the point from which that was sampled.
  void measure(const Liquid& liquid, const Shape& shape, const Motion& pose, Vec2 centre, const Strip& strip,
               const Immersion& under);
  /// Makes it the liquids in a hollow, which count as their mean.
  void set_mixed(const Volumes& volumes);

  Environment environment;  ///< its liquid is their mean over the wet area
  Volumes shares;           ///< of the wet area
  LiquidId top = kWater;
  // These are what the layers add to a liquid of the mean density, as multiples of that density.
  double moment = 0;                   ///< px³, as the x of `Immersion::moment`
  std::array<double, 3> boundaries{};  ///< as `Immersion::waterline`
};

}  // namespace springwater
