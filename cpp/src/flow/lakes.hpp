// Changes to one body of water at a time. None of them makes or loses any, but for what `pour` says that it moved.
#pragma once

#include "flow/channel.hpp"
#include "pool/craters.hpp"

namespace springwater {

/// The nodes within `reach` spacings of `index` that are joined to it by water.
NodeRange lake_around(const Channel& n, int index, double reach);

/// Adds `area` px² around a node, or takes it from the lake there. Returns what it moved.
double pour_into(const Channel& nodes, int index, double area, double spread);

/// A splash, as the sideways speed that makes the surface move as `add_splash` would have it.
void push_aside(const Channel& nodes, const Splash& splash, double gravity);

/// Raises each node by its `lift` px, and lowers the rest of its lake to make up for it.
void raise_lakes(const Channel& nodes, const float* lift);

/// Runs the films down into the lakes, and lays each lake exactly on `slope`.
void level_lakes(const Channel& nodes, double slope);

}  // namespace springwater
