#pragma once

#include "bodies/fleet.hpp"
#include "springwater/water.hpp"

namespace springwater {

/// Throws every body away from a blast, and adds what it does to the water to `wake`.
void explode(const Blast& blast, const Fleet& fleet, const Liquid& liquid, Wake& wake);

}  // namespace springwater
