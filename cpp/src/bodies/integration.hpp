#pragma once

#include "bodies/body.hpp"
#include "bodies/surroundings.hpp"

namespace springwater {

/// Moves a body through `dt` seconds of gravity, lift and drag, and of `push` px/s² from elsewhere.
/// Reports a crossing in `crossing`, unless that already holds one.
void advance(Body& body, const Surroundings& around, double dt, Twist push, Crossing& crossing);

/// Takes stock of a body where it stands, and puts one of the pool's own inside the basin.
void place(Body& body, const Surroundings& around);

}  // namespace springwater
