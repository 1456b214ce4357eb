// Air that is painted under water keeps the pressure that holds that water back, until other air reaches it. Water that
// is painted above its lake's level is likewise held up by suction. No other air is trapped.
#pragma once

#include "map/cave.hpp"

namespace springwater {

/// Gives a freshly painted map its heads and pressures, and wakes what those do not hold at rest.
void balance_pockets(Cave& cave);

/// Lets both go, if air passes between two neighbours of unlike pressure.
void vent_between(Cave& cave, Cell& a, Cell& b);

/// Lets air bubble out of a pocket whose water has sunk under an opening, so that the water stays level with its top.
/// `open` is the highest cell of the lake outside.
void bleed_pocket(Cave& cave, Cell& cell, const Cell& open);

/// Makes a cell that was all ground a part of any pocket that it touches. Returns whether that changed it.
bool join_pocket(const Cave& cave, Cell& dug);

/// Call after digging in a cell.
void open_pockets(Cave& cave, Cell& dug);

}  // namespace springwater
