#pragma once

#include "liquid/environment.hpp"
#include "liquid/floor.hpp"
#include "pool/cushion.hpp"
#include "springwater/options.hpp"

namespace springwater {

/// Where a pool's water is, and what pulls on it.
struct Basin : Environment {
  /// A basin with a flat floor, and with its nodes `spacing` px apart.
  static Basin of(const Options& options, double spacing) {
    Basin basin;
    basin.left = options.x;
    basin.right = options.x + options.width;
    basin.bottom = basin.floor.lowest = options.y + options.depth;
    basin.resolution = spacing;
    basin.gravity = options.gravity;
    basin.gravity_x = options.gravity_x;
    basin.liquid.density = options.density;
    basin.liquid.drag = options.drag;
    basin.walled = options.ends != Ends::open;
    basin.level = options.y;
    basin.depth = options.depth;
    basin.drift = options.current;
    basin.ends = options.ends;
    return basin;
  }

  double level = 0;         ///< px, the y of water at rest
  double depth = 0;         ///< px, the depth at rest over a flat floor
  double stream_speed = 0;  ///< px/s, a current in which the water itself runs from one open end to the other
  double drift = 0;         ///< px/s, a current that carries things but does not move the water
  Ends ends = Ends::reflect;
  Floor floor;
  Cushion cushion;
};

}  // namespace springwater
