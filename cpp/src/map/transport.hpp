#pragma once

#include "map/lake.hpp"

namespace springwater {

/// Changes what a lake's cells are made of by its `fluxes`. Call it before their areas change. Where a cell runs out of
/// a liquid, another goes in its place, and `fluxes` is mended to say so.
void transport(const Cave& cave, Lake& lake);

}  // namespace springwater
