// What keeps a tank's water above its floor, and at its level.
#pragma once

#include "pool/cushion.hpp"
#include "pool/nodes.hpp"

namespace springwater {

/// Slows each trough that is about to pass the cushion's knee. It is slowed as a whole, so it keeps its shape.
void brake_troughs(const Nodes& nodes, const Cushion& cushion);

/// Draws the mean height back, for water whose own springs are too weak to.
void keep_level(const Nodes& nodes);
/// The same, all at once.
void restore_level(const Nodes& nodes);

}  // namespace springwater
