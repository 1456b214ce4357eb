#pragma once

#include "bodies/body.hpp"
#include "bodies/surroundings.hpp"

namespace springwater {

/// Moves a body through `dt` seconds of gravity, lift and drag, and of `push` px/s² from elsewhere.
/// Reports a crossing in `crossing`, unless that already holds one.
void advance(Body& body, const Surroundings& around, double dt, Twist push, Crossing& crossing);

/// Takes a kinematic body to a pose in `dt` seconds. A long way at once is a jump, which makes no waves.
void steer(Body& body, const Surroundings& around, Vec2 goal, double goal_angle, double dt, Crossing& crossing);

bool is_jump(Vec2 way, double dt);

/// Into how many pieces `dt` seconds of a body's motion must be cut.
int strides_for(const Body& body, double dt);

/// Takes stock of a body where it stands, and puts one of the pool's own inside the basin.
void place(Body& body, const Surroundings& around);

}  // namespace springwater
