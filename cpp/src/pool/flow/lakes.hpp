// Changes to one body of water at a time. Each keeps the volume, but for what it is asked to add or take.
#pragma once

#include "pool/craters.hpp"
#include "pool/flow/channel.hpp"

namespace springwater {

/// The nodes within `reach` spacings of `index` that are joined to it by water.
NodeRange lake_around(const Channel& n, int index, double reach);

/// Adds `area` px² in a low heap around a node. `spread` is a factor on its width.
void heap_up(const Channel& n, int index, double area, double spread);

/// Takes up to `area` px² from the lake at a node. Returns what it took.
double draw_off(const Channel& n, int index, double area);

/// A splash, as the sideways speed that makes the surface move as `add_splash` would have it.
void push_aside(const Channel& nodes, const Push& splash, double gravity);

/// Raises each node by its `lift` px, and lowers the rest of its lake to make up for it.
void raise_lakes(const Channel& nodes, const float* lift);

/// `area` px² that have come down on a node at `velocity` run on to both sides, and so pile up in no mound.
void splay(const Channel& n, int index, Vec2 velocity, double area, double top_speed);

}  // namespace springwater
