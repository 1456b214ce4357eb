#pragma once

#include "map/lake.hpp"

namespace springwater {

/// The heights of the crest and the foot of the stretch of surface that goes down from `high` to `low`, towards `way`.
Range front_through(const Cave& cave, const Cell& high, const Cell& low, Side way);

using Sprays = Few<Emission, 32>;

/// Whitens the rollers of a lake that has just been stepped. Their drops go into `sprays`, and so do the bubbles of air
/// that rises through a hole in its bed.
void whiten_breakers(const Cave& cave, Lake& lake, double gravity, Sprays& sprays);

}  // namespace springwater
