#pragma once

#include "bodies/integration.hpp"

namespace springwater {

inline constexpr double kWaveReach = 14;  ///< px each side, at least, over which a body's waves are spread

/// Adds the waves, spray and foam of a body that moves through the water, at the surface or just under it.
void plough(Body& body, const Liquid& liquid, const Sweep& sweep, double dt, Wake& wake);

}  // namespace springwater
