#pragma once

#include "map/layer_flow.hpp"
#include "map/network.hpp"

namespace springwater {

/// What the options come to, in tiles and ticks.
struct Hydraulics {
  double gravity = 0;    ///< tiles/s²
  double damping = 0;    ///< 1/s
  double friction = 0;   ///< without unit
  double pixel = 0;      ///< tiles
  double thickness = 0;  ///< tiles²/s, that of the map's water
};

/// Moves a lake's water by a tick. What falls is left as the flux of its face. `layers` is null if the map has one
/// liquid.
void step_water(Cave& cave, Lake& lake, Network& network, LayerFlow* layers, const Hydraulics& hydraulics);

}  // namespace springwater
