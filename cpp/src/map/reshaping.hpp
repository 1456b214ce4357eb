// What a change of the ground does to the falling water and the bodies around it.
#pragma once

#include "map/map_liquid.hpp"
#include "scene/simulation.hpp"

namespace springwater {

/// Lands the falling water that is about to be built over, so that it is pushed aside with the rest.
void land_falls(MapLiquid& map, Simulation& simulation, const Region& region);

/// Wakes the bodies near a region that has been dug, or `built`, and moves them out of any new ground.
void make_way(MapLiquid& map, Simulation& simulation, const Region& region, bool built);

}  // namespace springwater
