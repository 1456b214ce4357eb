#pragma once

#include "bodies/integration.hpp"

namespace springwater {

/// Adds what a body did to the water along a sweep, and marks the sweep as collected.
void add_wake(Body& body, const Liquid& liquid, Sweep& sweep, Wake& wake);

}  // namespace springwater
