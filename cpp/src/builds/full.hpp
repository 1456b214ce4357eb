// The parts of a simulation, as the full build makes them.
#pragma once

#include "bodies/fleet.hpp"
#include "simulation.hpp"
#include "spray/effects.hpp"

namespace springwater {

inline Fleet& fleet_of(const Simulation& simulation) { return static_cast<Fleet&>(*simulation.bodies); }
inline Effects& effects_of(const Simulation& simulation) { return static_cast<Effects&>(*simulation.spray); }

}  // namespace springwater
