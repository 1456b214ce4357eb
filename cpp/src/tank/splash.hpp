#pragma once

#include "pool/nodes.hpp"

namespace springwater {

/// A narrower profile would not fit the grid, and is widened to this many spacings.
inline constexpr double kNarrowestSplash = 1.5;

/// Adds `speed` px/s around the fractional node `index`. `radius` 0 is the two-node kick.
void add_splash(const Nodes& nodes, bool pinned_ends, double index, double speed, double radius);

}  // namespace springwater
