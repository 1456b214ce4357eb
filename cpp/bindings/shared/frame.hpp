#pragma once

#include "springwater/water.hpp"

namespace springwater::bindings {

/// Writes the chunk of the curve that starts `skip` segments into the range. Returns the whole range's segments.
int write_curve(const Water& water, int curve, int steps, double from, double to, int skip);

}  // namespace springwater::bindings
