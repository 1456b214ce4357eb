#pragma once

#include "bodies/integration.hpp"

namespace springwater {

/// Adds what a body did to the water along a sweep, and marks the sweep as collected.
void add_wake(Body& body, const Liquid& liquid, Sweep& sweep, Wake& wake);

/// px⁴/s³ that a body loses to the water as it moves along the surface.
double wading_loss(const Body& body, const Liquid& liquid);

}  // namespace springwater
